//! The journal of a game being played: locked, and written in batches.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::Timestamp;

use super::format::{Entry, Header};
use super::{Recording, StoreError, files};
use crate::game::{Opening, Play};

pub struct Journal {
    id: String,
    path: PathBuf,
    file: File,
    /// Lines not yet written. A failed write leaves them here, and the next flush tries again.
    pending: String,
    /// How much of `pending` is already in the file.
    written: usize,
    is_played: bool,
}

impl Journal {
    /// Claims `id` by creating its file. Gives nothing if another game has it.
    pub(super) fn create(
        id: String,
        path: PathBuf,
        opening: Opening,
    ) -> Result<Option<Self>, StoreError> {
        let file = match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(None),
            created => created.map_err(StoreError::writing(&path))?,
        };
        // A file system without locks is no reason to lose the game.
        _ = file.lock();
        let mut pending = String::new();
        files::push_line(&mut pending, &Header::new(id.clone(), Timestamp::now(), opening));
        Ok(Some(Self { id, path, file, pending, written: 0, is_played: false }))
    }

    /// Locks a journal and reads it. A torn last line is cut off only once the rest is known to be sound.
    pub(super) fn reopen(
        id: &str,
        path: &Path,
        visit: impl FnMut(Play),
    ) -> Result<(Self, Recording), StoreError> {
        let id = id.to_owned();
        // Another process may finish the game at any moment until the lock is ours.
        let mut file = match File::options().read(true).write(true).open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Err(StoreError::AlreadyOver { id });
            }
            opened => opened.map_err(StoreError::writing(path))?,
        };
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(StoreError::BeingPlayed { id });
        }
        if !path.exists() {
            return Err(StoreError::AlreadyOver { id });
        }
        let Some(recording) = Recording::read(&file, path, visit)? else {
            return Err(StoreError::NoSuchGame { id });
        };
        let mut cut = || {
            if file.metadata()?.len() > recording.length {
                file.set_len(recording.length)?;
            }
            file.seek(SeekFrom::End(0))
        };
        cut().map_err(StoreError::writing(path))?;
        let (path, is_played) = (path.to_owned(), recording.is_played);
        Ok((Self { id, path, file, pending: String::new(), written: 0, is_played }, recording))
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn is_played(&self) -> bool {
        self.is_played
    }

    pub fn record(&mut self, play: Play) {
        self.append(&play.into());
    }

    /// Keeps the game even if nothing has been played.
    pub fn save(&mut self) -> Result<(), StoreError> {
        if !self.is_played {
            self.append(&Entry::Saved);
        }
        self.sync()
    }

    pub(super) fn append(&mut self, entry: &Entry) {
        self.is_played = true;
        entry.write(&mut self.pending);
    }

    /// Hands every line to the system, where it outlives this process.
    pub fn flush(&mut self) -> Result<(), StoreError> {
        if self.pending.is_empty() {
            return Ok(());
        }
        while self.written < self.pending.len() {
            match self.file.write(&self.pending.as_bytes()[self.written..]) {
                Ok(0) => return Err(StoreError::writing(&self.path)(ErrorKind::WriteZero.into())),
                Ok(count) => self.written += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(StoreError::writing(&self.path)(error)),
            }
        }
        // The system's own stamp is too coarse to tell which of two quick games was played last.
        _ = self.file.set_modified(SystemTime::now());
        self.pending.clear();
        self.written = 0;
        Ok(())
    }

    /// Puts every line on the disk, where it outlives a power cut.
    pub fn sync(&mut self) -> Result<(), StoreError> {
        self.flush()?;
        self.file.sync_data().map_err(StoreError::writing(&self.path))
    }

    pub(super) fn move_to(self, path: &Path) -> Result<(), StoreError> {
        fs::rename(&self.path, path).map_err(StoreError::writing(path))
    }

    pub fn delete(self) -> Result<(), StoreError> {
        fs::remove_file(&self.path).map_err(StoreError::writing(&self.path))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_journal_that_another_process_has_just_filed_away_is_no_failed_write() {
        let folder = tempfile::tempdir().unwrap();
        let reopened = Journal::reopen("a", &folder.path().join("a.ron"), drop);
        assert_eq!(reopened.err(), Some(StoreError::AlreadyOver { id: "a".into() }));
    }
}
