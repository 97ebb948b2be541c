//! Gathers every finished game from the index and from the journals that it lacks. Nothing here writes.

use std::cell::Ref;
use std::collections::HashSet;
use std::path::PathBuf;

use jiff::Timestamp;

use super::format::{self, HistoryLine};
use super::index::Index;
use super::{Store, StoreError, clock, files, ids};
use crate::stats::{History, Progress, StoredGame};

/// What this run has read of the finished games.
pub(super) struct Gathered {
    pub history: History,
    pub index: Index,
    /// The journals that could not be read.
    problems: Vec<StoreError>,
    /// The files of `games/seen` that are in `history`.
    glimpse_files: HashSet<PathBuf>,
    /// If this is false, the next `catch_up` reads everything.
    is_read: bool,
}

impl Gathered {
    pub fn unread(index_path: PathBuf) -> Self {
        Self {
            history: History::default(),
            index: Index::unread(index_path),
            problems: Vec::new(),
            glimpse_files: HashSet::new(),
            is_read: false,
        }
    }
}

pub(super) const INDEX_FILE: &str = "history.ron";

impl Store {
    pub(super) fn index_path(&self) -> PathBuf {
        self.root.join(INDEX_FILE)
    }

    /// The finished games, with those that other windows have added since the last call.
    pub fn read_history(&self) -> Ref<'_, History> {
        self.catch_up();
        Ref::map(self.gathered.borrow(), |gathered| &gathered.history)
    }

    pub fn read_progress(&self) -> Progress {
        self.read_history().progress().clone()
    }

    /// Why some games may be missing from the history.
    pub fn read_history_problems(&self) -> Vec<StoreError> {
        self.catch_up();
        let gathered = self.gathered.borrow();
        let problems = gathered.problems.iter().chain(&gathered.index.untouchable);
        problems.cloned().collect()
    }

    /// Brings `self.gathered` up to date. The first call reads everything, and later calls read only what is new.
    pub(super) fn catch_up(&self) {
        let gathered = &mut *self.gathered.borrow_mut();
        if !gathered.is_read || gathered.index.was_replaced() {
            *gathered = self.gather();
        }
        for glimpse in self.new_glimpses(&mut gathered.glimpse_files) {
            gathered.history.add_glimpse(glimpse);
        }
        gathered.index.read_new(|line| {
            gathered.history.add(line.into());
        });
    }

    fn gather(&self) -> Gathered {
        // A journal moves from `open` to `games`. In this order, one that moves meanwhile is not missed.
        let cut_off = self.games_cut_off();
        let mut index = Index::unread(self.index_path());
        let mut listed = Vec::new();
        let mut has_old_lines = false;
        index.read_new(|line| {
            has_old_lines |= line.version < format::VERSION;
            listed.push(self.game_of(line));
        });
        let mut problems = Vec::new();
        let mut unlisted = self.games_missing_from(&listed, &mut problems);
        unlisted.extend(cut_off);
        unlisted.extend(self.games_finished_twice());

        let listed_ids: Vec<String> = listed.iter().map(|game| game.id().to_owned()).collect();
        let mut history = History::default();
        let mut glimpse_files = HashSet::new();
        for glimpse in self.new_glimpses(&mut glimpse_files) {
            history.add_glimpse(glimpse);
        }
        for game in in_order(listed, unlisted) {
            history.add(game);
        }
        for glimpse in self.glimpses_of_format_3(&history) {
            history.add_glimpse(glimpse);
        }
        index.is_stale |= has_old_lines || !history.stored().map(StoredGame::id).eq(&listed_ids);
        Gathered {
            history,
            index,
            problems,
            glimpse_files,
            is_read: true,
        }
    }

    /// An older line does not tell all that is needed. So its journal is read, if that is still there.
    fn game_of(&self, line: HistoryLine) -> StoredGame {
        if line.version < format::VERSION
            && ids::is_id(&line.id)
            && let Ok(game) = self.read_finished(&ids::path(&self.finished_folder(), &line.id))
        {
            return game;
        }
        line.into()
    }

    fn games_missing_from(
        &self,
        listed: &[StoredGame],
        problems: &mut Vec<StoreError>,
    ) -> Vec<StoredGame> {
        let listed_ids: HashSet<&str> = listed.iter().map(StoredGame::id).collect();
        let folder = self.finished_folder();
        let mut names = files::names_in(&folder);
        names.retain(|name| !listed_ids.contains(name.to_string_lossy().trim_end_matches(".ron")));
        names.sort();
        let mut games = Vec::new();
        for name in names {
            match self.read_finished(&folder.join(name)) {
                Ok(game) => games.push(game),
                Err(error) => problems.push(error),
            }
        }
        games
    }
}

/// Oldest first. A game that is dated in the future has no true time. If it is listed, it stays behind
/// the line before it. If not, it counts as the oldest.
fn in_order(
    listed: Vec<StoredGame>,
    unlisted: Vec<StoredGame>,
) -> impl Iterator<Item = StoredGame> {
    let now = Timestamp::now();
    let mut time = Timestamp::MIN;
    let mut timed = Vec::new();
    for game in listed {
        if !clock::is_ahead(game.report.finished_at, now) {
            time = game.report.finished_at;
        }
        timed.push((time, game));
    }
    for game in unlisted {
        timed.push((clock::believed(game.report.finished_at), game));
    }
    timed.sort_by_key(|&(time, _)| time);
    timed.into_iter().map(|(_, game)| game)
}
