//! `ratings.ron`: how the explorer fared on the user's maps, so that the picker opens at once.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::files::{self, Worth};
use super::{Store, StoreError};
use crate::map::Map;
use crate::maze::explorer::rating::{Difficulty, Rating};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Ratings {
    version: u32,
    /// Wins and games against the classic bot, by fingerprint.
    layouts: BTreeMap<u64, (usize, usize)>,
}

impl Ratings {
    pub(super) fn difficulty(&self, map: &Map) -> Option<Difficulty> {
        self.layouts.get(&map.fingerprint()).map(|&(won, games)| Difficulty::of(won, games))
    }
}

impl Store {
    fn ratings_path(&self) -> PathBuf {
        self.root.join("ratings.ron")
    }

    /// Gives nothing if the file belongs to a newer release.
    pub(super) fn ratings(&self) -> Option<Ratings> {
        match files::read_document(&self.ratings_path(), 1, |ratings: &Ratings| ratings.version) {
            Err(StoreError::Newer { .. }) => None,
            read => Some(read.unwrap_or(Ratings { version: 1, layouts: BTreeMap::new() })),
        }
    }

    /// Keeps each map's rating of the most games. Losing one costs only a word in the picker.
    pub fn keep_ratings(&self, rated: &[(&Map, &Rating)]) {
        let (Some(mut ratings), true) = (self.ratings(), self.is_recording && !rated.is_empty())
        else {
            return;
        };
        for (map, rating) in rated {
            let kept = ratings.layouts.entry(map.fingerprint()).or_default();
            if kept.1 <= rating.games() {
                *kept = (rating.won, rating.games());
            }
        }
        _ = files::write_document(&self.ratings_path(), Worth::Cache, &ratings);
    }
}
