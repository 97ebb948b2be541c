//! What must not outlive this program: other programs' processes, and the folders of their builds.
//!
//! Each is removed when its owner is dropped. But Ctrl-C drops nothing, so they are also listed here.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use process_wrap::std::{ChildWrapper, CommandWrap, KillOnDrop};
use tempfile::TempDir;

use crate::console;

struct Leftovers {
    groups: Vec<u32>,
    folders: Vec<PathBuf>,
}

static LEFTOVERS: Mutex<Leftovers> = Mutex::new(Leftovers {
    groups: Vec::new(),
    folders: Vec::new(),
});

fn leftovers() -> MutexGuard<'static, Leftovers> {
    console::before_interruption(remove_all);
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn remove_all() {
    let leftovers = leftovers();
    // Windows ends a job's processes by itself when its owner ends.
    #[cfg(unix)]
    for &group in &leftovers.groups {
        use rustix::process::{Pid, Signal, kill_process_group};
        if let Some(group) = Pid::from_raw(group.cast_signed()) {
            _ = kill_process_group(group, Signal::KILL);
        }
    }
    for folder in &leftovers.folders {
        _ = fs::remove_dir_all(folder);
    }
    // The lock is never given back, so no other thread can start a process in these last moments.
    std::mem::forget(leftovers);
}

/// A process, and all that it starts: a process group on Unix, and a job on Windows.
pub struct Family {
    pub parent: Box<dyn ChildWrapper>,
}

impl Family {
    pub fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.wrap(KillOnDrop);
        // The lock is taken first, so that Ctrl-C cannot come between the start and the listing.
        let mut leftovers = leftovers();
        let parent = command.spawn()?;
        leftovers.groups.push(parent.id());
        Ok(Self { parent })
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        _ = self.parent.start_kill();
        leftovers()
            .groups
            .retain(|&group| group != self.parent.id());
    }
}

/// A temporary folder, so that compiling leaves nothing beside a student's file.
pub struct BuildFolder(TempDir);

impl BuildFolder {
    pub fn new() -> io::Result<Self> {
        let mut leftovers = leftovers();
        let folder = TempDir::with_prefix("laberinto-")?;
        leftovers.folders.push(folder.path().to_owned());
        Ok(Self(folder))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}
