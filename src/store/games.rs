//! `games/`: the journals of finished games.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::format::Entry;
use super::{Journal, Recording, Store, StoreError, files, ids};
use crate::game::{Gains, Opening, Play, Report};

/// A journal that could not be written, and the report of its game if that is over.
pub(super) type Unsaved = (Journal, Option<Report>);

impl Store {
    pub(super) fn finished_folder(&self) -> PathBuf {
        self.root.join("games")
    }

    /// Records the end of a game, and gives `report` its ID. After an error, `retry` goes on trying.
    pub fn finish(
        &self,
        mut journal: Journal,
        opening: &Opening,
        report: &mut Report,
    ) -> Result<Gains, StoreError> {
        // A finished journal with its ID may have arrived from another computer meanwhile.
        let forked = if ids::path(&self.finished_folder(), journal.id()).exists() {
            journal.restart(opening.clone(), Some(self.claim_fresh(|id| self.is_free(id))))
        } else {
            Ok(())
        };
        report.id = Some(journal.id().to_owned());
        journal.append(&Entry::End(Box::new(report.clone().into())));
        forked.and_then(|()| self.file_away(&mut journal, report)).inspect_err(|_| {
            self.unsaved.borrow_mut().push((journal, Some(report.clone())));
        })
    }

    /// Puts an unfinished game on the disk. After an error, `retry` goes on trying.
    pub fn leave(&self, mut journal: Journal) -> Result<(), StoreError> {
        journal.sync().inspect_err(|_| self.unsaved.borrow_mut().push((journal, None)))
    }

    /// Tries again to store the games of this run that could not be. Returns how many are left.
    pub fn retry(&self) -> usize {
        let mut unsaved = self.unsaved.borrow_mut();
        unsaved.retain_mut(|(journal, report)| match report {
            Some(report) => self.file_away(journal, report).is_err(),
            None => journal.sync().is_err(),
        });
        unsaved.len()
    }

    /// Completes a finish that another process began.
    pub(super) fn finish_cut_off(
        &self,
        mut journal: Journal,
        recording: &Recording,
    ) -> Result<(), StoreError> {
        match (recording.report(), &recording.end) {
            (Some(mut report), None) => {
                self.finish(journal, &recording.opening, &mut report).map(drop)
            }
            (Some(report), Some(_)) => self.file_away(&mut journal, &report).map(drop),
            (None, _) => Ok(()),
        }
    }

    /// No file is ever replaced: a second ending of one game is kept beside the first, which alone counts.
    fn file_away(&self, journal: &mut Journal, report: &Report) -> Result<Gains, StoreError> {
        journal.sync()?;
        let (_lock, folder) = (self.lock(), self.finished_folder());
        let path = ids::path(&folder, journal.id());
        if path.exists() {
            return journal
                .move_to(&ids::path(&folder, &format!("{}_{}", journal.id(), ids::fresh())))
                .map(|()| Gains::default());
        }
        let mut progress = self.progress_while_locked();
        self.append_to_history(report)?;
        journal.move_to(&path)?;
        let gains = progress.add(report);
        self.keep_progress(&progress, self.stamp_games());
        Ok(gains)
    }

    /// Reads the journal of `id`, finished or not, handing each play to `visit`.
    pub fn recording(&self, id: &str, visit: impl FnMut(Play)) -> Result<Recording, StoreError> {
        self.read_journal(&self.locate(id)?, visit)
    }

    /// One among the finished games must be over.
    pub(super) fn read_journal(
        &self,
        path: &Path,
        visit: impl FnMut(Play),
    ) -> Result<Recording, StoreError> {
        let damaged = |line| StoreError::Damaged { path: path.to_owned(), line };
        let recording = Recording::read_data_file(path, visit)?.ok_or_else(|| damaged(1))?;
        if path.starts_with(self.open_folder()) || recording.playback.is_over() {
            Ok(recording)
        } else {
            Err(damaged(recording.lines + 1))
        }
    }

    /// The journal of `id`: under its own name if it is there, and otherwise under any.
    pub fn locate(&self, id: &str) -> Result<PathBuf, StoreError> {
        let (folders, id) = ([self.finished_folder(), self.open_folder()], id.to_owned());
        if !ids::is_id(&id) {
            return Err(StoreError::NoSuchGame { id });
        }
        // A damaged journal still answers to its name, so that its damage can be reported.
        let is_named = |path: &PathBuf| {
            path.exists() && Recording::id_in(path).is_none_or(|inside| inside == id)
        };
        let in_folder = |folder: &PathBuf| {
            let mut all = files::names_in(folder).map(|name| folder.join(name));
            Some(ids::path(folder, &id))
                .filter(is_named)
                .or_else(|| all.find(|path| Recording::id_in(path).as_ref() == Some(&id)))
        };
        match folders.iter().find_map(in_folder) {
            Some(path) => Ok(path),
            None if self.is_finished(&id) => Err(StoreError::JournalGone { id }),
            None => Err(StoreError::NoSuchGame { id }),
        }
    }

    fn is_finished(&self, id: &str) -> bool {
        self.history(
            |is_found: &mut bool, report| *is_found |= report.id.as_deref() == Some(id),
            &mut drop,
        )
    }

    /// Moves the finished games into a new folder under `archive/`, and gives that folder.
    pub fn archive(&self) -> Result<PathBuf, StoreError> {
        let _lock = self.lock();
        let now = Timestamp::now()
            .to_zoned_datetime(TimeZone::system())
            .strftime("%Y-%m-%d_%H-%M-%S")
            .to_string();
        let mut folders = (1..).map(|number| {
            self.root.join("archive").join(if number == 1 {
                now.clone()
            } else {
                format!("{now}_{number}")
            })
        });
        let folder =
            folders.find(|folder| !folder.exists()).expect("there is no end to the numbers");
        let (from, to) = (self.finished_folder(), folder.join("games"));
        let moved = files::make_folder(&to).and_then(|()| {
            // With the history gone first, the journals that a crash leaves behind still count.
            if self.history_path().exists() {
                fs::rename(self.history_path(), folder.join("history.ron"))?;
            }
            Vec::from_iter(files::names_in(&from))
                .iter()
                .try_for_each(|name| fs::rename(from.join(name), to.join(name)))
        });
        [&to, &folder, &from, &self.root].into_iter().for_each(|folder| files::sync_folder(folder));
        moved.map_err(StoreError::writing(&folder))?;
        Ok(folder)
    }
}
