//! What can keep one student's work, or a whole download, from being tried.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::school::programs::{Language, Tool, Unfit};

/// Why some of a student's work, or all of it, was not tried. The rest of the class still plays.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    Empty,
    /// None of its files is a program. These are the first few.
    NoProgram {
        files: Vec<PathBuf>,
    },
    TooManyPrograms {
        most: usize,
    },
    /// An archive that is no zip, such as a `.rar`, or a zip that lies too deep in others.
    Unopened {
        file: PathBuf,
    },
    /// A damaged zip, or a file in one. It may also have a password, or an unknown compression.
    Damaged {
        file: PathBuf,
    },
    /// The work of the students before this one has used up the room for unpacking.
    DownloadTooLarge {
        most_megabytes: u64,
    },
    Unfit {
        why: Unfit,
    },
}

impl Obstacle {
    /// Whether the teacher can remove it, and mark the work again.
    pub fn is_this_computers(&self) -> bool {
        matches!(
            self,
            Self::DownloadTooLarge { .. }
                | Self::Unfit {
                    why: Unfit::NoTool { .. }
                        | Unfit::ToolFencedOut { .. }
                        | Unfit::Computer { .. }
                }
        )
    }

    /// Whether it surely hides some of the student's code. A `.rar` or an executable beside a program
    /// that works is usually a copy of it.
    pub fn hides_code(&self) -> bool {
        match self {
            Self::Unopened { .. }
            | Self::Unfit {
                why: Unfit::NotForThisSystem,
            } => false,
            Self::Damaged { file } => Language::is_source(file),
            Self::Empty
            | Self::NoProgram { .. }
            | Self::TooManyPrograms { .. }
            | Self::DownloadTooLarge { .. }
            | Self::Unfit { .. } => true,
        }
    }

    /// Something was wrong with this computer in the middle of the games.
    pub fn of_computer(cause: ErrorKind) -> Self {
        Unfit::Computer { cause }.into()
    }
}

impl From<Unfit> for Obstacle {
    fn from(why: Unfit) -> Self {
        Self::Unfit { why }
    }
}

impl From<io::Error> for Obstacle {
    fn from(error: io::Error) -> Self {
        Self::of_computer(error.kind())
    }
}

/// Why a job cannot begin.
#[derive(Debug, PartialEq)]
pub enum DownloadError {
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
    TooManyFiles {
        path: PathBuf,
        most: usize,
    },
    BadZip {
        path: PathBuf,
    },
    OtherArchive {
        path: PathBuf,
    },
    UnknownKind {
        path: PathBuf,
    },
    /// A folder was given where one file is needed.
    NotOneFile {
        path: PathBuf,
    },
    /// The user named this file, so the job does not go on without it.
    Blocked {
        path: PathBuf,
        obstacle: Obstacle,
    },
    NoTool {
        path: PathBuf,
        tool: Tool,
    },
    NoTemporaryFolder {
        cause: ErrorKind,
    },
    CannotRun {
        command: PathBuf,
        cause: ErrorKind,
    },
}

impl DownloadError {
    /// For `map_err`: turns an error of the system into one that names `path`.
    pub(super) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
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

    pub(super) fn blocked(path: PathBuf, obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::Unfit {
                why: Unfit::NoTool { tool },
            } => Self::NoTool { path, tool },
            obstacle => Self::Blocked { path, obstacle },
        }
    }

    pub(super) fn no_temporary_folder(error: io::Error) -> Self {
        Self::NoTemporaryFolder {
            cause: error.kind(),
        }
    }
}
