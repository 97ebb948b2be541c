//! Caliente y Frío's place in the loop.

use super::{Ending, Playable, Response};
use crate::console::{Key, Shortcuts};
use crate::frontend::json::{self, Common};
use crate::frontend::{self, Page, Ui};
use crate::grid::Direction;
use crate::hotcold::command::{Command, Verb};
use crate::hotcold::solver::{self, Hint};
use crate::hotcold::{Game, Reply};
use crate::record::{Entry, HotColdOpening, Impossible, Report, Score};
use crate::spelling::Spelled;
use crate::words::{HotColdText, Initial, Localize, Voice};

/// The steps of an arrow with Shift or Ctrl.
const LEAP: usize = 10;

pub struct HotCold {
    game: Game,
    /// Stays on the screen until the next answer outdates it.
    hint: Option<Hint>,
    commands: Shortcuts,
    coordinates: Shortcuts,
}

impl HotCold {
    pub fn new(opening: &HotColdOpening, voice: Voice) -> Result<Self, Impossible> {
        let step = |direction| voice.text((Verb::Move, " ", Initial(direction)));
        let arrows = Direction::ALL.into_iter().flat_map(|direction| {
            [
                (Key::Arrow(direction), step(direction)),
                (Key::Leap(direction), format!("{} {LEAP}", step(direction))),
            ]
        });
        let commands = Shortcuts {
            completions: Verb::ALL.iter().copied().map(|verb| voice.text(verb)).collect(),
            keys: arrows.chain([(Key::Letter('x'), voice.text(Verb::Ask))]).collect(),
        };
        Ok(Self {
            game: Game::new(opening)?,
            hint: None,
            commands,
            coordinates: Shortcuts::default(),
        })
    }

    fn is_live(&self, ui: &Ui) -> bool {
        ui.can_redraw() && self.game.awaited().is_none()
    }

    fn redraw(&self, ui: &mut Ui, notice: impl FnOnce(&mut Page)) {
        ui.show_frame(|page| {
            frontend::hotcold::frame(page, self.game.room(), self.hint.as_ref(), notice)
        });
    }
}

impl Playable for HotCold {
    type Reply = Reply;

    fn restore(&mut self, entry: &Entry) -> Result<(), Impossible> {
        self.game.restore(entry)
    }

    fn open(&mut self, ui: &mut Ui, id: Option<&str>, is_resumed: bool) -> Option<Reply> {
        let is_live = self.is_live(ui);
        if ui.is_json {
            json::hotcold::start(&mut ui.page, self.game.room(), id, is_resumed);
        } else {
            frontend::hotcold::opening(&mut ui.page, &self.game, is_resumed && !is_live);
        }
        if is_resumed && is_live {
            self.redraw(ui, |_| {});
        }
        let start = self.game.room().readings().first().filter(|_| !is_resumed);
        start.map(|&reading| Reply::Reading { reading, repeated: false })
    }

    fn prompt(&self) -> (impl Localize, &Shortcuts) {
        (
            HotColdText::Prompt,
            if self.game.awaited().is_some() { &self.coordinates } else { &self.commands },
        )
    }

    fn respond(&mut self, line: &str) -> Response<Reply> {
        match self.game.parse(line) {
            Command::Save => Response::Save,
            command => {
                let (reply, entry) = self.game.apply(command);
                Response::Reply(reply, entry)
            }
        }
    }

    fn final_score(&self) -> Option<Score> {
        solver::final_score(self.game.room())
    }

    fn show(&mut self, ui: &mut Ui, reply: Reply, ending: Option<&Ending>) {
        match &reply {
            Reply::Hint(hint) => self.hint = Some(hint.clone()),
            Reply::Reading { repeated: false, .. } => self.hint = None,
            _ => {}
        }
        let (room, report) = (self.game.room(), ending.map(|ending| &ending.report));
        match report {
            _ if ui.is_json => json::hotcold::reply(&mut ui.page, room, &reply, report),
            Some(Report { score: Score::HotCold(score), .. }) => {
                frontend::hotcold::ending(&mut ui.page, room, score)
            }
            _ if !self.is_live(ui) => frontend::hotcold::reply(&mut ui.page, &self.game, &reply),
            _ if reply == Reply::Help => ui.show_frame(frontend::hotcold::help_frame),
            _ => self.redraw(ui, |page| frontend::hotcold::notice(page, &reply)),
        }
    }

    fn interject(&mut self, ui: &mut Ui, text: &dyn Localize, json: Common) {
        match json {
            _ if ui.is_json => ui.page.json(&json),
            Common::Usage { .. } if self.is_live(ui) => self.redraw(ui, |page| page.line(text)),
            _ => ui.page.line(text),
        }
    }
}
