//! `games/open/`: the journals of unfinished games.
//!
//! A game is known by the ID inside its journal. The file may have any name, and any number of copies.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::{Journal, JournalContents, Store, StoreError, Warn, clock, files, ids, ignore};
use crate::game::{DealId, Opening, PlayedGame, Standing};
use crate::rules::Occasion;
use crate::stats::StoredGame;

/// A longer journal takes too long to read at every start.
const LONG_JOURNAL_BYTES: u64 = 16 << 10;
/// More than the bytes of an `End` line.
const ROOM_FOR_AN_END: u64 = 2000;
/// More than the bytes that a first line gains when its game becomes practice.
const ROOM_FOR_AN_OCCASION: usize = 100;

pub struct Unfinished {
    pub id: String,
    pub standing: Standing,
    pub modified: Timestamp,
    deal: DealId,
    occasion: Occasion,
    is_played: bool,
    pub(super) path: PathBuf,
    length: u64,
    pub(super) state: State,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    Playable,
    /// Its game is over, but has not been filed away.
    Over,
    /// It holds no play, or only plays that the finished journal of its game holds too.
    Worthless,
}

impl Store {
    pub(super) fn open_folder(&self) -> PathBuf {
        self.finished_folder().join("open")
    }

    /// Gives nothing if games are not being recorded.
    pub fn begin(&self, opening: &Opening) -> Option<Journal> {
        if !self.is_recording {
            return None;
        }
        let (id, claim) = self.claim_fresh(|id| self.is_free(id));
        Some(Journal::new(id, claim, &self.open_folder(), opening))
    }

    /// Makes a game into another one, with a new ID.
    pub(super) fn fork(
        &self,
        journal: &mut Journal,
        played: &PlayedGame,
    ) -> Result<(), StoreError> {
        let (id, claim) = self.claim_fresh(|id| self.is_free(id));
        journal.fork(id, claim, played)
    }

    fn is_free(&self, id: &str) -> bool {
        !ids::path(&self.open_folder(), id).exists()
            && !ids::path(&self.finished_folder(), id).exists()
    }

    /// Takes an unfinished game for this process alone. It comes with no journal if nothing is being
    /// recorded.
    pub fn resume(
        &self,
        id: &str,
        warn: Warn,
    ) -> Result<(Option<Journal>, PlayedGame), StoreError> {
        let path = self.longest_copy_of(id)?;
        let claim = self
            .claim(id)
            .ok_or(StoreError::BeingPlayed { id: id.to_owned() })?;
        let contents = self.read_playable(id, &path)?;
        if !self.is_recording {
            return Ok((None, contents.played));
        }
        let mut journal = Journal::reopen(claim, &path, &contents);
        let played = self.make_practice_if_known(&mut journal, contents.played, warn);
        Ok((Some(journal), played))
    }

    /// The journal that stands for the unfinished game `id`.
    fn longest_copy_of(&self, id: &str) -> Result<PathBuf, StoreError> {
        let copies = self.copies_of(id);
        match copies.into_iter().max_by_key(|path| file_length(path)) {
            Some(longest) => Ok(longest),
            None if self.is_finished(id) => Err(StoreError::AlreadyOver { id: id.to_owned() }),
            None => Err(self.why_not_finished(id)),
        }
    }

    /// The journal at `path`, unless its game turns out to be over.
    fn read_playable(&self, id: &str, path: &Path) -> Result<JournalContents, StoreError> {
        let already_over = StoreError::AlreadyOver { id: id.to_owned() };
        match self.read_journal(path) {
            Ok(contents) if contents.played.is_over() => Err(already_over),
            Ok(contents) if self.repeats_a_finished_game(path, &contents) => Err(already_over),
            // Another process finished it before the claim was ours.
            Err(error) if error.is_absence() => Err(already_over),
            read => read,
        }
    }

    /// A game goes on as practice if the player has come to know its deal since they saved it.
    fn make_practice_if_known(
        &self,
        journal: &mut Journal,
        played: PlayedGame,
        warn: Warn,
    ) -> PlayedGame {
        let opening = played.opening();
        let is_played = played.plays().count() > 0;
        let rewritten = if self.is_finished(journal.id()) {
            // The player has seen how this very game ends. This copy becomes a game of its own.
            self.fork(journal, &played.as_practice())
        } else if !opening.occasion().is_repeat && self.is_spoilt(opening.deal_id(), is_played) {
            journal.rewrite(&played.as_practice())
        } else {
            return played;
        };
        if let Err(error) = rewritten {
            warn(error);
        }
        played.as_practice()
    }

    fn is_finished(&self, id: &str) -> bool {
        self.read_history().report(id).is_some()
    }

    /// Whether a new game of `deal` is practice. A deal is known once a turn of it has been played.
    pub fn has_seen(&self, deal: DealId) -> bool {
        self.read_history().knows(deal) || self.is_in_play(deal)
    }

    /// Whether a saved game can no longer count.
    fn is_spoilt(&self, deal: DealId, is_played: bool) -> bool {
        if is_played {
            self.read_history().knows(deal)
        } else {
            self.has_seen(deal)
        }
    }

    /// Whether something has been played in an unfinished game of `deal`.
    pub(super) fn is_in_play(&self, deal: DealId) -> bool {
        let mut deals = self.open_deals.borrow_mut();
        for path in files::paths_in(&self.open_folder()) {
            if !deals.contains_key(&path)
                && let Some(Ok(opening)) =
                    JournalContents::header_in(&path).map(|header| header.opening())
            {
                deals.insert(path.clone(), opening.deal_id());
            }
            if deals.get(&path) == Some(&deal) && JournalContents::has_a_play(&path) {
                return true;
            }
        }
        false
    }

    /// The ID of the unfinished game that is the first attempt at this daily game, if it can still count.
    pub fn saved_attempt(&self, daily: &Opening) -> Option<String> {
        let deal = daily.deal_id();
        let is_the_attempt = |game: &Unfinished| {
            game.deal == deal
                && game.occasion == Occasion::DAILY_ATTEMPT
                && !self.is_spoilt(deal, game.is_played)
        };
        Some(
            self.unfinished(&mut ignore)
                .into_iter()
                .find(is_the_attempt)?
                .id,
        )
    }

    /// The games that are over, but whose journals were not filed away.
    pub(super) fn games_cut_off(&self) -> Vec<StoredGame> {
        let paths = self.journals_to_check();
        paths
            .iter()
            .filter_map(|path| self.read_finished(path).ok())
            .collect()
    }

    /// Every open journal but the long ones that have no `End`.
    pub(super) fn journals_to_check(&self) -> Vec<PathBuf> {
        let has_end = |path: &Path| {
            files::read_end(path, ROOM_FOR_AN_END)
                .is_ok_and(|end| String::from_utf8_lossy(&end).contains("\nEnd("))
        };
        let mut paths = files::paths_in(&self.open_folder());
        paths.retain(|path| file_length(path) <= LONG_JOURNAL_BYTES || has_end(path));
        paths
    }

    /// Deletes every journal of an unfinished game. Its deal stays known.
    pub fn discard(&self, game: &Unfinished) -> Result<(), StoreError> {
        let id = &game.id;
        let _claim = self
            .claim(id)
            .ok_or(StoreError::BeingPlayed { id: id.to_owned() })?;
        if game.is_played && !game.occasion.is_repeat {
            self.note_glimpse(game.deal)?;
        }
        for path in self.copies_of(id) {
            fs::remove_file(&path).map_err(StoreError::writing(&path))?;
        }
        Ok(())
    }

    pub(super) fn copies_of(&self, id: &str) -> Vec<PathBuf> {
        let mut paths = files::paths_in(&self.open_folder());
        paths.retain(|path| JournalContents::id_in(path).as_deref() == Some(id));
        paths
    }

    /// Quick enough for a menu: a long journal is taken for an unfinished game without reading it.
    pub fn has_unfinished(&self, warn: Warn) -> bool {
        let paths = files::paths_in(&self.open_folder());
        paths
            .iter()
            .any(|path| file_length(path) > LONG_JOURNAL_BYTES)
            || self
                .open_journals(warn)
                .any(|game| game.state == State::Playable)
    }

    /// The unfinished games, the last played first. Of several copies, the longest stands for the game.
    pub fn unfinished(&self, warn: Warn) -> Vec<Unfinished> {
        let mut games: Vec<Unfinished> = self
            .open_journals(warn)
            .filter(|game| game.state == State::Playable)
            .collect();
        let mut ids = HashSet::new();
        games.sort_by_key(|game| Reverse(game.length));
        games.retain(|game| ids.insert(game.id.clone()));
        games.sort_by_cached_key(|game| Reverse(clock::believed(game.modified)));
        games
    }

    /// Every file, the last written first. Reading takes no claim, so it gets in nobody's way.
    fn open_journals(&self, warn: Warn) -> impl Iterator<Item = Unfinished> {
        let paths = files::newest_first(&self.open_folder());
        paths
            .into_iter()
            .filter_map(|path| self.read_open_journal(path, warn))
    }

    pub(super) fn read_open_journal(&self, path: PathBuf, warn: Warn) -> Option<Unfinished> {
        let contents = match JournalContents::read_data_file(&path) {
            Ok(contents) => contents?,
            Err(error) if error.is_absence() => return None,
            Err(error) => {
                warn(error);
                return None;
            }
        };
        let opening = contents.played.opening();
        Some(Unfinished {
            id: contents.id().to_owned(),
            deal: opening.deal_id(),
            occasion: opening.occasion(),
            is_played: contents.played.plays().count() > 0,
            standing: contents.played.standing(),
            modified: contents.modified,
            length: contents.length,
            state: self.state_of(&path, &contents),
            path,
        })
    }

    pub(super) fn state_of(&self, path: &Path, contents: &JournalContents) -> State {
        if contents.is_blank() || self.repeats_a_finished_game(path, contents) {
            State::Worthless
        } else if contents.played.is_over() {
            State::Over
        } else {
            State::Playable
        }
    }

    /// Whether the finished journal of the same game begins with all the plays of this file. Restoring
    /// a backup leaves such files. The first lines may differ, if the game became practice meanwhile.
    fn repeats_a_finished_game(&self, path: &Path, contents: &JournalContents) -> bool {
        let finished_path = ids::path(&self.finished_folder(), contents.id());
        let length = contents.length as usize;
        let Ok(finished) = files::read_start(&finished_path, length + ROOM_FOR_AN_OCCASION) else {
            return false;
        };
        files::read_start(path, length)
            .is_ok_and(|open| after_first_line(&finished).starts_with(after_first_line(&open)))
    }
}

fn file_length(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |metadata| metadata.len())
}

fn after_first_line(bytes: &[u8]) -> &[u8] {
    bytes
        .splitn(2, |&byte| byte == b'\n')
        .nth(1)
        .unwrap_or_default()
}
