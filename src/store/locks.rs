//! Keeping out of other processes' way.
//!
//! Only empty files are locked, since on Windows a lock also bars readers. Where locks cannot be had,
//! as on a network drive or in a read-only folder, the program goes on without them.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::{Store, files, ids};

/// One process's hold on a game or a draft.
pub struct Claim(Option<(PathBuf, File)>);

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some((path, _)) = &self.0 {
            _ = fs::remove_file(path);
        }
    }
}

/// Windows cannot lock a file that is opened only to append.
fn open(path: &Path) -> Option<File> {
    files::open(path, File::options().read(true).write(true).create(true).truncate(false)).ok()
}

impl Store {
    /// Held while the history, the progress or the maps change. Nothing is shown meanwhile, since a
    /// reader that stalls would hold up every other game. Dropping the file releases it.
    pub(super) fn lock(&self) -> Option<File> {
        open(&self.root.join("lock")).filter(|file| file.lock().is_ok())
    }

    /// Gives nothing if another process has `id`.
    pub(super) fn claim(&self, id: &str) -> Option<Claim> {
        let folder = self.root.join("locks");
        let path = folder.join(id);
        loop {
            let is_ready = self.is_recording && files::make_folder(&folder).is_ok();
            let Some(file) = is_ready.then(|| open(&path)).flatten() else {
                return Some(Claim(None));
            };
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => return None,
                // Its last holder may have removed it since it was opened.
                Ok(()) if !files::is_at(&file, &path) => {}
                Ok(()) | Err(TryLockError::Error(_)) => return Some(Claim(Some((path, file)))),
            }
        }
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
