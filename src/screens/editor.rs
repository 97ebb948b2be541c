//! The editor: one prompt for rows and commands, then the name and the gold.

use super::work::Work;
use super::{App, collection};
use crate::console::Shortcuts;
use crate::grid::Pos;
use crate::map::draft::Refusal;
use crate::map::edit::{self, Change, Command, VERBS};
use crate::map::{Drawing, Fault, Map, Sheet, Survey, name};
use crate::record::Opening;
use crate::session::Session;
use crate::store::{Listed, Trouble};
use crate::text;
use crate::ui::Closed;
use crate::view::words::{Editing, Noun};
use crate::view::{self, Say};

struct Editor<'a> {
    app: &'a mut App,
    work: Work,
}

/// Opens `listed`, or an empty drawing.
pub fn run(app: &mut App, listed: Option<&Listed>) -> Result<(), Closed> {
    let recovered = Work::recover(app)?;
    let copied = listed.filter(|listed| listed.path.is_none() && recovered.is_none());
    let work = recovered.unwrap_or_else(|| Work::begin(&app.store, listed));
    let page = &mut app.ui.page;
    page.title(work.name().map_or(Editing::Title, |name| Editing::TitleOf { name }));
    if let Some(bundled) = copied {
        page.line(Editing::Copy { name: bundled.map.name() });
    }
    match work.drawing() {
        Some(drawing) => {
            view::editor::around(page, &drawing, Pos::default());
            page.line(Editing::CommandsInBrief);
        }
        None => view::editor::help(page),
    }
    let mut editor = Editor { app, work };
    let ended = editor.converse();
    match ended {
        Ok(()) => editor.work.close(),
        Err(Closed) => editor.work.leave(&mut editor.app.ui),
    }
    ended
}

impl Editor<'_> {
    /// Returns once the map is saved, or the user has cancelled.
    fn converse(&mut self) -> Result<(), Closed> {
        let shortcuts =
            Shortcuts::completing(VERBS.verbs().map(|verb| self.app.ui.page.voice.text(verb)));
        let mut changed_at = None;
        loop {
            if !self.app.ui.is_pasting() {
                changed_at.take().into_iter().for_each(|focus| self.show_change(focus));
            }
            let line = self.ask(Editing::Prompt, &shortcuts)?;
            match edit::parse(&line) {
                Err(misread) => view::editor::misread(&mut self.app.ui.page, &misread),
                Ok(Command::Change(change)) => changed_at = self.change(change).or(changed_at),
                Ok(Command::Help) => view::editor::help(&mut self.app.ui.page),
                Ok(Command::Cancel) => {
                    self.app.ui.page.line(Editing::Cancelled);
                    return Ok(());
                }
                Ok(command) => match (command, self.work.drawing()) {
                    (_, None) => self.app.ui.page.line(Refusal::Empty),
                    (Command::Try, Some(drawing)) => self.try_out(drawing)?,
                    (Command::Done, Some(drawing)) if self.finish(&drawing)? => return Ok(()),
                    (Command::Done, _) => changed_at = None,
                    (_, Some(drawing)) => view::maps::whole(&mut self.app.ui.page, &drawing),
                },
            }
        }
    }

    fn ask(&mut self, prompt: impl Say, shortcuts: &Shortcuts) -> Result<String, Closed> {
        self.app.ui.ask_recording(prompt, shortcuts, || self.work.keep())
    }

    /// Gives nothing if the user cancels, to go back to the drawing.
    fn ask_unless_cancelled(&mut self, prompt: impl Say) -> Result<Option<String>, Closed> {
        let line = self.ask(prompt, &Shortcuts::default())?;
        let is_cancelled = edit::parse(&line) == Ok(Command::Cancel);
        if is_cancelled {
            self.app.ui.page.line(Editing::BackToDrawing);
        }
        Ok(Some(line).filter(|_| !is_cancelled))
    }

    fn change(&mut self, change: Change) -> Option<Pos> {
        let applied = self.work.apply(change, || self.app.next_seed());
        applied.map_err(|refusal| self.app.ui.page.line(refusal)).ok()
    }

    fn show_change(&mut self, focus: Pos) {
        let ui = &mut self.app.ui;
        match self.work.drawing() {
            Some(drawing) if ui.is_interactive() && !ui.page.is_spoken => {
                view::editor::around(&mut ui.page, &drawing, focus)
            }
            Some(drawing) => view::editor::measures(&mut ui.page, drawing.area()),
            None => ui.page.line(Refusal::Empty),
        }
    }

    /// The map, or nothing once its faults have been explained. It asks for all the gold by default.
    fn check(&mut self, drawing: &Drawing, required: Option<usize>) -> Option<Map> {
        let name = self
            .work
            .name()
            .map_or_else(|| self.app.ui.page.voice.text(Editing::Untitled), str::to_owned);
        let review = Sheet::new(&name, required, drawing.clone()).review();
        if review.map.is_none() {
            view::editor::repairs(
                &mut self.app.ui.page,
                drawing,
                &Survey::new(drawing),
                &review.sheet.faults,
            );
        } else if required.is_some() {
            view::maps::warnings(&mut self.app.ui.page, &review.sheet.warnings);
        }
        review.map
    }

    fn try_out(&mut self, drawing: Drawing) -> Result<(), Closed> {
        let Some(map) = self.check(&drawing, None) else { return Ok(()) };
        self.app.ui.or_warn(self.work.keep());
        let seed = self.app.next_seed();
        let opening = Opening::Maze(self.app.deal(&map, seed));
        Session { ui: &mut self.app.ui, store: &self.app.store, journal: None }
            .play(&opening, None)?;
        self.app.ui.page.line(Editing::BackToDrawing);
        Ok(())
    }

    /// Returns whether the map was saved.
    fn finish(&mut self, drawing: &Drawing) -> Result<bool, Closed> {
        let Some(reachable) = self.check(drawing, None).map(|map| map.required_gold()) else {
            return Ok(false);
        };
        if self.work.name().is_none() {
            let Some(name) = self.ask_name()? else { return Ok(false) };
            self.work.rename(Some(name));
        }
        let required = self.ask_gold(reachable)?;
        let Some(map) = required.and_then(|required| self.check(drawing, Some(required))) else {
            return Ok(false);
        };
        match collection::add(self.app, &map, self.work.replaces()) {
            Ok(()) => return Ok(true),
            Err(Trouble::NameInUse { name }) => {
                self.app.ui.page.line(Fault::NameInUse { name });
                self.work.rename(None);
            }
            Err(trouble) => self.app.ui.fail(trouble),
        }
        self.app.ui.page.line(Editing::BackToDrawing);
        Ok(false)
    }

    fn ask_name(&mut self) -> Result<Option<String>, Closed> {
        self.app.ui.page.line(Editing::AskName);
        while let Some(line) = self.ask_unless_cancelled(Editing::NamePrompt)? {
            let free =
                name::check(&line).and_then(|name| match self.app.store.collection().find(&name) {
                    Some(other) => Err(Fault::NameInUse { name: other.map.name().to_owned() }),
                    None => Ok(name),
                });
            match free {
                Ok(name) => return Ok(Some(name)),
                Err(fault) => self.app.ui.page.line(fault),
            }
        }
        Ok(None)
    }

    fn ask_gold(&mut self, reachable: usize) -> Result<Option<usize>, Closed> {
        self.app.ui.page.line(Editing::AskGold { reachable: Noun::ReachableCoin.count(reachable) });
        while let Some(line) = self.ask_unless_cancelled(Editing::GoldPrompt)? {
            match text::answer(&line).parse() {
                Ok(gold) => return Ok(Some(gold)),
                Err(_) => self.app.ui.page.line(Editing::GoldIsANumber),
            }
        }
        Ok(None)
    }
}
