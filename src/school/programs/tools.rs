//! The launchers and compilers of this computer, and the folders that each of them needs.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::fence::{self, Permit};
use super::installation::{Installation, in_path};
use super::limits::{MEMORY_MEGABYTES, NODE_MEGABYTES};
use super::process::Process;
use super::recipe::command_line;
use super::workshop::{self, SETTINGS, Workshop};
use super::{Exit, Janitor, TemporaryFolder, Unfit, java};

/// A command that takes longer to answer may be waiting for a download, or for a click.
const TIME_TO_ANSWER: Duration = Duration::from_secs(30);
/// A file with nothing in it.
const NOTHING: &str = if cfg!(windows) { "nul" } else { "/dev/null" };
/// A compiler's default may be as old as C90. So the newest of these that it knows is named.
const C_STANDARDS: [&str; 2] = ["-std=gnu17", "-std=gnu11"];
const CPP_STANDARDS: [&str; 4] = [
    "-std=gnu++20",
    "-std=gnu++17",
    "-std=gnu++14",
    "-std=gnu++11",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Python,
    Node,
    Java,
    JavaCompiler,
    CCompiler,
    CppCompiler,
}

impl Tool {
    /// The commands that it may have, the most usual first.
    pub fn commands(self) -> &'static [&'static str] {
        match self {
            Self::Python if cfg!(windows) => &["py", "python", "python3"],
            Self::Python => &["python3", "python"],
            Self::Node => &["node"],
            Self::Java => &["java"],
            Self::JavaCompiler => &["javac"],
            Self::CCompiler => &["cc", "gcc", "clang"],
            Self::CppCompiler => &["c++", "g++", "clang++"],
        }
    }

    /// The limit for a program in its language.
    pub(super) fn memory_megabytes(self) -> u64 {
        if self == Self::Node {
            NODE_MEGABYTES
        } else {
            MEMORY_MEGABYTES
        }
    }

    pub fn is_installed(self, janitor: &Janitor) -> bool {
        self.search(janitor).is_some()
    }

    fn search(self, janitor: &Janitor) -> Option<Installation> {
        let mut commands = self.commands().iter();
        commands.find_map(|command| self.behind(&in_path(command)?, janitor))
    }

    /// It is not enough that `command` exists. It may only offer to install the tool, or be a slow script
    /// that chooses among several versions. So the tool is asked where it really is.
    fn behind(self, command: &Path, janitor: &Janitor) -> Option<Installation> {
        let ask = |arguments: &[&str]| output(command, arguments, janitor);
        let compiler = |language: &str, standards: &[&str]| {
            let is_known =
                |standard: &&&str| ask(&[standard, "-x", language, "-E", NOTHING]).is_some();
            let standard = standards.iter().find(is_known)?;
            let sysroot = ask(&["-print-sysroot"]).unwrap_or_default();
            Some(Installation::of_compiler(command, standard, &sysroot))
        };
        match self {
            Self::Python => Installation::of_python(&ask(&[
                "-E",
                "-X",
                "utf8",
                "-c",
                Installation::PYTHON_QUESTION,
            ])?),
            Self::Node => {
                let printed = ask(&["-p", "process.execPath"])?;
                Some(Installation::around(Path::new(printed.lines().next()?)))
            }
            Self::Java => {
                Installation::of_java(&ask(&["-XshowSettings:properties", "-version"])?, "java")
            }
            Self::JavaCompiler => {
                Installation::of_java(&ask(&["-J-XshowSettings:properties", "-version"])?, "javac")
            }
            Self::CCompiler => compiler("c", &C_STANDARDS),
            Self::CppCompiler => compiler("c++", &CPP_STANDARDS),
        }
    }

    /// Whether it starts inside the fence. If it did not, every program in its language would seem to crash.
    fn works_fenced(self, installation: &Installation, workshop: &Workshop) -> io::Result<bool> {
        let words = match self {
            Self::Python => [
                installation.command.clone(),
                command_line!["-c", "import collections"],
            ]
            .concat(),
            Self::Node => [installation.command.clone(), command_line!["-e", "0"]].concat(),
            // Java's compiler is slow to start, and needs only what Java itself does.
            Self::Java | Self::JavaCompiler => [
                installation.clone().beside("java").command,
                java::options(),
                command_line!["-version"],
            ]
            .concat(),
            Self::CCompiler | Self::CppCompiler => {
                let language = if self == Self::CCompiler { "c" } else { "c++" };
                [
                    installation.command.clone(),
                    command_line!["-x", language, "-c", NOTHING, "-o", "nothing.o"],
                ]
                .concat()
            }
        };
        let folder = TemporaryFolder::inside(workshop.folder(), "tool-")?;
        let permit = Permit {
            readable: installation.folders.clone(),
            writable: folder.path().to_owned(),
            memory_megabytes: self.memory_megabytes(),
        };
        let mut process = workshop.start(workshop::fenced_command(&words, &permit))?;
        Ok(process.wait(TIME_TO_ANSWER) == Some(Exit::Finished))
    }
}

/// All that a command prints, with its errors last. Absent if it fails.
fn output(program: &Path, arguments: &[&str], janitor: &Janitor) -> Option<String> {
    let mut command = Command::new(program);
    command.args(arguments).envs(SETTINGS);
    let mut process = Process::start(command, janitor).ok()?;
    if process.wait(TIME_TO_ANSWER)? != Exit::Finished {
        return None;
    }
    let output = process.take_output();
    process.stop();
    Some(output + &process.take_errors())
}

/// Remembers its answers, so that each tool is looked for once. Its clones share them.
#[derive(Clone, Default)]
pub struct Tools {
    found: Arc<Mutex<HashMap<Tool, Result<Installation, Unfit>>>>,
}

impl Tools {
    pub(super) fn find(&self, tool: Tool, workshop: &Workshop) -> Result<Installation, Unfit> {
        let mut found = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = found.get(&tool) {
            return known.clone();
        }
        let result = match tool.search(&workshop.janitor) {
            None => Err(Unfit::NoTool { tool }),
            Some(installation)
                if !fence::can_fence() || tool.works_fenced(&installation, workshop)? =>
            {
                Ok(installation)
            }
            Some(_) => Err(Unfit::ToolFencedOut { tool }),
        };
        // A search that was cut short proves nothing.
        if !workshop.is_asked_to_stop() {
            found.insert(tool, result.clone());
        }
        result
    }

    /// Whether no program in a language that has been found could read `path`.
    pub fn is_hidden(&self, path: &Path) -> bool {
        let found = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        let folders: Vec<PathBuf> = found
            .values()
            .flatten()
            .flat_map(|tool| tool.folders.clone())
            .collect();
        fence::hides(path, &folders)
    }
}
