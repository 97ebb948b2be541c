//! The kinds of file that can be a program.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    JavaScript,
    Java,
    Jar,
    C,
    /// A file that the system runs by itself, or any other command.
    Other,
}

impl Language {
    /// Absent unless the extension names a language.
    pub fn by_extension(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "py" => Some(Self::Python),
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            "java" => Some(Self::Java),
            "jar" => Some(Self::Jar),
            "c" => Some(Self::C),
            _ => None,
        }
    }

    /// Absent if the file is no program.
    pub fn of(path: &Path) -> Option<Self> {
        Self::by_extension(path).or(is_executable(path).then_some(Self::Other))
    }
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata()
        .is_ok_and(|metadata| metadata.permissions().mode() & 0o111 != 0)
}

/// A `.bat` file is left out, because only a shell can run it.
#[cfg(windows)]
fn is_executable(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
}
