//! What the finished games have achieved. It belongs to a map's drawing, not to its name.

use std::collections::{BTreeMap, HashMap};

use jiff::civil::Date;

use crate::day;
use crate::game::{Gains, GameKind, NewBest, Report, Score, Stars};
use crate::map::Map;
use crate::maze::{self, BotKind};
use crate::rules::{Outcome, Source};

#[derive(Debug, Default)]
pub struct Progress {
    /// The ID of the maze game finished last.
    pub last_maze: Option<String>,
    /// The fewest turns, by fingerprint and bot.
    pub bests: HashMap<(u64, BotKind), usize>,
    /// By fingerprint.
    pub stars: HashMap<u64, Stars>,
    /// By seed, each with its result unless the attempt that counted was never finished.
    pub dailies: BTreeMap<(GameKind, u64), Option<(Outcome, usize)>>,
}

impl Progress {
    /// The fewest turns in which `map` was won against `bot`.
    pub fn best(&self, map: &Map, bot: BotKind) -> Option<usize> {
        self.bests.get(&(map.fingerprint(), bot)).copied()
    }

    pub fn stars(&self, map: &Map) -> Stars {
        self.stars.get(&map.fingerprint()).copied().unwrap_or_default()
    }

    /// The days in a row whose daily game was played to its end in time. `today` need not be yet.
    pub fn streak(&self, kind: GameKind, today: Date) -> usize {
        let is_played =
            |day: &Date| self.dailies.get(&(kind, day::seed(*day))).is_some_and(Option::is_some);
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(!is_played(&today))).take_while(is_played).count()
    }

    /// Games are added oldest first.
    pub fn add(&mut self, report: &Report) -> Gains {
        let (score, occasion, mut gains) =
            (&report.score, report.score.occasion(), Gains::default());
        let key = (score.kind(), score.seed());
        if occasion.source == Source::Daily && !self.dailies.contains_key(&key) {
            self.dailies.insert(key, (!occasion.is_repeat).then(|| score.result()));
            if !occasion.is_repeat {
                gains.streak = day::of_seed(score.seed()).map(|day| self.streak(score.kind(), day));
            }
        }
        if let Score::Maze(maze) = score {
            self.last_maze.clone_from(&report.id);
            // A generated maze is not played twice, except as practice.
            if maze.outcome == Outcome::Won
                && score.is_ranked()
                && occasion.source == Source::Chosen
            {
                (gains.best, gains.stars) = self.add_win(maze);
            }
        }
        gains
    }

    fn add_win(
        &mut self,
        maze::Score { deal, totals, par, .. }: &maze::Score,
    ) -> (Option<NewBest>, Option<Stars>) {
        let (key, turns) = ((deal.fingerprint, deal.bot), totals.turns);
        let is_best = self.bests.get(&key).is_none_or(|&best| turns < best);
        let best = is_best.then(|| NewBest { turns, beaten: self.bests.insert(key, turns) });
        let stars = self.stars.entry(deal.fingerprint).or_default();
        let (before, hunter) = (*stars, deal.bot == BotKind::Hunter);
        *stars = Stars {
            won: true,
            par: before.par || par.is_met_by(turns),
            hunter: before.hunter || hunter,
        };
        (best, (*stars != before).then_some(*stars))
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
            best.best.map(|best| (best.turns, best.beaten))
        };
        assert_eq!(add(40, |_| {}), Some((40, None)));
        assert_eq!(add(40, |_| {}), None);
        assert_eq!(add(9, |score| score.totals.hints = 1), None);
        assert_eq!(add(9, |score| score.deal.bot = BotKind::Off), None);
        assert_eq!(add(9, |score| score.outcome = Outcome::Caught), None);
        assert_eq!(add(9, |score| score.deal.occasion.is_repeat = true), None);
        assert_eq!(add(39, |_| {}), Some((39, Some(40))));
        assert_eq!(add(70, |score| score.deal.fingerprint = 8), Some((70, None)));
        assert_eq!(add(38, |score| score.deal.map = "Otro nombre".into()), Some((38, Some(39))));
    }

    #[test]
    fn stars_add_up_over_games_and_any_win_meets_a_par_that_loses() {
        let mut progress = Progress::default();
        let mut add = |bot, par| {
            let report = maze_report(|score| {
                (score.deal.bot, score.par, score.totals.turns) = (bot, par, 10)
            });
            progress.add(&report).stars.map(Stars::all)
        };
        assert_eq!(add(BotKind::Classic, maze::Par::Turns(9)), Some([true, false, false]));
        assert_eq!(add(BotKind::Off, maze::Par::Turns(10)), None);
        assert_eq!(add(BotKind::Hunter, maze::Par::Loses), Some([true; 3]));
    }

    #[test]
    fn a_streak_counts_first_attempts_on_days_in_a_row() {
        let mut progress = Progress::default();
        let mut add = |seed, is_repeat| {
            let occasion = crate::rules::Occasion { source: Source::Daily, is_repeat };
            progress
                .add(&maze_report(|score| {
                    (score.deal.seed, score.deal.occasion) = (seed, occasion)
                }))
                .streak
        };
        let days = [
            (20261229, true),
            (20261230, false),
            (20261231, false),
            (20261231, true),
            (20270101, false),
        ];
        assert_eq!(
            days.map(|(seed, is_repeat)| add(seed, is_repeat)),
            [None, Some(1), Some(2), None, Some(3)]
        );
        let on = |day| progress.streak(GameKind::Maze, jiff::civil::date(2027, 1, day));
        assert_eq!([on(1), on(2), on(3)], [3, 3, 0]);
    }
}
