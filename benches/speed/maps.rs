//! Checking a large map and dealing its start, on the worst shapes.

use std::{fs, io};

use crate::stopwatch::{Bench, Job, LABERINTO};

/// Whether the tile at (x, y) is floor, in a map of this side.
type Shape = fn(usize, usize, usize) -> bool;

const SHAPES: [(&str, Shape); 4] = [
    ("open field", |_, _, _| true),
    ("one corridor", |x, y, side| {
        y % 2 == 0 || x == if y % 4 == 1 { side - 1 } else { 0 }
    }),
    ("comb", |x, y, _| y == 0 || x % 2 == 0),
    ("sealed pockets", |x, y, _| {
        y == 0 || y % 2 == 0 && x % 4 < 3
    }),
];

/// Gold ends every run of floor that `shape` leaves on the last row, and all of it is required, so
/// that the corridor and the comb have no fair start.
fn draw(shape: Shape, side: usize) -> String {
    let last = if shape(0, side - 1, side) && shape(2, side - 1, side) {
        side - 1
    } else {
        side - 2
    };
    let tile = |x: usize, y: usize| match (x, y) {
        (0, 0) => 'S',
        _ if !shape(x, y, side) => '#',
        _ if y == last && x.is_multiple_of(2) => 'G',
        _ => 'O',
    };
    (0..side)
        .flat_map(|y| (0..side).map(move |x| tile(x, y)).chain(['\n']))
        .collect()
}

pub fn run(bench: &Bench) -> io::Result<()> {
    // The smaller map has a tenth of the tiles.
    for side in [162, 512] {
        let generated = bench
            .command(
                LABERINTO,
                &format!("map generate --seed 1 --width {side} --height {side}"),
            )
            .output()?;
        let drawn = SHAPES.map(|(name, shape)| (name, draw(shape, side).into_bytes()));
        for (name, text) in drawn.into_iter().chain([("generated", generated.stdout)]) {
            fs::write(bench.path("map"), text)?;
            let jobs = [
                Job::laberinto("map check map", ""),
                Job::laberinto("play map --seed 1 --no-record", ""),
            ];
            let costs = bench.measure_together(7, &jobs)?;
            println!(
                "{side}×{side} {name:<15} check{}    check and start{}",
                costs[0], costs[1]
            );
        }
    }
    Ok(())
}
