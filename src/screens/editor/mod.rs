//! The editor: one prompt for rows and commands, then the name and the gold.

mod as_challenge;

use std::path::Path;

use super::choice::{Choice, choice};
use super::editor_state::{EditorState, Start};
use super::{App, choice, drawing, new_map};
use crate::console::Shortcuts;
use crate::editor::command::{self, As, Change, Command, Verb};
use crate::editor::cursor::Cursor;
use crate::editor::draft::Refusal;
use crate::frontend::canvas::Mode;
use crate::frontend::{Closed, EditorOutput, Showing, menus};
use crate::grid::Pos;
use crate::map::{Drawing, Map, MapError, Piece, Survey, UncheckedMap, Warning, name};
use crate::maze::challenge::{self, Verdict};
use crate::spelling::Spelled;
use crate::store::{Durability, MapEntry, MapFileError, MapToSave, Origin};
use crate::text;
use crate::words::{ChallengeText, EditorText, Item, Noun};

/// An item of the menu that Enter opens under the drawing. Each stands for a command, apart from going back.
#[derive(Clone, Copy)]
enum Action {
    Plain(Verb),
    AsChallenge(Verb),
    DrawOn,
}

const ACTIONS: [Choice<Action>; 7] = [
    choice("1", Item::TryMap, Action::Plain(Verb::Try)),
    choice("2", Item::SaveMap, Action::Plain(Verb::Done)),
    choice("3", Item::GenerateMap, Action::Plain(Verb::Generate)),
    choice("4", Item::LeaveEditor, Action::Plain(Verb::Cancel)),
    choice("5", Item::TryChallenge, Action::AsChallenge(Verb::Try)),
    choice("6", Item::SaveChallenge, Action::AsChallenge(Verb::Done)),
    choice("0", Item::DrawOn, Action::DrawOn),
];

struct Editor<'a> {
    app: &'a mut App,
    state: EditorState,
    cursor: Cursor,
    /// Where the drawing has changed since it was last shown.
    changed_at: Option<Pos>,
    /// The gold that a pasted header asked for.
    gold: Option<usize>,
}

/// What the editor does after a command.
#[derive(PartialEq)]
enum Then {
    GoOn,
    Close,
}

pub fn create(app: &mut App) -> Result<(), Closed> {
    run(app, Start::default(), &[], None)
}

/// The user's own map keeps its name and is replaced. A bundled one is copied.
pub fn edit(app: &mut App, MapEntry { map, origin }: &MapEntry) -> Result<(), Closed> {
    let is_copy = *origin == Origin::Bundled;
    let start = Start {
        drawing: Some(map.drawing().clone()),
        name: if is_copy {
            None
        } else {
            Some(map.name().to_owned())
        },
        replaces: origin.file().cloned(),
    };
    let remark = is_copy.then_some(EditorText::Copy { name: map.name() });
    run(app, start, &[], remark)
}

/// Opens the grid of a file, playable or not. Only a file of the collection is replaced.
pub fn mend(app: &mut App, source: &Path, map: UncheckedMap) -> Result<(), Closed> {
    let start = Start {
        drawing: map.drawing.clone(),
        name: name::check_new(&map.name).ok(),
        replaces: app.store.collection().own_file(source).cloned(),
    };
    let errors = match &map.drawing {
        Some(drawing) if !is_only_a_challenge(drawing) => {
            Survey::new(drawing).errors(map.required_gold.unwrap_or(0))
        }
        Some(_) | None => Vec::new(),
    };
    run(app, start, &errors, None)
}

/// A map has one bot at most.
fn is_only_a_challenge(drawing: &Drawing) -> bool {
    challenge::has_starts(drawing) && drawing.count(Piece::Bot) > 1
}

/// `errors` and `remark` are about `start`. They are not shown if the user takes up an old draft.
fn run(
    app: &mut App,
    start: Start,
    errors: &[MapError],
    remark: Option<EditorText>,
) -> Result<(), Closed> {
    let (state, errors, remark) = match EditorState::recover(app)? {
        Some(recovered) => (recovered, &[][..], None),
        None => (EditorState::begin(&app.store, start), errors, remark),
    };
    app.show_editor(EditorOutput::Opened {
        name: state.name(),
        drawing: state.drawing().as_ref(),
        errors,
    });
    if let Some(remark) = remark {
        app.say(remark);
    }
    let mut editor = Editor {
        app,
        state,
        cursor: Cursor::default(),
        changed_at: None,
        gold: None,
    };
    let ended = editor.converse();
    match ended {
        Ok(()) => editor.state.close(),
        Err(Closed) => editor.state.leave(editor.app),
    }
    ended
}

impl Editor<'_> {
    /// Returns once the map is saved, or the user has cancelled.
    fn converse(&mut self) -> Result<(), Closed> {
        let verbs = Verb::ALL
            .iter()
            .map(|verb| self.app.ui.page.lang.text(verb));
        let shortcuts = Shortcuts {
            is_row: Some(command::takes_tabs),
            ..Shortcuts::completing(verbs)
        };
        loop {
            // A pasted map is shown once, after its last row.
            if !self.app.ui.is_pasting() {
                self.show_change();
            }
            let line = self.ask_command(&shortcuts)?;
            match command::parse(&line) {
                Err(misread) => self.app.show_editor(EditorOutput::Misread(&misread)),
                Ok(command) => {
                    if self.obey(command)? == Then::Close {
                        return Ok(());
                    }
                }
            }
        }
    }

    fn obey(&mut self, command: Command) -> Result<Then, Closed> {
        match command {
            Command::Change(change) => self.change(change),
            Command::Name(name) => {
                let is_same = self.state.name() == Some(&name);
                if !is_same && let Some(name) = self.usable_name(&name) {
                    self.app.say(EditorText::WillBeCalled { name: &name });
                    self.state.rename(Some(name));
                }
            }
            Command::Gold(gold) => {
                self.gold = Some(gold);
                self.app.say(EditorText::WillAskFor {
                    coins: Noun::Coin.count(gold),
                });
            }
            Command::Help => self.app.show_editor(EditorOutput::Help),
            Command::Draw => self.draw_with_letters()?,
            Command::Cancel => return self.cancel(),
            Command::Show => {
                if let Some(drawing) = self.drawing_or_refuse() {
                    self.app.show_editor(EditorOutput::Whole(&drawing));
                    self.judge(&drawing);
                }
            }
            Command::Try | Command::Done | Command::TryChallenge | Command::SaveChallenge => {
                if let Some(drawing) = self.drawing_or_refuse() {
                    return self.try_or_save(&command, &drawing);
                }
            }
        }
        Ok(Then::GoOn)
    }

    fn try_or_save(&mut self, command: &Command, drawing: &Drawing) -> Result<Then, Closed> {
        let has_two_bots = is_only_a_challenge(drawing);
        match command {
            Command::Try if !has_two_bots => self.try_out(drawing)?,
            Command::Try | Command::TryChallenge => self.try_challenge(drawing)?,
            Command::Done if !has_two_bots => {
                self.changed_at = None;
                return self.finish(drawing);
            }
            _ => return self.save_challenge(drawing),
        }
        Ok(Then::GoOn)
    }

    /// Where the drawing stays in view, the verdict stands under it already.
    fn judge(&mut self, drawing: &Drawing) {
        let is_playable = is_only_a_challenge(drawing) || Survey::new(drawing).errors(0).is_empty();
        if challenge::has_starts(drawing)
            && is_playable
            && !self.app.frontend.keeps_drawing_in_view()
        {
            self.app
                .show_editor(EditorOutput::Judged(drawing, Verdict::of(drawing)));
        }
    }

    fn drawing_or_refuse(&mut self) -> Option<Drawing> {
        let drawing = self.state.drawing();
        if drawing.is_none() {
            self.app.say(Refusal::Empty);
        }
        drawing
    }

    fn draw(&mut self, mode: Mode) -> Result<Option<String>, Closed> {
        drawing::run(self.app, &mut self.state, &mut self.cursor, mode)
    }

    fn draw_with_letters(&mut self) -> Result<(), Closed> {
        if !self.app.ui.has_keys() {
            self.app.say(EditorText::DrawNeedsKeys);
            return Ok(());
        }
        self.draw(Mode::Letters)?;
        self.changed_at = Some(self.cursor.at);
        self.show_change();
        self.app.say(EditorText::AfterDrawing);
        Ok(())
    }

    fn needs_canvas(&self) -> bool {
        self.app.frontend.keeps_drawing_in_view() && !self.app.ui.is_line_waiting()
    }

    fn ask_command(&mut self, shortcuts: &Shortcuts) -> Result<String, Closed> {
        while self.needs_canvas() {
            if let Some(line) = self.draw(Mode::Commands(shortcuts))? {
                return Ok(line);
            }
            if let Some(line) = self.choose_command()? {
                return Ok(line);
            }
        }
        self.ask_plainly(EditorText::Prompt, shortcuts)
    }

    /// The line that an item stands for, or whatever else is typed at the menu.
    fn choose_command(&mut self) -> Result<Option<String>, Closed> {
        let drawing = self.state.drawing_or_room();
        let menu = menus::editor(&self.app.ui.page, &drawing, &choice::items(&ACTIONS));
        let line = self.app.ask_menu(&menu, Showing::First)?;
        let lang = self.app.ui.page.lang;
        Ok(match choice::named(&line, &ACTIONS) {
            Some(Action::Plain(verb)) => Some(lang.text(verb)),
            Some(Action::AsChallenge(verb)) => Some(format!(
                "{} {}",
                lang.text(verb),
                As::Challenge.name_in(lang)
            )),
            Some(Action::DrawOn) => None,
            None => Some(line),
        })
    }

    fn ask_plainly(
        &mut self,
        prompt: EditorText<'static>,
        shortcuts: &Shortcuts,
    ) -> Result<String, Closed> {
        let keep_draft = &mut || self.state.keep(Durability::Synced);
        self.app.ui.ask_storing(prompt, shortcuts, keep_draft)
    }

    /// Gives nothing if the user cancels, to go back to the drawing.
    fn ask_unless_cancelled(
        &mut self,
        prompt: EditorText<'static>,
    ) -> Result<Option<String>, Closed> {
        let line = if self.needs_canvas() {
            self.draw(Mode::Question(&prompt))?.unwrap_or_default()
        } else {
            self.ask_plainly(prompt, &Shortcuts::default())?
        };
        if command::parse(&line) == Ok(Command::Cancel) {
            self.app.say(EditorText::BackToDrawing);
            return Ok(None);
        }
        Ok(Some(line))
    }

    fn change(&mut self, change: Change) {
        match self.state.apply(change, || self.app.next_seed()) {
            Ok(changed) => {
                self.changed_at = Some(changed.at);
                if let Some(&at) = changed.walled_blanks.first() {
                    let warning = Warning::BlankAsWall {
                        count: changed.walled_blanks.len(),
                        at,
                    };
                    self.app.show_editor(EditorOutput::Warnings(&[warning]));
                }
            }
            Err(refusal) => self.app.say(refusal),
        }
    }

    fn show_change(&mut self) {
        if let Some(at) = self.changed_at.take()
            && let Some(drawing) = self.drawing_or_refuse()
        {
            self.app.show_editor(EditorOutput::Changed {
                drawing: &drawing,
                at,
            });
            if self.app.ui.is_interactive() {
                self.judge(&drawing);
            }
        }
    }

    fn cancel(&mut self) -> Result<Then, Closed> {
        if self.state.has_changes() && !choice::confirm(self.app, EditorText::ConfirmCancel)? {
            self.app.say(EditorText::BackToDrawing);
            return Ok(Then::GoOn);
        }
        self.app.say(EditorText::Cancelled);
        Ok(Then::Close)
    }

    /// The map, or nothing once its errors have been explained. Without `required`, it asks for all its gold.
    fn check(&mut self, drawing: &Drawing, required: Option<usize>) -> Option<Map> {
        let untitled = self.app.ui.page.lang.text(EditorText::Untitled);
        let name = self.state.name().unwrap_or(&untitled);
        match UncheckedMap::new(name, required, drawing.clone()).check() {
            Ok(map) => Some(map),
            Err(bad) => {
                self.app.show_editor(EditorOutput::Repairs {
                    drawing,
                    errors: &bad.errors,
                });
                None
            }
        }
    }

    fn try_out(&mut self, drawing: &Drawing) -> Result<(), Closed> {
        let Some(map) = self.check(drawing, None) else {
            return Ok(());
        };
        self.app.ui.or_warn(self.state.keep(Durability::Synced));
        if let Some(ending) = self.app.try_map(&map)? {
            self.app
                .show_editor(EditorOutput::Tried(&ending.game.played));
        }
        self.app.say(EditorText::BackToDrawing);
        Ok(())
    }

    fn finish(&mut self, drawing: &Drawing) -> Result<Then, Closed> {
        let Some(with_all_gold) = self.check(drawing, None) else {
            return Ok(Then::GoOn);
        };
        if self.state.name().is_none() {
            let Some(name) = self.ask_name()? else {
                return Ok(Then::GoOn);
            };
            self.state.rename(Some(name));
        }
        // If the header's gold turns out to be too much, the next try asks for another amount.
        let required = match self.gold.take() {
            Some(gold) => Some(gold),
            None => self.ask_gold(with_all_gold.required_gold())?,
        };
        let Some(required) = required else {
            return Ok(Then::GoOn);
        };
        let Some(map) = self.check(drawing, Some(required)) else {
            return Ok(Then::GoOn);
        };
        self.app.show_editor(EditorOutput::Warnings(&map.warnings));
        Ok(self.save(&map))
    }

    fn save(&mut self, map: &Map) -> Then {
        let to_save = MapToSave {
            map,
            replaces: self.state.replaces(),
        };
        match new_map::add(&self.app.store, &[to_save], self.app.bot).remove(0) {
            Ok(()) => {
                let difficulty = self.app.store.ratings().difficulty(map, self.app.bot);
                self.app.show_editor(EditorOutput::Saved {
                    name: map.name(),
                    difficulty,
                });
                if challenge::is_hopeless(map.drawing(), map.required_gold()) {
                    self.app.say(ChallengeText::Hopeless);
                }
                return Then::Close;
            }
            Err(MapFileError::ChangedMeanwhile) => {
                self.app.say((
                    MapFileError::ChangedMeanwhile,
                    " ",
                    EditorText::SaveAsAnother,
                ));
                self.state.rename(None);
            }
            Err(error @ MapFileError::NameInUse { .. }) => {
                self.app.say(error);
                self.state.rename(None);
            }
            Err(error) => self.app.ui.fail(error),
        }
        self.app.say(EditorText::BackToDrawing);
        Then::GoOn
    }

    fn ask_name(&mut self) -> Result<Option<String>, Closed> {
        self.app.say(EditorText::AskName);
        while let Some(line) = self.ask_unless_cancelled(EditorText::NamePrompt)? {
            if let Some(name) = self.usable_name(&line) {
                return Ok(Some(name));
            }
        }
        Ok(None)
    }

    /// The name, or nothing once the user has been told why a new map cannot have it.
    fn usable_name(&mut self, typed: &str) -> Option<String> {
        match name::check_new(typed) {
            Err(error) => self.app.say(error),
            Ok(name) => match self.app.store.collection().find(&name) {
                Some(other) => self.app.say(MapFileError::NameInUse {
                    name: other.map.name().to_owned(),
                }),
                None => return Some(name),
            },
        }
        None
    }

    fn ask_gold(&mut self, reachable: usize) -> Result<Option<usize>, Closed> {
        self.app.say(EditorText::AskGold {
            reachable: Noun::ReachableCoin.count(reachable),
        });
        while let Some(line) = self.ask_unless_cancelled(EditorText::GoldPrompt)? {
            match text::answer(&line).parse() {
                Ok(gold) => return Ok(Some(gold)),
                Err(_) => self.app.say(EditorText::GoldIsANumber),
            }
        }
        Ok(None)
    }
}
