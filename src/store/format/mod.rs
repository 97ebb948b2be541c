//! Format version 4, as `docs/formats.md` describes it. The earlier versions lack only some optional
//! fields and some values.
//!
//! Renaming or reordering anything in these modules changes users' files. Nothing outside the
//! store sees their types, which are converted as they are read and written.

mod entry;
mod header;
mod history;
mod report;
mod trace;

pub use entry::Entry;
pub use header::Header;
pub use history::HistoryLine;
pub use report::Report;
use serde::{Deserialize, Serialize};

use crate::{game, maze, rules, spelling};

pub const VERSION: u32 = 4;
/// From this version on, only the first game of a deal counts.
pub const FIRST_GAME_RULE: u32 = 3;

/// `(x, y)` from 0, with `y` downward.
type Point = (i32, i32);

// `remote` lets serde store a type of another module under the names that are given here.

#[derive(Serialize, Deserialize)]
#[serde(remote = "maze::BotKind")]
pub enum BotKind {
    Off,
    Classic,
    Hunter,
    Program,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "rules::Outcome")]
pub enum Outcome {
    Won,
    Caught,
    Strikes,
    Quit,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "game::DealId")]
pub enum DealId {
    Maze {
        #[serde(rename = "layout")]
        fingerprint: u64,
        seed: u64,
    },
    HotCold {
        seed: u64,
    },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Occasion(#[serde(with = "Source")] rules::Source, Attempt);

#[derive(Serialize, Deserialize)]
#[serde(remote = "rules::Source")]
enum Source {
    Chosen,
    Random,
    Daily,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Attempt {
    First,
    Repeat,
}

impl Occasion {
    /// Gives nothing if the name of the map tells the occasion already.
    fn to_store(occasion: rules::Occasion, map: &str) -> Option<Self> {
        if occasion == Self::read(None, map) {
            return None;
        }
        let attempt = if occasion.is_repeat {
            Attempt::Repeat
        } else {
            Attempt::First
        };
        Some(Self(occasion.source, attempt))
    }

    fn of_score(score: &game::Score) -> Option<Self> {
        match score {
            game::Score::Maze(maze) => Self::to_store(maze.deal.occasion, &maze.deal.map),
            game::Score::HotCold(hotcold) => Self::to_store(hotcold.occasion, ""),
        }
    }

    /// If no occasion is stored, as in version 1, the name of the map tells a generated maze.
    fn read(stored: Option<Self>, map: &str) -> rules::Occasion {
        if let Some(Self(source, attempt)) = stored {
            return rules::Occasion {
                source,
                is_repeat: attempt == Attempt::Repeat,
            };
        }
        let source = match map {
            maze::RANDOM_NAME => rules::Source::Random,
            maze::DAILY_NAME => rules::Source::Daily,
            _ => rules::Source::Chosen,
        };
        rules::Occasion {
            source,
            is_repeat: false,
        }
    }
}

/// Only a maze stores its par apart from its score.
fn maze_par(score: &game::Score) -> maze::Par {
    match score {
        game::Score::Maze(maze) => maze.par,
        game::Score::HotCold(_) => maze::Par::Unknown,
    }
}

fn is_unknown(par: &maze::Par) -> bool {
    *par == maze::Par::Unknown
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "maze::Par")]
enum Par {
    Turns(usize),
    Loses,
    Over(usize),
    Unknown,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "spelling::Lang")]
pub enum Lang {
    Es,
    En,
}
