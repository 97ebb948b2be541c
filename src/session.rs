//! The one loop that both games share: read, play, record, show.

use std::cell::RefCell;
use std::rc::Rc;

use jiff::Timestamp;

use crate::choices::{self, Choice, choice};
use crate::console::{Input, Key};
use crate::frontend::{Closed, Frontend, GameOutput, Showing, Ui, menus};
use crate::game::{Ending, Events, FinishedGame, Gains, Game, PlayedGame, Report};
use crate::maze::{OutsideBot, challenge};
use crate::rules::Request;
use crate::store::{Journal, Store};
use crate::words::{Item, MenuText, StoreText};

/// The review of a longer game, or of a larger maze, could hold up its ending.
const MOST_PLAYS_REVIEWED_AT_ONCE: usize = 5_000;
const MOST_TILES_REVIEWED_AT_ONCE: usize = 100 * 100;

pub struct Session<'a> {
    pub ui: &'a mut Ui,
    pub frontend: &'a mut dyn Frontend,
    pub store: &'a Store,
    /// Absent from a game that is not recorded.
    pub journal: Option<Journal>,
    /// The earlier game on the same deal that this one sets out to beat.
    pub rival: Option<Report>,
    /// Whether the player has seen the opening of this game before.
    pub is_resumed: bool,
    /// Whether Caliente y Frío shades the possible points. It lasts from one game to the next.
    pub is_shaded: &'a mut bool,
    /// A user's program, in the bot's place.
    pub outside_bot: Option<Rc<RefCell<dyn OutsideBot>>>,
}

/// Why a game was not played to its end.
enum LeftEarly {
    Saved,
    InputEnded,
}

#[derive(Clone, Copy)]
enum Pause {
    GoOn,
    Save,
    GiveUp,
}

impl Session<'_> {
    /// Plays on from `played` to the ending. There is no ending if the player saves the game.
    pub fn play(mut self, played: PlayedGame) -> Result<Option<Ending>, Closed> {
        let id = self.journal.as_ref().map(|journal| journal.id().to_owned());
        let id = id.as_deref();
        let mut game = Game::new(played, *self.is_shaded);
        if let (Game::Maze(maze), Some(bot)) = (&mut game, &self.outside_bot) {
            maze.set_outside_bot(bot.clone());
        }
        let events = match self.play_to_the_end(&mut game, id) {
            Ok(events) => events,
            Err(LeftEarly::Saved) => return Ok(None),
            Err(LeftEarly::InputEnded) => {
                self.leave(game.into_played());
                return Err(Closed);
            }
        };
        let ending = self.finish(game.into_played());
        self.show(GameOutput::Events {
            events: &events,
            id,
            ending: Some(&ending),
        });
        Ok(Some(ending))
    }

    /// Returns the attempt as it ended. Nothing of it is stored but a new best.
    pub fn play_challenge(mut self, game: challenge::Game) -> Result<challenge::Game, Closed> {
        let mut game = Game::Challenge(Box::new(game));
        let events = self.play_to_the_end(&mut game, None).map_err(|_| Closed)?;
        let (Events::Challenge(event), Game::Challenge(game)) = (&events, game) else {
            unreachable!("a challenge has only its own events")
        };
        let scene = &event.scene;
        if scene.is_new_best() {
            self.ui.or_warn(
                self.store
                    .keep_challenge_best(&scene.challenge, scene.turns()),
            );
        }
        self.show(GameOutput::ChallengeEnded(event));
        Ok(*game)
    }

    /// Returns the last events, which have not been shown yet.
    fn play_to_the_end(&mut self, game: &mut Game, id: Option<&str>) -> Result<Events, LeftEarly> {
        let mut events = game.open(self.is_resumed);
        while !game.is_over() {
            self.show(GameOutput::Events {
                events: &events,
                id,
                ending: None,
            });
            events = self.play_a_line(game)?;
            self.remember_shade(game);
        }
        Ok(events)
    }

    /// Reads lines until one of them reaches the game.
    fn play_a_line(&mut self, game: &mut Game) -> Result<Events, LeftEarly> {
        loop {
            let awaited = game.awaited();
            let mut write_journal = || match &mut self.journal {
                Some(journal) => journal.flush(game.plays()),
                None => Ok(()),
            };
            match self
                .frontend
                .read_command(self.ui, awaited, &mut write_journal)
            {
                Input::Line(line) => match game.step(&line) {
                    Request::Play(events) => return Ok(events),
                    Request::Save => {
                        if self.save(game) {
                            return Err(LeftEarly::Saved);
                        }
                    }
                },
                Input::Key(Key::Escape) => match self.pause(game)? {
                    Pause::Save if self.save(game) => return Err(LeftEarly::Saved),
                    Pause::GiveUp => return Ok(game.give_up()),
                    Pause::Save | Pause::GoOn => {}
                },
                // Every other key that does something stands for a line.
                Input::Key(_) => {}
                Input::Skipped(flaw) => self.show(GameOutput::Refused(&flaw)),
                Input::End => return Err(LeftEarly::InputEnded),
            }
        }
    }

    fn pause(&mut self, game: &Game) -> Result<Pause, LeftEarly> {
        let mut choices: Vec<Choice<Pause>> = vec![choice("0", Item::PlayOn, Pause::GoOn)];
        if self.journal.is_some() {
            choices.push(choice("1", Item::SaveGame, Pause::Save));
        }
        if game.can_give_up() {
            choices.push(choice("2", Item::GiveUp, Pause::GiveUp));
        }
        let menu = menus::pause(&self.ui.page, &choices::items(&choices));
        let mut showing = Showing::First;
        loop {
            let answer = self.frontend.ask_menu(self.ui, &menu, showing);
            let line = answer.map_err(|Closed| LeftEarly::InputEnded)?;
            if let Some(pause) = choices::named(&line, &choices) {
                return Ok(pause);
            }
            self.ui.page.line(MenuText::WrongChoice);
            showing = Showing::AfterMistake;
        }
    }

    fn remember_shade(&mut self, game: &Game) {
        if let Some(is_shaded) = game.is_shaded()
            && is_shaded != *self.is_shaded
        {
            *self.is_shaded = is_shaded;
            self.ui.or_warn(
                self.store
                    .change_settings(|settings| settings.shade = is_shaded),
            );
        }
    }

    fn show(&mut self, output: GameOutput) {
        self.frontend.show_game(self.ui, output);
    }

    /// Returns whether the game is safely stored. If it is not, leaving would lose it, so play goes on.
    fn save(&mut self, game: &Game) -> bool {
        let Some(journal) = &mut self.journal else {
            self.show(GameOutput::Refused(&StoreText::NotRecorded));
            return false;
        };
        if let Err(error) = journal.save(game.plays()) {
            self.ui.warn(error);
            self.show(GameOutput::Refused(&StoreText::NotSaved));
            return false;
        }
        self.frontend
            .show_game(self.ui, GameOutput::Saved { id: journal.id() });
        true
    }

    /// Input has ended with the game unfinished.
    fn leave(mut self, played: PlayedGame) {
        let Some(journal) = self.journal.take() else {
            self.show(GameOutput::Left { id: None });
            return;
        };
        if journal.is_blank(played.plays()) {
            // If it cannot be deleted now, it is swept away later.
            _ = journal.delete();
            return;
        }
        let id = journal.id().to_owned();
        match self.store.leave(journal, played) {
            Ok(()) => self.show(GameOutput::Left { id: Some(&id) }),
            Err(error) => {
                self.ui.warn(error);
                self.show(GameOutput::Left { id: None });
            }
        }
    }

    fn finish(&mut self, mut played: PlayedGame) -> Ending {
        let score = played.score().expect("the game is over");
        let mut report = Report {
            id: None,
            finished_at: Timestamp::now(),
            score,
        };
        let mut gains = Gains::default();
        // A journal would have shown the maze to the user's program, so it is written only now.
        if self.outside_bot.is_some() && !played.is_forfeited() {
            self.journal = self.store.begin(&played.opening());
        }
        if let Some(journal) = self.journal.take() {
            match self.store.finish(journal, &played, &mut report) {
                Ok(earned) => gains = earned,
                Err(error) => self.ui.warn(error),
            }
        }
        // Another window may have finished the same deal meanwhile.
        if report.score.occasion().is_repeat {
            played = played.as_practice();
        }
        let game = FinishedGame {
            played,
            report,
            traces: Vec::new(),
        };
        let review = if is_reviewed_at_once(&game.played) {
            Some(game.review())
        } else {
            None
        };
        Ending {
            game,
            gains,
            review,
            rival: self.rival.take(),
        }
    }
}

fn is_reviewed_at_once(played: &PlayedGame) -> bool {
    let PlayedGame::Maze(played) = played else {
        return false;
    };
    played.board().is_defeat()
        && played.plays().count() <= MOST_PLAYS_REVIEWED_AT_ONCE
        && played.board().area().cell_count() <= MOST_TILES_REVIEWED_AT_ONCE
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frontend::{self, Audience};
    use crate::game::Opening;
    use crate::map::Dealer;
    use crate::map::examples::map;
    use crate::maze::{self, BotKind};
    use crate::testing::scripted;

    /// The turns of the ending, if there is one, and all that was shown.
    fn play(store: &Store, script: &str) -> (Result<Option<usize>, Closed>, String) {
        let (mut ui, output) = scripted(script);
        let audience = Audience {
            is_program: true,
            ..Audience::default()
        };
        let frontend = &mut *frontend::choose(audience, &mut ui);
        let opening = Opening::Maze(maze::Opening::new(
            &Dealer::new(&map("JGS#B", 1)),
            BotKind::Off,
            1,
        ));
        let journal = store.begin(&opening);
        let session = Session {
            outside_bot: None,
            ui: &mut ui,
            frontend,
            store,
            journal,
            rival: None,
            is_resumed: false,
            is_shaded: &mut false,
        };
        let ending = session.play(PlayedGame::new(opening).unwrap());
        ui.close();
        let turns = |ending: Ending| ending.game.report.score.length();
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
        assert_eq!(store.unfinished(&mut crate::store::ignore).len(), 2);
    }

    #[test]
    fn a_game_that_cannot_be_saved_goes_on() {
        let (ending, output) = play(
            &Store::new(Some("nowhere".into()), false),
            "e;guardar;salir;2",
        );
        assert!(
            ending == Ok(Some(2)) && output.contains(r#"{"type":"usage""#),
            "{output}"
        );
    }
}
