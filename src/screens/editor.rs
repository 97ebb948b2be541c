//! The editor: one prompt for rows and commands, then the name and the gold.

use std::path::Path;

use super::editor_state::{EditorState, Start};
use super::{App, choice, drawing, new_map};
use crate::console::Shortcuts;
use crate::editor::command::{self, Change, Command, Verb};
use crate::editor::draft::Refusal;
use crate::frontend::{Closed, Page, transcript};
use crate::grid::Pos;
use crate::map::{Drawing, Map, Survey, UncheckedMap, Warning, name};
use crate::spelling::Spelled;
use crate::store::{MapEntry, MapFileError, Origin, Worth};
use crate::text;
use crate::words::{EditorText, Localize, Noun};

struct Editor<'a> {
    app: &'a mut App,
    state: EditorState,
}

pub fn create(app: &mut App) -> Result<(), Closed> {
    run(app, Start::default(), |_| {})
}

/// The user's own map keeps its name and is replaced; a bundled one is copied.
pub fn edit(app: &mut App, MapEntry { map, origin }: &MapEntry) -> Result<(), Closed> {
    let (name, is_copy) = (map.name(), *origin == Origin::Bundled);
    let start = Start {
        drawing: Some(map.drawing().clone()),
        name: (!is_copy).then(|| name.to_owned()),
        replaces: origin.file().map(Path::to_owned),
    };
    run(app, start, |page| {
        if is_copy {
            page.line(EditorText::Copy { name });
        }
        transcript::editor::around(page, map.drawing(), Pos::default());
    })
}

/// Opens a file's grid, playable or not. Only a file of the collection is replaced.
pub fn mend(app: &mut App, source: &Path, map: UncheckedMap) -> Result<(), Closed> {
    let replaces = app.store.collection().own_file(source).map(Path::to_owned);
    let start =
        Start { drawing: map.drawing.clone(), name: name::check_new(&map.name).ok(), replaces };
    run(app, start, |page| {
        if let Some(drawing) = &map.drawing {
            let survey = Survey::new(drawing);
            transcript::editor::repairs(
                page,
                drawing,
                &survey,
                &survey.errors(map.required_gold.unwrap_or(0)),
            );
        }
    })
}

/// `show` shows the drawing of `start`, unless one that was cut off is taken up instead.
fn run(app: &mut App, start: Start, show: impl FnOnce(&mut Page)) -> Result<(), Closed> {
    let recovered = EditorState::recover(app)?;
    let (is_recovered, has_keys) = (recovered.is_some(), app.ui.has_keys());
    let state = recovered.unwrap_or_else(|| EditorState::begin(&app.store, start));
    let page = &mut app.ui.page;
    page.title(state.name().map_or(EditorText::Title, |name| EditorText::TitleOf { name }));
    match state.drawing() {
        Some(drawing) if is_recovered => transcript::editor::around(page, &drawing, Pos::default()),
        Some(_) => show(page),
        None => transcript::editor::help(page, has_keys),
    }
    if state.drawing().is_some() {
        page.line(EditorText::CommandsInBrief);
    }
    let mut editor = Editor { app, state };
    let ended = editor.converse();
    match ended {
        Ok(()) => editor.state.close(),
        Err(Closed) => editor.state.leave(&mut editor.app.ui),
    }
    ended
}

impl Editor<'_> {
    /// Returns once the map is saved, or the user has cancelled.
    fn converse(&mut self) -> Result<(), Closed> {
        let verbs = Verb::ALL.iter().map(|verb| self.app.ui.page.voice.text(verb));
        let shortcuts =
            Shortcuts { is_row: Some(command::takes_tabs), ..Shortcuts::completing(verbs) };
        let mut changed_at = None;
        loop {
            if !self.app.ui.is_pasting()
                && let Some(focus) = changed_at.take()
            {
                self.show_change(focus);
            }
            let line = self.ask(EditorText::Prompt, &shortcuts)?;
            match command::parse(&line) {
                Err(misread) => transcript::editor::misread(&mut self.app.ui.page, &misread),
                Ok(Command::Change(change)) => changed_at = self.change(change).or(changed_at),
                Ok(Command::Help) => {
                    let has_keys = self.app.ui.has_keys();
                    transcript::editor::help(&mut self.app.ui.page, has_keys);
                }
                Ok(Command::Draw) => drawing::run(self.app, &mut self.state)?,
                Ok(Command::Cancel)
                    if self.state.has_changes()
                        && !choice::confirm(&mut self.app.ui, EditorText::ConfirmCancel)? =>
                {
                    self.app.ui.page.line(EditorText::BackToDrawing);
                }
                Ok(Command::Cancel) => {
                    self.app.ui.page.line(EditorText::Cancelled);
                    return Ok(());
                }
                Ok(command) => match (command, self.state.drawing()) {
                    (_, None) => self.app.ui.page.line(Refusal::Empty),
                    (Command::Try, Some(drawing)) => self.try_out(drawing)?,
                    (Command::Done, Some(drawing)) if self.finish(&drawing)? => return Ok(()),
                    (Command::Done, _) => changed_at = None,
                    (_, Some(drawing)) => transcript::maps::whole(&mut self.app.ui.page, &drawing),
                },
            }
        }
    }

    fn ask(&mut self, prompt: impl Localize, shortcuts: &Shortcuts) -> Result<String, Closed> {
        self.app.ui.ask_recording(prompt, shortcuts, &mut || self.state.keep(Worth::Precious))
    }

    /// Gives nothing if the user cancels, to go back to the drawing.
    fn ask_unless_cancelled(&mut self, prompt: impl Localize) -> Result<Option<String>, Closed> {
        let line = self.ask(prompt, &Shortcuts::default())?;
        let is_cancelled = command::parse(&line) == Ok(Command::Cancel);
        if is_cancelled {
            self.app.ui.page.line(EditorText::BackToDrawing);
        }
        Ok((!is_cancelled).then_some(line))
    }

    fn change(&mut self, change: Change) -> Option<Pos> {
        let applied = self.state.apply(change, || self.app.next_seed());
        let changed = applied.map_err(|refusal| self.app.ui.page.line(refusal)).ok()?;
        if let Some(&at) = changed.walled_blanks.first() {
            let warning = Warning::BlankAsWall { count: changed.walled_blanks.len(), at };
            transcript::maps::warnings(&mut self.app.ui.page, &[warning]);
        }
        Some(changed.at)
    }

    fn show_change(&mut self, focus: Pos) {
        let ui = &mut self.app.ui;
        match self.state.drawing() {
            Some(drawing) if ui.is_interactive() => {
                transcript::editor::change(&mut ui.page, &drawing, focus)
            }
            Some(drawing) => transcript::editor::measures(&mut ui.page, drawing.area()),
            None => ui.page.line(Refusal::Empty),
        }
    }

    /// The map, or nothing once its errors have been explained. It asks for all the gold by default.
    fn check(&mut self, drawing: &Drawing, required: Option<usize>) -> Option<Map> {
        let name = self
            .state
            .name()
            .map_or_else(|| self.app.ui.page.voice.text(EditorText::Untitled), str::to_owned);
        let page = &mut self.app.ui.page;
        match UncheckedMap::new(&name, required, drawing.clone()).check() {
            Ok(map) if required.is_none() => return Some(map),
            Ok(map) => {
                transcript::maps::warnings(page, &map.warnings);
                return Some(map);
            }
            Err(bad) => {
                transcript::editor::repairs(page, drawing, &Survey::new(drawing), &bad.errors)
            }
        }
        None
    }

    fn try_out(&mut self, drawing: Drawing) -> Result<(), Closed> {
        let Some(map) = self.check(&drawing, None) else { return Ok(()) };
        self.app.ui.or_warn(self.state.keep(Worth::Precious));
        let seed = self.app.next_seed();
        let opening = self.app.deal(&map, seed);
        self.app.session(None).play(opening, None)?;
        self.app.ui.page.line(EditorText::BackToDrawing);
        Ok(())
    }

    /// Returns whether the map was saved.
    fn finish(&mut self, drawing: &Drawing) -> Result<bool, Closed> {
        let Some(reachable) = self.check(drawing, None).map(|map| map.required_gold()) else {
            return Ok(false);
        };
        if self.state.name().is_none() {
            let Some(name) = self.ask_name()? else { return Ok(false) };
            self.state.rename(Some(name));
        }
        let required = self.ask_gold(reachable)?;
        let Some(map) = required.and_then(|required| self.check(drawing, Some(required))) else {
            return Ok(false);
        };
        match new_map::add(&self.app.store, &[(&map, self.state.replaces())], self.app.bot)
            .remove(0)
        {
            Ok(()) => {
                let difficulty = self.app.store.ratings().difficulty(&map, self.app.bot);
                transcript::maps::added(&mut self.app.ui.page, map.name(), difficulty);
                return Ok(true);
            }
            Err(error @ MapFileError::NameInUse { .. }) => {
                self.app.ui.page.line(error);
                self.state.rename(None);
            }
            Err(error) => self.app.ui.fail(error),
        }
        self.app.ui.page.line(EditorText::BackToDrawing);
        Ok(false)
    }

    fn ask_name(&mut self) -> Result<Option<String>, Closed> {
        self.app.ui.page.line(EditorText::AskName);
        while let Some(line) = self.ask_unless_cancelled(EditorText::NamePrompt)? {
            match (name::check_new(&line), self.app.store.collection().find(&line)) {
                (Err(error), _) => self.app.ui.page.line(error),
                (Ok(_), Some(other)) => self
                    .app
                    .ui
                    .page
                    .line(MapFileError::NameInUse { name: other.map.name().to_owned() }),
                (Ok(name), None) => return Ok(Some(name)),
            }
        }
        Ok(None)
    }

    fn ask_gold(&mut self, reachable: usize) -> Result<Option<usize>, Closed> {
        self.app
            .ui
            .page
            .line(EditorText::AskGold { reachable: Noun::ReachableCoin.count(reachable) });
        while let Some(line) = self.ask_unless_cancelled(EditorText::GoldPrompt)? {
            match text::answer(&line).parse() {
                Ok(gold) => return Ok(Some(gold)),
                Err(_) => self.app.ui.page.line(EditorText::GoldIsANumber),
            }
        }
        Ok(None)
    }
}
