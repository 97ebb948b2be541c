//! A program that is ready to be started, once for each game.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::game_folder::GameFolder;
use super::installed::{Home, Installed};
use super::process::Process;
use super::recipe::CommandLine;
use super::running::{Contestant, Running};
use super::workshop::SETTINGS;
use super::{Clock, Exit, Fault, Janitor, Language, Tools, Unfit, files};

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
        tools: &Tools,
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
        start_unfenced(&words, janitor)?;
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
        if self.language == Language::Other {
            try_executable(installed)?;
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

    /// Whether the code of its main file has `text`, once its spaces are taken out.
    pub fn has_code(&self, text: &str) -> bool {
        match &self.state {
            State::Installed(installed) if Language::is_source(&self.file) => {
                installed.main_code().replace(' ', "").contains(text)
            }
            State::Installed(_) | State::Command(..) | State::Broken(_) => false,
        }
    }

    /// A new process, for one game. If it `is_watched` and times out, it is asked at which line it is.
    pub fn start(&self, clock: Clock, is_watched: bool) -> Result<Box<dyn Contestant>, Fault> {
        let (process, folder) = match &self.state {
            State::Installed(installed) => {
                let (process, folder) =
                    GameFolder::start(installed, is_watched).map_err(Fault::cannot_start)?;
                (process, Some(folder))
            }
            State::Command(words, janitor) => (
                start_unfenced(words, janitor).map_err(Fault::cannot_start)?,
                None,
            ),
            State::Broken(fault) => return Err(fault.clone()),
        };
        Ok(Box::new(Running::new(&self.name, process, folder, clock)))
    }
}

fn start_unfenced(words: &[OsString], janitor: &Janitor) -> io::Result<Process> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).envs(SETTINGS);
    Process::start(command, janitor)
}

/// An executable needs no compiling, but only starting it shows that it is made for this system.
fn try_executable(installed: &Arc<Installed>) -> Result<(), Unfit> {
    /// A shell, `env` and the fence end with these when they cannot start something.
    const NOT_STARTED: [Exit; 2] = [Exit::Status(126), Exit::Status(127)];
    const TIME_TO_FAIL: Duration = Duration::from_millis(300);

    let (mut process, _folder) =
        GameFolder::start(installed, false).map_err(|error| match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => error.into(),
            _ => Unfit::NotForThisSystem,
        })?;
    process.send("");
    let deadline = Instant::now() + TIME_TO_FAIL;
    let mut reply = Ok(None);
    while reply == Ok(None) {
        reply = process.receive(deadline);
    }
    process.stop();
    match reply {
        Err(Fault::Exited(exit)) if NOT_STARTED.contains(&exit) => Err(Unfit::NotForThisSystem),
        _ => Ok(()),
    }
}
