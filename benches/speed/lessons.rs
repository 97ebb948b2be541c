//! From saving a Python file that stops at lesson 5, to the screen that shows its result.

use std::io::{self, Read};
use std::sync::mpsc;
use std::time::Instant;
use std::{fs, thread};

use portable_pty::{CommandBuilder, PtySize};

use crate::stopwatch::{Bench, LABERINTO};

const SOLUTION: &str = include_str!("../../lessons/en/04.py");
const SAVES: usize = 9;
/// The top bar says this only when no run is going on.
const RESULT: &str = "4 de 10";

pub fn run(bench: &Bench) -> io::Result<()> {
    fs::write(bench.path("ana.py"), SOLUTION)?;
    let pair = portable_pty::native_pty_system()
        .openpty(PtySize::default())
        .map_err(io::Error::other)?;
    let mut command = CommandBuilder::new(LABERINTO);
    command.args(["lesson", "ana.py", "--data-dir", "data", "--lang", "es"]);
    command.cwd(bench.path(""));
    command.env("TERM", "xterm-256color");
    let mut child = pair
        .slave
        .spawn_command(command)
        .map_err(io::Error::other)?;
    drop(pair.slave);

    let mut output = pair.master.try_clone_reader().map_err(io::Error::other)?;
    let (sender, results) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = [0; 1 << 16];
        while let Ok(count @ 1..) = output.read(&mut bytes) {
            if String::from_utf8_lossy(&bytes[..count]).contains(RESULT) {
                _ = sender.send(Instant::now());
            }
        }
    });

    results.recv().map_err(io::Error::other)?;
    let mut times = Vec::new();
    for save in 0..SAVES {
        let saved = Instant::now();
        fs::write(bench.path("ana.py"), format!("{SOLUTION}# {save}\n"))?;
        times.push(results.recv().map_err(io::Error::other)? - saved);
    }
    child.kill()?;
    times.sort();
    println!(
        "a save at lesson 5: median {:.2?}, slowest {:.2?}",
        times[SAVES / 2],
        times[SAVES - 1]
    );
    Ok(())
}
