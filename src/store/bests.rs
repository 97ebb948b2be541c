//! `bests.ron`: personal bests and the last maze played, so that neither costs a pass over the history.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::files::{self, Worth};
use super::{Store, StoreError, format};
use crate::game::{NewBest, Report, Score};
use crate::map::Map;
use crate::maze::{self, BotKind};
use crate::rules::Outcome;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bests {
    version: u32,
    /// The ID of the maze game finished last.
    pub last_maze: Option<String>,
    /// One for each name and bot. Redrawing a map starts it afresh.
    bests: Vec<Best>,
    #[serde(skip)]
    is_from_newer_release: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Best {
    map: String,
    #[serde(rename = "level", with = "format::BotKind")]
    bot: BotKind,
    #[serde(rename = "layout")]
    fingerprint: u64,
    turns: usize,
}

impl Default for Bests {
    fn default() -> Self {
        Self { version: 1, last_maze: None, bests: Vec::new(), is_from_newer_release: false }
    }
}

impl Bests {
    /// The fewest turns in which `map` was won against `bot`.
    pub fn of(&self, map: &Map, bot: BotKind) -> Option<usize> {
        let is_it = |best: &&Best| {
            (&*best.map, best.bot, best.fingerprint) == (map.name(), bot, map.fingerprint())
        };
        self.bests.iter().find(is_it).map(|best| best.turns)
    }

    /// Only a win against a bot, with no hints, can be a best.
    pub(super) fn add(&mut self, report: &Report) -> Option<NewBest> {
        let Score::Maze(maze::Score { deal, outcome, totals }) = &report.score else { return None };
        self.last_maze.clone_from(&report.id);
        if *outcome != Outcome::Won || totals.hints > 0 || deal.bot == BotKind::Off {
            return None;
        }
        let place = self.bests.iter().position(|best| best.map == deal.map && best.bot == deal.bot);
        let old = place
            .map(|place| &self.bests[place])
            .filter(|best| best.fingerprint == deal.fingerprint);
        let (turns, beaten) = (totals.turns, old.map(|best| best.turns));
        if beaten.is_some_and(|beaten| beaten <= turns) {
            return None;
        }
        let best =
            Best { map: deal.map.clone(), bot: deal.bot, fingerprint: deal.fingerprint, turns };
        match place {
            Some(place) => self.bests[place] = best,
            None => self.bests.push(best),
        }
        Some(NewBest { turns, beaten })
    }
}

impl Store {
    fn bests_path(&self) -> PathBuf {
        self.root.join("bests.ron")
    }

    pub fn bests(&self) -> Bests {
        let _lock = self.is_recording.then(|| self.lock());
        self.bests_while_locked()
    }

    pub(super) fn bests_while_locked(&self) -> Bests {
        files::read_document(&self.bests_path(), 1, |bests: &Bests| bests.version).unwrap_or_else(
            |error| {
                let mut bests = self.history_while_locked(
                    |bests: &mut Bests, report| _ = bests.add(&report),
                    &mut drop,
                );
                bests.is_from_newer_release = matches!(error, StoreError::Newer { .. });
                if bests.last_maze.is_some() {
                    self.keep_bests(&bests);
                }
                bests
            },
        )
    }

    /// A file that cannot be brought up to date is removed, and rebuilt when it is next needed.
    pub(super) fn keep_bests(&self, bests: &Bests) {
        let path = self.bests_path();
        if self.is_recording
            && !bests.is_from_newer_release
            && files::write_document(&path, Worth::Cache, bests).is_err()
        {
            _ = std::fs::remove_file(path);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::maze_report;

    #[test]
    fn a_best_is_a_faster_unaided_win_on_the_same_drawing() {
        let mut bests = Bests::default();
        let mut add = |turns, change: fn(&mut maze::Score)| {
            let best = bests.add(&maze_report(|score| {
                score.totals.turns = turns;
                change(score);
            }));
            best.map(|best| (best.turns, best.beaten))
        };
        assert_eq!(add(40, |_| {}), Some((40, None)));
        assert_eq!(add(40, |_| {}), None);
        assert_eq!(add(9, |score| score.totals.hints = 1), None);
        assert_eq!(add(9, |score| score.deal.bot = BotKind::Off), None);
        assert_eq!(add(9, |score| score.outcome = Outcome::Caught), None);
        assert_eq!(add(39, |_| {}), Some((39, Some(40))));
        assert_eq!(add(70, |score| score.deal.fingerprint = 8), Some((70, None)));
    }
}
