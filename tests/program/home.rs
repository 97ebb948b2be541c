//! One installation of the program, driven through pipes.

use std::fs;
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_laberinto");
/// Wins `celda.txt`, where the bot is sealed off.
pub const WIN: &str = "e\nlevantar\ne\nlevantar\ne\nsalir\n";

/// The variables that would change what the program prints.
pub const SETTINGS: [&str; 5] = [
    "LABERINTO_LANG",
    "NO_COLOR",
    "CLICOLOR",
    "CLICOLOR_FORCE",
    "CI",
];

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A working folder that holds the maps in `tests/maps`, and the data folder.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        copy_folder(&project("tests/maps"), &home.path(""));
        home
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn write(&self, path: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("LABERINTO_DATA_DIR", "data")
            .env("TZ", "UTC");
        for variable in SETTINGS {
            command.env_remove(variable);
        }
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// Arguments are separated by spaces; `~` stands for a space within one.
    pub fn program(&self, arguments: &str) -> Command {
        let mut command = self.command(BINARY);
        for word in arguments.split_whitespace() {
            command.arg(word.replace('~', " "));
            // The tests must pass on systems that have no fence too.
            if ["arena", "lesson"].contains(&word) && !arguments.contains("help") {
                command.arg("--trust");
            }
        }
        command
    }

    pub fn run(&self, arguments: &str, input: &str) -> Ran {
        feed(&mut self.program(arguments), input.as_bytes())
    }

    /// The objects printed by a run that must succeed.
    pub fn json(&self, arguments: &str, input: &str) -> Vec<Value> {
        let ran = self.run(&format!("--json {arguments}"), input);
        assert_eq!(ran.status, Some(0), "{}", ran.errors);
        ran.objects()
    }

    pub fn report(&self) -> Value {
        self.json("report", "").remove(0)
    }

    /// Opens a game and leaves it unplayed. The data folder is repaired before any game.
    pub fn repair(&self) {
        self.json("play celda.txt", "");
    }

    /// Returns the game's ID.
    pub fn win(&self) -> String {
        self.json("play celda.txt", WIN).last().unwrap()["end"]["id"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    pub fn open(&self, arguments: &str) -> Game {
        let mut child = self
            .program(&format!("--json {arguments}"))
            .spawn()
            .unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut game = Game {
            child,
            replies,
            start: Value::Null,
        };
        game.start = game.read();
        game
    }
}

pub struct Ran {
    pub status: Option<i32>,
    pub text: String,
    pub errors: String,
}

impl Ran {
    pub fn objects(&self) -> Vec<Value> {
        self.text
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

pub fn feed(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let Output {
        status,
        stdout,
        stderr,
    } = std::thread::scope(|scope| {
        // The program may well stop reading before the input ends.
        scope.spawn(move || _ = stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let [text, errors] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!errors.contains("panicked"), "{errors}");
    Ran {
        status: status.code(),
        text,
        errors,
    }
}

/// A game played in lock step over JSON Lines.
pub struct Game {
    pub child: Child,
    pub start: Value,
    replies: Lines<BufReader<ChildStdout>>,
}

impl Game {
    pub fn id(&self) -> &str {
        self.start["id"].as_str().unwrap()
    }

    fn read(&mut self) -> Value {
        serde_json::from_str(&self.replies.next().unwrap().unwrap()).unwrap()
    }

    pub fn send(&mut self, line: &str) -> Value {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.read()
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        _ = self.child.wait();
    }
}

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

#[cfg(unix)]
pub fn signal(process: u32, signal: rustix::process::Signal) {
    let process = rustix::process::Pid::from_raw(process as i32).unwrap();
    rustix::process::kill_process(process, signal).unwrap();
}
