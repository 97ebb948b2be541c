//! How long a key waits for its whole frame, in a pseudo-terminal of 120×40.

use std::io::{self, Read, Write};
use std::time::{Duration, Instant};
use std::{fs, iter};

use portable_pty::{CommandBuilder, MasterPty, PtySize};

use crate::stopwatch::{Bench, Job, LABERINTO};

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const END: &str = "\x1b[F";
/// The line editor ends each prompt with this.
const PROMPT_END: &[u8] = b"\x1b[?2026l";

struct Terminal {
    _master: Box<dyn MasterPty + Send>,
    screen: Box<dyn Read + Send>,
    keyboard: Box<dyn Write + Send>,
}

impl Terminal {
    /// Starts the program, and waits for its first frame.
    fn open(bench: &Bench, arguments: &str) -> io::Result<Self> {
        let mut terminal = Self::start(bench, arguments)?;
        terminal.press("")?;
        Ok(terminal)
    }

    fn start(bench: &Bench, arguments: &str) -> io::Result<Self> {
        let pair = portable_pty::native_pty_system()
            .openpty(PtySize {
                cols: 120,
                rows: 40,
                ..PtySize::default()
            })
            .map_err(io::Error::other)?;
        let mut command = CommandBuilder::new(LABERINTO);
        command.args(arguments.split(' '));
        command.cwd(bench.path(""));
        command.env("LABERINTO_DATA_DIR", "data");
        command.env("TERM", "xterm-256color");
        pair.slave
            .spawn_command(command)
            .map_err(io::Error::other)?;
        let screen = pair.master.try_clone_reader().map_err(io::Error::other)?;
        let keyboard = pair.master.take_writer().map_err(io::Error::other)?;
        Ok(Self {
            _master: pair.master,
            screen,
            keyboard,
        })
    }

    /// The time until a frame has been drawn, and the prompt under it.
    fn press(&mut self, key: &str) -> io::Result<Duration> {
        let start = Instant::now();
        let mut output = Vec::new();
        let mut bytes = [0; 1 << 14];
        self.keyboard.write_all(key.as_bytes())?;
        while !(output.ends_with(PROMPT_END) && output.windows(6).any(|code| code == b"\x1b[1;1H"))
        {
            match self.screen.read(&mut bytes)? {
                0 => return Err(io::Error::other("the program ended")),
                count => output.extend(&bytes[..count]),
            }
        }
        Ok(start.elapsed())
    }

    fn report(&mut self, name: &str, keys: &[&str]) -> io::Result<()> {
        let mut times = keys
            .iter()
            .cycle()
            .take(1000)
            .map(|key| self.press(key))
            .collect::<io::Result<Vec<_>>>()?;
        times.sort();
        let [median, slow] = [500, 990].map(|rank| times[rank].as_secs_f64() * 1e3);
        println!("{name:<44}{median:6.2} ms, and {slow:.2} ms for 99 in 100");
        Ok(())
    }
}

pub fn run(bench: &Bench) -> io::Result<()> {
    // The bot plays every turn, in a row of its own.
    let field = iter::repeat_n("O".repeat(512) + "\n", 509).collect::<String>();
    fs::write(
        bench.path("field"),
        format!("oro 0\nJ{}S\n{field}#\nOOBOO\n", "O".repeat(510)),
    )?;
    let keys = [RIGHT, " ", LEFT, " "];
    Terminal::open(bench, "play field --seed 1")?.report("512×512 maze, from turn 1", &keys)?;
    let sweep = "e 511\ns 5\no 511\ns 5\n".repeat(50) + "e 250\n";
    bench.measure(1, Job::laberinto("play field --seed 1", &sweep))?;
    Terminal::open(bench, "resume")?.report("512×512 maze, nearly all of it walked", &keys)?;
    for side in [30, 512] {
        let mut editor = Terminal::start(bench, &format!("map create --data-dir editor{side}"))?;
        editor.press(&format!("generar {side} {side}\rdibujar\r"))?;
        editor.report(&format!("drawing at {side}×{side}, a move"), &[RIGHT, LEFT])?;
        editor.report(&format!("drawing at {side}×{side}, a change"), &["#", "g"])?;
    }

    fs::write(bench.path("map"), crate::play::MAP)?;
    bench.measure(
        1,
        Job::laberinto("play map", &("mirar\n".repeat(100_000) + "salir\n2\n")),
    )?;
    let mut replay = Terminal::open(bench, "replay")?;
    replay.report("replay of 100,000 turns, from its start", &[RIGHT])?;
    replay.press(END)?;
    replay.report("replay of 100,000 turns, back from its end", &[LEFT])
}
