//! The editor: one prompt for rows and commands, then the name and the gold.

use super::editor_state::EditorState;
use super::{App, new_map};
use crate::console::Shortcuts;
use crate::editor::command::{self, Change, Command, Verb};
use crate::editor::draft::Refusal;
use crate::frontend::{Closed, transcript};
use crate::grid::Pos;
use crate::map::{Drawing, Map, Survey, UncheckedMap, name};
use crate::spelling::Spelled;
use crate::store::{MapEntry, MapFileError, Origin};
use crate::text;
use crate::words::{EditorText, Localize, Noun};

struct Editor<'a> {
    app: &'a mut App,
    state: EditorState,
}

/// Opens `listed`, or an empty drawing.
pub fn run(app: &mut App, entry: Option<&MapEntry>) -> Result<(), Closed> {
    let recovered = EditorState::recover(app)?;
    let copied = entry.filter(|entry| entry.origin == Origin::Bundled && recovered.is_none());
    let state = recovered.unwrap_or_else(|| EditorState::begin(&app.store, entry));
    let page = &mut app.ui.page;
    page.title(state.name().map_or(EditorText::Title, |name| EditorText::TitleOf { name }));
    if let Some(bundled) = copied {
        page.line(EditorText::Copy { name: bundled.map.name() });
    }
    match state.drawing() {
        Some(drawing) => {
            transcript::editor::around(page, &drawing, Pos::default());
            page.line(EditorText::CommandsInBrief);
        }
        None => transcript::editor::help(page),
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
        let shortcuts = Shortcuts::completing(
            Verb::ALL.iter().copied().map(|verb| self.app.ui.page.voice.text(verb)),
        );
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
                Ok(Command::Help) => transcript::editor::help(&mut self.app.ui.page),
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
        self.app.ui.ask_recording(prompt, shortcuts, &mut || self.state.keep())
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
        applied.map_err(|refusal| self.app.ui.page.line(refusal)).ok()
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
        self.app.ui.or_warn(self.state.keep());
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
