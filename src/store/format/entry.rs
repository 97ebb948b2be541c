//! Every line of a journal after the first.

use serde::{Deserialize, Serialize};

use super::trace::Program;
use super::{Point, Report};
use crate::game::Plays;
use crate::grid::{Direction, Pos};
use crate::maze::Turn;
use crate::{hotcold, maze};

#[derive(Serialize, Deserialize)]
pub enum Entry {
    /// What the player did, what the bot did, and where a lost coin landed.
    Turn(Action, Option<Action>, Option<Point>),
    Start(i32, i32),
    Go(i32, i32),
    Ask,
    GiveUp,
    Hint,
    /// The player asked to keep the game, although nothing was played.
    Saved,
    Program(Program),
    Answer(String),
    /// A turn, the program's standard error in that turn, and whether some of it was dropped.
    Note(usize, String, bool),
    End(Box<Report>),
}

impl Entry {
    /// The entry for one of `plays`. Absent if there are not that many.
    pub fn of_play(plays: Plays, index: usize) -> Option<Self> {
        match plays {
            Plays::Maze(plays) => plays.get(index).map(Self::of_maze),
            Plays::HotCold(plays) => plays.get(index).copied().map(Self::of_hotcold),
        }
    }

    fn of_maze(play: maze::Play) -> Self {
        match play {
            maze::Play::Turn(Turn {
                player,
                bot,
                dropped,
            }) => Self::Turn(
                player.into(),
                bot.map(Action::from),
                dropped.map(Point::from),
            ),
            maze::Play::Hint => Self::Hint,
        }
    }

    fn of_hotcold(play: hotcold::Play) -> Self {
        match play {
            hotcold::Play::Start(point) => Self::Start(point.x, point.y),
            hotcold::Play::Go(point) => Self::Go(point.x, point.y),
            hotcold::Play::Ask => Self::Ask,
            hotcold::Play::Hint => Self::Hint,
            hotcold::Play::GiveUp => Self::GiveUp,
        }
    }

    /// Absent if this entry is no play of the maze.
    pub fn maze_play(&self) -> Option<maze::Play> {
        match *self {
            Self::Turn(player, bot, dropped) => Some(maze::Play::Turn(Turn {
                player: player.into(),
                bot: bot.map(maze::Action::from),
                dropped: dropped.map(Pos::from),
            })),
            Self::Hint => Some(maze::Play::Hint),
            Self::Start(..)
            | Self::Go(..)
            | Self::Ask
            | Self::GiveUp
            | Self::Saved
            | Self::Program(_)
            | Self::Answer(_)
            | Self::Note(..)
            | Self::End(_) => None,
        }
    }

    /// Absent if this entry is no play of Caliente y Frío.
    pub fn hotcold_play(&self) -> Option<hotcold::Play> {
        match *self {
            Self::Start(x, y) => Some(hotcold::Play::Start(Pos::new(x, y))),
            Self::Go(x, y) => Some(hotcold::Play::Go(Pos::new(x, y))),
            Self::Ask => Some(hotcold::Play::Ask),
            Self::Hint => Some(hotcold::Play::Hint),
            Self::GiveUp => Some(hotcold::Play::GiveUp),
            Self::Turn(..)
            | Self::Saved
            | Self::Program(_)
            | Self::Answer(_)
            | Self::Note(..)
            | Self::End(_) => None,
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Action {
    North,
    South,
    East,
    West,
    Look,
    Gold,
    Required,
    Pickup,
    Exit,
    Stay,
    GiveUp,
    Strike,
    Forfeit,
}

impl From<maze::Action> for Action {
    fn from(action: maze::Action) -> Self {
        match action {
            maze::Action::Move(Direction::North) => Self::North,
            maze::Action::Move(Direction::South) => Self::South,
            maze::Action::Move(Direction::East) => Self::East,
            maze::Action::Move(Direction::West) => Self::West,
            maze::Action::Look => Self::Look,
            maze::Action::Gold => Self::Gold,
            maze::Action::Required => Self::Required,
            maze::Action::Pickup => Self::Pickup,
            maze::Action::Exit => Self::Exit,
            maze::Action::Stay => Self::Stay,
            maze::Action::GiveUp => Self::GiveUp,
            maze::Action::Strike => Self::Strike,
            maze::Action::Forfeit => Self::Forfeit,
        }
    }
}

impl From<Action> for maze::Action {
    fn from(stored: Action) -> Self {
        match stored {
            Action::North => Self::Move(Direction::North),
            Action::South => Self::Move(Direction::South),
            Action::East => Self::Move(Direction::East),
            Action::West => Self::Move(Direction::West),
            Action::Look => Self::Look,
            Action::Gold => Self::Gold,
            Action::Required => Self::Required,
            Action::Pickup => Self::Pickup,
            Action::Exit => Self::Exit,
            Action::Stay => Self::Stay,
            Action::GiveUp => Self::GiveUp,
            Action::Strike => Self::Strike,
            Action::Forfeit => Self::Forfeit,
        }
    }
}
