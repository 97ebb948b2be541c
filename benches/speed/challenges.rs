//! Solving a board from a file. The time is that of the whole process, up to its first reply.

use std::{fs, io};

use crate::stopwatch::{Bench, LABERINTO, seconds_of};

const RUNS: usize = 5;
/// Boards with no wall have the most positions.
const BOARDS: [(&str, &str); 2] = [
    (
        "6×5, two bots, two coins",
        "JOOOOG OOOOOO OOOOOO OOOOOB GOOOBS",
    ),
    (
        "10×5, two bots, four coins",
        "JOOOOOOOOG OOOOOOOOOO OOOOGOOOOO OOOOOOOOOB GOOOOGOOBS",
    ),
];

pub fn run(bench: &Bench) -> io::Result<()> {
    for (name, rows) in BOARDS {
        fs::write(bench.path("board.txt"), rows.replace(' ', "\n"))?;
        let mut times = Vec::new();
        for _ in 0..RUNS {
            times.push(seconds_of(
                bench.command(LABERINTO, "--json challenge board.txt"),
            )?);
        }
        times.sort_by(f64::total_cmp);
        println!("{name}: {:.0} ms", 1000.0 * times[RUNS / 2]);
    }
    Ok(())
}
