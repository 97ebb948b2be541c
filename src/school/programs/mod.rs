//! Compiling, fencing, starting and stopping one program.
//!
//! A `Project` is one student's files, and may hold several programs. It is copied into a `Workshop`.
//! Each `Program` is compiled there, and then starts once for each game.

mod c;
mod code;
mod entry;
mod excerpt;
mod fault;
#[cfg_attr(target_os = "linux", path = "fence/linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "fence/other.rs")]
mod fence;
pub mod files;
mod installed;
mod java;
mod java_outline;
mod language;
mod leftovers;
#[cfg_attr(unix, path = "pipes/unix.rs")]
#[cfg_attr(windows, path = "pipes/windows.rs")]
mod pipes;
mod process;
mod program;
mod project;
mod recipe;
mod surroundings;
mod tail;
mod tools;
mod words;
mod workshop;

use std::io::{self, ErrorKind};

pub use code::shape;
pub use entry::can_start;
pub use excerpt::{compiler_excerpt, crash_excerpt};
pub use fault::{Exit, Failure, Fault};
pub use fence::can_fence;
pub use installed::Home;
pub use language::Language;
pub use leftovers::{Janitor, TemporaryFolder};
pub use process::TIME_TO_START;
pub use program::{Contestant, Program};
pub use project::{LARGE_FILE_BYTES, Project, add_second_name};
pub use surroundings::project_around;
pub use tools::{Tool, Tools};
pub use workshop::Workshop;

/// Why a program cannot be tried at all. That says nothing of how well it plays.
#[derive(Clone, Debug, PartialEq)]
pub enum Unfit {
    /// Its project is past one of these limits.
    TooLarge {
        most_files: usize,
        most_megabytes: u64,
    },
    NoTool {
        tool: Tool,
    },
    /// This computer failed to read it, copy it or start it.
    Computer {
        cause: ErrorKind,
    },
    /// An executable that was made for another system, or a script whose interpreter is missing.
    NotForThisSystem,
}

impl From<io::Error> for Unfit {
    fn from(error: io::Error) -> Self {
        Self::Computer {
            cause: error.kind(),
        }
    }
}
