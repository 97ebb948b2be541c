//! Start-up and piped play, beside Open Adventure.

use std::path::Path;
use std::{fs, io};

use crate::stopwatch::{Bench, Job, LABERINTO};

const ADVENTURE: &str = "/usr/games/advent";
/// The bot plays every turn, but in a room of its own, so that the game goes on.
pub const MAP: &str = "oro 1\n#########\n#JOGOOS##\n#OOOOOO##\n#########\n#########\n#OOBOOO##\n#OOOOOO##\n#########\n";

pub fn run(bench: &Bench) -> io::Result<()> {
    fs::write(bench.path("map"), MAP)?;
    let peers = usize::from(Path::new(ADVENTURE).exists());
    if peers == 0 {
        println!(
            "{ADVENTURE} is missing (Debian's open-adventure), so there is nothing to compare with."
        );
    }
    let jobs = [Job(LABERINTO, "", "4\n"), Job(ADVENTURE, "", "no\n")];
    for (cost, name) in
        bench.measure_together(1001, &jobs[..=peers])?.iter().zip(["laberinto", "Open Adventure"])
    {
        println!("start to exit, {name:<25}{cost}");
    }
    for commands in [100_000, 1_000_000] {
        let cycle = |lines: &[&'static str]| -> String {
            lines.iter().copied().cycle().take(commands).collect()
        };
        let ours = cycle(&["MOVER E\n", "MIRAR\n", "ORO\n", "MOVER O\n", "MIRAR\n", "ORO\n"]);
        let theirs = "no\n".to_owned() + &cycle(&["in\n", "out\n"]);
        let jobs = [Job(LABERINTO, "play map --seed 1", &ours), Job(ADVENTURE, "", &theirs)];
        for (cost, name) in
            bench.measure_together(7, &jobs[..=peers])?.iter().zip(["laberinto", "Open Adventure"])
        {
            let rate = commands as f64 / cost.time.as_secs_f64();
            println!("{commands:>7} commands, {name:<22}{cost} {rate:>9.0} a second");
        }
    }
    Ok(())
}
