//! A program that is ready to be started, once for each game.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, io};

use tempfile::TempDir;

use super::files::{self, Files};
use super::process::Process;
use super::project::Project;
use super::{Janitor, Language, ProgramError, Unfit, Workshop};
use crate::contest::{Contestant, Exit, Fault};

const MOST_COMPILING_TIME: Duration = Duration::from_secs(60);
/// Python sends each line at once and in UTF-8, writes no cache, and orders sets alike in every run.
const ENVIRONMENT: [(&str, &str); 4] = [
    ("PYTHONUNBUFFERED", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    ("PYTHONHASHSEED", "0"),
];

/// A command and its arguments.
pub(super) type CommandLine = Vec<OsString>;

/// The words of a command, which may be texts or paths.
macro_rules! command_line {
    ($($word:expr),+ $(,)?) => { vec![$(AsRef::<std::ffi::OsStr>::as_ref(&$word).to_owned()),+] };
}
pub(super) use command_line;

/// How to compile a program, and how to start it.
#[derive(Default)]
pub(super) struct Recipe {
    /// Where the compiler runs.
    pub folder: PathBuf,
    /// It compiles the main file alone. It is empty if there is nothing to compile.
    pub compile: CommandLine,
    /// The other sources. They are added only if the main file is not enough, because an old draft
    /// among them might not compile.
    pub helpers: CommandLine,
    /// They come after all the sources.
    pub libraries: CommandLine,
    /// From the names that the compiler knows to those that the student gave.
    pub names: BTreeMap<PathBuf, PathBuf>,
    /// For a script, the main file follows these words.
    pub start: CommandLine,
}

/// A project that has been copied into the workshop.
pub(super) struct Installed {
    pub workshop: Arc<Workshop>,
    /// The program may read this folder. It holds the project and `build`.
    pub home: PathBuf,
    /// The compiler may write in this folder.
    pub build: PathBuf,
    pub project: Project,
    pub files_for_a_game: Files,
    pub start_folder: PathBuf,
    pub recipe: Recipe,
}

pub struct Program {
    pub name: String,
    pub language: Language,
    state: State,
}

enum State {
    Installed(Box<Installed>),
    /// It runs in the user's own folder, with no fence.
    Command(CommandLine, Janitor),
    Unfit(Unfit),
    Broken(Fault),
}

impl Program {
    pub(super) fn installed(name: &str, installed: Installed) -> Self {
        Self {
            name: name.to_owned(),
            language: installed.project.language,
            state: State::Installed(Box::new(installed)),
        }
    }

    pub(super) fn unfit(name: &str, why: Unfit) -> Self {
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
    pub(super) fn compile(&mut self) {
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
                let (process, folder) = installed.start(timeout).map_err(cannot_start)?;
                (process, Some(folder))
            }
            State::Command(words, janitor) => (
                Process::start(command(words), timeout, janitor).map_err(cannot_start)?,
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

fn cannot_start(error: io::Error) -> Fault {
    Fault::CannotStart(error.kind())
}

fn command(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).envs(ENVIRONMENT);
    command
}

impl Installed {
    fn compile(&self) -> Result<(), Fault> {
        if self.recipe.compile.is_empty() {
            return Ok(());
        }
        let alone = self.compile_with(&[]);
        if alone.is_ok() || self.recipe.helpers.is_empty() {
            return alone;
        }
        self.compile_with(&self.recipe.helpers)
    }

    fn compile_with(&self, helpers: &[OsString]) -> Result<(), Fault> {
        let mut command = command(&self.recipe.compile);
        command
            .args(helpers)
            .args(&self.recipe.libraries)
            .current_dir(&self.recipe.folder);
        // A compiler's cache is outside the fence.
        command.env("CCACHE_DISABLE", "1");
        let mut compiler = self
            .start_fenced(command, &self.build, Duration::ZERO)
            .map_err(cannot_start)?;
        if compiler.wait_until(Instant::now() + MOST_COMPILING_TIME) == Some(Exit::Finished) {
            return Ok(());
        }
        compiler.stop();
        let mut message = format!("\n{}", compiler.take_errors());
        for (copy, original) in &self.recipe.names {
            let original = format!("\n{}:", original.display());
            // The files that the compiler finds by itself have `./` before them.
            for copy in [copy, &Path::new(".").join(copy)] {
                message = message.replace(&format!("\n{}:", copy.display()), &original);
            }
        }
        Err(Fault::DidNotCompile { message })
    }

    /// The process runs in a new folder.
    fn start(&self, timeout: Duration) -> io::Result<(Process, TempDir)> {
        let folder = TempDir::with_prefix_in("game-", self.workshop.folder.path())?;
        files::copy(&self.files_for_a_game, folder.path())?;
        let start_folder = folder.path().join(&self.start_folder);
        fs::create_dir_all(&start_folder)?;
        let mut command = command(&self.recipe.start);
        if self.files_for_a_game.contains_key(&self.project.main) {
            command.arg(folder.path().join(&self.project.main));
        }
        command
            .current_dir(start_folder)
            .env("PYTHONPATH", folder.path());
        let process = self.start_fenced(command, folder.path(), timeout)?;
        Ok((process, folder))
    }

    fn start_fenced(
        &self,
        mut command: Command,
        writable: &Path,
        timeout: Duration,
    ) -> io::Result<Process> {
        for variable in ["TMPDIR", "TMP", "TEMP"] {
            command.env(variable, writable);
        }
        // In some locales, Java cannot open a file whose name has an accent.
        if cfg!(target_os = "linux") {
            command.env("LC_ALL", "C.UTF-8");
        }
        let start = || Process::start(command, timeout, &self.workshop.janitor);
        self.workshop.fence.around(&self.home, writable, start)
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
