//! `dailies.ron`: the last daily game of each kind that was begun, so that leaving one still counts.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::files::{self, Worth};
use super::{Store, StoreError};
use crate::game::GameKind;

const VERSION: u32 = 2;

/// Seeds.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Begun {
    version: u32,
    maze: Option<u64>,
    hotcold: Option<u64>,
}

impl Begun {
    fn of(&mut self, kind: GameKind) -> &mut Option<u64> {
        match kind {
            GameKind::Maze => &mut self.maze,
            GameKind::HotCold => &mut self.hotcold,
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
        self.begun().is_ok_and(|mut begun| *begun.of(kind) == Some(seed))
    }

    /// Notes an attempt, and returns whether it is the first.
    pub fn begin_daily(&self, kind: GameKind, seed: u64) -> bool {
        let _lock = self.is_recording.then(|| files::make_folder(&self.root).map(|()| self.lock()));
        let is_first = !self.is_daily_begun(kind, seed)
            && !self.progress_while_locked().dailies.contains_key(&(kind, seed));
        let begun = self.begun();
        if self.is_recording && is_first && !matches!(begun, Err(StoreError::Newer { .. })) {
            let mut begun = Begun { version: VERSION, ..begun.unwrap_or_default() };
            *begun.of(kind) = Some(seed);
            // If this fails, so will the journal, which says so.
            _ = files::write_document(&self.dailies_path(), Worth::Precious, &begun);
        }
        is_first
    }
}
