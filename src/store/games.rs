//! `games/`: the journals of finished games.

use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::{Journal, JournalContents, Store, StoreError, files, ids};
use crate::game::{FinishedGame, Gains, PlayedGame, Report};
use crate::stats::StoredGame;

/// A game whose journal could not be written.
pub(super) struct Unsaved {
    journal: Journal,
    played: PlayedGame,
}

impl Store {
    pub(super) fn finished_folder(&self) -> PathBuf {
        self.root.join("games")
    }

    /// Records the end of a game. `report` gets its ID, its time and its rank. After an error, `retry` goes on trying.
    pub fn finish(
        &self,
        journal: Journal,
        played: &PlayedGame,
        report: &mut Report,
    ) -> Result<Gains, StoreError> {
        // The time is taken under the lock, so that every window agrees on which game ended first.
        let _lock = self.lock();
        report.finished_at = Timestamp::now();
        let gains = self.end(journal, played, report)?;
        if let Some(judged) = report
            .id
            .as_ref()
            .and_then(|id| self.read_history().report(id))
        {
            *report = judged;
        }
        Ok(gains)
    }

    /// The caller holds the lock.
    fn end(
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
            Some(report) => {
                let _lock = self.lock();
                self.file_away(journal, played, &report).is_err()
            }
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
        let _lock = self.lock();
        if journal.end().is_some() {
            self.file_away(&mut journal, &contents.played, &report)?;
        } else {
            self.end(journal, &contents.played, &mut report)?;
        }
        Ok(())
    }

    /// Adds a game to the history, and moves its journal among the finished ones. The caller holds the lock.
    fn file_away(
        &self,
        journal: &mut Journal,
        played: &PlayedGame,
        report: &Report,
    ) -> Result<Gains, StoreError> {
        // This comes first, or the game would be found in its journal and earn nothing here.
        self.catch_up();
        let mut gathered = self.gathered.borrow_mut();
        journal.sync(played.plays())?;
        if journal.was_resumed() {
            self.keep_spare_journal(journal.id(), journal.path())?;
        }
        let folder = self.finished_folder();
        let path = ids::path(&folder, journal.id());
        if path.exists() {
            // No file is ever replaced. A second result of one game is kept, but only the first counts.
            journal.move_to(&ids::spare_path(&folder, journal.id()))?;
            return Ok(Gains::default());
        }
        let game = StoredGame::new(report.clone());
        gathered.index.append(&game)?;
        journal.move_to(&path)?;
        Ok(gathered.history.add(game))
    }

    /// The game `id`, with the report that the history gives it.
    pub fn finished_game(&self, id: &str) -> Result<FinishedGame, StoreError> {
        let Some(report) = self.read_history().report(id) else {
            return Err(self.why_not_finished(id));
        };
        let is_this_ending = |contents: &JournalContents| {
            contents.played.is_over()
                && id.starts_with(contents.id())
                && contents.finished_at() == report.finished_at
        };
        // The journal may have been renamed, or overwritten by another result of its game.
        let usual = self.read_journal(&usual_path(&self.finished_folder(), id)?);
        let contents = match usual {
            Ok(contents) if is_this_ending(&contents) => contents,
            _ => match self.other_journals().find(is_this_ending) {
                Some(contents) => contents,
                None => {
                    let damage = usual.err().filter(|error| !error.is_absence());
                    return Err(damage.unwrap_or(StoreError::JournalGone { id: id.to_owned() }));
                }
            },
        };
        let played = if report.score.occasion().is_repeat {
            contents.played.as_practice()
        } else {
            contents.played
        };
        Ok(FinishedGame {
            played,
            report,
            traces: contents.traces,
        })
    }

    /// Every journal that is not named after a finished game.
    fn other_journals(&self) -> impl Iterator<Item = JournalContents> {
        let history = self.read_history();
        let mut paths = files::paths_in(&self.finished_folder());
        paths.retain(|path| {
            history
                .report(&path.file_stem().unwrap_or_default().to_string_lossy())
                .is_none()
        });
        paths.extend(files::paths_in(&self.spare_journals_folder()));
        paths.extend(files::paths_in(&self.open_folder()));
        paths
            .into_iter()
            .filter_map(|path| self.read_journal(&path).ok())
    }

    /// Why the history has no game `id`.
    pub fn why_not_finished(&self, id: &str) -> StoreError {
        if !self.copies_of(id).is_empty() {
            return StoreError::NotOver { id: id.to_owned() };
        }
        // A damaged journal has no ID inside. It is found by its name, so that its damage is reported.
        for folder in [self.finished_folder(), self.open_folder()] {
            if let Err(error) = usual_path(&folder, id).and_then(|path| self.read_journal(&path))
                && !error.is_absence()
            {
                return error;
            }
        }
        StoreError::NoSuchGame { id: id.to_owned() }
    }

    pub(super) fn read_finished(&self, path: &Path) -> Result<StoredGame, StoreError> {
        let contents = self.read_journal(path)?;
        contents
            .stored_game()
            .ok_or(StoreError::damaged(path, contents.lines + 1))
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

    /// Whether `name` is the ID of a game whose journal has its usual name. It opens no file.
    pub fn has_game_named(&self, name: &str) -> bool {
        let folders = [self.finished_folder(), self.open_folder()];
        ids::is_id(name)
            && folders
                .iter()
                .any(|folder| ids::path(folder, name).exists())
    }
}

/// `id` may be anything that a user typed.
fn usual_path(folder: &Path, id: &str) -> Result<PathBuf, StoreError> {
    if ids::is_id(id) {
        Ok(ids::path(folder, id))
    } else {
        Err(StoreError::NoSuchGame { id: id.to_owned() })
    }
}
