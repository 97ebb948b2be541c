//! Simulated games against the classic bot, on one core and on all.

use std::io;
use std::time::Instant;

use serde_json::Value;

use crate::stopwatch::{Bench, LABERINTO};

pub fn run(bench: &Bench) -> io::Result<()> {
    let cores = std::thread::available_parallelism()?.get();
    for (map, games, threads) in
        [(1, 5_000, 1), (1, 50_000, 1), (1, 50_000, cores), (8, 10_000, 1), (9, 3_000, 1)]
    {
        let mut command =
            bench.command(LABERINTO, &format!("--json map rate {map} --games {games} --seed 1"));
        let start = Instant::now();
        let rating: Value = serde_json::from_slice(
            &command.env("RAYON_NUM_THREADS", threads.to_string()).output()?.stdout,
        )?;
        let seconds = start.elapsed().as_secs_f64();
        let turns = rating["total_turns"].as_f64().unwrap_or(f64::NAN) / seconds / threads as f64;
        let rate = f64::from(games) / seconds;
        println!(
            "map {map}, {games:>5} games, {threads} cores {seconds:6.2} s {rate:>7.0} games a second {turns:>9.0} turns a second a core"
        );
    }
    Ok(())
}
