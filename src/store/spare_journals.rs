//! `games/endings/`: a second copy of each game that was finished after being saved.
//!
//! A save can be finished on two computers. Both journals then have one name, so merging the folders
//! overwrites one. The copies here are named after their contents, so both survive.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::files::{self, Durability};
use super::{Store, StoreError};
use crate::chance;
use crate::stats::StoredGame;

impl Store {
    pub(super) fn spare_journals_folder(&self) -> PathBuf {
        self.finished_folder().join("endings")
    }

    /// Copies the finished journal of game `id`, as `ID.HASH.ron`.
    pub(super) fn keep_spare_journal(&self, id: &str, journal: &Path) -> Result<(), StoreError> {
        let bytes = fs::read(journal).map_err(StoreError::reading(journal))?;
        let hash = chance::fingerprint(bytes.iter().copied()) as u32;
        let path = self
            .spare_journals_folder()
            .join(format!("{id}.{hash:08x}.ron"));
        files::write_atomically(&path, Durability::Synced, &bytes)
            .map_err(StoreError::writing(&path))
    }

    /// The games that were finished more than once. The first result keeps the ID. Each later one is a game of
    /// its own, and its ID comes from the name of its copy.
    pub(super) fn games_finished_twice(&self) -> Vec<StoredGame> {
        let mut copies: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
        for path in files::paths_in(&self.spare_journals_folder()) {
            if let Some((id, _hash)) = stem_of(&path).split_once('.') {
                copies.entry(id.to_owned()).or_default().push(path);
            }
        }
        let mut games = Vec::new();
        for paths in copies.values().filter(|paths| paths.len() > 1) {
            let read = |path: &PathBuf| Some((self.read_finished(path).ok()?, stem_of(path)));
            let mut results: Vec<(StoredGame, String)> = paths.iter().filter_map(read).collect();
            results.sort_by_key(|(game, stem)| (game.report.finished_at, stem.len()));
            results.dedup_by_key(|(game, _)| game.report.finished_at);
            for (game, stem) in results.iter_mut().skip(1) {
                game.report.id = Some(stem.replace('.', ""));
            }
            games.extend(results.into_iter().map(|(game, _)| game));
        }
        games
    }
}

fn stem_of(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}
