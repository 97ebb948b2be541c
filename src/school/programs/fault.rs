//! The ways in which a program can fail. Each one loses the game.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::time::Duration;

use super::diagnosis;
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
    /// It ended, because the fence refused it something.
    Fenced,
    OutOfMemory,
    /// It wrote past the limit of a file, or of its folder.
    OutOfDisk,
    /// `unfinished` is what it had printed of its line.
    TimedOut {
        unfinished: String,
        place: Option<Place>,
    },
    /// Each answer came in time, but together they took longer than `budget`.
    TooSlow {
        budget: Duration,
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
    /// Such as a null pointer, or a division by zero.
    BadAccess,
    /// It stopped itself, as C++ does after an exception.
    #[cfg_attr(windows, expect(dead_code))]
    Aborted,
    /// The system stopped it, as it does when the computer runs out of memory.
    #[cfg_attr(windows, expect(dead_code))]
    Killed,
}

/// A line of a student's code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub file: PathBuf,
    /// From 1.
    pub line: usize,
    pub code: String,
}

impl Fault {
    pub(super) fn cannot_start(error: io::Error) -> Self {
        Self::CannotStart(error.kind())
    }

    /// Whether a busy computer could have caused it.
    pub fn may_be_bad_luck(&self) -> bool {
        matches!(
            self,
            Self::TimedOut { .. }
                | Self::TooSlow { .. }
                | Self::CannotStart(_)
                | Self::Exited(Exit::Killed)
        )
    }

    pub fn kind(&self) -> FaultKind {
        match self {
            Self::DidNotCompile { .. }
            | Self::CannotStart(_)
            | Self::Exited(_)
            | Self::Fenced
            | Self::OutOfMemory
            | Self::OutOfDisk => FaultKind::Crashed,
            Self::TimedOut { .. } | Self::TooSlow { .. } | Self::Unplayed => FaultKind::TimedOut,
            Self::BadLine(_) | Self::EndlessLine => FaultKind::BadLine,
            Self::Stalled | Self::Blocked => FaultKind::Stalled,
        }
    }
}

/// A fault, with all that helps to explain it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub fault: Fault,
    /// The line at which the program failed. Absent if it never ran.
    pub told: Option<String>,
    pub answered: Answered,
    /// The lines that it had answered well.
    pub answers: usize,
    /// The end of its standard error.
    pub errors: String,
}

/// How often a program had answered the line at which it failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answered {
    NotYet,
    /// It crashed after its answer, before it read the next line.
    Once,
    /// It had printed more lines than it had read, so nobody can tell at which line it was.
    TooOften,
}

impl Failure {
    /// Whether its code could not even be read. Python and Node find that out only when they start.
    pub fn is_bad_syntax(&self) -> bool {
        match self.fault {
            Fault::DidNotCompile { .. } => true,
            Fault::Exited(Exit::Status(_)) => {
                self.answers == 0 && diagnosis::tells_of_bad_syntax(&self.errors)
            }
            _ => false,
        }
    }

    /// What was wrong with this computer, if the program is not to blame.
    pub fn hindrance(&self) -> Option<ErrorKind> {
        match self.fault {
            Fault::CannotStart(cause) => Some(cause),
            _ => None,
        }
    }

    /// The failure of a program that never ran.
    pub fn before_the_game(fault: Fault) -> Self {
        Self {
            fault,
            told: None,
            answered: Answered::NotYet,
            answers: 0,
            errors: String::new(),
        }
    }
}
