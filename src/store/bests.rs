//! `bests.ron`: personal bests and the last maze played, so that neither costs a pass over the history.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::files::{self, Worth};
use super::{Store, StoreError};
use crate::map::Map;
use crate::record::{BotKind, Outcome, Report, Score};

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
    level: BotKind,
    layout: u64,
    turns: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewBest {
    pub turns: usize,
    pub beaten: Option<usize>,
}

impl Default for Bests {
    fn default() -> Self {
        Self { version: 1, last_maze: None, bests: Vec::new(), is_from_newer_release: false }
    }
}

impl Bests {
    /// The fewest turns in which `map` was won against `level`.
    pub fn of(&self, map: &Map, level: BotKind) -> Option<usize> {
        let is_it = |best: &&Best| {
            (&*best.map, best.level, best.layout) == (map.name(), level, map.fingerprint())
        };
        self.bests.iter().find(is_it).map(|best| best.turns)
    }

    /// Only a win against a bot, with no hints, can be a best.
    pub(super) fn add(&mut self, report: &Report) -> Option<NewBest> {
        let Score::Maze(score) = &report.score else { return None };
        self.last_maze.clone_from(&report.id);
        if score.outcome != Outcome::Won || score.hints > 0 || score.level == BotKind::Off {
            return None;
        }
        let place =
            self.bests.iter().position(|best| best.map == score.map && best.level == score.level);
        let old = place.map(|place| &self.bests[place]).filter(|best| best.layout == score.layout);
        let (turns, beaten) = (score.turns, old.map(|best| best.turns));
        if beaten.is_some_and(|beaten| beaten <= turns) {
            return None;
        }
        let best = Best { map: score.map.clone(), level: score.level, layout: score.layout, turns };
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
        files::read_document(&self.bests_path(), |bests: &Bests| bests.version).unwrap_or_else(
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
    use jiff::Timestamp;

    use super::*;
    use crate::record::MazeScore;
    use crate::testing::maze_score;

    #[test]
    fn a_best_is_a_faster_unaided_win_on_the_same_drawing() {
        let mut bests = Bests::default();
        let mut add =
            |score| bests.add(&Report::new(None, Timestamp::UNIX_EPOCH, Score::Maze(score)));
        let win = |turns| MazeScore { turns, ..maze_score() };
        assert_eq!(add(win(40)), Some(NewBest { turns: 40, beaten: None }));
        assert_eq!(add(win(40)), None);
        assert_eq!(add(MazeScore { hints: 1, ..win(9) }), None);
        assert_eq!(add(MazeScore { level: BotKind::Off, ..win(9) }), None);
        assert_eq!(add(MazeScore { outcome: Outcome::Caught, ..win(9) }), None);
        assert_eq!(add(win(39)), Some(NewBest { turns: 39, beaten: Some(40) }));
        assert_eq!(
            add(MazeScore { layout: 8, ..win(70) }),
            Some(NewBest { turns: 70, beaten: None })
        );
    }
}
