//! The temporary folder in which programs are copied, compiled and started.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::fence::Fence;
use super::leftovers::{Janitor, TemporaryFolder};
use super::process::Process;

/// Its folder is removed when the last of its programs is dropped.
pub struct Workshop {
    folder: TemporaryFolder,
    fence: Fence,
    janitor: Janitor,
}

impl Workshop {
    /// No program can read the files and folders in `secrets`.
    pub fn new(mut secrets: Vec<PathBuf>, janitor: &Janitor) -> io::Result<Self> {
        let folder = TemporaryFolder::new(janitor)?;
        secrets.push(folder.path().to_owned());
        Ok(Self {
            folder,
            fence: Fence::hiding(&secrets),
            janitor: janitor.clone(),
        })
    }

    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(super) fn start_fenced(
        &self,
        mut command: Command,
        readable: &Path,
        writable: &Path,
        timeout: Duration,
    ) -> io::Result<Process> {
        for variable in ["TMPDIR", "TMP", "TEMP"] {
            command.env(variable, writable);
        }
        // In some locales, Java cannot open a file whose name has an accent.
        if cfg!(target_os = "linux") {
            command.env("LC_ALL", "C.UTF-8");
        }
        let start = || Process::start(command, timeout, &self.janitor);
        self.fence.around(readable, writable, start)
    }
}
