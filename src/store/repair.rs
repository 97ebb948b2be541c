//! Puts the folder in order after a crash, a merge or an upgrade. It is done once in a run, before the first game.
//!
//! No answer depends on it. A report reads a folder that needs repair just as well, only more slowly.

use std::fs;
use std::path::PathBuf;

use super::open_games::{State, Unfinished};
use super::{Journal, Store, StoreError, Warn, files, ignore};

impl Store {
    pub fn repair(&self, warn: Warn) {
        if !self.is_recording || self.is_repaired.replace(true) {
            return;
        }
        self.repair_journals(self.journals_to_check(), warn);
        // If these fail, the next run tries again.
        _ = self.upgrade_seen();
        self.mend_index();
        for unused in ["bests.ron", "dailies.ron"] {
            _ = fs::remove_file(self.root.join(unused));
        }
    }

    /// Also reads the long journals. It is for resuming a game, which has to read those anyway.
    pub fn repair_thoroughly(&self, warn: Warn) {
        if self.is_recording {
            self.repair_journals(files::paths_in(&self.open_folder()), warn);
        }
        self.repair(warn);
    }

    fn repair_journals(&self, paths: Vec<PathBuf>, warn: Warn) {
        for path in paths {
            if let Some(game) = self.read_open_journal(path, &mut ignore)
                && game.state != State::Playable
                && let Err(error) = self.clear_away(&game)
            {
                warn(error);
            }
        }
    }

    /// Completes a finish that was cut off, or removes a worthless journal.
    fn clear_away(&self, Unfinished { id, path, .. }: &Unfinished) -> Result<(), StoreError> {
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
            State::Over => {
                // The game may have got its line before it was cut off, and now it gets another.
                self.catch_up();
                self.gathered.borrow_mut().index.is_stale = true;
                self.finish_cut_off(Journal::reopen(claim, path, &contents), &contents)
            }
        }
    }

    fn mend_index(&self) {
        self.catch_up();
        if !self.gathered.borrow().index.is_stale {
            return;
        }
        let _lock = self.lock();
        // Another window may have finished a game before the lock was ours.
        self.catch_up();
        let gathered = &mut *self.gathered.borrow_mut();
        if gathered.index.untouchable.is_none() {
            _ = gathered.index.rewrite(gathered.history.stored());
        }
    }
}
