//! `games/challenges/`: a small file for each best on a challenge. A merge overwrites none.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::files::{self, Durability};
use super::{Store, StoreError, Warn, format};
use crate::maze::challenge::{Bests, Challenge};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Best {
    version: u32,
    /// The fingerprint of the challenge's board.
    board: u64,
    turns: usize,
}

impl Store {
    pub(super) fn challenges_folder(&self) -> PathBuf {
        self.finished_folder().join("challenges")
    }

    pub fn challenge_bests(&self, warn: Warn) -> Bests {
        let mut bests = Bests::default();
        for path in files::paths_in(&self.challenges_folder()) {
            match files::read_document(&path, format::VERSION, |best: &Best| best.version) {
                Ok(best) => bests.add(best.board, best.turns),
                Err(error) => warn(error),
            }
        }
        bests
    }

    pub fn keep_challenge_best(
        &self,
        challenge: &Challenge,
        turns: usize,
    ) -> Result<(), StoreError> {
        if !self.is_recording {
            return Ok(());
        }
        let board = challenge.fingerprint();
        let path = self
            .challenges_folder()
            .join(format!("{board:016x}-{turns}.ron"));
        let best = Best {
            version: format::VERSION,
            board,
            turns,
        };
        files::write_document(&path, Durability::Synced, &best)
    }
}
