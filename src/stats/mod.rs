//! Finished games, summed into the general report. Memory grows with the maps, not the games.

mod filter;
mod progress;
mod trend;

pub use filter::{Filter, Selection};
pub use progress::Progress;
use std::collections::{BTreeMap, HashMap, VecDeque};
pub use trend::Trend;

use crate::game::{Report, Score};
use crate::maze::BotKind;
use crate::rules::Outcome;
use crate::text;

const RECENT_GAMES: usize = 10;

/// Totals over some maze games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub games: usize,
    pub won: usize,
    pub caught: usize,
    gold: f64,
    moves: f64,
}

impl Tally {
    pub fn lost(&self) -> usize {
        self.games - self.won
    }

    pub fn average_gold(&self) -> Option<f64> {
        average(self.gold, self.games)
    }

    pub fn average_moves(&self) -> Option<f64> {
        average(self.moves, self.games)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HotColdTally {
    pub games: usize,
    pub won: usize,
    pub best_attempts: Option<usize>,
    attempts: f64,
}

impl HotColdTally {
    /// Over the wins.
    pub fn average_attempts(&self) -> Option<f64> {
        average(self.attempts, self.won)
    }
}

fn average(sum: f64, count: usize) -> Option<f64> {
    (count > 0).then(|| sum / count as f64)
}

#[derive(Debug, Default)]
pub struct Stats {
    pub maze: Tally,
    pub hotcold: HotColdTally,
    /// The newest first.
    pub recent: VecDeque<Report>,
    pub bots: BTreeMap<BotKind, Tally>,
    /// Wins in a row in the maze: up to the last game, and at most.
    pub streak: usize,
    pub best_streak: usize,
    pub win_trend: Trend,
    /// Over the wins in Caliente y Frío.
    pub attempts_trend: Trend,
    maps: HashMap<String, Tally>,
}

/// The general report.
pub struct Overview {
    pub filter: Filter,
    pub stats: Stats,
    pub maps_created: usize,
    pub unfinished: usize,
}

impl Stats {
    /// Games are added oldest first.
    pub fn add(&mut self, report: Report) {
        match &report.score {
            Score::Maze(score) => {
                let is_won = score.outcome == Outcome::Won;
                self.streak = if is_won { self.streak + 1 } else { 0 };
                self.best_streak = self.best_streak.max(self.streak);
                self.win_trend.add(f64::from(u8::from(is_won)));
                let (of_map, of_bot) =
                    (self.maps.entry(score.deal.map.clone()), self.bots.entry(score.deal.bot));
                for tally in [&mut self.maze, of_map.or_default(), of_bot.or_default()] {
                    tally.games += 1;
                    tally.won += usize::from(is_won);
                    tally.caught += usize::from(score.outcome == Outcome::Caught);
                    tally.gold += score.totals.gold as f64;
                    tally.moves += score.totals.moves as f64;
                }
            }
            Score::HotCold(score) => {
                let tally = &mut self.hotcold;
                tally.games += 1;
                if score.outcome == Outcome::Won {
                    tally.won += 1;
                    self.attempts_trend.add(score.attempts as f64);
                    tally.attempts += score.attempts as f64;
                    tally.best_attempts =
                        Some(tally.best_attempts.unwrap_or(usize::MAX).min(score.attempts));
                }
            }
        }
        self.recent.truncate(RECENT_GAMES - 1);
        self.recent.push_front(report);
    }

    /// Every map played, in alphabetical order.
    pub fn maps(&self) -> Vec<(&str, Tally)> {
        let mut maps: Vec<_> = self.maps.iter().map(|(name, &tally)| (&**name, tally)).collect();
        maps.sort_by_cached_key(|&(name, _)| (text::key(name), name));
        maps
    }

    pub fn most_played(&self) -> Vec<&str> {
        self.leaders(|tally| tally.games)
    }

    pub fn most_lost(&self) -> Vec<&str> {
        self.leaders(Tally::lost)
    }

    pub fn most_won(&self) -> Vec<&str> {
        self.leaders(|tally| tally.won)
    }

    /// The maps that tie for the greatest `count`, unless that is zero.
    fn leaders(&self, count: fn(&Tally) -> usize) -> Vec<&str> {
        let most = self.maps.values().map(count).max().filter(|&most| most > 0);
        let tied = self.maps().into_iter().filter(|(_, tally)| Some(count(tally)) == most);
        tied.map(|(name, _)| name).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hotcold;
    use crate::testing::maze_report;

    fn stats(reports: impl IntoIterator<Item = Report>) -> Stats {
        let mut stats = Stats::default();
        reports.into_iter().for_each(|report| stats.add(report));
        stats
    }

    fn maze(map: &str, outcome: Outcome, gold: usize) -> Report {
        maze_report(|score| {
            (score.deal.map, score.outcome, score.totals.gold) = (map.into(), outcome, gold)
        })
    }

    #[test]
    fn ties_name_every_map_in_alphabetical_order_and_zero_names_none() {
        let stats = stats(["Zoco", "ático", "Bodega"].map(|map| maze(map, Outcome::Quit, 1)));
        assert_eq!(stats.most_played(), ["ático", "Bodega", "Zoco"]);
        assert_eq!(stats.most_lost(), stats.most_played());
        assert!(stats.most_won().is_empty());
    }

    #[test]
    fn averages_are_exact_and_absent_without_games() {
        assert_eq!(stats([]).maze.average_gold(), None);
        let stats = stats([maze("A", Outcome::Won, 3), maze("A", Outcome::Caught, 0)]);
        assert_eq!((stats.maze.average_gold(), stats.maze.caught), (Some(1.5), 1));
    }

    #[test]
    fn hot_and_cold_attempts_count_only_in_wins() {
        let game = |(outcome, attempts)| {
            let object = (0, 0).into();
            let score = hotcold::Score {
                seed: 0,
                outcome,
                attempts,
                hints: 0,
                par: None,
                object,
                occasion: Default::default(),
            };
            Report { score: Score::HotCold(score), ..maze_report(|_| {}) }
        };
        let tally =
            stats([(Outcome::Won, 9), (Outcome::Quit, 1), (Outcome::Won, 6)].map(game)).hotcold;
        assert_eq!((tally.games, tally.average_attempts()), (3, Some(7.5)));
        assert_eq!(tally.best_attempts, Some(6));
    }

    #[test]
    fn any_loss_ends_a_streak() {
        use Outcome::{Caught, Quit, Won};
        let stats = stats(
            [Won, Quit, Won, Won, Won, Caught, Won, Won].map(|outcome| maze("A", outcome, 0)),
        );
        assert_eq!((stats.streak, stats.best_streak), (2, 3));
    }

    #[test]
    fn only_the_last_ten_games_are_kept_newest_first() {
        let stats = stats((0..25).map(|gold| maze("A", Outcome::Won, gold)));
        assert_eq!(
            stats.recent,
            (15..25).rev().map(|gold| maze("A", Outcome::Won, gold)).collect::<Vec<_>>()
        );
    }
}
