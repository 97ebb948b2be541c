//! What must not outlive this program: other programs' processes, and temporary folders.
//!
//! Each is removed when its owner is dropped. But Ctrl-C drops nothing, so they are also listed here.

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::process::{ChildStdout, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::temporary::{self, TemporaryFolder};
use crate::console::Interruption;

type SharedChild = Arc<Mutex<Box<dyn ChildWrapper>>>;

/// Keeps that list for one job, and knows whether the job should stop. Its clones share both.
#[derive(Clone)]
pub struct Janitor {
    leftovers: Arc<Mutex<Leftovers>>,
    interruption: Interruption,
    is_called_off: Arc<AtomicBool>,
}

#[derive(Default)]
struct Leftovers {
    /// By the ID of the first process.
    families: HashMap<u32, SharedChild>,
    folders: Vec<PathBuf>,
}

impl Janitor {
    /// It begins by removing what earlier runs have left.
    pub fn new(interruption: Interruption) -> Self {
        temporary::remove_abandoned();
        let leftovers: Arc<Mutex<Leftovers>> = Arc::default();
        let to_remove = leftovers.clone();
        interruption.add_last_duty(move || remove_all(lock(&to_remove)));
        Self {
            leftovers,
            interruption,
            is_called_off: Arc::default(),
        }
    }

    /// While the job is called off, every wait for a program ends at once.
    pub fn set_called_off(&self, is_called_off: bool) {
        self.is_called_off.store(is_called_off, Ordering::SeqCst);
    }

    /// Whether the job is called off, or the user has pressed Ctrl-C.
    pub fn is_asked_to_stop(&self) -> bool {
        self.is_called_off.load(Ordering::SeqCst) || self.interruption.is_asked_to_stop()
    }

    pub fn temporary_folder(&self) -> io::Result<TemporaryFolder> {
        let mut leftovers = lock(&self.leftovers);
        let folder = TemporaryFolder::new()?;
        leftovers.folders.push(folder.path().to_owned());
        Ok(folder)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn remove_all(leftovers: MutexGuard<Leftovers>) {
    // The processes go first, because Windows cannot remove a folder in which one runs.
    for family in leftovers.families.values() {
        _ = lock(family).start_kill();
    }
    for folder in &leftovers.folders {
        temporary::remove(folder);
    }
    // The lock is never given back, so no other thread can start a process in these last moments.
    std::mem::forget(leftovers);
}

/// A process, and all that it starts: a process group on Unix, and a job on Windows.
pub struct Family {
    parent: SharedChild,
    id: u32,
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
        let id = parent.id();
        let parent = Arc::new(Mutex::new(parent));
        leftovers.families.insert(id, parent.clone());
        Ok(Self {
            parent,
            id,
            janitor: janitor.clone(),
        })
    }

    /// Absent unless it is piped.
    pub fn take_output(&mut self) -> Option<ChildStdout> {
        lock(&self.parent).stdout().take()
    }

    /// Absent while the first process runs. Its children may outlive it.
    pub fn status(&mut self) -> Option<ExitStatus> {
        let mut wrapped = lock(&self.parent);
        // On Windows, the two wrappers would wait for the whole job.
        let parent = if cfg!(windows) {
            wrapped.inner_mut().inner_mut()
        } else {
            wrapped.as_mut()
        };
        parent.try_wait().ok()?
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        _ = lock(&self.parent).start_kill();
        lock(&self.janitor.leftovers).families.remove(&self.id);
        // macOS refuses to kill a group that has ended. Without this wait, its zombie would stay.
        _ = lock(&self.parent).wait();
    }
}
