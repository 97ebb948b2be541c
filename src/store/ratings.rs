//! `ratings.ron`: how the explorer fared on the user's maps, so that the picker opens at once.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::files::{self, Worth};
use super::{Store, StoreError};
use crate::map::{Map, bundled};
use crate::maze::BotKind;
use crate::maze::explorer::rating::{Difficulty, Rating};

const VERSION: u32 = 2;

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ratings {
    version: u32,
    /// Wins and games against the classic bot, by fingerprint.
    #[serde(rename = "layouts")]
    classic: BTreeMap<u64, (usize, usize)>,
    /// Format 1 lacks it.
    #[serde(default)]
    hunter: BTreeMap<u64, (usize, usize)>,
}

impl Ratings {
    /// Absent until the map has been rated against `bot`.
    pub fn difficulty(&self, map: &Map, bot: BotKind) -> Option<Difficulty> {
        let bundled = bundled::find(map.fingerprint()).map(|(_, bundled)| bundled);
        let (rated, won) = match bot {
            BotKind::Off => return Some(Difficulty::Easy),
            BotKind::Classic => (&self.classic, bundled.map(|it| it.against_classic)),
            BotKind::Hunter => (&self.hunter, bundled.map(|it| it.against_hunter)),
        };
        let (won, games) = won.map(|won| (won, 1000)).or(rated.get(&map.fingerprint()).copied())?;
        Some(Difficulty::of(won, games))
    }
}

impl Store {
    fn ratings_path(&self) -> PathBuf {
        self.root.join("ratings.ron")
    }

    fn stored_ratings(&self) -> Result<Ratings, StoreError> {
        files::read_document(&self.ratings_path(), VERSION, |ratings: &Ratings| ratings.version)
    }

    pub fn ratings(&self) -> Ratings {
        self.stored_ratings().unwrap_or_default()
    }

    /// Keeps each map's rating of the most games. Losing one costs only a word in the picker.
    /// `rated` is left untouched if nothing is being recorded, since each may cost a measurement.
    pub fn keep_ratings<'a>(&self, rated: impl IntoIterator<Item = (&'a Map, BotKind, Rating)>) {
        let rated = if self.is_recording { Vec::from_iter(rated) } else { Vec::new() };
        if rated.is_empty() {
            return;
        }
        let stored = self.stored_ratings();
        if matches!(stored, Err(StoreError::Newer { .. })) {
            return;
        }
        let mut ratings = Ratings { version: VERSION, ..stored.unwrap_or_default() };
        for (map, bot, rating) in rated {
            let rated = match bot {
                BotKind::Off => continue,
                BotKind::Classic => &mut ratings.classic,
                BotKind::Hunter => &mut ratings.hunter,
            };
            let kept = rated.entry(map.fingerprint()).or_default();
            if kept.1 <= rating.games() {
                *kept = (rating.won, rating.games());
            }
        }
        _ = files::write_document(&self.ratings_path(), Worth::Cache, &ratings);
    }
}
