//! The journals of a contest. They are for watching, and never enter the history.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::files::{self, Durability};
use super::{Store, StoreError, ids, journal};
use crate::game::{PlayedGame, Report};

/// Writes a game that is over as `NAME-won.ron` or `NAME-lost.ron`, and returns that file. The
/// program's standard error stands beside it.
pub fn keep_contest_game(
    folder: &Path,
    name: &str,
    played: &PlayedGame,
    is_won: bool,
    errors: &str,
) -> Result<PathBuf, StoreError> {
    let file = |is_won: bool, extension: &str| {
        let result = if is_won { "won" } else { "lost" };
        folder.join(format!("{name}-{result}.{extension}"))
    };
    // An earlier run with the same seed may have left the other result.
    _ = fs::remove_file(file(!is_won, "ron"));
    _ = fs::remove_file(file(!is_won, "stderr.txt"));
    write(&file(is_won, "stderr.txt"), errors)?;
    let journal = file(is_won, "ron");
    write(&journal, &journal_text(played))?;
    Ok(journal)
}

impl Store {
    /// Keeps one game to watch, in place of the last contest's. Gives nothing if nothing is recorded.
    pub fn keep_contest_loss(&self, played: &PlayedGame) -> Result<Option<PathBuf>, StoreError> {
        if !self.is_recording {
            return Ok(None);
        }
        let path = self.root.join("arena").join("lost.ron");
        write(&path, &journal_text(played))?;
        Ok(Some(path))
    }
}

fn write(path: &Path, text: &str) -> Result<(), StoreError> {
    files::write_atomically(path, Durability::Unsynced, text.as_bytes())
        .map_err(StoreError::writing(path))
}

/// The game is marked as practice, so it counts for nothing if someone copies it among their own.
fn journal_text(played: &PlayedGame) -> String {
    let played = played.as_practice();
    let report = Report {
        id: Some(ids::fresh()),
        finished_at: Timestamp::now(),
        score: played.score().expect("the game is over"),
    };
    journal::whole_text(&played, &report)
}
