//! Keeping out of other processes' way.
//!
//! Only empty files are locked, since on Windows a lock also bars readers. Where locks cannot be had,
//! as on a network drive or in a read-only folder, the program goes on without them.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use super::{Store, files, ids};

const MOST_CLAIM_ATTEMPTS: usize = 10;

/// One process's hold on a game or a draft. It ends when this value is dropped.
pub struct Claim {
    /// Absent where no lock can be had.
    lock: Option<(PathBuf, File)>,
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some((path, _)) = &self.lock {
            _ = fs::remove_file(path);
        }
    }
}

impl Store {
    /// Held while the history or the maps change. Dropping the file releases it.
    ///
    /// Nothing may be shown while it is held: a slow reader would hold up every other game.
    pub(super) fn lock(&self) -> Option<File> {
        let file = files::open_or_create(&self.root.join("lock")).ok()?;
        file.lock().ok()?;
        Some(file)
    }

    /// Gives nothing if another process has `id`.
    pub(super) fn claim(&self, id: &str) -> Option<Claim> {
        if !self.is_recording {
            return Some(Claim { lock: None });
        }
        let folder = self.root.join("locks");
        let path = folder.join(id);
        for _ in 0..MOST_CLAIM_ATTEMPTS {
            let Ok(file) = files::make_folder(&folder).and_then(|()| files::open_or_create(&path))
            else {
                return Some(Claim { lock: None });
            };
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => return None,
                // The last holder removed this file after we opened it. Try again with a new one.
                Ok(()) if !files::is_at(&file, &path) => {}
                Ok(()) | Err(TryLockError::Error(_)) => {
                    return Some(Claim {
                        lock: Some((path, file)),
                    });
                }
            }
        }
        // Some shared folders give a file a new identity each time that it is opened.
        Some(Claim { lock: None })
    }

    /// A new ID, claimed, for which `is_free` holds.
    pub(super) fn claim_fresh(&self, is_free: impl Fn(&str) -> bool) -> (String, Claim) {
        loop {
            let id = ids::fresh();
            if let Some(claim) = self.claim(&id)
                && is_free(&id)
            {
                return (id, claim);
            }
        }
    }
}
