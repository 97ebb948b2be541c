//! A program's lost games, by their cause. Only the shortest example of each cause is kept.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::game::mistakes::{Finding, Mistake};
use crate::game::{FinishedGame, PlayedGame, Trace};
use crate::store;

/// More advice than this would not be read.
const MOST_CAUSES: usize = 2;
/// A cause is left out if the first has cost this many times as many games.
const MINOR: usize = 10;

/// The games that were lost for one reason.
pub struct Cause {
    pub games: usize,
    pub example: Example,
}

pub struct Example {
    pub finding: Finding,
    /// How long the game was.
    pub turns: usize,
    pub played: PlayedGame,
    pub traces: Vec<Trace>,
    /// Absent until the game has been written to a file.
    pub journal: Option<PathBuf>,
}

impl Example {
    pub fn game(&self) -> FinishedGame {
        store::practice_game(&self.played, self.traces.clone())
    }
}

#[derive(Default)]
pub struct Losses {
    causes: BTreeMap<Mistake, Cause>,
}

impl Losses {
    pub fn add(&mut self, example: Example) {
        let mistake = example.finding.mistake;
        let Some(cause) = self.causes.get_mut(&mistake) else {
            self.causes.insert(mistake, Cause { games: 1, example });
            return;
        };
        cause.games += 1;
        if example.turns < cause.example.turns {
            cause.example = example;
        }
    }

    /// The one or two causes that cost the most, the commonest first.
    pub fn into_main_causes(self) -> Vec<Cause> {
        let mut causes: Vec<Cause> = self.causes.into_values().collect();
        causes.sort_by_key(|cause| Reverse(cause.games));
        causes.truncate(MOST_CAUSES);
        let most_games = causes.first().map_or(0, |cause| cause.games);
        causes.retain(|cause| MINOR * cause.games > most_games);
        causes
    }
}
