//! Compiling, fencing, starting and stopping one program.
//!
//! A `Project` is a program's files. It is copied into a `Workshop` and compiled there. The `Program`
//! then starts once for each game.

mod c;
pub mod code;
mod excerpt;
mod fault;
#[cfg_attr(target_os = "linux", path = "fence/linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "fence/other.rs")]
mod fence;
pub mod files;
mod installed;
mod java;
pub mod java_outline;
mod language;
mod leftovers;
#[cfg_attr(unix, path = "pipes/unix.rs")]
#[cfg_attr(windows, path = "pipes/windows.rs")]
mod pipes;
mod process;
mod program;
mod project;
mod recipe;
mod tail;
mod tools;
mod words;
mod workshop;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub use excerpt::{compiler_excerpt, crash_excerpt};
pub use fault::{Exit, Failure, Fault};
pub use fence::can_fence;
pub use language::Language;
pub use leftovers::{Janitor, TemporaryFolder};
pub use process::TIME_TO_START;
pub use program::{Contestant, Program};
pub use project::Project;
pub use tools::{Tool, Tools};
pub use workshop::Workshop;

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
    Empty {
        path: PathBuf,
    },
    UnknownKind {
        path: PathBuf,
    },
    /// A folder was given where one file is needed.
    NotOneFile {
        path: PathBuf,
    },
    /// The user named this file, so the contest does not go on without it.
    Unfit {
        path: PathBuf,
        why: Unfit,
    },
    NoTemporaryFolder {
        cause: ErrorKind,
    },
    CannotRun {
        command: PathBuf,
        cause: ErrorKind,
    },
}

impl ProgramError {
    /// For `map_err`: turns an error of the system into one that names `path`.
    pub fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        |error| match error.kind() {
            ErrorKind::NotFound => Self::Missing {
                path: path.to_owned(),
            },
            cause => Self::Unreadable {
                path: path.to_owned(),
                cause,
            },
        }
    }

    pub fn no_temporary_folder(error: io::Error) -> Self {
        Self::NoTemporaryFolder {
            cause: error.kind(),
        }
    }
}

/// Why one student's work cannot be run. The rest of the class still plays.
#[derive(Clone, Debug, PartialEq)]
pub enum Unfit {
    Empty,
    /// None of these files is in a language that the arena knows.
    NoProgram {
        files: Vec<PathBuf>,
    },
    /// It has several source files, and none of them starts a program.
    NoMainFile,
    SeveralMainFiles {
        files: Vec<PathBuf>,
    },
    /// An archive that is no zip, such as a `.rar`.
    OtherArchive {
        file: PathBuf,
    },
    BadZip,
    /// A zip, or a project, is past one of these limits.
    TooLarge {
        most_files: usize,
        most_megabytes: u64,
    },
    NoTool {
        tool: Tool,
    },
    CannotCopy {
        cause: ErrorKind,
    },
}

impl From<io::Error> for Unfit {
    fn from(error: io::Error) -> Self {
        Self::CannotCopy {
            cause: error.kind(),
        }
    }
}
