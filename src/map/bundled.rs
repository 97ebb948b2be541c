//! The maps built into the program, easiest first. Scripts rely on their numbers.

use super::{Map, file};

/// Each file, with the whole percentage of games that the explorer wins on it against the classic
/// bot. A test measures them again.
const MAPS: [(&str, usize); 1] = [(include_str!("../../maps/patio.ron"), 99)];

fn read(text: &str) -> Map {
    file::read(text.as_bytes(), "").review().map.expect("a test checks every bundled map")
}

pub fn first() -> Map {
    read(MAPS[0].0)
}

pub fn all() -> impl Iterator<Item = (Map, usize)> {
    MAPS.into_iter().map(|(text, won)| (read(text), won))
}
