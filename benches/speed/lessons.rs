//! From saving a Python file, to the screen that shows its result on the current lesson.
//!
//! At each lesson, the file is the solution of the one before.

use std::io::{self, Read};
use std::path::Path;
use std::sync::mpsc;
use std::time::Instant;
use std::{fs, thread};

use portable_pty::{CommandBuilder, PtySize};

use crate::stopwatch::{Bench, LABERINTO};

const LESSONS: usize = 12;
const SAVES: usize = 5;
const A_RESULT: &str = "necesita";
const END_OF_A_RUN: &str = "cada vez que guardas";

pub fn run(bench: &Bench) -> io::Result<()> {
    for lesson in 1..=LESSONS {
        let file = match lesson {
            1 => "start.py".to_owned(),
            _ => format!("{:02}.py", lesson - 1),
        };
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("lessons/es");
        save_at(bench, lesson, &fs::read_to_string(folder.join(file))?)?;
    }
    Ok(())
}

fn save_at(bench: &Bench, lesson: usize, source: &str) -> io::Result<()> {
    fs::write(bench.path("ana.py"), source)?;
    let pair = portable_pty::native_pty_system()
        .openpty(PtySize::default())
        .map_err(io::Error::other)?;
    let mut command = CommandBuilder::new(LABERINTO);
    command.args([
        "lesson",
        "ana.py",
        "--data-dir",
        "data",
        "--lang",
        "es",
        "--scroll",
    ]);
    command.cwd(bench.path(""));
    command.env("TERM", "xterm-256color");
    let mut child = pair
        .slave
        .spawn_command(command)
        .map_err(io::Error::other)?;
    drop(pair.slave);

    let mut output = pair.master.try_clone_reader().map_err(io::Error::other)?;
    let (sender, chunks) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = [0; 1 << 16];
        while let Ok(count @ 1..) = output.read(&mut bytes) {
            _ = sender.send(String::from_utf8_lossy(&bytes[..count]).into_owned());
        }
    });
    let wait_for = |text: &str| chunks.iter().find(|chunk| chunk.contains(text));

    wait_for(END_OF_A_RUN);
    let mut times = Vec::new();
    for save in 0..SAVES {
        let saved = Instant::now();
        fs::write(bench.path("ana.py"), format!("{source}# {save}\n"))?;
        let first = wait_for(A_RESULT).ok_or(io::ErrorKind::UnexpectedEof)?;
        times.push(saved.elapsed());
        if !first.contains(END_OF_A_RUN) {
            wait_for(END_OF_A_RUN);
        }
    }
    child.kill()?;
    times.sort();
    println!(
        "a save at lesson {lesson}: median {:.2?}, slowest {:.2?}",
        times[SAVES / 2],
        times[SAVES - 1]
    );
    Ok(())
}
