//! The launchers and compilers of this computer.

use std::collections::HashMap;
use std::path::Path;
use std::process::{Command, Stdio};

use super::Unfit;
use super::recipe::{CommandLine, command_line};
use crate::text;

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

    pub fn is_installed(self) -> bool {
        Tools::default().command_line(self).is_ok()
    }

    /// The words that start the tool, if `command` is that tool.
    ///
    /// It is not enough that the command exists. It may only offer to install the tool, or be a slow
    /// script that chooses among several versions. So the tool is asked where it really is.
    fn behind(self, command: &str) -> Option<CommandLine> {
        let path_printed_by = |arguments: &[&str]| {
            let printed = output(command, arguments)?;
            let path = printed.lines().next()?.trim();
            Path::new(path).is_file().then(|| command_line![path])
        };
        let with_standard = |language: &str, standards: &[&str]| {
            let is_known = |standard: &&&str| {
                output(command, &[standard, "-x", language, "-E", "-"]).is_some()
            };
            Some(command_line![command, standards.iter().find(is_known)?])
        };
        match self {
            Self::Python => path_printed_by(&["-c", "import sys; print(sys.executable)"]),
            Self::Node => path_printed_by(&["-p", "process.execPath"]),
            // The first `java` in the PATH may be too old for the classes that `javac` makes.
            Self::Java => java_of_the_compiler()
                .or_else(|| output(command, &["-version"]).map(|_| command_line![command])),
            Self::JavaCompiler => output(command, &["-version"]).map(|_| command_line![command]),
            Self::CCompiler => with_standard("c", &C_STANDARDS),
            Self::CppCompiler => with_standard("c++", &CPP_STANDARDS),
        }
    }
}

fn java_of_the_compiler() -> Option<CommandLine> {
    let settings = output("javac", &["-J-XshowSettings:properties", "-version"])?;
    let mut lines = settings.lines();
    let home = Path::new(lines.find_map(|line| line.trim().strip_prefix("java.home = "))?);
    home.is_dir()
        .then(|| command_line![home.join("bin").join("java")])
}

/// All that a command prints, with its errors last. Absent if it fails.
fn output(command: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(command)
        .args(arguments)
        .env("PYTHONIOENCODING", "utf-8")
        .stdin(Stdio::null())
        .output()
        .ok()?;
    let printed = [output.stdout, output.stderr].concat();
    output
        .status
        .success()
        .then(|| text::decode(&printed).into_owned())
}

/// Remembers its answers, so that each tool is looked for once.
#[derive(Default)]
pub struct Tools {
    found: HashMap<Tool, Option<CommandLine>>,
}

impl Tools {
    /// The words that start `tool`.
    pub fn command_line(&mut self, tool: Tool) -> Result<CommandLine, Unfit> {
        let search = || {
            tool.commands()
                .iter()
                .find_map(|command| tool.behind(command))
        };
        let found = self.found.entry(tool).or_insert_with(search);
        found.clone().ok_or(Unfit::NoTool { tool })
    }
}
