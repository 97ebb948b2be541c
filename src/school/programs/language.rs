//! The kinds of file that can be a program.

use std::path::{Path, PathBuf};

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
        match files::extension_of(&without_txt(path)).as_str() {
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
        let is_header = ["h", "hpp"].contains(&files::extension_of(&without_txt(path)).as_str());
        is_header || Self::by_extension(path).is_some_and(|language| language != Self::Jar)
    }

    /// The language of the file called `name`, which is now at `file`. Absent if it is no program.
    pub fn of(name: &Path, file: &Path) -> Option<Self> {
        Self::by_extension(name).or_else(|| is_executable(name, file).then_some(Self::Other))
    }

    /// `main` is known to start a program.
    pub fn of_main(main: &Path) -> Self {
        Self::by_extension(main).unwrap_or(Self::Other)
    }

    /// Whether its files are run as they are, with no compiling.
    pub fn is_script(self) -> bool {
        matches!(self, Self::Python | Self::JavaScript)
    }
}

/// Notepad adds `.txt` to a name such as `jugador.py`.
pub fn without_txt(path: &Path) -> PathBuf {
    if files::extension_of(path) == "txt" {
        path.with_extension("")
    } else {
        path.to_owned()
    }
}

/// The right to run a file proves little, because on a memory stick every file has it. So its first bytes count too.
#[cfg(unix)]
fn is_executable(name: &Path, file: &Path) -> bool {
    use std::io::Read;
    use std::os::unix::fs::PermissionsExt;

    // A script, a program of Linux, and the two forms of a program of macOS.
    const STARTS: [&[u8]; 4] = [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    let may_run = file
        .metadata()
        .is_ok_and(|metadata| metadata.is_file() && metadata.permissions().mode() & 0o111 != 0);
    if !may_run || files::is_compiled(name) {
        return false;
    }
    let mut start = [0; 4];
    let read = std::fs::File::open(file).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && STARTS.iter().any(|known| start.starts_with(known))
}

/// A `.bat` file is left out, because only a shell can run it.
#[cfg(windows)]
fn is_executable(name: &Path, _: &Path) -> bool {
    files::extension_of(name) == "exe"
}
