//! `games/open/`: the journals of unfinished games. A game is the ID inside its journal, whatever
//! the file is called and however many copies there are.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::{Journal, Recording, Store, StoreError, Warn, files, ids};
use crate::game::{Opening, Play, Report, Standing};

const LONG_JOURNAL_BYTES: u64 = 16 << 10;

pub struct Unfinished {
    pub id: String,
    pub standing: Standing,
    pub modified: Timestamp,
    path: PathBuf,
    length: u64,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Playable,
    /// Its game is over, but has not been filed away.
    Over,
    /// It holds no play, or none that the finished journal of its game lacks.
    Worthless,
}

impl Store {
    pub(super) fn open_folder(&self) -> PathBuf {
        self.finished_folder().join("open")
    }

    /// Gives nothing if games are not being recorded.
    pub fn begin(&self, opening: &Opening) -> Option<Journal> {
        self.is_recording.then(|| {
            let (id, claim) = self.claim_fresh(|id| self.is_free(id));
            Journal::new(id, claim, &self.open_folder(), opening.clone())
        })
    }

    pub(super) fn is_free(&self, id: &str) -> bool {
        [self.open_folder(), self.finished_folder()]
            .iter()
            .all(|folder| !ids::path(folder, id).exists())
    }

    /// Takes an unfinished game for this process alone, handing each play so far to `visit`. It comes
    /// with no journal if nothing is being recorded, or if that cannot be written.
    pub fn resume(
        &self,
        id: &str,
        visit: impl FnMut(Play),
        warn: Warn,
    ) -> Result<(Option<Journal>, Recording), StoreError> {
        let longest =
            self.copies_of(id).max_by_key(|path| fs::metadata(path).map(|file| file.len()).ok());
        let path = longest.map_or_else(|| self.locate(id), Ok)?;
        let claim = self.claim(id).ok_or_else(|| StoreError::BeingPlayed { id: id.to_owned() })?;
        // Another process may have finished it before the claim was ours.
        let mut recording = self.read_journal(&path, visit).map_err(|error| {
            if error.is_absence() { StoreError::AlreadyOver { id: id.to_owned() } } else { error }
        })?;
        if recording.playback.is_over() || self.repeats_a_finished_game(&path, &recording) {
            return Err(StoreError::AlreadyOver { id: id.to_owned() });
        }
        if !self.is_recording {
            return Ok((None, recording));
        }
        let mut journal = Journal::reopen(claim, &path, &recording)
            .map_err(StoreError::writing(&path))
            .map_err(&mut *warn)
            .ok();
        let compare = |(is_finished, is_known): &mut (bool, bool), report: Report| {
            *is_finished |= report.id.as_deref() == Some(id);
            *is_known |=
                report.score.occasion().is_repeat && report.score.is_of(&recording.opening);
        };
        let (is_finished, is_known) = self.history(compare, &mut drop);
        // A game whose deal has been seen to its end meanwhile is practice from now on. A copy that
        // went its own way, while the game was finished elsewhere, is also a game of its own.
        if let Some(journal) = &mut journal
            && (is_finished || is_known && !recording.opening.occasion_mut().is_repeat)
        {
            recording.opening = recording.opening.repeated();
            let new = is_finished.then(|| self.claim_fresh(|id| self.is_free(id)));
            journal.restart(recording.opening.clone(), new).unwrap_or_else(warn);
        }
        Ok((journal, recording))
    }

    /// Deletes every journal of an unfinished game.
    pub fn discard(&self, id: &str) -> Result<(), StoreError> {
        let _claim = self.claim(id).ok_or_else(|| StoreError::BeingPlayed { id: id.to_owned() })?;
        self.copies_of(id)
            .try_for_each(|path| fs::remove_file(&path).map_err(StoreError::writing(&path)))
    }

    fn copies_of(&self, id: &str) -> impl Iterator<Item = PathBuf> {
        let folder = self.open_folder();
        files::names_in(&folder)
            .map(move |name| folder.join(name))
            .filter(move |path| Recording::id_in(path).as_deref() == Some(id))
    }

    /// Quick enough for a menu: a long journal is taken for an unfinished game without reading it.
    pub fn has_unfinished(&self, warn: Warn) -> bool {
        let folder = self.open_folder();
        let is_long = |name| {
            fs::metadata(folder.join(name)).is_ok_and(|file| file.len() > LONG_JOURNAL_BYTES)
        };
        files::names_in(&folder).any(is_long)
            || self.open_journals(warn).any(|game| game.state == State::Playable)
    }

    /// The unfinished games, the last played first. Of several copies, the longest stands for the game.
    pub fn unfinished(&self, warn: Warn) -> Vec<Unfinished> {
        let mut games: Vec<Unfinished> =
            self.open_journals(warn).filter(|game| game.state == State::Playable).collect();
        let mut ids = HashSet::new();
        games.sort_by_key(|game| Reverse(game.length));
        games.retain(|game| ids.insert(game.id.clone()));
        games.sort_by_key(|game| Reverse(game.modified));
        games
    }

    /// Completes the finishes that failed or were cut off, and sweeps away worthless journals.
    pub fn tidy(&self, warn: Warn) {
        if !self.is_recording {
            return;
        }
        self.retry();
        for game in self.open_journals(&mut drop).filter(|game| game.state != State::Playable) {
            let Some(claim) = self.claim(&game.id) else { continue };
            // It may have been played on before the claim was ours.
            let Ok(recording) = self.read_journal(&game.path, drop) else { continue };
            let tidied = match self.state_of(&game.path, &recording) {
                State::Playable => Ok(()),
                State::Worthless => {
                    fs::remove_file(&game.path).map_err(StoreError::writing(&game.path))
                }
                State::Over => Journal::reopen(claim, &game.path, &recording)
                    .map_err(StoreError::writing(&game.path))
                    .and_then(|journal| self.finish_cut_off(journal, &recording)),
            };
            tidied.unwrap_or_else(&mut *warn);
        }
    }

    /// Every file, the last written first. Reading takes no claim, so it gets in nobody's way.
    fn open_journals(&self, warn: Warn) -> impl Iterator<Item = Unfinished> {
        files::newest_first(&self.open_folder()).into_iter().filter_map(|path| {
            let recording = match Recording::read_data_file(&path, drop) {
                Ok(recording) => recording?,
                Err(error) if error.is_absence() => return None,
                Err(error) => {
                    warn(error);
                    return None;
                }
            };
            let (state, standing) =
                (self.state_of(&path, &recording), recording.playback.standing());
            let Recording { id, modified, length, .. } = recording;
            Some(Unfinished { id, standing, modified, path, length, state })
        })
    }

    fn state_of(&self, path: &Path, recording: &Recording) -> State {
        if !recording.is_played || self.repeats_a_finished_game(path, recording) {
            State::Worthless
        } else if recording.playback.is_over() {
            State::Over
        } else {
            State::Playable
        }
    }

    /// Whether the finished journal of its game begins with all of it, as after restoring a backup.
    fn repeats_a_finished_game(&self, path: &Path, recording: &Recording) -> bool {
        let start = |path: &Path| {
            files::open_to_read(path)
                .and_then(|file| files::read_at_most(file, recording.length as usize))
                .ok()
        };
        start(&ids::path(&self.finished_folder(), &recording.id))
            .is_some_and(|finished| Some(finished) == start(path))
    }
}
