//! What can be wrong with a map. Places count from 0 here, and from 1 for users.

use super::Drawing;
use crate::grid::Pos;

/// A reason why a map cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MapError {
    FileTooLarge,
    /// A file of an office program, such as a `.xlsx` or an `.rtf`.
    Document,
    TooLarge {
        rows: usize,
        columns: usize,
    },
    Syntax {
        line: usize,
        column: usize,
        detail: String,
    },
    NewerVersion {
        version: u32,
    },
    NoRows,
    BadGoldLine {
        line: usize,
        text: String,
    },
    TwoGoldLines {
        line: usize,
    },
    BadTile {
        at: Pos,
        symbol: char,
        count: usize,
    },
    /// Either the `E` or the `S` may be the start. `e` and `s` are those letters in the file's own case.
    MaybePlayer {
        at: Pos,
        e: char,
        s: char,
    },
    /// The grid has other floor, so its blanks may be wall or floor.
    UnclearBlanks {
        count: usize,
        at: Pos,
    },
    /// Dropping `symbol` moves the other tiles of this row, which counts from 1.
    IgnoredTile {
        row: usize,
        symbol: char,
    },
    EmptyName,
    LongName {
        length: usize,
    },
    NumericName,
    UnprintableName,
    TwoPins {
        at: Pos,
        symbol: char,
    },
    NoExit,
    NoFloor,
    ExitWalledOff {
        at: Pos,
    },
    NoRoomForBot,
    NotEnoughGold {
        required: usize,
        reachable: usize,
    },
}

impl MapError {
    /// Of `blanks`, only those that touch an open tile make a difference.
    pub fn about_blanks(drawing: &Drawing, blanks: &[Pos]) -> Option<Self> {
        let touches_open_tile =
            |pos: &Pos| pos.neighbours().iter().any(|&near| drawing.is_open(near));
        let doubtful: Vec<Pos> = blanks.iter().copied().filter(touches_open_tile).collect();
        let at = *doubtful.first()?;
        Some(Self::UnclearBlanks {
            count: doubtful.len(),
            at,
        })
    }

    pub fn place(&self) -> Option<Pos> {
        match *self {
            Self::BadTile { at, .. }
            | Self::MaybePlayer { at, .. }
            | Self::UnclearBlanks { at, .. }
            | Self::TwoPins { at, .. }
            | Self::ExitWalledOff { at } => Some(at),
            _ => None,
        }
    }
}

/// Something odd about a map that can still be played. `at` is the first of `count` places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    NoGoldLine {
        required: usize,
    },
    IgnoredLine {
        line: usize,
    },
    /// The first line with words after its row.
    IgnoredNote {
        line: usize,
    },
    /// The row, from 1, that follows a gap, and its line in the file.
    SeveralGrids {
        row: usize,
        line: usize,
    },
    BlankAsWall {
        count: usize,
        at: Pos,
    },
    /// It has a word in it, but it was read as a row because of its width.
    MaybeText {
        line: usize,
    },
    ItemsBecameFloor {
        count: usize,
        at: Pos,
    },
    UnreachableGold {
        count: usize,
        at: Pos,
    },
    UnreachableExits {
        count: usize,
        at: Pos,
    },
    UnreachableFloor {
        count: usize,
        at: Pos,
    },
    BotNotFourSteps {
        at: Pos,
    },
    SharedName {
        name: String,
    },
}

impl Warning {
    pub fn place(&self) -> Option<Pos> {
        match *self {
            Self::ItemsBecameFloor { at, .. }
            | Self::UnreachableGold { at, .. }
            | Self::UnreachableExits { at, .. }
            | Self::UnreachableFloor { at, .. }
            | Self::BlankAsWall { at, .. }
            | Self::BotNotFourSteps { at } => Some(at),
            Self::SeveralGrids { row, .. } => Some(Pos::new(0, row as i32 - 1)),
            Self::NoGoldLine { .. }
            | Self::IgnoredLine { .. }
            | Self::IgnoredNote { .. }
            | Self::MaybeText { .. }
            | Self::SharedName { .. } => None,
        }
    }
}
