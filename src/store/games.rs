//! `games/`: the journals of finished games.

use std::path::{Path, PathBuf};

use super::seen::NewFacts;
use super::{Journal, JournalContents, Store, StoreError, files, ids};
use crate::game::{Gains, PlayedGame, Report};

/// A game whose journal could not be written.
pub(super) struct Unsaved {
    journal: Journal,
    played: PlayedGame,
}

impl Store {
    pub(super) fn finished_folder(&self) -> PathBuf {
        self.root.join("games")
    }

    /// Records the end of a game, and gives `report` its ID. After an error, `retry` goes on trying.
    pub fn finish(
        &self,
        mut journal: Journal,
        played: &PlayedGame,
        report: &mut Report,
    ) -> Result<Gains, StoreError> {
        // A finished journal with the same ID may have arrived from another computer meanwhile.
        let is_id_taken = ids::path(&self.finished_folder(), journal.id()).exists();
        let forked = if is_id_taken {
            self.fork(&mut journal, played)
        } else {
            Ok(())
        };
        report.id = Some(journal.id().to_owned());
        journal.set_end(report.clone());
        let filed = forked.and_then(|()| self.file_away(&mut journal, played, report));
        if filed.is_err() {
            self.unsaved.borrow_mut().push(Unsaved {
                journal,
                played: played.clone(),
            });
        }
        filed
    }

    /// Puts an unfinished game on the disk. After an error, `retry` goes on trying.
    pub fn leave(&self, mut journal: Journal, played: PlayedGame) -> Result<(), StoreError> {
        let synced = journal.sync(played.plays());
        if synced.is_err() {
            self.unsaved.borrow_mut().push(Unsaved { journal, played });
        }
        synced
    }

    /// Tries again to store the games that could not be stored. Returns how many are left.
    pub fn retry(&self) -> usize {
        let mut unsaved = self.unsaved.borrow_mut();
        unsaved.retain_mut(|Unsaved { journal, played }| match journal.end().cloned() {
            Some(report) => self.file_away(journal, played, &report).is_err(),
            None => journal.sync(played.plays()).is_err(),
        });
        unsaved.len()
    }

    /// Completes a finish that another process began.
    pub(super) fn finish_cut_off(
        &self,
        mut journal: Journal,
        contents: &JournalContents,
    ) -> Result<(), StoreError> {
        let Some(mut report) = contents.report() else {
            return Ok(());
        };
        if journal.end().is_some() {
            self.file_away(&mut journal, &contents.played, &report)?;
        } else {
            self.finish(journal, &contents.played, &mut report)?;
        }
        Ok(())
    }

    /// Adds a game to the history, and moves its journal among the finished ones.
    fn file_away(
        &self,
        journal: &mut Journal,
        played: &PlayedGame,
        report: &Report,
    ) -> Result<Gains, StoreError> {
        journal.sync(played.plays())?;
        if journal.was_resumed() {
            self.keep_ending(journal.id(), journal.path())?;
        }
        let _lock = self.lock();
        let folder = self.finished_folder();
        let path = ids::path(&folder, journal.id());
        if path.exists() {
            // No file is ever replaced. A second ending of one game is kept, but only the first counts.
            journal.move_to(&ids::spare_path(&folder, journal.id()))?;
            return Ok(Gains::default());
        }
        let mut progress = self.progress_while_locked();
        self.append_to_history(report)?;
        journal.move_to(&path)?;
        let gains = progress.add(report);
        let mut facts = NewFacts::default();
        facts.add_finished(&report.score);
        self.keep_facts(facts);
        self.keep_progress(&progress, self.stamp_games());
        Ok(gains)
    }

    /// Reads the journal of game `id`, finished or not.
    pub fn journal_of(&self, id: &str) -> Result<JournalContents, StoreError> {
        self.part_endings();
        self.read_journal(&self.locate(id)?)
    }

    /// A journal that lies among the finished games is damaged if its game is not over.
    pub(super) fn read_journal(&self, path: &Path) -> Result<JournalContents, StoreError> {
        let contents =
            JournalContents::read_data_file(path)?.ok_or(StoreError::damaged(path, 1))?;
        if path.starts_with(self.open_folder()) || contents.played.is_over() {
            Ok(contents)
        } else {
            Err(StoreError::damaged(path, contents.lines + 1))
        }
    }

    /// The journal file of game `id`, finished or not.
    pub fn locate(&self, id: &str) -> Result<PathBuf, StoreError> {
        if !ids::is_id(id) {
            return Err(StoreError::NoSuchGame { id: id.to_owned() });
        }
        for folder in [self.finished_folder(), self.open_folder()] {
            let path = ids::path(&folder, id);
            // A damaged journal has no ID inside. It is found by its name, so that its damage is reported.
            if path.exists() && JournalContents::id_in(&path).is_none_or(|inside| inside == id) {
                return Ok(path);
            }
        }
        // The journal may have been renamed. A file that is named after a listed game need not be opened.
        let listed = self.listed_ids();
        let is_listed = |path: &PathBuf| {
            path.file_stem()
                .is_some_and(|stem| listed.contains(&*stem.to_string_lossy()))
        };
        let mut paths = files::paths_in(&self.finished_folder());
        paths.retain(|path| !is_listed(path));
        paths.extend(files::paths_in(&self.open_folder()));
        match paths
            .into_iter()
            .find(|path| JournalContents::id_in(path).as_deref() == Some(id))
        {
            Some(path) => Ok(path),
            None if listed.contains(id) => Err(StoreError::JournalGone { id: id.to_owned() }),
            None => Err(StoreError::NoSuchGame { id: id.to_owned() }),
        }
    }

    /// Whether `name` is the ID of a game whose journal has its usual name. It opens no file.
    pub fn has_game_named(&self, name: &str) -> bool {
        let folders = [self.finished_folder(), self.open_folder()];
        ids::is_id(name)
            && folders
                .iter()
                .any(|folder| ids::path(folder, name).exists())
    }
}
