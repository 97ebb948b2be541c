//! A class of starters, against the same games with the programs started directly.
//!
//! It needs Python, a JDK and a C compiler.

use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use rayon::prelude::*;

use crate::stopwatch::{Bench, LABERINTO, seconds_of};

const EXTENSIONS: [&str; 3] = ["py", "java", "c"];
const COPIES: usize = 10;
const CONTEST: &str = "--json --seed 1 arena";

pub fn run(bench: &Bench) -> io::Result<()> {
    for (class, copies) in [("three", 1), ("thirty", COPIES)] {
        fs::create_dir(bench.path(class))?;
        for copy in 0..copies {
            for extension in EXTENSIONS {
                seconds_of(bench.command(
                    LABERINTO,
                    &format!("starter --lang en {class}/s{copy}.{extension}"),
                ))?;
            }
        }
    }
    let direct_commands = compile(bench)?;
    let mut games = Vec::new();
    for words in &direct_commands {
        games.extend(
            record_games(bench, words)?
                .into_iter()
                .map(|lines| (words, lines)),
        );
    }

    let three = seconds_of(bench.command(LABERINTO, &format!("{CONTEST} three")))?;
    let thirty = seconds_of(bench.command(LABERINTO, &format!("{CONTEST} thirty")))?;
    let start = Instant::now();
    (0..COPIES * games.len())
        .par_bridge()
        .try_for_each(|number| {
            let (words, lines) = &games[number % games.len()];
            let mut command = bench.command(&words[0], "");
            command.args(&words[1..]);
            exchange(command, lines)
        })?;
    let direct = start.elapsed().as_secs_f64();
    println!(" 3 students {three:6.1} s");
    println!(
        "30 students {thirty:6.1} s, which is {:.1} times as long",
        thirty / three
    );
    println!(
        "the same {} games, started directly: {direct:.1} s",
        COPIES * games.len()
    );
    println!("the arena takes {:.2} times as long", thirty / direct);
    Ok(())
}

/// Returns the words that start each of the three starters.
fn compile(bench: &Bench) -> io::Result<[Vec<String>; 3]> {
    seconds_of(bench.command("javac", "-encoding UTF-8 -d classes three/s0.java"))?;
    seconds_of(bench.command("cc", "-O2 -o starter.exe three/s0.c"))?;
    // `python3` may be a slow script that chooses a version.
    let mut python = bench.command("python3", "-c");
    let python = python
        .arg("import sys; print(sys.executable)")
        .output()?
        .stdout;
    let python = String::from_utf8_lossy(&python);
    let commands = [
        vec![python.trim(), "three/s0.py"],
        vec!["java", "-XX:-UsePerfData", "-cp", "classes", "Player"],
        vec!["./starter.exe"],
    ];
    Ok(commands.map(|words| words.into_iter().map(str::to_owned).collect()))
}

/// The lines that the program reads in each game of the contest.
fn record_games(bench: &Bench, words: &[String]) -> io::Result<Vec<String>> {
    fs::create_dir(bench.path("lines"))?;
    let mut arena = bench.command(LABERINTO, &format!("{CONTEST} -- sh -c"));
    arena.args(["tee lines/$$ | \"$@\"", "sh"]).args(words);
    seconds_of(arena)?;
    let mut games = Vec::new();
    for entry in fs::read_dir(bench.path("lines"))? {
        games.push(fs::read_to_string(entry?.path())?);
    }
    fs::remove_dir_all(bench.path("lines"))?;
    games.retain(|lines| !lines.is_empty());
    Ok(games)
}

fn exchange(mut command: Command, lines: &str) -> io::Result<()> {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut input = child.stdin.take().expect("it is piped");
    let mut output = BufReader::new(child.stdout.take().expect("it is piped"));
    for line in lines.split_inclusive('\n') {
        input.write_all(line.as_bytes())?;
        output.read_line(&mut String::new())?;
    }
    child.kill()?;
    child.wait()?;
    Ok(())
}
