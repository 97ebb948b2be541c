//! `games/seen/`: the deals that the user has seen, where no journal tells of it.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files;
use super::{Store, StoreError, format, ids};
use crate::game::DealId;
use crate::stats::{Glimpse, History};

const MOST_OLD_FILE_BYTES: usize = 64 << 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Seen {
    version: u32,
    at: Timestamp,
    deals: Vec<Deal>,
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Deal(#[serde(with = "format::DealId")] DealId);

impl Store {
    pub(super) fn seen_folder(&self) -> PathBuf {
        self.finished_folder().join("seen")
    }

    /// From now on, a game of `deal` is practice.
    pub fn note_glimpse(&self, deal: DealId) -> Result<(), StoreError> {
        if !self.is_recording || self.read_history().knows(deal) {
            return Ok(());
        }
        self.write_seen(vec![Deal(deal)])
    }

    /// Each file has a name of its own, so a merge overwrites none.
    fn write_seen(&self, deals: Vec<Deal>) -> Result<(), StoreError> {
        let seen = Seen {
            version: format::VERSION,
            at: Timestamp::now(),
            deals,
        };
        self.write_or_retry(ids::spare_path(&self.seen_folder(), "seen"), &seen)
    }

    /// Reads the files that are not in `known_files`, and adds them to it.
    pub(super) fn new_glimpses(&self, known_files: &mut HashSet<PathBuf>) -> Vec<Glimpse> {
        let mut glimpses = Vec::new();
        for path in files::paths_in(&self.seen_folder()) {
            if known_files.insert(path.clone())
                && let Ok(Seen { at, deals, .. }) =
                    files::read_document(&path, format::VERSION, |seen: &Seen| seen.version)
            {
                glimpses.extend(deals.into_iter().map(|Deal(deal)| Glimpse { deal, at }));
            }
        }
        glimpses
    }

    fn format_3_folder(&self) -> PathBuf {
        self.root.join("seen")
    }

    /// Format 3 had a line for every deal, such as `maze 57918 67 played`. This gives those that no journal explains.
    pub(super) fn glimpses_of_format_3(&self, history: &History) -> Vec<Glimpse> {
        let mut glimpses = Vec::new();
        for name in files::all_names_in(&self.format_3_folder()) {
            let bytes = files::read_start(&self.format_3_folder().join(name), MOST_OLD_FILE_BYTES);
            for (deal, fact) in String::from_utf8_lossy(&bytes.unwrap_or_default())
                .lines()
                .filter_map(old_fact)
            {
                let is_explained =
                    history.has_game_of(deal) || (fact == "played" && self.is_in_play(deal));
                if !is_explained {
                    glimpses.push(Glimpse {
                        deal,
                        at: Timestamp::now(),
                    });
                }
            }
        }
        glimpses
    }

    /// Moves what format 3 knew to where a merge carries it.
    pub(super) fn upgrade_seen(&self) -> Result<(), StoreError> {
        let folder = self.format_3_folder();
        if !folder.is_dir() {
            return Ok(());
        }
        let glimpses = self.glimpses_of_format_3(&self.read_history());
        if !glimpses.is_empty() {
            self.write_seen(glimpses.iter().map(|glimpse| Deal(glimpse.deal)).collect())?;
        }
        fs::remove_dir_all(&folder).map_err(StoreError::writing(&folder))
    }
}

fn old_fact(line: &str) -> Option<(DealId, &str)> {
    match line.split(' ').collect::<Vec<_>>()[..] {
        ["maze", fingerprint, seed, fact, ..] => {
            let (fingerprint, seed) = (fingerprint.parse().ok()?, seed.parse().ok()?);
            Some((DealId::Maze { fingerprint, seed }, fact))
        }
        ["hotcold", seed, fact, ..] => Some((
            DealId::HotCold {
                seed: seed.parse().ok()?,
            },
            fact,
        )),
        _ => None,
    }
}
