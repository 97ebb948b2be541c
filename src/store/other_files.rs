//! What the store offers to a module that keeps files of its own in the data folder.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::files::{self, Durability};
use super::{Store, StoreError, ids, journal};
use crate::game::{FinishedGame, PlayedGame, Report, Trace};

impl Store {
    /// Reads a file that holds one value, at version `newest` or earlier. Gives nothing if there is no such file.
    pub fn read_document<T: DeserializeOwned>(
        &self,
        name: &str,
        newest: u32,
        version_of: fn(&T) -> u32,
    ) -> Result<Option<T>, StoreError> {
        match files::read_document(&self.root.join(name), newest, version_of) {
            Err(error) if error.is_absence() => Ok(None),
            read => read.map(Some),
        }
    }

    /// Does nothing if nothing is recorded.
    pub fn write_document(&self, name: &str, value: &impl Serialize) -> Result<(), StoreError> {
        if !self.is_recording {
            return Ok(());
        }
        self.write_or_retry(self.root.join(name), value)
    }

    /// Keeps a game to watch, outside the history. Returns its file, or nothing if nothing is recorded.
    pub fn write_journal(
        &self,
        name: &Path,
        game: &FinishedGame,
    ) -> Result<Option<PathBuf>, StoreError> {
        if !self.is_recording {
            return Ok(None);
        }
        let path = self.root.join(name);
        files::write_atomically(&path, Durability::Unsynced, journal_text(game).as_bytes())
            .map_err(StoreError::writing(&path))?;
        Ok(Some(path))
    }
}

pub fn journal_text(game: &FinishedGame) -> String {
    journal::whole_text(&game.played, &game.traces, &game.report)
}

/// A game that programs played, ready to be watched or kept. It is marked as practice, so it counts for nothing
/// if someone copies it among their own.
pub fn practice_game(played: &PlayedGame, traces: Vec<Trace>) -> FinishedGame {
    let played = played.as_practice();
    let report = Report {
        id: Some(ids::fresh()),
        finished_at: Timestamp::now(),
        score: played.score().expect("the game is over"),
    };
    FinishedGame {
        played,
        report,
        traces,
    }
}
