//! The explorer: simulated games on one core and on all, on huge maps, and for par and review.

use std::time::Instant;
use std::{fs, io};

use serde_json::Value;

use crate::stopwatch::{Bench, Job, LABERINTO};

pub fn run(bench: &Bench) -> io::Result<()> {
    for map in 1..=9 {
        rate(bench, &map.to_string(), 30_000 / map, 1)?;
    }
    rate(
        bench,
        "1",
        30_000,
        std::thread::available_parallelism()?.get(),
    )?;

    for side in [100, 316] {
        let row = |ends: [&str; 2]| [ends[0], &"O".repeat(side - 2), ends[1], "\n"].concat();
        let field = row(["G", "G"]) + &row(["O", "O"]).repeat(side - 2) + &row(["G", "S"]);
        fs::write(bench.path(&format!("field-{side}")), field)?;
        rate(bench, &format!("field-{side}"), 20, 1)?;
    }
    let mut generate = bench.command(LABERINTO, "map generate --seed 1 --width 512 --height 512");
    fs::write(bench.path("generated-512"), generate.output()?.stdout)?;
    rate(bench, "generated-512", 10, 1)?;

    // Standing still ends in a catch, and so in a par and a review.
    let idle = "oro\n".repeat(5000);
    let mut times = Vec::new();
    for (map, seed) in (1..=9).flat_map(|map| (1..=5).map(move |seed| (map, seed))) {
        let arguments = format!("play {map} --seed {seed} --bot hunter --no-record");
        times.push(bench.measure(3, Job::laberinto(&arguments, &idle))?.time);
    }
    times.sort();
    println!(
        "a lost game, with par and review: median {:.1?}, worst {:.1?}",
        times[times.len() / 2],
        times[times.len() - 1]
    );
    Ok(())
}

fn rate(bench: &Bench, map: &str, games: u32, threads: usize) -> io::Result<()> {
    let mut command = bench.command(
        LABERINTO,
        &format!("--json map rate {map} --games {games} --seed 1"),
    );
    let start = Instant::now();
    let output = command
        .env("RAYON_NUM_THREADS", threads.to_string())
        .output()?;
    let seconds = start.elapsed().as_secs_f64();
    let rating: Value = serde_json::from_slice(&output.stdout)?;
    let turns = rating["total_turns"].as_f64().unwrap_or(f64::NAN) / seconds / threads as f64;
    let each = seconds * 1e3 / f64::from(games);
    println!(
        "{map:<14}{games:>5} games, {threads} cores {each:8.3} ms a game {turns:>9.0} turns a second a core"
    );
    Ok(())
}
