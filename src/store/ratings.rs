//! `ratings.ron`: how the explorer fared on the user's maps, so that the picker opens at once.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::files::{self, Durability};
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
        let fingerprint = map.fingerprint();
        let (won, games) = match (bot, bundled::find(fingerprint)) {
            (BotKind::Off, _) => return Some(Difficulty::Easy),
            (BotKind::Program, _) => return None,
            (BotKind::Classic, Some((_, bundled))) => (bundled.against_classic, 1000),
            (BotKind::Hunter, Some((_, bundled))) => (bundled.against_hunter, 1000),
            (BotKind::Classic, None) => *self.classic.get(&fingerprint)?,
            (BotKind::Hunter, None) => *self.hunter.get(&fingerprint)?,
        };
        Some(Difficulty::of(won, games))
    }
}

impl Store {
    fn ratings_path(&self) -> PathBuf {
        self.root.join("ratings.ron")
    }

    fn stored_ratings(&self) -> Result<Ratings, StoreError> {
        files::read_document(&self.ratings_path(), VERSION, |ratings: &Ratings| {
            ratings.version
        })
    }

    pub fn ratings(&self) -> Ratings {
        self.stored_ratings().unwrap_or_default()
    }

    /// For each map, the rating with the most games is kept.
    pub fn keep_ratings(&self, bot: BotKind, rated: &[(&Map, Rating)]) {
        if !self.is_recording || rated.is_empty() {
            return;
        }
        let mut ratings = match self.stored_ratings() {
            Ok(ratings) => ratings,
            Err(StoreError::Newer { .. }) => return,
            Err(_) => Ratings::default(),
        };
        ratings.version = VERSION;
        let by_fingerprint = match bot {
            BotKind::Off | BotKind::Program => return,
            BotKind::Classic => &mut ratings.classic,
            BotKind::Hunter => &mut ratings.hunter,
        };
        for (map, rating) in rated {
            let (won, games) = by_fingerprint.entry(map.fingerprint()).or_default();
            if *games <= rating.games() {
                *won = rating.won;
                *games = rating.games();
            }
        }
        // If this fails, the picker only lacks a word.
        _ = files::write_document(&self.ratings_path(), Durability::Unsynced, &ratings);
    }
}
