//! A program that is ready to be started, once for each game.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use tempfile::TempDir;

use super::installed::Installed;
use super::process::Process;
use super::recipe::{CommandLine, command};
use super::{Fault, Janitor, Language, ProgramError, Project, Tools, Unfit, Workshop, files};

/// A user's program, while it runs.
pub trait Contestant {
    fn name(&self) -> &str;

    /// Tells the program one line, and waits for one line in return.
    fn answer(&mut self, line: &str) -> Result<String, Fault>;

    /// Whether it has printed its next answer already.
    fn is_ahead(&self) -> bool;

    /// What it has written to its standard error since the last call.
    fn take_errors(&mut self) -> String;

    fn stop(&mut self);
}

/// A clone is the same program, and shares its files.
#[derive(Clone)]
pub struct Program {
    pub name: String,
    pub language: Language,
    state: State,
}

#[derive(Clone)]
enum State {
    Installed(Arc<Installed>),
    /// It runs in the user's own folder, with no fence.
    Command(CommandLine, Janitor),
    Unfit(Unfit),
    Broken(Fault),
}

impl Program {
    /// Copies `project` into the workshop. It must be compiled before it can start.
    pub fn install(
        name: &str,
        project: &Project,
        workshop: &Arc<Workshop>,
        tools: &mut Tools,
    ) -> Result<Self, Unfit> {
        Ok(Self {
            name: name.to_owned(),
            language: project.language,
            state: State::Installed(Arc::new(Installed::new(workshop, project, tools)?)),
        })
    }

    pub fn unfit(name: &str, why: Unfit) -> Self {
        Self {
            name: name.to_owned(),
            language: Language::Other,
            state: State::Unfit(why),
        }
    }

    /// Any command. It is named after the last file that it mentions.
    pub fn of_command(words: CommandLine, janitor: &Janitor) -> Result<Self, ProgramError> {
        let first = PathBuf::from(&words[0]);
        // The only sure way to know that a command exists is to start it.
        if let Err(error) = Process::start(command(&words), Duration::ZERO, janitor) {
            return Err(ProgramError::CannotRun {
                command: first,
                cause: error.kind(),
            });
        }
        let last_file = words.iter().map(Path::new).rfind(|path| path.is_file());
        Ok(Self {
            name: files::name_of(last_file.unwrap_or(&first)),
            language: last_file
                .and_then(Language::by_extension)
                .unwrap_or(Language::Other),
            state: State::Command(words, janitor.clone()),
        })
    }

    /// If it does not compile, it will lose every game with the compiler's message.
    pub fn compile(&mut self) {
        if let State::Installed(installed) = &self.state
            && let Err(fault) = installed.compile()
        {
            self.state = State::Broken(fault);
        }
    }

    /// Why it cannot play any game.
    pub fn fault(&self) -> Option<Fault> {
        match &self.state {
            State::Installed(_) | State::Command(..) => None,
            State::Unfit(_) => Some(Fault::Unfit),
            State::Broken(fault) => Some(fault.clone()),
        }
    }

    pub fn why_unfit(&self) -> Option<&Unfit> {
        match &self.state {
            State::Unfit(why) => Some(why),
            State::Installed(_) | State::Command(..) | State::Broken(_) => None,
        }
    }

    /// A new process, for one game. Each of its answers may take `timeout`.
    pub fn start(&self, timeout: Duration) -> Result<Box<dyn Contestant>, Fault> {
        let (process, folder) = match &self.state {
            State::Installed(installed) => {
                let (process, folder) = installed.start(timeout).map_err(Fault::cannot_start)?;
                (process, Some(folder))
            }
            State::Command(words, janitor) => (
                Process::start(command(words), timeout, janitor).map_err(Fault::cannot_start)?,
                None,
            ),
            State::Unfit(_) => return Err(Fault::Unfit),
            State::Broken(fault) => return Err(fault.clone()),
        };
        Ok(Box::new(Running {
            name: self.name.clone(),
            process,
            folder,
        }))
    }
}

/// Fields are dropped in order, so the process ends before its folder is removed.
struct Running {
    name: String,
    process: Process,
    /// Absent for a command, which runs in the user's folder.
    folder: Option<TempDir>,
}

impl Running {
    /// The path of a temporary folder would mean nothing to the reader.
    fn without_folder(&self, text: String) -> String {
        match &self.folder {
            Some(folder) if text.contains(MAIN_SEPARATOR) => {
                text.replace(&format!("{}{MAIN_SEPARATOR}", folder.path().display()), "")
            }
            Some(_) | None => text,
        }
    }
}

impl Contestant for Running {
    fn name(&self) -> &str {
        &self.name
    }

    fn answer(&mut self, line: &str) -> Result<String, Fault> {
        let answer = self.process.answer(line)?;
        Ok(self.without_folder(answer))
    }

    fn is_ahead(&self) -> bool {
        self.process.is_ahead()
    }

    fn take_errors(&mut self) -> String {
        let errors = self.process.take_errors();
        self.without_folder(errors)
    }

    fn stop(&mut self) {
        self.process.stop();
    }
}
