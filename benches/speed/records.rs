//! The report, and one more game, with many games stored.

use std::time::Instant;
use std::{fs, io};

use serde_json::Value;

use crate::stopwatch::{Bench, Job, LABERINTO};

const WIN: &str = "e\ne\nlevantar\ne\ne\ne\nsalir\n";

pub fn run(bench: &Bench) -> io::Result<()> {
    fs::write(bench.path("map"), crate::play::MAP)?;
    bench.measure(1, Job::laberinto("play map --seed 1 --data-dir model", WIN))?;
    let history = fs::read_to_string(bench.path("model/history.ron"))?;
    let id = history
        .split('"')
        .nth(1)
        .ok_or_else(|| io::Error::other("the game was not recorded"))?;
    let journal = fs::read_to_string(bench.path(&format!("model/games/{id}.ron")))?;
    fs::create_dir_all(bench.path("data/games"))?;
    let mut stored = 0;
    for games in [10_000, 100_000] {
        for number in stored..games {
            let new_id = format!("200101-{number:05}");
            let copy = journal
                .replace(id, &new_id)
                .replace("seed:1,", &format!("seed:{number},"))
                .replace("map:\"map\"", &format!("map:\"Mapa-{}\"", number % 20));
            fs::write(bench.path(&format!("data/games/{new_id}.ron")), copy)?;
        }
        stored = games;
        // The repair before a game puts the copies in the index.
        bench.measure(1, Job::laberinto("play map", ""))?;
        let report: Value =
            serde_json::from_slice(&bench.command(LABERINTO, "--json report").output()?.stdout)?;
        println!(
            "report over {:>6} games{:16}{}",
            report["games"].to_string(),
            "",
            bench.measure(7, Job::laberinto("--report", ""))?
        );
        let cost = bench.measure(7, Job::laberinto("play map", WIN))?;
        println!("a whole game beside them{:17}{cost}", "");
    }
    for filter in [
        "--map Mapa-3",
        "--against classic --since 2020-01-01",
        "--last 1000",
    ] {
        println!(
            "report {filter:<33}{}",
            bench.measure(7, Job::laberinto(&format!("--report {filter}"), ""))?
        );
    }
    let cost = bench.measure(51, Job::laberinto("play map --data-dir empty", WIN))?;
    println!("a whole game, in a new folder{:12}{cost}", "");
    for games in [100, 1_000] {
        let script = format!("{}4\n", "1\n1\nsalir\nterminar\n".repeat(games));
        let arguments = format!("--bot off --data-dir run{games}");
        let cost = bench.measure(1, Job::laberinto(&arguments, &script))?;
        println!("{games:>6} games in one run{:18}{cost}", "");
    }
    many_files(bench, id, &journal)
}

fn many_files(bench: &Bench, id: &str, journal: &str) -> io::Result<()> {
    let unfinished: String = journal.split_inclusive('\n').take(3).collect();
    for (name, folder, text, counts, (arguments, input)) in [
        (
            "damaged journals",
            "games",
            "damaged\n",
            [3_000, 30_000],
            ("--report", ""),
        ),
        (
            "unfinished games",
            "games/open",
            &unfinished,
            [1_000, 10_000],
            ("", "8\n0\n4\n"),
        ),
    ] {
        for count in counts {
            let data = format!("{}{count}", &name[..1]);
            fs::create_dir_all(bench.path(&data).join(folder))?;
            for new_id in (0..count).map(|number| format!("200101-{number:05}")) {
                fs::write(
                    bench.path(&format!("{data}/{folder}/{new_id}.ron")),
                    text.replace(id, &new_id),
                )?;
            }
            let cost = bench.measure(
                3,
                Job::laberinto(&format!("{arguments} --data-dir {data}"), input),
            )?;
            println!("{count:>6} {name:<33}{cost}");
        }
    }
    for count in [100, 1_000] {
        let files: Vec<String> = (0..count)
            .map(|number| format!("m{count}-{number}"))
            .collect();
        for file in &files {
            fs::write(bench.path(file), crate::play::MAP)?;
        }
        let mut import = bench.command(LABERINTO, &format!("--data-dir i{count} map import"));
        let start = Instant::now();
        let status = import.args(files).output()?.status;
        println!(
            "{count:>6} maps imported{:20}{:9.2} ms, {status}",
            "",
            start.elapsed().as_secs_f64() * 1e3
        );
    }
    Ok(())
}
