//! What must not outlive this program: other programs' processes, and temporary folders.
//!
//! Each is removed when its owner is dropped. But Ctrl-C drops nothing, so they are also listed here.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use process_wrap::std::{ChildWrapper, CommandWrap};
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
        {
            use process_wrap::std::{CreationFlags, JobObject, KillOnDrop};
            // In a group of its own, a program does not get the Ctrl-C that is meant for us.
            const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
            command.wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP));
            command.wrap(JobObject).wrap(KillOnDrop);
        }
        // The lock is taken first, so that Ctrl-C cannot come between the start and the listing.
        let mut leftovers = leftovers();
        let parent = command.spawn()?;
        leftovers.groups.push(parent.id());
        Ok(Self { parent })
    }

    /// Absent while the first process runs. Its children may outlive it.
    pub fn status(&mut self) -> Option<ExitStatus> {
        // On Windows, the two wrappers would wait for the whole job.
        let parent = if cfg!(windows) {
            self.parent.inner_mut().inner_mut()
        } else {
            self.parent.as_mut()
        };
        parent.try_wait().ok()?
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        _ = self.parent.start_kill();
        leftovers()
            .groups
            .retain(|&group| group != self.parent.id());
        // macOS refuses to kill a group that has ended. Without this wait, its zombie would stay.
        _ = self.parent.wait();
    }
}

pub struct TemporaryFolder(TempDir);

impl TemporaryFolder {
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
