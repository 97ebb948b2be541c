//! The one loop that both games share: read, play, record, show.

use jiff::Timestamp;

use crate::console::Input;
use crate::frontend::{Closed, Frontend, Output, Ui};
use crate::game::{Ending, Game, Opening, Play, Playback, Report, Review};
use crate::rules::Request;
use crate::store::{Journal, Store};
use crate::words::StoreText;

/// A longer game is not kept in memory for its review and its replay, which its journal gives later.
const MOST_PLAYS_KEPT: usize = 5_000;
/// The review of a larger maze could hold up its ending.
const MOST_TILES_REVIEWED_AT_ONCE: i32 = 100 * 100;

pub struct Session<'a> {
    pub ui: &'a mut Ui,
    pub frontend: &'a mut dyn Frontend,
    pub store: &'a Store,
    /// Absent from a game that is not recorded.
    pub journal: Option<Journal>,
    /// The earlier game on the same deal that this one sets out to beat.
    pub rival: Option<Report>,
}

impl Session<'_> {
    /// Plays to the ending, or gives none if the game is saved. A resumed game comes with its plays.
    pub fn play(
        mut self,
        opening: Opening,
        resumed: Option<&[Play]>,
    ) -> Result<Option<Ending>, Closed> {
        const CHECKED: &str = "a game was dealt from a valid map, or checked with its journal";
        let mut game = Game::new(opening.clone()).expect(CHECKED);
        let earlier = resumed.unwrap_or_default();
        for &play in earlier {
            game.restore(play).expect(CHECKED);
        }
        let id = self.journal.as_ref().map(|journal| journal.id().to_owned());
        let id = id.as_deref();
        let mut plays = Vec::from_iter(earlier.iter().copied().take(MOST_PLAYS_KEPT + 1));
        let mut events = game.open(resumed.is_some());
        loop {
            if let Some(revealed) = game.revealed() {
                let ending = self.finish(&opening, &plays, revealed);
                self.show(Output::Events { events: &events, id, ending: ending.as_ref() });
                return Ok(ending);
            }
            self.show(Output::Events { events: &events, id, ending: None });
            events = loop {
                let mut flush = || self.journal.as_mut().map_or(Ok(()), Journal::flush);
                match self.frontend.read(self.ui, game.awaited(), &mut flush) {
                    Input::Line(line) => match game.step(&line) {
                        Request::Play(events) => break events,
                        Request::Save if self.save() => return Ok(None),
                        Request::Save => {}
                    },
                    Input::Skipped(flaw) => self.show(Output::Refused(&flaw)),
                    Input::End => return Err(self.leave()),
                }
            };
            events.each_play(|play| {
                if let Some(journal) = &mut self.journal {
                    journal.record(play);
                }
                if plays.len() <= MOST_PLAYS_KEPT {
                    plays.push(play);
                }
            });
        }
    }

    fn show(&mut self, output: Output) {
        self.frontend.show(self.ui, output);
    }

    /// Returns whether the game is safely stored. If it is not, leaving would lose it, so play goes on.
    fn save(&mut self) -> bool {
        let Some(journal) = &mut self.journal else {
            self.show(Output::Refused(&StoreText::NotRecorded));
            return false;
        };
        if self.ui.or_warn(journal.save()).is_none() {
            self.show(Output::Refused(&StoreText::NotSaved));
            return false;
        }
        self.frontend.show(self.ui, Output::Saved { id: journal.id() });
        true
    }

    /// Input has ended with the game unfinished.
    fn leave(mut self) -> Closed {
        match self.journal.take() {
            // One that cannot be deleted now is swept away later.
            Some(journal) if !journal.is_played() => _ = journal.delete(),
            Some(journal) => {
                let id = journal.id().to_owned();
                let id = self.ui.or_warn(self.store.leave(journal)).map(|()| &*id);
                self.show(Output::Left { id });
            }
            None => self.show(Output::Left { id: None }),
        }
        Closed
    }

    /// Files away a game that has reached `revealed`, if that is an end.
    fn finish(&mut self, opening: &Opening, plays: &[Play], revealed: Playback) -> Option<Ending> {
        let mut report =
            Report { id: None, finished_at: Timestamp::now(), score: revealed.score(opening)? };
        let finished =
            self.journal.take().map(|journal| self.store.finish(journal, opening, &mut report));
        let gains = finished.and_then(|finished| self.ui.or_warn(finished)).unwrap_or_default();
        let plays = (plays.len() <= MOST_PLAYS_KEPT).then(|| plays.to_vec());
        let is_small = matches!(&revealed, Playback::Maze(board) if board.area().width * board.area().height <= MOST_TILES_REVIEWED_AT_ONCE);
        let review = match &plays {
            Some(plays) if is_small && revealed.is_unwanted_loss() => {
                Some(Review::of(opening, plays, &revealed))
            }
            _ => None,
        };
        Some(Ending {
            opening: opening.clone(),
            plays,
            revealed,
            report,
            gains,
            review,
            rival: self.rival.take(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frontend::{self, Reader};
    use crate::game::Score;
    use crate::map::Dealer;
    use crate::map::examples::map;
    use crate::maze::{self, BotKind};
    use crate::testing::scripted;

    /// The turns of the ending, if there is one, and all that was shown.
    fn play(store: &Store, script: &str) -> (Result<Option<usize>, Closed>, String) {
        let (mut ui, output) = scripted(script);
        let frontend = &mut *frontend::choose(Reader::Program, &mut ui);
        let opening =
            Opening::Maze(maze::Opening::new(&Dealer::new(&map("JGS#B", 1)), BotKind::Off, 1));
        let journal = store.begin(&opening);
        let ending =
            Session { ui: &mut ui, frontend, store, journal, rival: None }.play(opening, None);
        ui.close();
        let turns = |ending: Ending| match ending.report.score {
            Score::Maze(score) => score.totals.turns,
            Score::HotCold(_) => panic!("not a maze"),
        };
        (ending.map(|ending| ending.map(turns)), output.text())
    }

    #[test]
    fn it_returns_the_ending_or_keeps_the_game() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::new(Some(folder.path().into()), true);
        assert_eq!(play(&store, "e;levantar;e;salir;mirar").0, Ok(Some(4)));
        assert_eq!(play(&store, "guardar;e").0, Ok(None));
        assert_eq!(play(&store, "e").0, Err(Closed));
        assert_eq!(play(&store, "ayuda").0, Err(Closed));
        assert_eq!(store.unfinished(&mut drop).len(), 2);
    }

    #[test]
    fn a_game_that_cannot_be_saved_goes_on() {
        let (ending, output) =
            play(&Store::new(Some("nowhere".into()), false), "e;guardar;salir;2");
        assert!(ending == Ok(Some(2)) && output.contains(r#"{"type":"usage""#), "{output}");
    }
}
