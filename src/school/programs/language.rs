//! The kinds of file that can be a program.

use std::path::Path;

use super::files;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    JavaScript,
    Java,
    Jar,
    C,
    Cpp,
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
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            _ => None,
        }
    }

    /// Whether the file holds code that a person wrote.
    pub fn is_source(path: &Path) -> bool {
        let is_header = ["h", "hpp"].contains(&files::extension_of(path).as_str());
        is_header || Self::by_extension(path).is_some_and(|language| language != Self::Jar)
    }

    /// Absent if the file is no program.
    pub fn of(path: &Path) -> Option<Self> {
        Self::by_extension(path).or(is_executable(path).then_some(Self::Other))
    }
}

/// The right to run a file proves little, because on a memory stick every file has it.
#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    let is_document = [
        "txt", "md", "pdf", "docx", "html", "png", "jpg", "zip", "rar", "7z",
    ]
    .contains(&files::extension_of(path).as_str());
    let may_run = path
        .metadata()
        .is_ok_and(|metadata| metadata.permissions().mode() & 0o111 != 0);
    may_run && !is_document
}

/// A `.bat` file is left out, because only a shell can run it.
#[cfg(windows)]
fn is_executable(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
}
