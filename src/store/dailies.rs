//! `dailies.ron`: the last daily game of each kind that was begun, so that leaving one still counts.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::files::{self, Durability};
use super::{Store, StoreError};
use crate::game::GameKind;

const VERSION: u32 = 2;

/// The seed of each kind of game.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Begun {
    version: u32,
    maze: Option<u64>,
    hotcold: Option<u64>,
}

impl Begun {
    fn seed(&self, kind: GameKind) -> Option<u64> {
        match kind {
            GameKind::Maze => self.maze,
            GameKind::HotCold => self.hotcold,
        }
    }
}

impl Store {
    fn dailies_path(&self) -> PathBuf {
        self.root.join("dailies.ron")
    }

    fn begun(&self) -> Result<Begun, StoreError> {
        files::read_document(&self.dailies_path(), VERSION, |begun: &Begun| begun.version)
    }

    pub fn is_daily_begun(&self, kind: GameKind, seed: u64) -> bool {
        self.begun()
            .is_ok_and(|begun| begun.seed(kind) == Some(seed))
    }

    /// Notes an attempt, and returns whether it is the first.
    pub fn begin_daily(&self, kind: GameKind, seed: u64) -> bool {
        if self.is_recording {
            // The lock is a file in this folder.
            _ = files::make_folder(&self.root);
        }
        let _lock = self.lock_if_recording();
        let is_first = !self.is_daily_begun(kind, seed)
            && !self
                .progress_while_locked()
                .dailies
                .contains_key(&(kind, seed));
        if is_first && self.is_recording {
            self.keep_begun(kind, seed);
        }
        is_first
    }

    fn keep_begun(&self, kind: GameKind, seed: u64) {
        let mut begun = match self.begun() {
            Ok(begun) => begun,
            Err(StoreError::Newer { .. }) => return,
            Err(_) => Begun::default(),
        };
        begun.version = VERSION;
        match kind {
            GameKind::Maze => begun.maze = Some(seed),
            GameKind::HotCold => begun.hotcold = Some(seed),
        }
        // If this fails, writing the journal will fail too, and the user is told then.
        _ = files::write_document(&self.dailies_path(), Durability::Synced, &begun);
    }
}
