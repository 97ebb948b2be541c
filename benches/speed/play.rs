//! Start-up and piped play, beside Open Adventure.

use std::path::Path;
use std::{fs, io};

use crate::stopwatch::{Bench, Job, LABERINTO};

const ADVENTURE: &str = "/usr/games/advent";
/// Names another build of the program, to run beside this one.
const EARLIER: &str = "LABERINTO_EARLIER";
/// The bot plays every turn, but in a room of its own, so that the game goes on.
pub const MAP: &str = "oro 1\n#########\n#JOGOOS##\n#OOOOOO##\n#########\n#########\n#OOBOOO##\n#OOOOOO##\n#########\n";

pub fn run(bench: &Bench) -> io::Result<()> {
    fs::write(bench.path("map"), MAP)?;
    let mut programs = vec![("laberinto", LABERINTO.to_owned())];
    programs.extend(std::env::var(EARLIER).map(|path| ("earlier release", path)));
    if Path::new(ADVENTURE).exists() {
        programs.push(("Open Adventure", ADVENTURE.to_owned()));
    } else {
        println!("{ADVENTURE} is missing (Debian's open-adventure), so it is left out.");
    }
    let compare = |runs: usize, arguments: &str, ours: &str, theirs: &str| {
        let job = |path| {
            if path == ADVENTURE { Job(path, "", theirs) } else { Job(path, arguments, ours) }
        };
        let jobs: Vec<Job> = programs.iter().map(|(_, path)| job(path)).collect();
        let costs = bench.measure_together(runs, &jobs)?;
        io::Result::Ok(programs.iter().map(|(name, _)| name).zip(costs))
    };
    for (name, cost) in compare(1001, "", "4\n", "no\n")? {
        println!("start to exit, {name:<25}{cost}");
    }
    for commands in [100_000, 1_000_000] {
        let cycle = |lines: &[&'static str]| -> String {
            lines.iter().copied().cycle().take(commands).collect()
        };
        let ours = cycle(&["MOVER E\n", "MIRAR\n", "ORO\n", "MOVER O\n", "MIRAR\n", "ORO\n"]);
        let theirs = "no\n".to_owned() + &cycle(&["in\n", "out\n"]);
        for (name, cost) in compare(7, "play map --seed 1 --data-dir long", &ours, &theirs)? {
            let rate = commands as f64 / cost.time.as_secs_f64();
            println!("{commands:>7} commands, {name:<22}{cost} {rate:>9.0} a second");
        }
    }
    Ok(())
}
