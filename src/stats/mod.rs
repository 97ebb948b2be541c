//! What follows from the list of finished games: which count, the bests and stars, and the general report.

mod filter;
mod history;
mod pairs;
mod progress;

use std::collections::{BTreeMap, HashMap};

pub use filter::Filter;
pub use history::{Glimpse, History, StoredGame};
pub use pairs::Pair;
pub use progress::{DailyResult, Progress};

use crate::game::{Report, Score};
use crate::maze::{self, BotKind};
use crate::rules::Outcome;
use crate::{hotcold, text};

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
    fn add(&mut self, score: &maze::Score) {
        self.games += 1;
        match score.outcome {
            Outcome::Won => self.won += 1,
            Outcome::Caught => self.caught += 1,
            Outcome::Strikes | Outcome::Quit => {}
        }
        self.gold += score.totals.gold as f64;
        self.moves += score.totals.moves as f64;
    }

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
    /// Only wins are counted.
    pub fn average_attempts(&self) -> Option<f64> {
        average(self.attempts, self.won)
    }
}

fn average(sum: f64, count: usize) -> Option<f64> {
    if count == 0 {
        None
    } else {
        Some(sum / count as f64)
    }
}

#[derive(Debug, Default)]
pub struct Stats {
    pub maze: Tally,
    pub hotcold: HotColdTally,
    /// The newest first.
    pub recent: Vec<Report>,
    pub bots: BTreeMap<BotKind, Tally>,
    /// The maze games won in a row, up to the last one.
    pub streak: usize,
    pub best_streak: usize,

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
    /// `games` has the oldest first.
    pub fn of(games: &[Report]) -> Self {
        let mut stats = Self {
            recent: games.iter().rev().take(RECENT_GAMES).cloned().collect(),
            ..Self::default()
        };
        for report in games {
            match &report.score {
                Score::Maze(score) => stats.add_maze(score),
                Score::HotCold(score) => stats.add_hotcold(score),
            }
        }
        stats
    }

    fn add_maze(&mut self, score: &maze::Score) {
        let is_won = score.outcome == Outcome::Won;
        self.streak = if is_won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);

        self.maze.add(score);
        self.maps
            .entry(score.deal.map.clone())
            .or_default()
            .add(score);
        self.bots.entry(score.deal.bot).or_default().add(score);
    }

    fn add_hotcold(&mut self, score: &hotcold::Score) {
        let tally = &mut self.hotcold;
        tally.games += 1;
        if score.outcome != Outcome::Won {
            return;
        }
        tally.won += 1;
        tally.attempts += score.attempts as f64;
        if tally.best_attempts.is_none_or(|best| score.attempts < best) {
            tally.best_attempts = Some(score.attempts);
        }
    }

    /// Every map played, in alphabetical order.
    pub fn maps(&self) -> Vec<(&str, Tally)> {
        let mut maps: Vec<_> = self
            .maps
            .iter()
            .map(|(name, &tally)| (name.as_str(), tally))
            .collect();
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
        let most = self.maps.values().map(count).max().unwrap_or(0);
        let tied = self
            .maps()
            .into_iter()
            .filter(|(_, tally)| most > 0 && count(tally) == most);
        tied.map(|(name, _)| name).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::maze_report;

    fn stats(reports: impl IntoIterator<Item = Report>) -> Stats {
        Stats::of(&Vec::from_iter(reports))
    }

    fn maze(map: &str, outcome: Outcome, gold: usize) -> Report {
        maze_report(|score| {
            score.deal.map = map.into();
            score.outcome = outcome;
            score.totals.gold = gold;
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
        assert_eq!(
            (stats.maze.average_gold(), stats.maze.caught),
            (Some(1.5), 1)
        );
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
            Report {
                score: Score::HotCold(score),
                ..maze_report(|_| {})
            }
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
            (15..25)
                .rev()
                .map(|gold| maze("A", Outcome::Won, gold))
                .collect::<Vec<_>>()
        );
    }
}
