//! Bests, stars and daily results. Bests and stars belong to a map's drawing, and not to its name.

use std::collections::{BTreeMap, HashMap};

use jiff::civil::Date;

use crate::day;
use crate::game::{Gains, GameKind, NewBest, Report, Score, Stars};
use crate::map::Map;
use crate::maze::{self, BotKind};
use crate::rules::{Outcome, Practice, Source};

#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The ID of the maze game finished last.
    pub last_maze: Option<String>,
    /// The fewest turns, by fingerprint and bot.
    pub bests: HashMap<(u64, BotKind), usize>,
    /// By fingerprint.
    pub stars: HashMap<u64, Stars>,
    /// The first attempt at each daily game, by game and seed.
    pub dailies: BTreeMap<(GameKind, u64), DailyResult>,
}

#[derive(Clone, Copy, Debug)]
pub struct DailyResult {
    pub outcome: Outcome,
    /// The turns, or the attempts.
    pub length: usize,
    /// An attempt with hints or with no bot keeps the streak, but is no result to compare.
    pub practice: Option<Practice>,
}

impl Progress {
    /// The fewest turns in which `map` was won against `bot`.
    pub fn best(&self, map: &Map, bot: BotKind) -> Option<usize> {
        self.bests.get(&(map.fingerprint(), bot)).copied()
    }

    pub fn stars(&self, map: &Map) -> Stars {
        self.stars_of(map.fingerprint())
    }

    pub fn stars_of(&self, fingerprint: u64) -> Stars {
        self.stars.get(&fingerprint).copied().unwrap_or_default()
    }

    /// The days in a row whose daily game was finished. Today's game may still be to come.
    pub fn streak(&self, kind: GameKind, today: Date) -> usize {
        let has_result = |day: Date| self.dailies.contains_key(&(kind, day::seed(day)));
        let mut streak = usize::from(has_result(today));
        let mut day = today;
        while let Ok(day_before) = day.yesterday()
            && has_result(day_before)
        {
            streak += 1;
            day = day_before;
        }
        streak
    }

    /// Games are added oldest first.
    pub(super) fn add(&mut self, report: &Report, has_old_par_star: bool) -> Gains {
        let score = &report.score;
        let source = score.occasion().source;
        let mut gains = Gains::default();
        if score.is_daily_attempt() {
            gains.streak = self.add_daily(report);
        }
        if let Score::Maze(maze) = score {
            self.last_maze = report.id.clone();
            // A generated maze is never played twice, except as practice. So it has no best or stars.
            if maze.outcome == Outcome::Won && score.is_ranked() && source == Source::Chosen {
                gains.best = self.add_to_bests(maze);
                gains.stars_before = self.stars_of(maze.deal.fingerprint);
                gains.stars = self.add_to_stars(maze, has_old_par_star);
            }
        }
        gains
    }

    /// Returns the streak.
    fn add_daily(&mut self, report: &Report) -> Option<usize> {
        let score = &report.score;
        let key = (score.kind(), score.seed());
        let result = DailyResult {
            outcome: score.outcome(),
            length: score.length(),
            practice: score.why_practice(),
        };
        self.dailies.insert(key, result);
        let day = day::of_seed(score.seed())?;
        Some(self.streak(score.kind(), day))
    }

    fn add_to_bests(&mut self, win: &maze::Score) -> Option<NewBest> {
        let key = (win.deal.fingerprint, win.deal.bot);
        let turns = win.totals.turns;
        if self.bests.get(&key).is_some_and(|&best| best <= turns) {
            return None;
        }
        let beaten = self.bests.insert(key, turns);
        Some(NewBest { turns, beaten })
    }

    /// Returns all the stars of the map, if there is a new one among them.
    fn add_to_stars(&mut self, win: &maze::Score, has_old_par_star: bool) -> Option<Stars> {
        let stars = self.stars.entry(win.deal.fingerprint).or_default();
        let before = *stars;
        *stars = Stars {
            won: true,
            par: before.par || has_old_par_star || win.par.is_met_by(win.totals.turns),
            hunter: before.hunter || win.deal.bot == BotKind::Hunter,
        };
        (*stars != before).then_some(*stars)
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
            let best = bests.add(
                &maze_report(|score| {
                    score.totals.turns = turns;
                    change(score);
                }),
                false,
            );
            best.best.map(|best| (best.turns, best.beaten))
        };
        assert_eq!(add(40, |_| {}), Some((40, None)));
        assert_eq!(add(40, |_| {}), None);
        assert_eq!(add(9, |score| score.totals.hints = 1), None);
        assert_eq!(add(9, |score| score.deal.bot = BotKind::Off), None);
        assert_eq!(add(9, |score| score.outcome = Outcome::Caught), None);
        assert_eq!(add(9, |score| score.deal.occasion.is_repeat = true), None);
        assert_eq!(add(39, |_| {}), Some((39, Some(40))));
        assert_eq!(
            add(70, |score| score.deal.fingerprint = 8),
            Some((70, None))
        );
        assert_eq!(
            add(38, |score| score.deal.map = "Otro nombre".into()),
            Some((38, Some(39)))
        );
    }

    #[test]
    fn stars_add_up_over_games_and_any_win_meets_a_par_that_loses() {
        let mut progress = Progress::default();
        let mut add = |bot, par| {
            let report = maze_report(|score| {
                score.deal.bot = bot;
                score.par = par;
                score.totals.turns = 10;
            });
            progress.add(&report, false).stars.map(Stars::all)
        };
        assert_eq!(
            add(BotKind::Classic, maze::Par::Turns(9)),
            Some([true, false, false])
        );
        assert_eq!(add(BotKind::Off, maze::Par::Turns(10)), None);
        assert_eq!(add(BotKind::Hunter, maze::Par::Loses), Some([true; 3]));
    }

    #[test]
    fn a_streak_counts_first_attempts_on_days_in_a_row() {
        let mut progress = Progress::default();
        let mut add = |seed, is_repeat| {
            let occasion = crate::rules::Occasion {
                source: Source::Daily,
                is_repeat,
            };
            let report = maze_report(|score| {
                score.deal.seed = seed;
                score.deal.occasion = occasion;
            });
            progress.add(&report, false).streak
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
