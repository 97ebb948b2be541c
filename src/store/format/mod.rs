//! Format version 2, as `docs/formats.md` describes it. Version 1 lacks only the optional fields.
//!
//! Renaming or reordering anything in these modules changes users' files. Nothing outside the
//! store sees their types, which are converted as they are read and written.

mod journal;
mod report;

pub use journal::{Entry, Header};
pub use report::{HistoryLine, Report};
use serde::{Deserialize, Serialize};

use crate::{maze, rules, spelling};

pub const VERSION: u32 = 2;

/// `(x, y)` from 0, with `y` downward.
type Point = (i32, i32);

#[derive(Serialize, Deserialize)]
#[serde(remote = "maze::BotKind")]
pub enum BotKind {
    Off,
    Classic,
    Hunter,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "rules::Outcome")]
pub enum Outcome {
    Won,
    Caught,
    Strikes,
    Quit,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Occasion(#[serde(with = "Source")] rules::Source, Attempt);

#[derive(Serialize, Deserialize)]
#[serde(remote = "rules::Source")]
enum Source {
    Chosen,
    Random,
    Daily,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Attempt {
    First,
    Repeat,
}

impl Occasion {
    /// It is left out where `read` would give the same without it.
    fn of(occasion: rules::Occasion, map: &str) -> Option<Self> {
        let attempt = if occasion.is_repeat { Attempt::Repeat } else { Attempt::First };
        (occasion != Self::read(None, map)).then_some(Self(occasion.source, attempt))
    }

    /// Where none is stored, as in version 1, the name of the map tells a generated maze.
    fn read(stored: Option<Self>, map: &str) -> rules::Occasion {
        let (source, is_repeat) = match (stored, map) {
            (Some(Self(source, attempt)), _) => (source, attempt == Attempt::Repeat),
            (None, maze::RANDOM_NAME) => (rules::Source::Random, false),
            (None, maze::DAILY_NAME) => (rules::Source::Daily, false),
            (None, _) => (rules::Source::Chosen, false),
        };
        rules::Occasion { source, is_repeat }
    }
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
