//! The report, and one more game, with many games stored.

use std::{fs, io};

use serde_json::Value;

use crate::stopwatch::{Bench, Job, LABERINTO};

const WIN: &str = "e\ne\nlevantar\ne\ne\ne\nsalir\n";

pub fn run(bench: &Bench) -> io::Result<()> {
    fs::write(bench.path("map"), crate::play::MAP)?;
    bench.measure(1, Job(LABERINTO, "play map --data-dir model", WIN))?;
    let history = fs::read_to_string(bench.path("model/history.ron"))?;
    let id =
        history.split('"').nth(1).ok_or_else(|| io::Error::other("the game was not recorded"))?;
    let journal = fs::read_to_string(bench.path(&format!("model/games/{id}.ron")))?;
    fs::create_dir_all(bench.path("data/games"))?;
    let mut stored = 0;
    for games in [10_000, 100_000] {
        for number in stored..games {
            let new_id = format!("200101-{number:05}");
            let copy = journal
                .replace(id, &new_id)
                .replace("map:\"map\"", &format!("map:\"Mapa {}\"", number % 20));
            fs::write(bench.path(&format!("data/games/{new_id}.ron")), copy)?;
        }
        stored = games;
        // The first report indexes the copies.
        let report: Value =
            serde_json::from_slice(&bench.command(LABERINTO, "--json report").output()?.stdout)?;
        println!(
            "report over {:>6} games{:16}{}",
            report["games"].to_string(),
            "",
            bench.measure(7, Job(LABERINTO, "--report", ""))?
        );
    }
    let jobs = [Job(LABERINTO, "play map --data-dir empty", WIN), Job(LABERINTO, "play map", WIN)];
    for (cost, name) in
        bench.measure_together(51, &jobs)?.iter().zip(["a new folder", "100000 stored"])
    {
        println!("a whole game, {name:<26}{cost}");
    }
    Ok(())
}
