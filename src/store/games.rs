//! A journal's life: begun in `games/open/`, perhaps resumed, and finished into `games/`.

use std::fs::{self, File};
use std::path::PathBuf;

use super::format::Entry;
use super::{Journal, Recording, Store, StoreError, Warn, files};
use crate::game::{NewBest, Opening, Play, Report};

const LONG_JOURNAL_BYTES: u64 = 16 << 10;

pub struct Unfinished {
    pub id: String,
    pub recording: Recording,
}

impl Store {
    pub(super) fn finished_folder(&self) -> PathBuf {
        self.root.join("games")
    }

    fn open_folder(&self) -> PathBuf {
        self.finished_folder().join("open")
    }

    /// The journal of `id` as it is named while open, and once finished.
    fn journal_paths(&self, id: &str) -> Result<(PathBuf, PathBuf), StoreError> {
        let paths = files::path_of(&self.open_folder(), id)
            .zip(files::path_of(&self.finished_folder(), id));
        paths.ok_or_else(|| StoreError::NoSuchGame { id: id.to_owned() })
    }

    /// Gives nothing if games are not being recorded.
    pub fn begin(&self, opening: &Opening) -> Result<Option<Journal>, StoreError> {
        if !self.is_recording {
            return Ok(None);
        }
        let folder = self.open_folder();
        fs::create_dir_all(&folder).map_err(StoreError::writing(&folder))?;
        loop {
            let id = files::fresh_id();
            let (open, finished) = self.journal_paths(&id)?;
            match Journal::create(id, open, opening.clone())? {
                Some(journal) if finished.exists() => journal.delete()?,
                Some(journal) => return Ok(Some(journal)),
                None => {}
            }
        }
    }

    /// Takes an unfinished game for this process alone, handing each play so far to `visit`.
    pub fn claim(
        &self,
        id: &str,
        visit: impl FnMut(Play),
    ) -> Result<(Journal, Recording), StoreError> {
        let (open, finished) = self.journal_paths(id)?;
        let id = id.to_owned();
        if !open.exists() {
            return Err(if finished.exists() {
                StoreError::AlreadyOver { id }
            } else {
                StoreError::NoSuchGame { id }
            });
        }
        let (journal, recording) = Journal::reopen(&id, &open, visit)?;
        let Some(report) = recording.report() else { return Ok((journal, recording)) };
        match recording.end {
            _ if !self.is_recording => {}
            Some(_) => _ = self.file_away(journal, &report)?,
            None => _ = self.finish(journal, &report)?,
        }
        Err(StoreError::AlreadyOver { id })
    }

    /// Records the end of a game. If this is cut off, `tidy` completes it later.
    pub fn finish(
        &self,
        mut journal: Journal,
        report: &Report,
    ) -> Result<Option<NewBest>, StoreError> {
        journal.append(&Entry::End(Box::new(report.clone().into())));
        self.file_away(journal, report)
    }

    fn file_away(
        &self,
        mut journal: Journal,
        report: &Report,
    ) -> Result<Option<NewBest>, StoreError> {
        journal.sync()?;
        let report = Report { id: Some(journal.id().to_owned()), ..report.clone() };
        let (_, finished) = self.journal_paths(journal.id())?;
        let _lock = self.lock().map_err(StoreError::writing(&self.root))?;
        let mut bests = self.bests_while_locked();
        self.append_to_history(&report)?;
        let new_best = bests.add(&report);
        self.keep_bests(&bests);
        journal.move_to(&finished)?;
        Ok(new_best)
    }

    /// Quick enough for a menu: a long journal is taken for an unfinished game without reading it.
    pub fn has_unfinished(&self, warn: Warn) -> bool {
        let folder = self.open_folder();
        let is_long =
            |path: PathBuf| fs::metadata(path).is_ok_and(|file| file.len() > LONG_JOURNAL_BYTES);
        files::files_in(&folder).any(|(_, path)| is_long(path))
            || self.unfinished(warn).next().is_some()
    }

    /// The unfinished games, the last played first.
    pub fn unfinished(&self, warn: Warn) -> impl Iterator<Item = Unfinished> {
        self.open_games(warn).filter(|game| game.recording.can_go_on())
    }

    /// Completes the finishes that were cut off, and sweeps away the games that were killed before
    /// their first play.
    pub fn tidy(&self, warn: Warn) {
        if !self.is_recording {
            return;
        }
        for game in self.open_games(&mut drop).filter(|game| !game.recording.can_go_on()) {
            let swept = self.claim(&game.id, drop).and_then(|(journal, recording)| {
                if recording.is_played { Ok(()) } else { journal.delete() }
            });
            if let Err(error @ StoreError::Write { .. }) = swept {
                warn(error);
            }
        }
    }

    /// Reads without locking, so that it cannot get in the way of a `resume`.
    fn open_games(&self, warn: Warn) -> impl Iterator<Item = Unfinished> {
        files::newest_first(&self.open_folder()).into_iter().filter_map(|(id, path)| {
            let file = File::open(&path).map_err(StoreError::reading(&path));
            match file.and_then(|file| Recording::read(file, &path, drop)) {
                Ok(recording) => return Some(Unfinished { id, recording: recording? }),
                Err(error) if error.is_absence() => {}
                Err(error) => warn(error),
            }
            None
        })
    }

    /// Reads the journal of `id`, finished or not, handing each play to `visit`.
    pub fn recording(&self, id: &str, visit: impl FnMut(Play)) -> Result<Recording, StoreError> {
        let path = self.locate(id)?;
        let recording = Recording::open(&path, visit)?;
        if path.starts_with(self.open_folder()) || recording.playback.is_over() {
            Ok(recording)
        } else {
            Err(StoreError::Damaged { path, line: recording.lines + 1 })
        }
    }

    pub fn locate(&self, id: &str) -> Result<PathBuf, StoreError> {
        let (open, finished) = self.journal_paths(id)?;
        [finished, open]
            .into_iter()
            .find(|path| path.exists())
            .ok_or_else(|| StoreError::NoSuchGame { id: id.to_owned() })
    }
}
