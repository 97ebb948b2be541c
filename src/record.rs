//! What is stored about a game: its journal's lines and its report.
//!
//! These types *are* format version 1, as `docs/formats.md` describes it. Renaming or reordering
//! anything here changes users' files, so they mention no type of the engines.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub const VERSION: u32 = 1;

/// `(x, y)` from 0, with `y` downward.
pub type Point = (i32, i32);

/// A journal's first line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Header {
    pub version: u32,
    pub id: String,
    pub started_at: Timestamp,
    pub opening: Opening,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Opening {
    Maze(MazeOpening),
    HotCold(HotColdOpening),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MazeOpening {
    pub seed: u64,
    pub map: String,
    /// The fingerprint of the map as it was drawn, before chance touched it.
    pub layout: u64,
    pub required: usize,
    pub level: BotKind,
    pub player: Point,
    pub bot: Option<Point>,
    pub rows: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HotColdOpening {
    pub seed: u64,
    pub object: Point,
    /// Absent when the player is asked for it.
    pub start: Option<Point>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum BotKind {
    Off,
    #[default]
    Classic,
    Hunter,
}

/// Every line of a journal after the first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    /// Maze: what the player did, what the bot did, and where a lost coin landed.
    Turn(Deed, Option<Deed>, Option<Point>),
    /// Caliente y Frío: the start that the player typed.
    Start(i32, i32),
    /// Caliente y Frío: the player went here.
    Go(i32, i32),
    /// Caliente y Frío: the player asked at a new point.
    Ask,
    /// Caliente y Frío: the player gave up.
    GiveUp,
    Hint,
    /// The player asked to keep the game, even if nothing was played.
    Saved,
    End(Box<Report>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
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
}

/// A finished game, and the last line of its journal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Report {
    pub version: u32,
    /// Absent from a game that was not recorded.
    pub id: Option<String>,
    pub finished_at: Timestamp,
    pub score: Score,
}

impl Report {
    pub fn new(id: Option<String>, finished_at: Timestamp, score: Score) -> Self {
        Self { version: VERSION, id, finished_at, score }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Score {
    Maze(MazeScore),
    HotCold(HotColdScore),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MazeScore {
    pub seed: u64,
    pub map: String,
    pub layout: u64,
    pub level: BotKind,
    pub outcome: Outcome,
    pub gold: usize,
    pub gold_lost: usize,
    pub moves: usize,
    pub bot_moves: usize,
    pub sightings: usize,
    pub turns: usize,
    pub strikes: usize,
    pub hints: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HotColdScore {
    pub seed: u64,
    pub outcome: Outcome,
    pub attempts: usize,
    pub hints: usize,
    /// Absent if the player gave up before choosing a start.
    pub par: Option<usize>,
    pub object: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won,
    Caught,
    Strikes,
    Quit,
}

/// A record that no game played by the rules could have left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impossible;

/// `Ok` if `condition` holds.
pub fn possible(condition: bool) -> Result<(), Impossible> {
    if condition { Ok(()) } else { Err(Impossible) }
}
