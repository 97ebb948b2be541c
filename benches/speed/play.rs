//! Start-up and piped play, beside Open Adventure.

use std::path::Path;
use std::{fs, io};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::stopwatch::{Bench, Cost, Job};

const ADVENTURE: &str = "/usr/games/advent";
/// The environment variable that names another build of the program, to run beside this one.
const EARLIER: &str = "LABERINTO_EARLIER";
/// The bot plays every turn, but in a room of its own, so that the game goes on.
pub const MAP: &str = "oro 1\n#########\n#JOGOOS##\n#OOOOOO##\n#########\n#########\n#OOBOOO##\n#OOOOOO##\n#########\n";

/// Five of the six commands, each in several spellings. The sixth would end the game.
const COMMANDS: [&[&str]; 5] = [
    &[
        "mover n",
        "mover-s",
        "mover <e>",
        "mueve al oeste",
        "move west",
        "ir al norte",
        "sur",
        "e",
    ],
    &["mirar", "mira", "look", "¡mira!"],
    &["levantar", "recoger", "coge la moneda", "pick up", "take"],
    &["oro", "gold", "¿oro?"],
    &[
        "oro_requerido",
        "oro requerido",
        "required",
        "required gold",
    ],
];

/// A script whose lines seldom repeat: the command, its spelling and the case of each letter are
/// all drawn at random.
fn varied_script(commands: usize) -> String {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut script = String::new();
    for _ in 0..commands {
        let spellings = COMMANDS[random.random_range(..COMMANDS.len())];
        let spelling = spellings[random.random_range(..spellings.len())];
        for letter in spelling.chars() {
            script.push(if random.random() {
                letter.to_ascii_uppercase()
            } else {
                letter
            });
        }
        script.push('\n');
    }
    script
}

/// Runs this build and any earlier one with `ours`, and Open Adventure with `their_input`.
fn compare(
    bench: &Bench,
    runs: usize,
    ours: Job,
    their_input: &str,
) -> io::Result<Vec<(&'static str, Cost)>> {
    let earlier = std::env::var(EARLIER);
    let mut names = vec!["laberinto"];
    let mut jobs = vec![ours];
    if let Ok(program) = &earlier {
        names.push("earlier release");
        jobs.push(Job { program, ..ours });
    }
    if Path::new(ADVENTURE).exists() {
        names.push("Open Adventure");
        jobs.push(Job {
            program: ADVENTURE,
            arguments: "",
            input: their_input,
        });
    }
    let costs = bench.measure_together(runs, &jobs)?;
    Ok(names.into_iter().zip(costs).collect())
}

pub fn run(bench: &Bench) -> io::Result<()> {
    fs::write(bench.path("map"), MAP)?;
    if !Path::new(ADVENTURE).exists() {
        println!("{ADVENTURE} is missing (Debian's open-adventure), so it is left out.");
    }
    for (name, cost) in compare(bench, 1001, Job::laberinto("", "4\n"), "no\n")? {
        println!("start to exit, {name:<25}{cost}");
    }
    for commands in [100_000, 1_000_000] {
        let script = varied_script(commands);
        let ours = Job::laberinto("play map --seed 1 --data-dir long", &script);
        let their_input = format!("no\n{}", "in\nout\n".repeat(commands / 2));
        for (name, cost) in compare(bench, 7, ours, &their_input)? {
            let rate = commands as f64 / cost.time.as_secs_f64();
            println!("{commands:>7} commands, {name:<22}{cost} {rate:>9.0} a second");
        }
    }
    Ok(())
}
