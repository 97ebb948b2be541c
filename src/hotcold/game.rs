//! A live game: the room, the start being typed, and the hints.

use super::command::{self, Command, Mistake};
use super::solver::{self, Hint};
use super::{Opening, Play, ROOM, Reading, Room, Trail};
use crate::grid::Pos;
use crate::rules::{Impossible, Request};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

/// Something that happened, with all that is needed to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Opened {
        seed: u64,
        trail: Trail,
        is_resumed: bool,
        is_repeat: bool,
    },
    /// Follows every reply until the start is chosen.
    Awaits(Axis),
    Coordinate {
        axis: Axis,
        mistake: Option<Mistake>,
    },
    /// The answer at the player's point. `play` is absent if it was known already.
    Reading {
        reading: Reading,
        trail: Trail,
        play: Option<Play>,
    },
    Moved(Pos),
    /// `ends_ranking` if the game counted until now.
    Hint {
        hint: Hint,
        trail: Trail,
        ends_ranking: bool,
    },
    Mistake(Mistake),
    Help,
    GaveUp,
}

impl Event {
    /// What the journal must record.
    pub fn play(&self) -> Option<Play> {
        match *self {
            Self::Reading { play, .. } => play,
            Self::Moved(point) => Some(Play::Go(point)),
            Self::Hint { .. } => Some(Play::Hint),
            Self::GaveUp => Some(Play::GiveUp),
            Self::Opened { .. }
            | Self::Awaits(_)
            | Self::Coordinate { .. }
            | Self::Mistake(_)
            | Self::Help => None,
        }
    }
}

pub struct Game {
    room: Room,
    start_x: Option<i32>,
}

impl Game {
    pub fn new(opening: Opening) -> Result<Self, Impossible> {
        Ok(Self { room: Room::new(opening)?, start_x: None })
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    /// The coordinate of the start that is being asked for, if any.
    pub fn awaited(&self) -> Option<Axis> {
        let is_started = self.room.trail().player.is_some() || self.room.outcome().is_some();
        (!is_started).then_some(if self.start_x.is_none() { Axis::X } else { Axis::Y })
    }

    pub fn restore(&mut self, play: Play) -> Result<(), Impossible> {
        self.room.play(play)
    }

    /// A start that came with the opening gets its answer unasked.
    pub fn open(&self, is_resumed: bool) -> Vec<Event> {
        let trail = self.room.trail().clone();
        let mut events = vec![Event::Opened {
            seed: self.room.seed,
            trail,
            is_resumed,
            is_repeat: self.room.occasion.is_repeat,
        }];
        match self.awaited() {
            Some(axis) => events.push(Event::Awaits(axis)),
            None if is_resumed => {}
            None => events.push(self.reading(self.room.trail().player.map(Play::Start))),
        }
        events
    }

    pub fn parse(&self, line: &str) -> Request<Command> {
        if self.awaited().is_some() {
            command::parse_coordinate(line)
        } else {
            command::parse(line)
        }
    }

    /// `command` must come from `parse`, and the game must not be over.
    pub fn step(&mut self, command: Command) -> Vec<Event> {
        let trail = self.room.trail();
        let event = match (command, self.start_x) {
            (Command::Coordinate(x), None) => {
                self.start_x = Some(x);
                Event::Coordinate { axis: Axis::X, mistake: None }
            }
            (Command::Coordinate(y), Some(x)) => self.ask(Play::Start(Pos::new(x, y))),
            (Command::Ask, _) => self.ask(Play::Ask),
            (Command::Move(direction, steps), _) => {
                let (here, way) = (trail.player.unwrap_or_default(), direction.offset());
                let point = here + Pos::new(way.x * steps, way.y * steps);
                self.record(Event::Moved(ROOM.nearest(point)))
            }
            (Command::Go(point), _) => self.record(Event::Moved(point)),
            (Command::Hint, _) => self.record(Event::Hint {
                hint: solver::hint(&trail.readings),
                trail: trail.clone(),
                ends_ranking: self.room.is_ranked(),
            }),
            (Command::Quit, _) => self.record(Event::GaveUp),
            (Command::Help, _) => Event::Help,
            (Command::Mistake(mistake), _) => match self.awaited() {
                Some(axis) => Event::Coordinate { axis, mistake: Some(mistake) },
                None => Event::Mistake(mistake),
            },
        };
        [event].into_iter().chain(self.awaited().map(Event::Awaits)).collect()
    }

    /// The rules refuse to ask twice at a point, which then repeats its answer.
    fn ask(&mut self, play: Play) -> Event {
        let play = self.room.play(play).is_ok().then_some(play);
        self.reading(play)
    }

    fn reading(&self, play: Option<Play>) -> Event {
        let trail = self.room.trail().clone();
        Event::Reading { reading: trail.reading_here().expect("the point was asked"), trail, play }
    }

    fn record(&mut self, event: Event) -> Event {
        if let Some(play) = event.play() {
            self.room.play(play).expect("parsing keeps a command within the rules");
        }
        event
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hotcold::{Band, Trend};
    use crate::rules::Outcome;

    fn game(start: Option<(i32, i32)>) -> Game {
        Game::new(Opening { object: Pos::new(40, 0), ..Opening::new(0, start.map(Pos::from)) })
            .unwrap()
    }

    /// The first event of the last line.
    fn play(game: &mut Game, script: &str) -> Event {
        let step = |line| match game.parse(line) {
            Request::Play(command) => game.step(command).remove(0),
            Request::Save => panic!("a game cannot save itself"),
        };
        script.split(';').map(step).last().unwrap()
    }

    /// The answer, the attempts so far, and whether this was one.
    fn ask(game: &mut Game, script: &str) -> (Reading, usize, bool) {
        let Event::Reading { reading, trail, play } = play(game, script) else { panic!() };
        (reading, trail.attempts(), play == Some(Play::Ask))
    }

    #[test]
    fn the_start_is_asked_until_it_is_in_the_room() {
        let mut game = game(None);
        let refused = |axis, mistake| Event::Coordinate { axis, mistake: Some(mistake) };
        assert_eq!(play(&mut game, "101"), refused(Axis::X, Mistake::OutsideRoom));
        assert_eq!(play(&mut game, "3;x"), refused(Axis::Y, Mistake::NotWhole));
        let reading = Reading { point: Pos::new(3, 4), trend: None, band: Band::Cold };
        assert_eq!(ask(&mut game, "4"), (reading, 0, false));
    }

    #[test]
    fn steps_stop_at_the_walls() {
        assert_eq!(play(&mut game(Some((3, 98))), "o 10;s 10"), Event::Moved(Pos::new(0, 100)));
    }

    #[test]
    fn a_repeated_question_is_free_and_leaves_the_last_point() {
        let mut game = game(Some((0, 0)));
        let reading =
            Reading { point: Pos::new(10, 0), trend: Some(Trend::Warmer), band: Band::Mild };
        assert_eq!(ask(&mut game, "10,0;x;30,0;x;10,0;x"), (reading, 2, false));
        let (reading, attempts, _) = ask(&mut game, "20,0;x");
        assert_eq!((reading.trend, attempts), (Some(Trend::Colder), 3));
    }

    #[test]
    fn only_asking_on_the_object_wins() {
        let mut game = game(Some((0, 0)));
        play(&mut game, "40,0");
        assert_eq!(game.room().outcome(), None);
        assert_eq!((ask(&mut game, "x").1, game.room().outcome()), (1, Some(Outcome::Won)));
        assert_eq!(self::game(Some((40, 0))).room().outcome(), Some(Outcome::Won));
    }
}
