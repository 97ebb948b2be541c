//! A program that is ready to be started, once for each game.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use super::find::{Source, file_name};
use super::java::MainClass;
use super::leftovers::BuildFolder;
use super::process::Process;
use super::{Language, ProgramError, Tool, Tools};
use crate::contest::{Contestant, Exit, Fault};
use crate::text;

const MOST_COMPILING_TIME: Duration = Duration::from_secs(60);
/// A killed Java would leave a file of these statistics behind, once for each game.
const NO_JAVA_STATISTICS: &str = "-XX:-UsePerfData";
/// Python sends each line at once and in UTF-8, writes no cache, and orders sets alike in every run.
const ENVIRONMENT: [(&str, &str); 4] = [
    ("PYTHONUNBUFFERED", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    ("PYTHONHASHSEED", "0"),
];

pub struct Program {
    pub name: String,
    pub language: Language,
    /// The command that starts it, and its arguments.
    words: Vec<OsString>,
    /// Where it runs.
    folder: PathBuf,
    build: Option<Build>,
    /// Why it cannot play any game.
    fault: Option<Fault>,
}

struct Build {
    /// The command that compiles the program, and its arguments.
    words: Vec<OsString>,
    /// It is removed when the program is dropped.
    _folder: BuildFolder,
    /// The path by which the compiler knows the source.
    source: PathBuf,
}

/// The words of a command, which may be texts or paths.
macro_rules! words {
    ($($word:expr),+ $(,)?) => { vec![$(AsRef::<OsStr>::as_ref(&$word).to_owned()),+] };
}

impl Program {
    /// Works out how to compile and start `source`. It fails if a tool for that is missing.
    pub fn new(source: Source, tools: &mut Tools) -> Result<Self, ProgramError> {
        let Source {
            name,
            path,
            language,
        } = source;
        let unreadable = |error: std::io::Error| ProgramError::Unreadable {
            path: path.clone(),
            cause: error.kind(),
        };
        let no_build_folder = |error: std::io::Error| ProgramError::NoBuildFolder {
            cause: error.kind(),
        };
        let mut tool = |tool| {
            tools.command(tool).ok_or(ProgramError::NoTool {
                path: path.clone(),
                tool,
            })
        };
        let file = path::absolute(&path).map_err(unreadable)?;
        let folder = file.parent().unwrap_or(&file).to_owned();
        let mut build = None;
        let words = match language {
            Language::Other => words![file],
            Language::Python => words![tool(Tool::Python)?, file],
            Language::JavaScript => words![tool(Tool::Node)?, file],
            Language::Jar => words![tool(Tool::Java)?, NO_JAVA_STATISTICS, "-jar", file],
            Language::C => {
                let output = BuildFolder::new().map_err(no_build_folder)?;
                let binary = output
                    .path()
                    .join(format!("program{}", env::consts::EXE_SUFFIX));
                // The compiler runs beside the file, so that its messages have no long path.
                let near_file = Path::new(".").join(file.file_name().unwrap_or_default());
                let words = words![
                    tool(Tool::CCompiler)?,
                    "-O2",
                    "-o",
                    binary,
                    "-x",
                    "c",
                    near_file,
                    "-lm"
                ];
                build = Some(Build {
                    words,
                    _folder: output,
                    source: near_file,
                });
                words![binary]
            }
            Language::Java => {
                let output = BuildFolder::new().map_err(no_build_folder)?;
                let code = text::decode(&fs::read(&file).map_err(unreadable)?).into_owned();
                let class = MainClass::of(&code).unwrap_or(MainClass {
                    package: None,
                    name: "Main",
                });
                let classes = output.path().to_owned();
                let copy = classes.join(format!("{}.java", class.name));
                fs::write(&copy, &code).map_err(no_build_folder)?;
                let words = words![
                    tool(Tool::JavaCompiler)?,
                    "-encoding",
                    "UTF-8",
                    "-sourcepath",
                    ".",
                    "-d",
                    classes,
                    copy
                ];
                build = Some(Build {
                    words,
                    _folder: output,
                    source: copy,
                });
                words![
                    tool(Tool::Java)?,
                    NO_JAVA_STATISTICS,
                    "-cp",
                    classes,
                    class.full_name()
                ]
            }
        };
        Ok(Self {
            name,
            language,
            words,
            folder,
            build,
            fault: None,
        })
    }

    /// Any command, which runs in the working folder. It is named after the last file that it mentions.
    pub fn of_command(words: Vec<OsString>) -> Result<Self, ProgramError> {
        let command = PathBuf::from(&words[0]);
        let last_file = words.iter().map(Path::new).rfind(|path| path.is_file());
        let program = Self {
            name: file_name(last_file.unwrap_or(&command)),
            language: last_file
                .and_then(Language::by_extension)
                .unwrap_or(Language::Other),
            words,
            folder: PathBuf::from("."),
            build: None,
            fault: None,
        };
        // The only sure way to know that a command exists is to start it.
        match Process::start(program.command(&program.words), Duration::ZERO) {
            Ok(_) => Ok(program),
            Err(error) => Err(ProgramError::CannotRun {
                command,
                cause: error.kind(),
            }),
        }
    }

    /// If it does not compile, it will lose every game with the compiler's message.
    pub fn compile(&mut self) {
        let Some(build) = &self.build else { return };
        self.fault = match Process::start(self.command(&build.words), Duration::ZERO) {
            Err(error) => Some(Fault::CannotStart(error.kind())),
            Ok(mut compiler) => match compiler.wait_until(Instant::now() + MOST_COMPILING_TIME) {
                Some(Exit::Finished) => None,
                _ => {
                    // The path of a temporary copy would mean nothing to the reader.
                    let message = compiler
                        .stop()
                        .replace(&*build.source.to_string_lossy(), &self.name);
                    Some(Fault::DidNotCompile { message })
                }
            },
        };
    }

    /// Why it cannot play any game.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// A new process, for one game. Each of its answers may take `timeout`.
    pub fn start(&self, timeout: Duration) -> Result<Box<dyn Contestant>, Fault> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        match Process::start(self.command(&self.words), timeout) {
            Ok(process) => Ok(Box::new(process)),
            Err(error) => Err(Fault::CannotStart(error.kind())),
        }
    }

    fn command(&self, words: &[OsString]) -> Command {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .current_dir(&self.folder)
            .envs(ENVIRONMENT);
        command
    }
}
