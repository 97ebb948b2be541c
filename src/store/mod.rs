//! The data folder: maps, journals, the history, settings and drafts. `docs/formats.md` has the layout.
//!
//! The journals are the truth. Reading changes nothing, and `repair` alone puts the folder in order.
//! A file that cannot be understood is never rewritten, unless it is the index of the journals.

mod archive;
mod challenges;
mod clock;
mod collection;
mod drafts;
mod files;
mod format;
mod games;
mod history;
mod ids;
mod index;
mod journal;
mod journal_contents;
mod journal_file;
mod locks;
mod map_entry;
mod map_file_names;
mod open_games;
mod other_files;
mod ratings;
mod renames;
mod repair;
mod seen;
mod settings;
mod spare_journals;
mod unwritten;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub use collection::{Collection, MapToSave};
pub use drafts::{DraftFile, SavedDraft};
use etcetera::BaseStrategy;
pub use files::{Durability, write_users_file};
use history::{Gathered, INDEX_FILE};
pub use journal::Journal;
pub use journal_contents::JournalContents;
pub use map_entry::{
    BadMap, MapEntry, MapFileError, Origin, OwnFile, ResolvedMap, STANDARD_STREAM, read_map_file,
    users_files_in, write_map_file,
};
pub use open_games::Unfinished;
pub use other_files::{journal_text, practice_game};
pub use ratings::Ratings;

use crate::game::DealId;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum StoreError {
    Write {
        path: PathBuf,
        cause: ErrorKind,
    },
    Read {
        path: PathBuf,
        cause: ErrorKind,
    },
    Damaged {
        path: PathBuf,
        line: usize,
    },
    Newer {
        path: PathBuf,
        version: u32,
    },
    NoSuchGame {
        id: String,
    },
    BeingPlayed {
        id: String,
    },
    AlreadyOver {
        id: String,
    },
    NotOver {
        id: String,
    },
    /// The game is in the history, but its journal has been deleted.
    JournalGone {
        id: String,
    },
    NotAFolder {
        path: PathBuf,
    },
}

impl StoreError {
    fn damaged(path: &Path, line: usize) -> Self {
        Self::Damaged {
            path: path.to_owned(),
            line,
        }
    }

    /// For `map_err`: turns an error of the system into one that names `path`.
    pub fn writing(path: &Path) -> impl Fn(std::io::Error) -> Self {
        |error| Self::Write {
            path: path.to_owned(),
            cause: error.kind(),
        }
    }

    fn reading(path: &Path) -> impl Fn(std::io::Error) -> Self {
        |error| Self::Read {
            path: path.to_owned(),
            cause: error.kind(),
        }
    }

    /// Whether the error is only that there is no such file.
    fn is_absence(&self) -> bool {
        matches!(
            self,
            Self::Read {
                cause: ErrorKind::NotFound | ErrorKind::NotADirectory,
                ..
            }
        )
    }
}

/// A function that is called for each file that is skipped. The other files still load.
pub type Warn<'a> = &'a mut dyn FnMut(StoreError);

/// A `Warn` for when the user is told at another time, or need not know.
pub fn ignore(_: StoreError) {}

pub struct Store {
    root: PathBuf,
    /// If this is false, only the maps that the user asks to save are written.
    is_recording: bool,
    unsaved: RefCell<Vec<games::Unsaved>>,
    /// The text of each file that is still to be written.
    unwritten: RefCell<HashMap<PathBuf, String>>,
    gathered: RefCell<Gathered>,
    /// The deal of each unfinished journal that has been opened. A journal's deal never changes.
    open_deals: RefCell<HashMap<PathBuf, DealId>>,
    is_repaired: Cell<bool>,
}

/// In the system's data folder. A user who has no home gets one in the working folder.
fn default_folder() -> PathBuf {
    match etcetera::base_strategy::choose_native_strategy() {
        Ok(system) => system.data_dir().join("laberinto"),
        Err(_) => PathBuf::from(".laberinto"),
    }
}

impl Store {
    pub fn new(folder: Option<PathBuf>, is_recording: bool) -> Self {
        let root = folder.unwrap_or_else(default_folder);
        Self {
            gathered: RefCell::new(Gathered::unread(root.join(INDEX_FILE))),
            root,
            is_recording,
            unsaved: RefCell::default(),
            unwritten: RefCell::default(),
            open_deals: RefCell::default(),
            is_repaired: Cell::new(false),
        }
    }

    /// Whole, from the root of the disk.
    pub fn folder(&self) -> PathBuf {
        std::path::absolute(&self.root).unwrap_or_else(|_| self.root.clone())
    }

    pub fn is_recording(&self) -> bool {
        self.is_recording
    }

    /// Whether `file` is one of the user's maps, games or other records.
    pub fn owns(&self, file: &Path) -> bool {
        let (Ok(root), Ok(file)) = (self.root.canonicalize(), file.canonicalize()) else {
            return false;
        };
        let is_record =
            file.starts_with(&root) && file.extension().is_some_and(|extension| extension == "ron");
        is_record || file.starts_with(root.join("maps"))
    }

    /// A folder that does not exist yet is fine.
    pub fn check_folder(&self) -> Result<(), StoreError> {
        match self.root.ancestors().find(|path| path.exists()) {
            Some(path) if !path.is_dir() => Err(StoreError::NotAFolder {
                path: path.to_owned(),
            }),
            _ => Ok(()),
        }
    }
}
