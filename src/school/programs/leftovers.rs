//! What must not outlive this program: other programs' processes, and temporary folders.
//!
//! Each is removed when its owner is dropped. But Ctrl-C drops nothing, so they are also listed here.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::TempDir;

use crate::console::Interruption;

/// Keeps that list for one job. Its clones share the list.
#[derive(Clone)]
pub struct Janitor {
    leftovers: Arc<Mutex<Leftovers>>,
    interruption: Interruption,
}

#[derive(Default)]
struct Leftovers {
    groups: Vec<u32>,
    folders: Vec<PathBuf>,
}

impl Janitor {
    pub fn new(interruption: Interruption) -> Self {
        let leftovers: Arc<Mutex<Leftovers>> = Arc::default();
        let to_remove = leftovers.clone();
        interruption.add_last_duty(move || remove_all(lock(&to_remove)));
        Self {
            leftovers,
            interruption,
        }
    }

    /// Whether the user has asked the job to stop.
    pub(super) fn is_asked_to_stop(&self) -> bool {
        self.interruption.is_asked_to_stop()
    }
}

fn lock(leftovers: &Mutex<Leftovers>) -> MutexGuard<'_, Leftovers> {
    leftovers.lock().unwrap_or_else(PoisonError::into_inner)
}

fn remove_all(leftovers: MutexGuard<Leftovers>) {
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
    janitor: Janitor,
}

impl Family {
    pub fn spawn(command: Command, janitor: &Janitor) -> io::Result<Self> {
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
        let mut leftovers = lock(&janitor.leftovers);
        let parent = command.spawn()?;
        leftovers.groups.push(parent.id());
        Ok(Self {
            parent,
            janitor: janitor.clone(),
        })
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
        lock(&self.janitor.leftovers)
            .groups
            .retain(|&group| group != self.parent.id());
        // macOS refuses to kill a group that has ended. Without this wait, its zombie would stay.
        _ = self.parent.wait();
    }
}

pub struct TemporaryFolder(TempDir);

impl TemporaryFolder {
    pub fn new(janitor: &Janitor) -> io::Result<Self> {
        let mut leftovers = lock(&janitor.leftovers);
        let folder = TempDir::with_prefix("laberinto-")?;
        leftovers.folders.push(folder.path().to_owned());
        Ok(Self(folder))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}
