//! Either game, for the code that need not know which one it is.
//!
//! A game begins with an `Opening`. While someone plays it, it is a `Game`. Its opening and its
//! plays make a `PlayedGame`. When it is over it gets a `Report`, and is a `FinishedGame`.

mod ending;
mod finished;
pub mod mistakes;
mod opening;
mod played;
pub mod protocol;
mod replay;
mod report;
mod thoughts;
pub mod trace;

pub use ending::{Ending, Gains, NewBest, Stars};
pub use finished::{FinishedGame, Review};
pub use opening::{DealId, GameKind, Opening};
pub use played::{PlayedGame, Plays, Standing};
pub use replay::{Bookmarks, Replay};
pub use report::{Report, Score};
pub use thoughts::{Thought, TracedProgram};
pub use trace::{FaultKind, Role, Trace};

use crate::maze::challenge;
use crate::rules::Request;
use crate::{hotcold, maze};

pub enum Game {
    Maze(Box<maze::Game>),
    HotCold(Box<hotcold::Game>),
    Challenge(Box<challenge::Game>),
}

/// All that happened because of one typed line.
pub enum Events {
    Maze(maze::Event),
    HotCold(Vec<hotcold::Event>),
    Challenge(Box<challenge::Event>),
}

/// What the next line should be.
#[derive(Clone, Copy, PartialEq)]
pub enum Awaited {
    /// `knows_way` is whether known ground leads to what the player needs next.
    Turn {
        status: maze::Status,
        knows_way: bool,
    },
    ChallengeTurn(maze::Status),
    /// Whether to go on, after a `SALIR` that could not win.
    Decision,
    Coordinate(hotcold::Axis),
    Search,
}

impl Game {
    /// Goes on with a game, which may have no plays yet. `is_shaded` is for Caliente y Frío.
    pub fn new(played: PlayedGame, is_shaded: bool) -> Self {
        match played {
            PlayedGame::Maze(played) => Self::Maze(Box::new(maze::Game::resume(&played))),
            PlayedGame::HotCold(played) => {
                Self::HotCold(Box::new(hotcold::Game::new(played, is_shaded)))
            }
        }
    }

    /// The first screen.
    pub fn open(&self, is_resumed: bool) -> Events {
        match self {
            Self::Maze(game) => Events::Maze(game.open(is_resumed)),
            Self::HotCold(game) => Events::HotCold(game.open(is_resumed)),
            Self::Challenge(game) => Events::Challenge(Box::new(game.open())),
        }
    }

    pub fn awaited(&mut self) -> Awaited {
        match self {
            Self::Maze(game) if game.is_asking() => Awaited::Decision,
            Self::Maze(game) => Awaited::Turn {
                status: game.board().status(),
                knows_way: game.count_ways() > 0,
            },
            Self::HotCold(game) => game.awaited().map_or(Awaited::Search, Awaited::Coordinate),
            Self::Challenge(game) if game.is_asking() => Awaited::Decision,
            Self::Challenge(game) => Awaited::ChallengeTurn(game.board().status()),
        }
    }

    /// Parses a line, and plays it.
    pub fn step(&mut self, line: &str) -> Request<Events> {
        match self {
            Self::Maze(game) => game
                .parse(line)
                .map(|command| Events::Maze(game.step(command))),
            Self::HotCold(game) => game
                .parse(line)
                .map(|command| Events::HotCold(game.step(command))),
            Self::Challenge(game) => Request::Play(Events::Challenge(Box::new(game.step(line)))),
        }
    }

    /// A player who stands on the exit with the gold can only win.
    pub fn can_give_up(&self) -> bool {
        match self {
            Self::Maze(game) => !game.board().status().can_win(),
            Self::HotCold(_) | Self::Challenge(_) => true,
        }
    }

    pub fn give_up(&mut self) -> Events {
        match self {
            Self::Maze(game) => {
                Events::Maze(game.step(maze::command::Command::Act(maze::Action::GiveUp)))
            }
            Self::HotCold(game) => Events::HotCold(game.step(hotcold::command::Command::Quit)),
            Self::Challenge(game) => Events::Challenge(Box::new(game.leave())),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Maze(game) => game.board().outcome().is_some(),
            Self::HotCold(game) => game.room().outcome().is_some(),
            Self::Challenge(game) => game.is_over(),
        }
    }

    /// Whether the possible points are shaded. Absent in a maze.
    pub fn is_shaded(&self) -> Option<bool> {
        match self {
            Self::Maze(_) | Self::Challenge(_) => None,
            Self::HotCold(game) => Some(game.is_shaded()),
        }
    }

    /// For the journal. They hold the bot's moves, so no front end may see them yet.
    pub fn plays(&self) -> Plays<'_> {
        match self {
            Self::Maze(game) => Plays::Maze(game.played().plays()),
            Self::HotCold(game) => Plays::HotCold(game.played().plays()),
            Self::Challenge(_) => unreachable!("a challenge has no journal"),
        }
    }

    pub fn into_played(self) -> PlayedGame {
        match self {
            Self::Maze(game) => PlayedGame::Maze(Box::new(game.into_played())),
            Self::HotCold(game) => PlayedGame::HotCold(game.into_played()),
            Self::Challenge(_) => unreachable!("a challenge has no journal"),
        }
    }
}
