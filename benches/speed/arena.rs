//! The arena, against bare exchanges of lines with the same program, on the same cores.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs, thread};

use serde_json::Value;

use crate::stopwatch::{Bench, Job, LABERINTO};

/// Under this name, the benchmark's own binary is the program that plays. As a file, it is fenced.
pub const PLAYER: &str = "player.exe";
/// The bot is sealed off, so a player that only looks plays every game to its limit of turns.
const MAP: &str = "JGGS\nOOOO\n####\nOOBO\n";
const GAMES: usize = 100;
const RUNS: usize = 5;

pub fn answer_at_once() -> io::Result<()> {
    for line in io::stdin().lines() {
        line?;
        io::stdout().write_all(b"MIRAR\n")?;
    }
    Ok(())
}

pub fn run(bench: &Bench) -> io::Result<()> {
    fs::write(bench.path("map"), MAP)?;
    fs::copy(env::current_exe()?, bench.path(PLAYER))?;
    let arguments =
        |games: usize| format!("--json arena {PLAYER} --map map --seed 1 --games {games}");

    let mut ratios = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        let output = bench.command(LABERINTO, &arguments(GAMES)).output()?;
        let arena_seconds = start.elapsed().as_secs_f64();
        let last_row = output.stdout.lines().last().unwrap_or(Ok(String::new()))?;
        let row: Value = serde_json::from_str(&last_row)?;
        let turns = row["total_turns"].as_u64().unwrap_or(0) as usize;

        let start = Instant::now();
        exchange_on_all_cores(bench, turns / GAMES)?;
        let bare_seconds = start.elapsed().as_secs_f64();
        println!(
            "turns a second: arena {:.0}, bare {:.0}",
            turns as f64 / arena_seconds,
            turns as f64 / bare_seconds
        );
        ratios.push(bare_seconds / arena_seconds);
    }
    ratios.sort_by(f64::total_cmp);
    println!("the median ratio is {:.2}", ratios[RUNS / 2]);

    for games in [GAMES, 10 * GAMES] {
        println!(
            "{games:>5} games {}",
            bench.measure(3, Job::laberinto(&arguments(games), ""))?
        );
    }
    Ok(())
}

/// As in the arena, each game has a new process.
fn exchange_on_all_cores(bench: &Bench, turns: usize) -> io::Result<()> {
    let cores = thread::available_parallelism()?.get();
    let play_share = |core: usize| -> io::Result<()> {
        for _ in (core..GAMES).step_by(cores) {
            exchange(bench.command(&format!("./{PLAYER}"), ""), turns)?;
        }
        Ok(())
    };
    thread::scope(|scope| {
        let threads: Vec<_> = (0..cores)
            .map(|core| scope.spawn(move || play_share(core)))
            .collect();
        threads
            .into_iter()
            .try_for_each(|thread| thread.join().expect("an exchange does not panic"))
    })
}

fn exchange(mut command: Command, turns: usize) -> io::Result<()> {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut input = child.stdin.take().expect("it is piped");
    let mut output = BufReader::new(child.stdout.take().expect("it is piped"));
    let mut answer = String::new();
    for _ in 0..turns {
        input.write_all(b"0 0 2 O 0 ############JGG##OOO#####\n")?;
        answer.clear();
        output.read_line(&mut answer)?;
    }
    drop(input);
    child.wait()?;
    Ok(())
}
