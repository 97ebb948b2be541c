//! `maps/renames/`: a file for each time that a map was renamed, so that its games follow it.
//!
//! A journal keeps the name that its map had. The reports show the name that it has now.

use std::collections::HashMap;
use std::path::PathBuf;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::{self, Durability};
use super::{Store, StoreError, ids, map_file_names};
use crate::game::{Report, Score};
use crate::map::Map;
use crate::text;

const VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rename {
    version: u32,
    old: String,
    new: String,
    /// Of the map, when it was renamed.
    #[serde(rename = "layout")]
    fingerprint: u64,
    at: Timestamp,
}

/// Knows what each map of a stored game is called now.
pub struct CurrentNames {
    /// By the key of the old name, the oldest first.
    renames: HashMap<String, Vec<Rename>>,
    /// By fingerprint, the user's maps whose file was named after another name. Before format 3, that
    /// was the only trace of a rename.
    renamed_files: HashMap<u64, (PathBuf, String)>,
}

impl CurrentNames {
    /// Gives `report` the current name of its map. Returns the old name, if it has changed.
    pub fn update(&self, report: &mut Report) -> Option<String> {
        let Score::Maze(score) = &mut report.score else {
            return None;
        };
        let deal = &mut score.deal;
        let name = self
            .by_renames(&deal.map, deal.fingerprint, report.finished_at)
            .or_else(|| self.by_file(&deal.map, deal.fingerprint))?;
        Some(std::mem::replace(&mut deal.map, name.to_owned()))
    }

    /// Follows the map from its first rename to its last.
    fn by_renames(&self, name: &str, fingerprint: u64, played_at: Timestamp) -> Option<&str> {
        if self.renames.is_empty() {
            return None;
        }
        let mut rename = match self.next_rename(name, fingerprint, played_at) {
            Some(rename) => rename,
            // A saved game may be finished after its map was renamed.
            None => self.last_rename_of_drawing(name, fingerprint)?,
        };
        while let Some(later) = self.next_rename(&rename.new, rename.fingerprint, rename.at) {
            rename = later;
        }
        Some(&rename.new)
    }

    /// The first time after `since` that the map called `name` was renamed.
    ///
    /// The name may have gone to another map meanwhile, or to one on another computer. So a rename of
    /// the same drawing is preferred. If there is none, the drawing was edited, and the time decides.
    fn next_rename(&self, name: &str, fingerprint: u64, since: Timestamp) -> Option<&Rename> {
        let all = self.renames_of(name);
        let later = &all[all.partition_point(|rename| rename.at <= since)..];
        let of_this_drawing = later
            .iter()
            .find(|rename| rename.fingerprint == fingerprint);
        of_this_drawing.or(later.first())
    }

    fn last_rename_of_drawing(&self, name: &str, fingerprint: u64) -> Option<&Rename> {
        let mut all = self.renames_of(name).iter();
        all.rfind(|rename| rename.fingerprint == fingerprint)
    }

    /// The oldest first.
    fn renames_of(&self, name: &str) -> &[Rename] {
        self.renames
            .get(&text::key(name))
            .map_or(&[], Vec::as_slice)
    }

    fn by_file(&self, name: &str, fingerprint: u64) -> Option<&str> {
        let (file, current) = self.renamed_files.get(&fingerprint)?;
        map_file_names::is_named_after(file, name).then_some(current)
    }
}

impl Store {
    fn renames_folder(&self) -> PathBuf {
        self.maps_folder().join("renames")
    }

    /// `map` has its new name already.
    pub fn note_rename(&self, old: &str, map: &Map) -> Result<(), StoreError> {
        let rename = Rename {
            version: VERSION,
            old: old.to_owned(),
            new: map.name().to_owned(),
            fingerprint: map.fingerprint(),
            at: Timestamp::now(),
        };
        files::write_document(
            &ids::spare_path(&self.renames_folder(), "rename"),
            Durability::Synced,
            &rename,
        )
    }

    pub fn current_names(&self) -> CurrentNames {
        let read = |path: &PathBuf| {
            files::read_document(path, VERSION, |rename: &Rename| rename.version).ok()
        };
        let mut all: Vec<Rename> = files::paths_in(&self.renames_folder())
            .iter()
            .filter_map(read)
            .collect();
        all.sort_by_key(|rename| rename.at);
        let mut renames: HashMap<String, Vec<Rename>> = HashMap::new();
        for rename in all {
            renames
                .entry(text::key(&rename.old))
                .or_default()
                .push(rename);
        }
        let mut renamed_files = HashMap::new();
        for entry in self.collection().maps {
            if let Some(file) = entry.origin.file()
                && !map_file_names::is_named_after(&file.path, entry.map.name())
            {
                renamed_files.insert(
                    entry.map.fingerprint(),
                    (file.path.clone(), entry.map.name().to_owned()),
                );
            }
        }
        CurrentNames {
            renames,
            renamed_files,
        }
    }
}
