//! Either game, for whoever need not care which: live, as a record, and played back.

mod ending;
mod film;
mod playback;
mod record;
mod review;

pub use ending::{Ending, Gains, NewBest, Stars};
pub use film::{Film, Moment, Reel};
pub use playback::{Playback, Standing};
pub use record::{GameKind, Opening, Play, Report, Score};
pub use review::Review;

use crate::rules::{Impossible, Request};
use crate::{hotcold, maze};

pub enum Game {
    Maze(Box<maze::Game>),
    HotCold(hotcold::Game),
}

/// All that one line brought about.
pub enum Events {
    Maze(Vec<maze::Event>),
    HotCold(Vec<hotcold::Event>),
}

/// What the next line should be.
#[derive(Clone, Copy, PartialEq)]
pub enum Awaited {
    Turn(maze::Status),
    /// Whether to go on, after a `SALIR` that could not win.
    Decision,
    Coordinate,
    Search,
}

impl Game {
    pub fn new(opening: Opening) -> Result<Self, Impossible> {
        Ok(match opening {
            Opening::Maze(opening) => Self::Maze(Box::new(maze::Game::new(opening)?)),
            Opening::HotCold(opening) => Self::HotCold(hotcold::Game::new(opening)?),
        })
    }

    pub fn restore(&mut self, play: Play) -> Result<(), Impossible> {
        match (self, play) {
            (Self::Maze(game), Play::Maze(play)) => game.restore(play),
            (Self::HotCold(game), Play::HotCold(play)) => game.restore(play),
            (Self::Maze(_) | Self::HotCold(_), _) => Err(Impossible),
        }
    }

    /// The first screen. It plays nothing that the opening does not hold.
    pub fn open(&self, is_resumed: bool) -> Events {
        match self {
            Self::Maze(game) => Events::Maze(game.open(is_resumed)),
            Self::HotCold(game) => Events::HotCold(game.open(is_resumed)),
        }
    }

    pub fn awaited(&self) -> Awaited {
        match self {
            Self::Maze(game) if game.is_asking() => Awaited::Decision,
            Self::Maze(game) => Awaited::Turn(game.board().status()),
            Self::HotCold(game) if game.awaited().is_some() => Awaited::Coordinate,
            Self::HotCold(_) => Awaited::Search,
        }
    }

    /// Parses a line, and plays it.
    pub fn step(&mut self, line: &str) -> Request<Events> {
        match self {
            Self::Maze(game) => game.parse(line).map(|command| Events::Maze(game.step(command))),
            Self::HotCold(game) => {
                game.parse(line).map(|command| Events::HotCold(game.step(command)))
            }
        }
    }

    /// The game with nothing hidden, once it is over.
    pub fn revealed(&self) -> Option<Playback> {
        match self {
            Self::Maze(game) => {
                game.board().outcome().map(|_| Playback::Maze(game.board().clone()))
            }
            Self::HotCold(game) => {
                game.room().outcome().map(|_| Playback::HotCold(game.room().clone()))
            }
        }
    }
}

impl Events {
    /// Hands `record` what the journal must record.
    pub fn each_play(&self, record: impl FnMut(Play)) {
        match self {
            Self::Maze(events) => {
                events.iter().filter_map(maze::Event::play).map(Play::Maze).for_each(record)
            }
            Self::HotCold(events) => {
                events.iter().filter_map(hotcold::Event::play).map(Play::HotCold).for_each(record)
            }
        }
    }
}
