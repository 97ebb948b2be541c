//! Temporary folders that go even if a program has made them read-only, or if this program is killed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use super::files;

const PREFIX: &str = "laberinto-";
/// A run holds a lock on this file in each of its folders. It writes in the file once it has that lock.
const LOCK_FILE: &str = "laberinto-run.lock";
/// A process that has been stopped may hold its folder for a moment.
const MOST_ATTEMPTS: u32 = 5;

pub struct TemporaryFolder {
    path: PathBuf,
    /// Absent from a folder that is inside another.
    lock: Option<File>,
}

impl TemporaryFolder {
    /// In the system's temporary folder. No other user can look into it.
    pub(super) fn new() -> io::Result<Self> {
        let mut folder = Self::inside(&std::path::absolute(env::temp_dir())?, PREFIX)?;
        let mut lock = File::create_new(folder.path.join(LOCK_FILE))?;
        // On a disk that has no locks, the file stays empty, and no other run removes the folder.
        if lock.try_lock().is_ok() {
            lock.write_all(b"locked")?;
        }
        folder.lock = Some(lock);
        Ok(folder)
    }

    pub(super) fn inside(parent: &Path, prefix: &str) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let path = builder.prefix(prefix).tempdir_in(parent)?.keep();
        Ok(Self { path, lock: None })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        self.lock = None;
        remove(&self.path);
    }
}

/// Removes the folders of runs that were killed.
pub(super) fn remove_abandoned() {
    for entry in fs::read_dir(env::temp_dir())
        .into_iter()
        .flatten()
        .flatten()
    {
        let path = entry.path();
        if files::name_of(&path).starts_with(PREFIX) && !path.is_symlink() && is_abandoned(&path) {
            remove(&path);
        }
    }
}

fn is_abandoned(folder: &Path) -> bool {
    let path = folder.join(LOCK_FILE);
    let was_locked = path
        .symlink_metadata()
        .is_ok_and(|file| file.is_file() && file.len() > 0);
    was_locked
        && File::options()
            .write(true)
            .open(path)
            .is_ok_and(|file| file.try_lock().is_ok())
}

pub(super) fn remove(folder: &Path) {
    for attempt in 0..MOST_ATTEMPTS {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        open_up(folder);
        thread::sleep(Duration::from_millis(10) * attempt);
    }
}

/// Gives us back the right to empty every folder in `top`. Windows removes read-only files by itself.
fn open_up(top: &Path) {
    let mut folders = vec![top.to_owned()];
    while let Some(folder) = folders.pop() {
        #[cfg(unix)]
        let _ = fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push(entry.path());
            }
        }
    }
}
