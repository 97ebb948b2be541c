//! Format version 1, as `docs/formats.md` describes it.
//!
//! Renaming or reordering anything in these modules changes users' files. Nothing outside the
//! store sees their types, which are converted as they are read and written.

mod journal;
mod report;

pub use journal::{Entry, Header};
pub use report::{HistoryLine, Report};
use serde::{Deserialize, Serialize};

use crate::{maze, rules, spelling};

pub const VERSION: u32 = 1;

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
enum Outcome {
    Won,
    Caught,
    Strikes,
    Quit,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "spelling::Lang")]
pub enum Lang {
    Es,
    En,
}
