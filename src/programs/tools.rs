//! The launchers and compilers of this computer.

use std::process::{Command, Stdio};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Python,
    Node,
    Java,
    JavaCompiler,
    CCompiler,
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
        }
    }

    /// It is not enough that the command exists. Windows and macOS have commands of these names that
    /// only offer to install the real ones.
    fn answers_to(self, command: &str) -> bool {
        let flag = match self {
            Self::Java | Self::JavaCompiler => "-version",
            Self::Python | Self::Node | Self::CCompiler => "--version",
        };
        let status = Command::new(command)
            .arg(flag)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status();
        status.is_ok_and(|status| status.success())
    }
}

/// Remembers the tools that it has found, so that each is looked for once.
#[derive(Default)]
pub struct Tools {
    found: Vec<(Tool, &'static str)>,
}

impl Tools {
    /// Absent if the tool is not installed.
    pub(super) fn command(&mut self, tool: Tool) -> Option<&'static str> {
        if let Some(&(_, command)) = self.found.iter().find(|(found, _)| *found == tool) {
            return Some(command);
        }
        let command = *tool
            .commands()
            .iter()
            .find(|command| tool.answers_to(command))?;
        self.found.push((tool, command));
        Some(command)
    }
}
