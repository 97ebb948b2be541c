//! Maps: tiles, file formats, checks, starts and the generator.

mod blockade;
pub mod bundled;
mod dealer;
mod error;
#[cfg(test)]
pub mod examples;
pub mod generator;
pub mod name;
pub mod read;
mod regions;
mod start;
mod survey;
mod tile;

pub use dealer::Dealer;
pub use error::{MapError, Warning};
pub use survey::Survey;
pub use tile::{Drawing, Piece, Tile};

use crate::chance;

/// The most rows, and the most columns, of a map.
pub const MAX_SIDE: usize = 512;

/// A map that can be played. Only `UncheckedMap::check` makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    name: String,
    required_gold: usize,
    drawing: Drawing,
    fingerprint: u64,
    pub warnings: Vec<Warning>,
}

impl Map {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn required_gold(&self) -> usize {
        self.required_gold
    }

    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// A fingerprint of everything but the name. Personal bests and ratings belong to it.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }
}

/// As much of a map as could be read. It may break the rules of a valid map.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct UncheckedMap {
    pub name: String,
    /// Absent means all the gold that can be reached.
    pub required_gold: Option<usize>,
    pub drawing: Option<Drawing>,
    pub errors: Vec<MapError>,
    pub warnings: Vec<Warning>,
    /// The letters that the user gave for reading it.
    pub letters: read::Letters,
    /// Present if the user has to say what some of its characters stand for.
    pub doubt: Option<read::Doubt>,
}

impl UncheckedMap {
    pub fn new(name: &str, required_gold: Option<usize>, drawing: Drawing) -> Self {
        Self {
            name: name.to_owned(),
            required_gold,
            drawing: Some(drawing),
            ..Self::default()
        }
    }

    pub fn unreadable(name: &str, error: MapError) -> Self {
        Self {
            name: name.to_owned(),
            errors: vec![error],
            ..Self::default()
        }
    }

    /// Overrides the name or the gold that the file gave. A bad gold line then no longer matters.
    pub fn relabel(&mut self, name: Option<&str>, required_gold: Option<usize>) {
        if let Some(name) = name {
            self.name = name.to_owned();
        }
        if required_gold.is_some() {
            self.required_gold = required_gold;
            self.errors.retain(|error| {
                !matches!(
                    error,
                    MapError::BadGoldLine { .. } | MapError::TwoGoldLines { .. }
                )
            });
        }
    }

    /// Whether it has a drawing that is not in doubt.
    pub fn is_read(&self) -> bool {
        self.drawing.is_some() && self.doubt.is_none()
    }

    /// For a file of the collection. Its games were played with wall in its blanks, so they stay wall.
    pub fn with_blanks_as_wall(mut self) -> Self {
        if let Some(&MapError::UnclearBlanks { count, at }) = self.errors.last() {
            self.errors.pop();
            self.doubt = None;
            self.warnings.push(Warning::BlankAsWall { count, at });
        }
        self
    }

    /// Checks every rule of a valid map. One that breaks any comes back with its errors.
    pub fn check(mut self) -> Result<Map, Box<Self>> {
        if let Err(error) = name::check(&self.name) {
            self.errors.push(error);
        }
        self.name = name::tidy(&self.name);
        // The other faults of a drawing that is in doubt might not be real.
        let (Some(drawing), None) = (&self.drawing, &self.doubt) else {
            return Err(Box::new(self));
        };
        let survey = Survey::new(drawing);
        let required_gold = self
            .required_gold
            .unwrap_or_else(|| survey.reachable_gold());
        self.errors.extend(survey.errors(required_gold));
        if !self.errors.is_empty() {
            return Err(Box::new(self));
        }
        let Self {
            name, mut warnings, ..
        } = self;
        if self.required_gold.is_none() {
            warnings.push(Warning::NoGoldLine {
                required: required_gold,
            });
        }
        warnings.extend(survey.warnings(required_gold));
        let fingerprint = fingerprint(drawing, required_gold);
        Ok(Map {
            name,
            required_gold,
            drawing: drawing.clone(),
            fingerprint,
            warnings,
        })
    }
}

/// Stored games hold this number, so the way in which it is made must never change.
fn fingerprint(drawing: &Drawing, required_gold: usize) -> u64 {
    let mut bytes = Vec::new();
    bytes.extend((required_gold as u32).to_le_bytes());
    bytes.extend((drawing.area().width as u32).to_le_bytes());
    bytes.extend(drawing.values().map(|piece| piece.symbol() as u8));
    chance::fingerprint(bytes)
}

impl From<Map> for UncheckedMap {
    fn from(map: Map) -> Self {
        let Map {
            name,
            required_gold,
            drawing,
            warnings,
            ..
        } = map;
        Self {
            warnings,
            ..Self::new(&name, Some(required_gold), drawing)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::examples::map;

    #[test]
    fn the_fingerprint_tells_edits_apart() {
        assert_ne!(
            map("OOOOSG", 1).fingerprint(),
            map("OOOOSG", 0).fingerprint()
        );
        assert_ne!(
            map("OOOOSG", 1).fingerprint(),
            map("OOOOGS", 1).fingerprint()
        );
    }
}
