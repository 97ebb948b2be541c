//! A live game: the room, the start being typed, and the hints.

use super::command::{self, Command, Mistake};
use super::solver::{self, Hint};
use super::{Play, PlayedGame, ROOM, Reading, Room, Trail};
use crate::grid::Pos;
use crate::rules::{Practice, Request};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

/// Something that happened. It holds all that is needed to show it, and no secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Opened {
        seed: u64,
        trail: Trail,
        is_resumed: bool,
        practice: Option<Practice>,
        is_shaded: bool,
    },
    /// Follows every reply until the start is chosen.
    Awaits(Axis),
    Coordinate {
        axis: Axis,
        mistake: Option<Mistake>,
    },
    /// The answer at the player's point. `was_known` is true if that point was asked before.
    Reading {
        reading: Reading,
        trail: Trail,
        was_known: bool,
        is_shaded: bool,
    },
    /// The shading was switched on or off. It follows from the answers, so it is no hint.
    Shade {
        trail: Trail,
        is_on: bool,
    },
    Moved(Pos),
    /// `ends_ranking` is true if the game counted until now.
    Hint {
        hint: Hint,
        trail: Trail,
        ends_ranking: bool,
    },
    Mistake(Mistake),
    Help,
    GaveUp,
}

pub struct Game {
    played: PlayedGame,
    /// The first half of the start, until the second is typed.
    start_x: Option<i32>,
    /// Whether the points that are still possible are shown.
    is_shaded: bool,
}

impl Game {
    /// Goes on with a game, which may have no plays yet.
    pub fn new(played: PlayedGame, is_shaded: bool) -> Self {
        Self {
            played,
            start_x: None,
            is_shaded,
        }
    }

    pub fn is_shaded(&self) -> bool {
        self.is_shaded
    }

    pub fn played(&self) -> &PlayedGame {
        &self.played
    }

    pub fn into_played(self) -> PlayedGame {
        self.played
    }

    pub fn room(&self) -> &Room {
        self.played.room()
    }

    /// The coordinate of the start that is being asked for, if any.
    pub fn awaited(&self) -> Option<Axis> {
        if self.room().trail().player.is_some() || self.room().outcome().is_some() {
            None
        } else if self.start_x.is_none() {
            Some(Axis::X)
        } else {
            Some(Axis::Y)
        }
    }

    /// If the opening has a start, the answer at that point comes without asking.
    pub fn open(&self, is_resumed: bool) -> Vec<Event> {
        let room = self.room();
        let mut events = vec![Event::Opened {
            seed: room.seed,
            trail: room.trail().clone(),
            is_resumed,
            practice: room.why_practice(),
            is_shaded: self.is_shaded,
        }];
        if let Some(axis) = self.awaited() {
            events.push(Event::Awaits(axis));
        } else if !is_resumed {
            events.push(self.reading(false));
        }
        events
    }

    pub fn parse(&self, line: &str) -> Request<Command> {
        match self.awaited() {
            Some(Axis::X) => command::parse_start(line),
            Some(Axis::Y) => command::parse_coordinate(line),
            None => command::parse(line),
        }
    }

    /// `command` must come from `parse`, and the game must not be over.
    pub fn step(&mut self, command: Command) -> Vec<Event> {
        let mut events = vec![self.answer(command)];
        if let Some(axis) = self.awaited() {
            events.push(Event::Awaits(axis));
        }
        events
    }

    fn answer(&mut self, command: Command) -> Event {
        match command {
            Command::Coordinate(number) => match self.start_x {
                None => {
                    self.start_x = Some(number);
                    Event::Coordinate {
                        axis: Axis::X,
                        mistake: None,
                    }
                }
                Some(x) => self.start(Pos::new(x, number)),
            },
            Command::Start(point) => self.start(point),
            Command::Ask => {
                let was_known = self.room().trail().reading_here().is_some();
                if !was_known {
                    self.play(Play::Ask);
                }
                self.reading(was_known)
            }
            Command::Move(direction, steps) => {
                let here = self.room().trail().player.unwrap_or_default();
                let step = direction.offset();
                self.go(ROOM.nearest(here + Pos::new(step.x * steps, step.y * steps)))
            }
            Command::Go(point) => self.go(point),
            Command::Shade => {
                self.is_shaded = !self.is_shaded;
                Event::Shade {
                    trail: self.room().trail().clone(),
                    is_on: self.is_shaded,
                }
            }
            Command::Hint => {
                let ends_ranking = self.room().why_practice().is_none();
                self.play(Play::Hint);
                let trail = self.room().trail().clone();
                Event::Hint {
                    hint: solver::hint(&trail.readings),
                    trail,
                    ends_ranking,
                }
            }
            Command::Quit => {
                self.play(Play::GiveUp);
                Event::GaveUp
            }
            Command::Help => Event::Help,
            Command::Mistake(mistake) => match self.awaited() {
                Some(axis) => Event::Coordinate {
                    axis,
                    mistake: Some(mistake),
                },
                None => Event::Mistake(mistake),
            },
        }
    }

    fn start(&mut self, point: Pos) -> Event {
        self.play(Play::Start(point));
        self.reading(false)
    }

    fn go(&mut self, point: Pos) -> Event {
        self.play(Play::Go(point));
        Event::Moved(point)
    }

    fn reading(&self, was_known: bool) -> Event {
        let trail = self.room().trail().clone();
        let reading = trail.reading_here().expect("the point was asked");
        Event::Reading {
            reading,
            trail,
            was_known,
            is_shaded: self.is_shaded,
        }
    }

    fn play(&mut self, play: Play) {
        self.played
            .play(play)
            .expect("parsing keeps a command within the rules");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hotcold::{Band, Opening, Trend};
    use crate::rules::Outcome;

    fn game(start: Option<(i32, i32)>) -> Game {
        let opening = Opening {
            object: Pos::new(40, 0),
            ..Opening::new(0, start.map(Pos::from))
        };
        Game::new(PlayedGame::new(opening).unwrap(), false)
    }

    /// The first event of the last line.
    fn play(game: &mut Game, script: &str) -> Event {
        let step = |line| match game.parse(line) {
            Request::Play(command) => game.step(command).remove(0),
            Request::Save => panic!("a game cannot save itself"),
        };
        script.split(';').map(step).last().unwrap()
    }

    /// The answer, the attempts so far, and whether the answer was known already.
    fn ask(game: &mut Game, script: &str) -> (Reading, usize, bool) {
        let Event::Reading {
            reading,
            trail,
            was_known,
            ..
        } = play(game, script)
        else {
            panic!()
        };
        (reading, trail.attempts(), was_known)
    }

    #[test]
    fn the_start_is_asked_until_it_is_in_the_room() {
        let mut game = game(None);
        let refused = |axis, mistake| Event::Coordinate {
            axis,
            mistake: Some(mistake),
        };
        assert_eq!(
            play(&mut game, "101"),
            refused(Axis::X, Mistake::OutsideRoom)
        );
        assert_eq!(play(&mut game, "3;x"), refused(Axis::Y, Mistake::NotWhole));
        let reading = Reading {
            point: Pos::new(3, 4),
            trend: None,
            band: Band::Cold,
        };
        assert_eq!(ask(&mut game, "4"), (reading, 0, false));
    }

    #[test]
    fn steps_stop_at_the_walls() {
        assert_eq!(
            play(&mut game(Some((3, 98))), "o 10;s 10"),
            Event::Moved(Pos::new(0, 100))
        );
    }

    #[test]
    fn a_repeated_question_is_free_and_leaves_the_last_point() {
        let mut game = game(Some((0, 0)));
        let reading = Reading {
            point: Pos::new(10, 0),
            trend: Some(Trend::Warmer),
            band: Band::Mild,
        };
        assert_eq!(ask(&mut game, "10,0;x;30,0;x;10,0;x"), (reading, 2, true));
        let (reading, attempts, _) = ask(&mut game, "20,0;x");
        assert_eq!((reading.trend, attempts), (Some(Trend::Colder), 3));
    }

    #[test]
    fn only_asking_on_the_object_wins() {
        let mut game = game(Some((0, 0)));
        play(&mut game, "40,0");
        assert_eq!(game.room().outcome(), None);
        assert_eq!(
            (ask(&mut game, "x").1, game.room().outcome()),
            (1, Some(Outcome::Won))
        );
        assert_eq!(
            self::game(Some((40, 0))).room().outcome(),
            Some(Outcome::Won)
        );
    }
}
