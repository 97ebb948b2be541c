//! A program that is ready to be started, once for each game.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use tempfile::TempDir;

use super::installed::{Home, Installed};
use super::process::Process;
use super::recipe::{CommandLine, command};
use super::{Fault, Janitor, Language, Tools, Unfit, files};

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
    /// Of its student, or of its file if the user named that.
    pub name: String,
    /// Its main file, among the student's files.
    pub file: PathBuf,
    pub language: Language,
    state: State,
}

#[derive(Clone)]
enum State {
    Installed(Arc<Installed>),
    /// It runs in the user's own folder, with no fence.
    Command(CommandLine, Janitor),
    Broken(Fault),
}

impl Program {
    /// It must be compiled before it can start.
    pub fn install(
        name: &str,
        home: &Arc<Home>,
        main: &Path,
        tools: &mut Tools,
    ) -> Result<Self, Unfit> {
        Ok(Self {
            name: name.to_owned(),
            file: main.to_owned(),
            language: Language::of_main(main),
            state: State::Installed(Arc::new(Installed::new(home, main, tools)?)),
        })
    }

    /// Any command. It is named after the last file that it mentions.
    pub fn of_command(words: CommandLine, janitor: &Janitor) -> io::Result<Self> {
        // The only sure way to know that a command exists is to start it.
        Process::start(command(&words), Duration::ZERO, janitor)?;
        let last_file = words.iter().map(Path::new).rfind(|path| path.is_file());
        let name = files::name_of(last_file.unwrap_or(Path::new(&words[0])));
        Ok(Self {
            file: PathBuf::from(&name),
            name,
            language: last_file.map_or(Language::Other, Language::of_main),
            state: State::Command(words, janitor.clone()),
        })
    }

    /// If it does not compile, it will lose every game with the compiler's message.
    pub fn compile(mut self) -> Result<Self, Unfit> {
        let State::Installed(installed) = &self.state else {
            return Ok(self);
        };
        // An executable needs no compiling, but only starting it shows that it is made for this system.
        if self.language == Language::Other
            && let Err(error) = installed.start(Duration::ZERO)
        {
            return Err(match error.kind() {
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => error.into(),
                _ => Unfit::NotForThisSystem,
            });
        }
        match installed.compile() {
            Ok(()) => {}
            Err(Fault::CannotStart(cause)) => return Err(Unfit::Computer { cause }),
            Err(fault) => self.state = State::Broken(fault),
        }
        Ok(self)
    }

    /// Its main file, written alike on every system.
    pub fn label(&self) -> String {
        self.file.to_string_lossy().replace(MAIN_SEPARATOR, "/")
    }

    /// Why it cannot play any game.
    pub fn fault(&self) -> Option<Fault> {
        match &self.state {
            State::Installed(_) | State::Command(..) => None,
            State::Broken(fault) => Some(fault.clone()),
        }
    }

    /// The shape of each of its source files. It is empty if it has none.
    pub fn shapes(&self) -> BTreeSet<u64> {
        match &self.state {
            State::Installed(installed) if Language::is_source(&self.file) => installed.shapes(),
            State::Installed(_) | State::Command(..) | State::Broken(_) => BTreeSet::new(),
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
