//! What there is to remember of a game: how it began, what was played and how it ended.

use jiff::Timestamp;

use super::Playback;
use crate::{hotcold, maze};

#[derive(Clone, Debug, PartialEq)]
pub enum Opening {
    Maze(maze::Opening),
    HotCold(hotcold::Opening),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Play {
    Maze(maze::Play),
    HotCold(hotcold::Play),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Score {
    Maze(maze::Score),
    HotCold(hotcold::Score),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// Absent from a game that was not recorded.
    pub id: Option<String>,
    pub finished_at: Timestamp,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewBest {
    pub turns: usize,
    pub beaten: Option<usize>,
}

/// A game that has just ended.
pub struct Ending {
    pub report: Report,
    pub best: Option<NewBest>,
    pub revealed: Playback,
}
