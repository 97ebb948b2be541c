//! Compiling, fencing, starting and stopping one program.
//!
//! A `Project` is one student's files, and may hold several programs. It is copied into a `Workshop`.
//! Each `Program` is compiled there, and then starts once for each game.

mod c;
mod code;
mod diagnosis;
mod entry;
mod excerpt;
mod fault;
mod fence;
pub mod files;
mod game_folder;
mod installation;
mod installed;
mod java;
mod java_outline;
mod language;
mod leftovers;
pub mod limits;
#[cfg_attr(unix, path = "pipes/unix.rs")]
#[cfg_attr(windows, path = "pipes/windows.rs")]
mod pipes;
mod process;
mod program;
mod project;
mod recipe;
mod running;
mod surroundings;
mod tail;
mod temporary;
mod tools;
mod words;
mod workshop;

use std::io::{self, ErrorKind};

pub use code::shape;
pub use diagnosis::tells_of_a_refusal;
pub use entry::can_start;
pub use excerpt::{compiler_excerpt, crash_excerpt};
pub use fault::{Answered, Exit, Failure, Fault, Place};
pub use fence::{can_fence, enter_if_asked};
pub use installed::Home;
pub use language::Language;
pub use leftovers::Janitor;
pub use limits::Clock;
pub use program::Program;
pub use project::{LARGE_FILE_BYTES, Project, add_second_name};
pub use running::Contestant;
pub use surroundings::project_around;
pub use temporary::TemporaryFolder;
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
    /// The tool is installed where the fence does not let it work.
    ToolFencedOut {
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
