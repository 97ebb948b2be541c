//! The maps built into the program, easiest first. Scripts rely on their numbers.

use super::{Map, read};

pub struct Bundled {
    file: &'static str,
    pub fingerprint: u64,
    /// The games in a thousand that the explorer wins. A test measures them again.
    pub against_classic: usize,
    pub against_hunter: usize,
}

macro_rules! bundled {
    ($name:literal, $fingerprint:literal, $classic:literal, $hunter:literal) => {
        Bundled {
            file: include_str!(concat!("../../maps/", $name, ".ron")),
            fingerprint: $fingerprint,
            against_classic: $classic,
            against_hunter: $hunter,
        }
    };
}

pub static MAPS: [Bundled; 9] = [
    bundled!("patio", 0xed08f5231fc1999f, 999, 757),
    bundled!("columnas", 0x61e8a296dea72091, 990, 850),
    bundled!("anillo", 0xe1367f4da9623ff4, 989, 766),
    bundled!("camara", 0xb3eccc9df7230a6, 982, 711),
    bundled!("mercado", 0xb2d325a89d964a67, 973, 637),
    bundled!("espiral", 0x14679e3e115e3463, 974, 680),
    bundled!("islas", 0x96ae690d9c0028c6, 979, 578),
    bundled!("catacumbas", 0xf78dc60f389c430e, 951, 547),
    bundled!("minotauro", 0x8c3aa7df16c6b895, 892, 309),
];

impl Bundled {
    pub fn map(&self) -> Map {
        read::from_bytes(self.file.as_bytes(), "", &read::Letters::default())
            .check()
            .expect("a test checks every bundled map")
    }
}

/// The bundled map with this drawing, and its number.
pub fn find(fingerprint: u64) -> Option<(usize, &'static Bundled)> {
    (1..)
        .zip(&MAPS)
        .find(|(_, bundled)| bundled.fingerprint == fingerprint)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_valid_with_no_warning_and_written_as_export_writes_it() {
        for bundled in &MAPS {
            let map = bundled.map();
            assert_eq!(
                (&*read::to_ron(&map), map.fingerprint()),
                (bundled.file, bundled.fingerprint)
            );
            assert_eq!(map.warnings, []);
        }
    }
}
