//! Times the release binary from outside. `cargo bench` runs every part; `cargo bench -- maps`, one.
//!
//! `docs/performance.md` has the method and the last figures.

mod arena;
mod challenges;
mod class;
mod hints;
mod keys;
mod lessons;
mod maps;
mod marking;
mod play;
mod rating;
mod records;
mod stopwatch;

use std::io;

use stopwatch::Bench;

type Part = fn(&Bench) -> io::Result<()>;

const PARTS: [(&str, Part); 11] = [
    ("play", play::run),
    ("keys", keys::run),
    ("records", records::run),
    ("maps", maps::run),
    ("hints", hints::run),
    ("challenges", challenges::run),
    ("rating", rating::run),
    ("arena", arena::run),
    ("lessons", lessons::run),
    ("marking", marking::run),
    ("class", class::run),
];

fn main() -> io::Result<()> {
    let own_name = std::env::args().next().unwrap_or_default();
    if own_name.ends_with(arena::PLAYER) {
        return arena::answer_at_once();
    }
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    for (name, run) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n== {name}");
            run(&Bench::new()?)?;
        }
    }
    Ok(())
}
