//! The maps built into the program, easiest first. Scripts rely on their numbers.

use super::{Map, read};

/// Each file, with the games in a thousand that the explorer wins on it against the classic
/// bot. A test measures them again.
const MAPS: [(&str, usize); 9] = [
    (include_str!("../../maps/patio.ron"), 999),
    (include_str!("../../maps/columnas.ron"), 990),
    (include_str!("../../maps/anillo.ron"), 990),
    (include_str!("../../maps/camara.ron"), 980),
    (include_str!("../../maps/mercado.ron"), 975),
    (include_str!("../../maps/espiral.ron"), 980),
    (include_str!("../../maps/islas.ron"), 982),
    (include_str!("../../maps/catacumbas.ron"), 960),
    (include_str!("../../maps/minotauro.ron"), 892),
];

fn read(text: &str) -> Map {
    read::from_bytes(text.as_bytes(), "").check().expect("a test checks every bundled map")
}

pub fn first() -> Map {
    read(MAPS[0].0)
}

pub fn all() -> impl Iterator<Item = (Map, usize)> {
    MAPS.into_iter().map(|(text, won)| (read(text), won))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_valid_with_no_warning_and_written_as_export_writes_it() {
        for (text, _) in MAPS {
            let map = read(text);
            assert_eq!((read::to_ron(&map), map.warnings), (text.to_owned(), vec![]));
        }
    }
}
