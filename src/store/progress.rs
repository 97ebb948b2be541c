//! `bests.ron`: the player's progress, so that it does not cost a pass over the history.
//!
//! It carries the stamps of the history and of `games/`, and counts only while both still match.

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::files::{self, Worth};
use super::{Store, StoreError, format};
use crate::maze::BotKind;
use crate::stats::Progress;

const VERSION: u32 = 2;
/// More than the step of any file system's clock.
const BACKDATING: Duration = Duration::from_secs(4);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    history: Option<Stamp>,
    games: Stamp,
    last_maze: Option<String>,
    bests: Vec<Best>,
}

/// A fingerprint, a bot and the turns.
#[derive(Serialize, Deserialize)]
struct Best(u64, #[serde(with = "format::BotKind")] BotKind, usize);

/// Changes whenever its file or folder does.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Stamp(u64, SystemTime, (i64, i64));

impl Stamp {
    fn at(path: PathBuf) -> Option<Self> {
        let metadata = fs::metadata(path).ok()?;
        // Restoring a backup also restores the time of modification, but cannot restore this one.
        #[cfg(unix)]
        let changed = {
            use std::os::unix::fs::MetadataExt;
            (metadata.ctime(), metadata.ctime_nsec())
        };
        #[cfg(not(unix))]
        let changed = (0, 0);
        Some(Self(metadata.len(), metadata.modified().ok()?, changed))
    }
}

impl Store {
    fn progress_path(&self) -> PathBuf {
        self.root.join("bests.ron")
    }

    pub fn progress(&self) -> Progress {
        let _lock = self.is_recording.then(|| self.lock());
        self.progress_while_locked()
    }

    pub(super) fn progress_while_locked(&self) -> Progress {
        if let Ok(Stored { history, games, last_maze, bests, .. }) = self.stored_progress()
            && (history, Some(games))
                == (Stamp::at(self.history_path()), Stamp::at(self.finished_folder()))
        {
            return Progress {
                last_maze,
                bests: bests.into_iter().map(|Best(map, bot, turns)| ((map, bot), turns)).collect(),
            };
        }
        let stamp = self.stamp_games();
        let progress = self.history_while_locked(
            |progress: &mut Progress, report| _ = progress.add(&report),
            &mut drop,
        );
        self.keep_progress(&progress, stamp);
        progress
    }

    fn stored_progress(&self) -> Result<Stored, StoreError> {
        files::read_document(&self.progress_path(), VERSION, |stored: &Stored| stored.version)
    }

    /// Puts the time of `games/` back, so that even a file added within this tick of the clock changes it.
    pub(super) fn stamp_games(&self) -> Option<Stamp> {
        let mut options = File::options();
        options.read(true);
        // The right to write attributes, and the flag without which a folder cannot be opened.
        #[cfg(windows)]
        std::os::windows::fs::OpenOptionsExt::custom_flags(
            std::os::windows::fs::OpenOptionsExt::access_mode(&mut options, 0x100),
            0x0200_0000,
        );
        let folder = self.is_recording.then(|| options.open(self.finished_folder()))?.ok()?;
        folder.set_modified(SystemTime::now() - BACKDATING).ok()?;
        Stamp::at(self.finished_folder())
    }

    /// If this fails, the stamps of the old file no longer match.
    pub(super) fn keep_progress(&self, progress: &Progress, games: Option<Stamp>) {
        let (Some(games), false) =
            (games, matches!(self.stored_progress(), Err(StoreError::Newer { .. })))
        else {
            return;
        };
        let bests =
            progress.bests.iter().map(|(&(map, bot), &turns)| Best(map, bot, turns)).collect();
        let (history, last_maze) = (Stamp::at(self.history_path()), progress.last_maze.clone());
        _ = files::write_document(
            &self.progress_path(),
            Worth::Cache,
            &Stored { version: VERSION, history, games, last_maze, bests },
        );
    }
}
