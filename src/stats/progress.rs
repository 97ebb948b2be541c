//! What the finished games have achieved. It belongs to a map's drawing, not to its name.

use std::collections::HashMap;

use crate::game::{NewBest, Report, Score};
use crate::map::Map;
use crate::maze::{self, BotKind};
use crate::rules::Outcome;

#[derive(Debug, Default)]
pub struct Progress {
    /// The ID of the maze game finished last.
    pub last_maze: Option<String>,
    /// The fewest turns, by fingerprint and bot.
    pub bests: HashMap<(u64, BotKind), usize>,
}

impl Progress {
    /// The fewest turns in which `map` was won against `bot`.
    pub fn best(&self, map: &Map, bot: BotKind) -> Option<usize> {
        self.bests.get(&(map.fingerprint(), bot)).copied()
    }

    /// Games are added oldest first. Only a win against a bot, with no hints, can be a best.
    pub fn add(&mut self, report: &Report) -> Option<NewBest> {
        let Score::Maze(maze::Score { deal, outcome, totals }) = &report.score else { return None };
        self.last_maze.clone_from(&report.id);
        let (key, turns) = ((deal.fingerprint, deal.bot), totals.turns);
        let is_unaided = *outcome == Outcome::Won && totals.hints == 0 && deal.bot != BotKind::Off;
        (is_unaided && self.bests.get(&key).is_none_or(|&best| turns < best))
            .then(|| NewBest { turns, beaten: self.bests.insert(key, turns) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::maze_report;

    #[test]
    fn a_best_is_a_faster_unaided_win_on_the_same_drawing() {
        let mut bests = Progress::default();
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
        assert_eq!(add(38, |score| score.deal.map = "Otro nombre".into()), Some((38, Some(39))));
    }
}
