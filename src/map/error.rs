//! What can be wrong with a map. Places count from 0 here, and from 1 for users.

use crate::grid::Pos;

/// A reason why a map cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MapError {
    FileTooLarge,
    TooLarge { rows: usize, columns: usize },
    Syntax { line: usize, column: usize, detail: String },
    NewerVersion { version: u32 },
    NoRows,
    BadGoldLine { line: usize, text: String },
    TwoGoldLines { line: usize },
    BadTile { at: Pos, symbol: char },
    EmptyName,
    LongName { length: usize },
    NumericName,
    UnprintableName,
    TwoPins { at: Pos, symbol: char },
    NoExit,
    NoFloor,
    ExitWalledOff { at: Pos },
    NoRoomForBot,
    NotEnoughGold { required: usize, reachable: usize },
}

impl MapError {
    pub fn place(&self) -> Option<Pos> {
        match *self {
            Self::BadTile { at, .. } | Self::TwoPins { at, .. } | Self::ExitWalledOff { at } => {
                Some(at)
            }
            _ => None,
        }
    }
}

/// Something odd about a map that can still be played. `at` is the first of `count` places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    NoGoldLine { required: usize },
    IgnoredLine { line: usize },
    ItemsBecameFloor { count: usize, at: Pos },
    UnreachableGold { count: usize, at: Pos },
    UnreachableExits { count: usize, at: Pos },
    UnreachableFloor { count: usize, at: Pos },
    BotNotFourSteps { at: Pos },
    SharedName { name: String },
}

impl Warning {
    pub fn place(&self) -> Option<Pos> {
        match *self {
            Self::ItemsBecameFloor { at, .. }
            | Self::UnreachableGold { at, .. }
            | Self::UnreachableExits { at, .. }
            | Self::UnreachableFloor { at, .. }
            | Self::BotNotFourSteps { at } => Some(at),
            Self::NoGoldLine { .. } | Self::IgnoredLine { .. } | Self::SharedName { .. } => None,
        }
    }
}
