//! The fence round a program: what it may read and write, and the limits on its memory and its files.

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod calls;
#[cfg_attr(
    all(target_os = "linux", target_pointer_width = "64"),
    path = "linux.rs"
)]
#[cfg_attr(
    not(all(target_os = "linux", target_pointer_width = "64")),
    path = "other.rs"
)]
mod native;

use std::path::{Path, PathBuf};

pub use native::{can_fence, command, enter_if_asked};

/// Every program may read these. `/proc` is not among them, because it shows our arguments and variables.
const SYSTEM: [&str; 11] = [
    "/bin",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/etc",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/sbin",
    "/usr",
];
/// A process that could not be fenced or started writes this to its standard error, and ends.
pub const CANNOT_START: &str = "laberinto cannot start the program";

/// All that one process may do besides reading the system's folders.
#[cfg_attr(
    not(all(target_os = "linux", target_pointer_width = "64")),
    expect(dead_code)
)]
pub struct Permit {
    pub readable: Vec<PathBuf>,
    pub writable: PathBuf,
    pub memory_megabytes: u64,
}

/// Whether no program could read `path`, when its language is in one of `installations`.
pub fn hides(path: &Path, installations: &[PathBuf]) -> bool {
    let path = path.canonicalize().unwrap_or(path.to_owned());
    let readable = SYSTEM
        .iter()
        .map(Path::new)
        .chain(installations.iter().map(PathBuf::as_path));
    can_fence()
        && !readable
            .flat_map(Path::canonicalize)
            .any(|folder| path.starts_with(folder))
}
