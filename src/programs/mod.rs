//! Users' programs: finding them, compiling them and running them.
//!
//! `class` divides what was handed in among the students, and `project` finds the program in one
//! student's files. A `Workshop` copies and compiles it. The `Program` then starts once for each game.

mod archive;
mod c;
mod class;
mod code;
mod excerpt;
#[cfg_attr(target_os = "linux", path = "fence/linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "fence/other.rs")]
mod fence;
mod files;
mod java;
mod language;
mod leftovers;
mod main_file;
#[cfg_attr(unix, path = "pipes/unix.rs")]
#[cfg_attr(windows, path = "pipes/windows.rs")]
mod pipes;
mod platforms;
mod process;
mod program;
mod project;
pub mod starter;
mod tail;
mod tools;
mod workshop;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub use class::{HandedIn, is_class};
pub use excerpt::{compiler_excerpt, crash_excerpt};
pub use fence::can_fence;
pub use language::Language;
pub use leftovers::Janitor;
pub use process::TIME_TO_START;
pub use program::Program;
pub use tools::Tool;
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
    fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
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

    fn no_temporary_folder(error: io::Error) -> Self {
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
