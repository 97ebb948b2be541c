//! A live game: the room, the start being typed, and the hints.

use super::command::{self, Command, Mistake};
use super::solver::{self, Hint};
use super::{ROOM, Reading, Room};
use crate::chance::{Chance, Purpose};
use crate::grid::Pos;
use crate::record::{Entry, HotColdOpening, Impossible};

/// The seed alone places the object.
pub fn opening(seed: u64, start: Option<Pos>) -> HotColdOpening {
    let object = Chance::new(seed, Purpose::HiddenObject, 0).pick(ROOM.cells()).unwrap_or_default();
    HotColdOpening { seed, object: object.into(), start: start.map(Pos::into) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Coordinate { axis: Axis, mistake: Option<Mistake> },
    Reading { reading: Reading, repeated: bool },
    Move(Pos),
    Hint(Hint),
    Mistake(Mistake),
    Help,
    Save,
    GiveUp,
}

pub struct Game {
    room: Room,
    start_x: Option<i32>,
}

impl Game {
    pub fn new(opening: &HotColdOpening) -> Result<Self, Impossible> {
        Ok(Self { room: Room::new(opening)?, start_x: None })
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    /// The coordinate of the start that is being asked for, if any.
    pub fn awaited(&self) -> Option<Axis> {
        self.room.player().is_none().then_some(if self.start_x.is_none() {
            Axis::X
        } else {
            Axis::Y
        })
    }

    pub fn parse(&self, line: &str) -> Command {
        if self.awaited().is_some() {
            command::parse_coordinate(line)
        } else {
            command::parse(line)
        }
    }

    pub fn restore(&mut self, entry: &Entry) -> Result<(), Impossible> {
        self.room.play(entry)
    }

    /// Returns the reply, and what the journal must record.
    pub fn apply(&mut self, command: Command) -> (Reply, Option<Entry>) {
        let here = self.room.player().unwrap_or_default();
        let entry = match (command, self.start_x) {
            (Command::Coordinate(y), Some(x)) => Some(Entry::Start(x, y)),
            (Command::Move(direction, steps), _) => {
                let way = direction.offset();
                let inside = |from: i32, way: i32| (from + way * steps).clamp(0, ROOM.width - 1);
                Some(Entry::Go(inside(here.x, way.x), inside(here.y, way.y)))
            }
            (Command::Go(point), _) => Some(Entry::Go(point.x, point.y)),
            (Command::Ask, _) => Some(Entry::Ask),
            (Command::Hint, _) => Some(Entry::Hint),
            (Command::Quit, _) => Some(Entry::GiveUp),
            _ => None,
        };
        // The one thing that the rules refuse here is asking twice at a point.
        let entry = entry.filter(|entry| self.room.play(entry).is_ok());
        let here = self.room.player().unwrap_or_default();
        let reply = match (command, self.room.reading_at(here)) {
            (Command::Coordinate(_) | Command::Ask, Some(reading)) => {
                Reply::Reading { reading, repeated: entry.is_none() }
            }
            (Command::Coordinate(x), None) => {
                self.start_x = Some(x);
                Reply::Coordinate { axis: Axis::X, mistake: None }
            }
            (Command::Move(..) | Command::Go(_) | Command::Ask, _) => Reply::Move(here),
            (Command::Hint, _) => Reply::Hint(solver::hint(self.room.readings())),
            (Command::Save, _) => Reply::Save,
            (Command::Quit, _) => Reply::GiveUp,
            (Command::Help, _) => Reply::Help,
            (Command::Mistake(mistake), _) => match self.awaited() {
                Some(axis) => Reply::Coordinate { axis, mistake: Some(mistake) },
                None => Reply::Mistake(mistake),
            },
        };
        (reply, entry)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hotcold::{Band, Trend};
    use crate::record::Outcome;

    fn game(start: Option<(i32, i32)>) -> Game {
        Game::new(&HotColdOpening { seed: 0, object: (40, 0), start }).unwrap()
    }

    fn play(game: &mut Game, script: &str) -> Reply {
        script.split(';').map(|line| game.apply(game.parse(line)).0).last().unwrap()
    }

    #[test]
    fn the_start_is_asked_until_it_is_in_the_room() {
        let mut game = game(None);
        assert_eq!(
            play(&mut game, "101"),
            Reply::Coordinate { axis: Axis::X, mistake: Some(Mistake::OutsideRoom) }
        );
        assert_eq!(
            play(&mut game, "3;x"),
            Reply::Coordinate { axis: Axis::Y, mistake: Some(Mistake::NotWhole) }
        );
        let reading = Reading { point: Pos::new(3, 4), trend: None, band: Band::Cold };
        assert_eq!(play(&mut game, "4"), Reply::Reading { reading, repeated: false });
        assert_eq!(game.room().attempts(), 0);
    }

    #[test]
    fn steps_stop_at_the_walls() {
        assert_eq!(play(&mut game(Some((3, 98))), "o 10;s 10"), Reply::Move(Pos::new(0, 100)));
    }

    #[test]
    fn a_repeated_question_is_free_and_leaves_the_last_point() {
        let mut game = game(Some((0, 0)));
        let reading =
            Reading { point: Pos::new(10, 0), trend: Some(Trend::Warmer), band: Band::Mild };
        assert_eq!(
            play(&mut game, "10,0;x;30,0;x;10,0;x"),
            Reply::Reading { reading, repeated: true }
        );
        let Reply::Reading { reading, .. } = play(&mut game, "20,0;x") else { panic!() };
        assert_eq!((reading.trend, game.room().attempts()), (Some(Trend::Colder), 3));
    }

    #[test]
    fn only_asking_on_the_object_wins() {
        let mut game = game(Some((0, 0)));
        play(&mut game, "40,0");
        assert_eq!(game.room().outcome(), None);
        play(&mut game, "x");
        assert_eq!((game.room().outcome(), game.room().attempts()), (Some(Outcome::Won), 1));
        assert_eq!(self::game(Some((40, 0))).room().outcome(), Some(Outcome::Won));
    }
}
