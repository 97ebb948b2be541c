//! The commands that compile a program and start it.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;

/// A command and its arguments.
pub type CommandLine = Vec<OsString>;

/// The words of a command, which may be texts or paths.
macro_rules! command_line {
    ($($word:expr),+ $(,)?) => { vec![$(AsRef::<std::ffi::OsStr>::as_ref(&$word).to_owned()),+] };
}
pub(super) use command_line;

/// How to compile a program, and how to start it.
#[derive(Default)]
pub struct Recipe {
    /// Where the compiler runs.
    pub folder: PathBuf,
    /// It compiles the main file alone. It is empty if there is nothing to compile.
    pub compile: CommandLine,
    /// Ever larger sets of the other sources. Each is tried only if the one before is not enough, because
    /// an old draft among them might not compile.
    pub helpers: Vec<CommandLine>,
    /// They come after all the sources.
    pub libraries: CommandLine,
    /// From the names that the compiler knows to those that the student gave.
    pub names: BTreeMap<PathBuf, PathBuf>,
    /// For a script, the main file follows these words.
    pub start: CommandLine,
    /// Takes the place of `start` in a watched game. It is empty if the same words serve.
    pub watched_start: CommandLine,
    /// The file that the compiler makes, if it must be given the right to run.
    pub executable: Option<PathBuf>,
}
