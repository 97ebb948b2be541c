//! The temporary folder in which programs are copied, compiled and started, and the variables that they get.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use super::fence::{self, Permit};
use super::process::Process;
use super::{Janitor, TemporaryFolder, files};

/// Python sends each line at once, in UTF-8 and with no colours. It writes no cache, orders sets alike in
/// every run, and starts no thread for each core. Its launcher on Windows downloads nothing.
pub(super) const SETTINGS: [(&str, &str); 7] = [
    ("PYTHONUNBUFFERED", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    ("PYTHON_COLORS", "0"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    ("PYTHONHASHSEED", "0"),
    ("OPENBLAS_NUM_THREADS", "1"),
    ("PYTHON_MANAGER_AUTOMATIC_INSTALL", "false"),
];
/// The only variables of the user's that a program gets. Windows and macOS find their own parts by them.
const INHERITED: &[&str] = if cfg!(windows) {
    &[
        "ComSpec",
        "PATH",
        "PATHEXT",
        "SystemDrive",
        "SystemRoot",
        "windir",
    ]
} else if cfg!(target_os = "macos") {
    &["DEVELOPER_DIR", "SDKROOT"]
} else {
    &[]
};
const SYSTEM_PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];

/// Its folder is removed when the last of its programs is dropped.
pub struct Workshop {
    folder: TemporaryFolder,
    pub(super) janitor: Janitor,
}

impl Workshop {
    pub fn new(janitor: &Janitor) -> io::Result<Self> {
        Ok(Self {
            folder: janitor.temporary_folder()?,
            janitor: janitor.clone(),
        })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(super) fn is_asked_to_stop(&self) -> bool {
        self.janitor.is_asked_to_stop()
    }

    pub(super) fn start(&self, command: Command) -> io::Result<Process> {
        Process::start(command, &self.janitor)
    }
}

/// The command that runs `words` inside the fence, in the folder in which it may write.
pub(super) fn fenced_command(words: &[OsString], permit: &Permit) -> Command {
    let mut command = fence::command(words, permit);
    command
        .current_dir(&permit.writable)
        .env_clear()
        .envs(SETTINGS);
    for name in INHERITED {
        command.envs(env::var_os(name).map(|value| (name, value)));
    }
    for name in ["HOME", "USERPROFILE", "TMPDIR", "TMP", "TEMP"] {
        command.env(name, &permit.writable);
    }
    if cfg!(unix) {
        let own_folder = files::folder_of(Path::new(&words[0])).to_owned();
        command.env(
            "PATH",
            search_path(
                [own_folder]
                    .into_iter()
                    .chain(SYSTEM_PATH.map(PathBuf::from)),
            ),
        );
        // In some locales, Java cannot open a file whose name has an accent.
        command.env(
            "LC_ALL",
            if cfg!(target_os = "macos") {
                "en_US.UTF-8"
            } else {
                "C.UTF-8"
            },
        );
    }
    // A compiler's cache, and the settings that Node reads for its connections, may be outside the fence.
    command.env("CCACHE_DISABLE", "1");
    if cfg!(target_os = "linux") {
        command.env("OPENSSL_CONF", "/dev/null");
    }
    command
}

/// A list such as `PATH`. A folder whose name has the list's separator is left out.
pub(super) fn search_path(folders: impl Iterator<Item = PathBuf>) -> OsString {
    env::join_paths(folders.filter(|folder| env::join_paths([folder]).is_ok())).unwrap_or_default()
}
