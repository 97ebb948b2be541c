//! `games/open/`: the journals of unfinished games.
//!
//! A game is known by the ID inside its journal. The file may have any name, and any number of copies.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::{Journal, JournalContents, Store, StoreError, Warn, files, ids, ignore};
use crate::game::{Opening, PlayedGame, Report, Standing};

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
    /// It holds no play, or only plays that the finished journal of its game holds too.
    Worthless,
}

/// What happened to a saved game while it was waiting.
#[derive(Default)]
struct Meanwhile {
    /// Another copy of it was played to its end.
    was_finished: bool,
    /// A practice game on the same deal was finished, which showed the whole maze.
    was_revealed: bool,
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
    /// recorded, or if the journal cannot be written.
    pub fn resume(
        &self,
        id: &str,
        warn: Warn,
    ) -> Result<(Option<Journal>, PlayedGame), StoreError> {
        let path = match self
            .copies_of(id)
            .into_iter()
            .max_by_key(|path| file_length(path))
        {
            Some(longest) => longest,
            None => self.locate(id)?,
        };
        let claim = self
            .claim(id)
            .ok_or(StoreError::BeingPlayed { id: id.to_owned() })?;
        let already_over = StoreError::AlreadyOver { id: id.to_owned() };
        let contents = match self.read_journal(&path) {
            Ok(contents) => contents,
            // Another process finished it before the claim was ours.
            Err(error) if error.is_absence() => return Err(already_over),
            Err(error) => return Err(error),
        };
        if contents.played.is_over() || self.repeats_a_finished_game(&path, &contents) {
            return Err(already_over);
        }
        if !self.is_recording {
            return Ok((None, contents.played));
        }
        match Journal::reopen(claim, &path, &contents) {
            Ok(mut journal) => {
                let played = self.demote_if_seen(&mut journal, contents.played, warn);
                Ok((Some(journal), played))
            }
            Err(error) => {
                warn(error);
                Ok((None, contents.played))
            }
        }
    }

    /// A game is practice once the player has seen the end of its deal. If another copy of this very
    /// game was finished, this copy also becomes a game of its own.
    fn demote_if_seen(&self, journal: &mut Journal, played: PlayedGame, warn: Warn) -> PlayedGame {
        let opening = played.opening();
        let Meanwhile {
            was_finished,
            was_revealed,
        } = self.meanwhile(journal.id(), &opening);
        let becomes_practice = was_revealed && !opening.occasion().is_repeat;
        if !was_finished && !becomes_practice {
            return played;
        }
        let practice = played.as_practice();
        let rewritten = if was_finished {
            self.fork(journal, &practice)
        } else {
            journal.rewrite(&practice)
        };
        if let Err(error) = rewritten {
            warn(error);
        }
        practice
    }

    fn meanwhile(&self, id: &str, opening: &Opening) -> Meanwhile {
        let note = |meanwhile: &mut Meanwhile, report: Report| {
            if report.id.as_deref() == Some(id) {
                meanwhile.was_finished = true;
            }
            if report.score.occasion().is_repeat && report.score.deal_id() == opening.deal_id() {
                meanwhile.was_revealed = true;
            }
        };
        self.history(note, &mut ignore)
    }

    /// Deletes every journal of an unfinished game.
    pub fn discard(&self, id: &str) -> Result<(), StoreError> {
        let _claim = self
            .claim(id)
            .ok_or(StoreError::BeingPlayed { id: id.to_owned() })?;
        for path in self.copies_of(id) {
            fs::remove_file(&path).map_err(StoreError::writing(&path))?;
        }
        Ok(())
    }

    fn copies_of(&self, id: &str) -> Vec<PathBuf> {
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
        games.sort_by_key(|game| Reverse(game.modified));
        games
    }

    /// Completes the finishes that failed or were cut off, and sweeps away worthless journals.
    pub fn tidy(&self, warn: Warn) {
        if !self.is_recording {
            return;
        }
        self.retry();
        for game in self.open_journals(&mut ignore) {
            if game.state != State::Playable
                && let Err(error) = self.tidy_game(&game)
            {
                warn(error);
            }
        }
    }

    fn tidy_game(&self, Unfinished { id, path, .. }: &Unfinished) -> Result<(), StoreError> {
        let Some(claim) = self.claim(id) else {
            return Ok(());
        };
        // It is read again, because someone may have played on before the claim was ours.
        let Ok(contents) = self.read_journal(path) else {
            return Ok(());
        };
        match self.state_of(path, &contents) {
            State::Playable => Ok(()),
            State::Worthless => fs::remove_file(path).map_err(StoreError::writing(path)),
            State::Over => self.finish_cut_off(Journal::reopen(claim, path, &contents)?, &contents),
        }
    }

    /// Every file, the last written first. Reading takes no claim, so it gets in nobody's way.
    fn open_journals(&self, warn: Warn) -> impl Iterator<Item = Unfinished> {
        let paths = files::newest_first(&self.open_folder());
        paths
            .into_iter()
            .filter_map(|path| self.read_open_journal(path, warn))
    }

    fn read_open_journal(&self, path: PathBuf, warn: Warn) -> Option<Unfinished> {
        let contents = match JournalContents::read_data_file(&path) {
            Ok(contents) => contents?,
            Err(error) if error.is_absence() => return None,
            Err(error) => {
                warn(error);
                return None;
            }
        };
        Some(Unfinished {
            id: contents.id().to_owned(),
            standing: contents.played.standing(),
            modified: contents.modified,
            length: contents.length,
            state: self.state_of(&path, &contents),
            path,
        })
    }

    fn state_of(&self, path: &Path, contents: &JournalContents) -> State {
        if contents.is_blank() || self.repeats_a_finished_game(path, contents) {
            State::Worthless
        } else if contents.played.is_over() {
            State::Over
        } else {
            State::Playable
        }
    }

    /// Whether the finished journal of the same game begins with this whole file. Restoring a
    /// backup leaves such files.
    fn repeats_a_finished_game(&self, path: &Path, contents: &JournalContents) -> bool {
        let length = contents.length as usize;
        let finished_path = ids::path(&self.finished_folder(), contents.id());
        let Ok(finished) = files::read_start(&finished_path, length) else {
            return false;
        };
        files::read_start(path, length).is_ok_and(|open| open == finished)
    }
}

fn file_length(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |metadata| metadata.len())
}
