//! `games/endings/`: a second copy of each game that was finished after being saved.
//!
//! A save can be finished on two computers. Both journals then have one name, so merging the folders
//! overwrites one. The copies here are named after their contents, so both survive.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::files::{self, Durability};
use super::{JournalContents, Store, StoreError, ids, journal};
use crate::chance;
use crate::game::{FinishedGame, Report};

impl Store {
    pub(super) fn endings_folder(&self) -> PathBuf {
        self.finished_folder().join("endings")
    }

    /// Copies the finished journal of game `id`, as `ID.HASH.ron`.
    pub(super) fn keep_ending(&self, id: &str, journal: &Path) -> Result<(), StoreError> {
        let bytes = fs::read(journal).map_err(StoreError::reading(journal))?;
        let hash = chance::fingerprint(bytes.iter().copied()) as u32;
        let path = self.endings_folder().join(format!("{id}.{hash:08x}.ron"));
        files::write_atomically(&path, Durability::Synced, &bytes)
            .map_err(StoreError::writing(&path))
    }

    /// Of the endings of one game, the first keeps the ID. Each other one becomes a practice game.
    pub(super) fn part_endings(&self) {
        if !self.is_recording || self.games_with_two_endings().is_empty() {
            return;
        }
        let _lock = self.lock();
        for (id, paths) in self.games_with_two_endings() {
            // If this fails, every copy is still there for the next time.
            _ = self.part(id, paths);
        }
    }

    fn games_with_two_endings(&self) -> BTreeMap<String, Vec<PathBuf>> {
        let mut endings: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
        for name in files::names_in(&self.endings_folder()) {
            if let [id, hash, "ron"] = name.to_string_lossy().split('.').collect::<Vec<_>>()[..]
                && ids::is_id(id)
                && ids::is_id(hash)
            {
                endings
                    .entry(id.to_owned())
                    .or_default()
                    .push(self.endings_folder().join(&name));
            }
        }
        endings.retain(|_, paths| paths.len() > 1);
        endings
    }

    fn part(&self, id: String, paths: Vec<PathBuf>) -> io::Result<()> {
        let mut endings = Vec::new();
        for path in paths {
            if let Ok(Some(game)) = self.read_journal(&path).map(JournalContents::into_finished) {
                endings.push((path, game));
            }
        }
        endings.sort_by_key(|(path, game)| (game.report.finished_at, path.clone()));
        let [(first, _), later @ ..] = &endings[..] else {
            return Ok(());
        };
        // Only a journal that has its copy here may be replaced.
        let usual_path = ids::path(&self.finished_folder(), &id);
        let usual = fs::read(&usual_path)?;
        if later
            .iter()
            .any(|(path, _)| fs::read(path).is_ok_and(|copy| copy == usual))
        {
            files::write_atomically(&usual_path, Durability::Synced, &fs::read(first)?)?;
        }
        for (path, game) in later {
            self.forget_line(&id)?;
            self.file_as_practice(path, game)?;
            fs::remove_file(path)?;
        }
        Ok(())
    }

    /// Its new ID comes from the name of the copy, so merging twice makes no second game.
    fn file_as_practice(&self, copy: &Path, game: &FinishedGame) -> io::Result<()> {
        let id = copy
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .replace('.', "");
        let path = ids::path(&self.finished_folder(), &id);
        let mut report = Report {
            id: Some(id),
            ..game.report.clone()
        };
        report.score.make_practice();
        let text = journal::whole_text(&game.played.as_practice(), &report);
        files::write_atomically(&path, Durability::Synced, text.as_bytes())
    }
}
