//! The ways in which a program can fail. Each one loses the game.

use std::io::{self, ErrorKind};

use crate::game::FaultKind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    DidNotCompile {
        message: String,
    },
    /// This computer failed to start it, so the game tells nothing about the program.
    CannotStart(ErrorKind),
    /// It ended before its game did.
    Exited(Exit),
    /// `unfinished` is what it had printed of its line.
    TimedOut {
        unfinished: String,
    },
    /// It printed this line, which is no answer.
    BadLine(String),
    /// It printed more than a line can hold.
    EndlessLine,
    /// The game reached its limit of turns.
    Stalled,
    /// The same, but the bot stood in the player's way.
    Blocked,
    /// It had timed out too often to be given this game.
    Unplayed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// With status 0.
    Finished,
    Status(i32),
    /// The system stopped it, as it does after a bad access to memory.
    Killed,
}

impl Fault {
    pub(super) fn cannot_start(error: io::Error) -> Self {
        Self::CannotStart(error.kind())
    }

    /// Whether a busy computer could have caused it.
    pub fn may_be_bad_luck(&self) -> bool {
        matches!(self, Self::TimedOut { .. } | Self::CannotStart(_))
    }

    pub fn kind(&self) -> FaultKind {
        match self {
            Self::DidNotCompile { .. } | Self::CannotStart(_) | Self::Exited(_) => {
                FaultKind::Crashed
            }
            Self::TimedOut { .. } | Self::Unplayed => FaultKind::TimedOut,
            Self::BadLine(_) | Self::EndlessLine => FaultKind::BadLine,
            Self::Stalled | Self::Blocked => FaultKind::Stalled,
        }
    }
}

/// Whether an error message has the words of Linux and macOS, or those of Windows, for a full disk.
pub fn tells_of_a_full_disk(errors: &str) -> bool {
    [
        "No space left on device",
        "Disk quota exceeded",
        "not enough space on the disk",
    ]
    .iter()
    .any(|words| errors.contains(words))
}

/// A fault, with all that helps to explain it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub fault: Fault,
    /// The last line that the program was told. Absent if it never ran.
    pub told: Option<String>,
    /// The lines that it had answered well.
    pub answers: usize,
    /// The end of its standard error.
    pub errors: String,
}

impl Failure {
    /// What was wrong with this computer, if the program is not to blame.
    pub fn hindrance(&self) -> Option<ErrorKind> {
        match self.fault {
            Fault::CannotStart(cause) => Some(cause),
            Fault::Exited(_) if tells_of_a_full_disk(&self.errors) => Some(ErrorKind::StorageFull),
            _ => None,
        }
    }

    /// The failure of a program that never ran.
    pub fn before_the_game(fault: Fault) -> Self {
        Self {
            fault,
            told: None,
            answers: 0,
            errors: String::new(),
        }
    }
}
