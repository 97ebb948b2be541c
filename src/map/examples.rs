//! Maps for tests: drawn in a line, or random.

use proptest::prelude::*;

use super::{Drawing, Map, Piece, Survey, UncheckedMap};
use crate::grid::Grid;

/// Rows separated by spaces.
pub fn drawing(rows: &str) -> Drawing {
    let parse = |row: &str| {
        row.chars()
            .map(|c| Piece::parse(c).unwrap())
            .collect::<Vec<_>>()
    };
    Grid::from_rows(
        &rows.split_whitespace().map(parse).collect::<Vec<_>>(),
        Piece::Wall,
    )
}

pub fn map(rows: &str, required: usize) -> Map {
    UncheckedMap::new("Prueba", Some(required), drawing(rows))
        .check()
        .unwrap()
}

/// Small, ragged, with pockets and loops, and no pins.
pub fn any_drawing() -> impl Strategy<Value = Drawing> {
    prop_oneof![
        "([O]{0,2}[OOOO##GS?]{4,8} ){1,8}",
        "((O|O|O|O|O|O|O|O|#|#|#|G|G|S|\\?){7,9} ){3,9}"
    ]
    .prop_map(|rows| drawing(&rows))
}

/// A valid map, sometimes with pins.
pub fn any_map() -> impl Strategy<Value = Map> {
    (any_drawing(), 0..200usize, 0..200usize, 0..6usize).prop_filter_map(
        "the drawing has no start",
        |(mut drawing, player, bot, required)| {
            for (place, pin) in [(player, Piece::Player), (bot, Piece::Bot)] {
                if let Some(pos) = drawing.area().cells().nth(place) {
                    drawing[pos] = pin;
                }
            }
            let required = required.min(Survey::new(&drawing).reachable_gold());
            UncheckedMap::new("Prueba", Some(required), drawing)
                .check()
                .ok()
        },
    )
}
