//! Users' programs: finding them, compiling them and running them.
//!
//! This is no sandbox. A program runs with the user's rights, and only its time is limited.

mod find;
mod java;
mod language;
mod leftovers;
#[cfg_attr(unix, path = "pipes/unix.rs")]
#[cfg_attr(windows, path = "pipes/windows.rs")]
mod pipes;
mod process;
mod program;
pub mod starter;
mod tail;
mod tools;

use std::io::ErrorKind;
use std::path::PathBuf;

pub use find::{Source, find};
pub use language::Language;
pub use process::TIME_TO_START;
pub use program::Program;
pub use tools::{Tool, Tools};

/// Why a contest cannot begin.
#[derive(Debug, PartialEq)]
pub enum ProgramError {
    Missing {
        path: PathBuf,
    },
    Unreadable {
        path: PathBuf,
        cause: ErrorKind,
    },
    NoneInFolder {
        path: PathBuf,
    },
    UnknownKind {
        path: PathBuf,
    },
    /// A folder was given where one file is needed.
    NotOneFile {
        path: PathBuf,
    },
    NoTool {
        path: PathBuf,
        tool: Tool,
    },
    NoBuildFolder {
        cause: ErrorKind,
    },
    CannotRun {
        command: PathBuf,
        cause: ErrorKind,
    },
}
