//! The one loop that both games share: read, apply, record, show.

mod hotcold;
mod maze;

use jiff::Timestamp;

use crate::console::{Input, Shortcuts};
use crate::frontend::json::Common;
use crate::frontend::{Closed, Ui};
use crate::record::{Entry, Impossible, Opening, Report, Score};
use crate::store::{Journal, NewBest, Store};
use crate::words::{Localize, Menu, StoreText};

/// What the loop needs of a game.
trait Playable {
    type Reply;

    /// Plays a line of its journal.
    fn restore(&mut self, entry: &Entry) -> Result<(), Impossible>;

    /// Shows the first screen, and gives a reply if there is one that nobody has to ask for.
    fn open(&mut self, ui: &mut Ui, id: Option<&str>, is_resumed: bool) -> Option<Self::Reply>;

    fn prompt(&self) -> (impl Localize, &Shortcuts);

    fn respond(&mut self, line: &str) -> Response<Self::Reply>;

    /// Absent until the game is over.
    fn final_score(&self) -> Option<Score>;

    fn show(&mut self, ui: &mut Ui, reply: Self::Reply, ending: Option<&Ending>);

    /// Shows one of the loop's own replies: `text` to a person, `json` to a program.
    fn interject(&mut self, ui: &mut Ui, text: &dyn Localize, json: Common);
}

enum Response<R> {
    /// With what the journal must record.
    Reply(R, Option<Entry>),
    Save,
}

struct Ending {
    report: Report,
    best: Option<NewBest>,
}

pub struct Session<'a> {
    pub ui: &'a mut Ui,
    pub store: &'a Store,
    /// Absent from a game that is not recorded.
    pub journal: Option<Journal>,
}

impl Session<'_> {
    /// Plays until the game is over or saved. A resumed game comes with its plays so far.
    pub fn play(self, opening: &Opening, resumed: Option<Vec<Entry>>) -> Result<(), Closed> {
        const CHECKED: &str = "an opening was dealt from a valid map, or checked with its journal";
        let voice = self.ui.page.voice;
        match opening {
            Opening::Maze(opening) => {
                self.run(maze::Maze::new(opening, voice).expect(CHECKED), resumed)
            }
            Opening::HotCold(opening) => {
                self.run(hotcold::HotCold::new(opening, voice).expect(CHECKED), resumed)
            }
        }
    }

    fn run(mut self, mut game: impl Playable, resumed: Option<Vec<Entry>>) -> Result<(), Closed> {
        let is_resumed = resumed.is_some();
        for entry in resumed.into_iter().flatten() {
            game.restore(&entry).expect("the journal was checked against the same rules");
        }
        let mut reply = game.open(self.ui, self.journal.as_ref().map(Journal::id), is_resumed);
        loop {
            if let Some(reply) = reply.take() {
                let ending = game.final_score().map(|score| self.finish(score));
                game.show(self.ui, reply, ending.as_ref());
                if ending.is_some() {
                    return Ok(());
                }
            }
            let (prompt, shortcuts) = game.prompt();
            let flush = || self.journal.as_mut().map_or(Ok(()), Journal::flush);
            match self.ui.read(prompt, shortcuts, flush) {
                Input::Line(line) => match game.respond(&line) {
                    Response::Reply(answer, entry) => {
                        if let (Some(journal), Some(entry)) = (&mut self.journal, entry) {
                            journal.append(&entry);
                        }
                        reply = Some(answer);
                    }
                    Response::Save if self.save(&mut game) => return Ok(()),
                    Response::Save => {}
                },
                Input::TooLong => self.refuse(&mut game, &Menu::LineTooLong),
                Input::End => {
                    self.leave();
                    return Err(Closed);
                }
            }
        }
    }

    fn refuse(&mut self, game: &mut impl Playable, why: &dyn Localize) {
        let message = &self.ui.page.voice.text(why);
        game.interject(self.ui, why, Common::Usage { message });
    }

    /// Returns whether the game is safely stored. If it is not, leaving would lose it, so play goes on.
    fn save(&mut self, game: &mut impl Playable) -> bool {
        let Some(journal) = &mut self.journal else {
            self.refuse(game, &StoreText::NotRecorded);
            return false;
        };
        if !journal.is_played() {
            journal.append(&Entry::Saved);
        }
        if self.ui.or_warn(journal.sync()).is_none() {
            self.refuse(game, &StoreText::NotSaved);
            return false;
        }
        self.ui.leave_frames();
        let id = journal.id();
        game.interject(self.ui, &StoreText::Saved { id }, Common::Saved { id });
        true
    }

    /// Input has ended with the game unfinished.
    fn leave(self) {
        self.ui.leave_frames();
        let id = match self.journal {
            // One that cannot be deleted now is swept away later.
            Some(journal) if !journal.is_played() => return journal.delete().unwrap_or_default(),
            Some(mut journal) => self.ui.or_warn(journal.sync()).map(|()| journal.id().to_owned()),
            None => None,
        };
        let farewell =
            id.as_deref().map_or(StoreText::LeftUnrecorded, |id| StoreText::Saved { id });
        if !self.ui.is_json {
            self.ui.page.line(farewell);
        }
    }

    fn finish(&mut self, score: Score) -> Ending {
        self.ui.leave_frames();
        let journal = self.journal.take();
        let id = journal.as_ref().map(|journal| journal.id().to_owned());
        let report = Report::new(id, Timestamp::now(), score);
        let finished = journal.map_or(Ok(None), |journal| self.store.finish(journal, &report));
        Ending { report, best: self.ui.or_warn(finished).flatten() }
    }
}
