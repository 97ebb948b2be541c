//! What many games add up to. The rating of a map and the arena both use these figures.

use std::collections::BTreeMap;

/// 95 % of a normal distribution lies within this many standard deviations of its mean.
const Z: f64 = 1.96;

/// How many games lasted each number of turns. It stays small however many games there are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lengths {
    games_by_turns: BTreeMap<usize, usize>,
}

impl Lengths {
    pub fn add(&mut self, turns: usize) {
        *self.games_by_turns.entry(turns).or_default() += 1;
    }

    pub fn merge(&mut self, other: Self) {
        for (turns, games) in other.games_by_turns {
            *self.games_by_turns.entry(turns).or_default() += games;
        }
    }

    /// Of two middle games, it takes the shorter. Absent if there are no games.
    pub fn median(&self) -> Option<usize> {
        let all_games: usize = self.games_by_turns.values().sum();
        let mut games_so_far = 0;
        for (&turns, &games) in &self.games_by_turns {
            games_so_far += games;
            if 2 * games_so_far >= all_games {
                return Some(turns);
            }
        }
        None
    }

    pub fn total(&self) -> usize {
        self.games_by_turns
            .iter()
            .map(|(turns, games)| turns * games)
            .sum()
    }
}

/// The share of games that were won, and where the true share probably lies.
#[derive(Clone, Copy, Debug)]
pub struct WinRate {
    pub rate: f64,
    pub low: f64,
    pub high: f64,
    /// How far the interval reaches from the rate, on its longer side.
    pub margin: f64,
}

impl WinRate {
    /// `low` and `high` are the ends of the 95 % Wilson interval.
    pub fn of(won: usize, games: usize) -> Self {
        let rate = won as f64 / games as f64;
        let pull = Z * Z / games as f64;
        let centre = (rate + pull / 2.0) / (1.0 + pull);
        let variance = (rate * (1.0 - rate) + pull / 4.0) / games as f64;
        let half_width = Z * variance.sqrt() / (1.0 + pull);
        // Rounding could leave an end just outside the possible range.
        Self {
            rate,
            low: (centre - half_width).clamp(0.0, rate),
            high: (centre + half_width).clamp(rate, 1.0),
            margin: (centre - rate).abs() + half_width,
        }
    }
}

/// Of two players on the same deals, one did better `ahead` times, and the other `behind` times. Would
/// equal players differ so much less than one time in twenty? This is the sign test.
pub fn is_more_than_chance(ahead: usize, behind: usize) -> bool {
    // Taking 1 corrects for judging whole numbers by a smooth curve.
    let lead = ahead as f64 - behind as f64 - 1.0;
    lead > Z * ((ahead + behind) as f64).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_the_textbook_one() {
        assert!((WinRate::of(50, 100).margin - 0.0962).abs() < 0.0001);
        let none = WinRate::of(0, 24);
        assert_eq!(none.low, 0.0);
        assert!((none.high - 0.138).abs() < 0.001);
        for games in 1..300 {
            assert!(WinRate::of(games, games).high == 1.0 && WinRate::of(0, games).low == 0.0);
        }
    }

    #[test]
    fn the_median_is_the_middle_game() {
        let mut lengths = Lengths::default();
        assert_eq!(lengths.median(), None);
        for turns in [90, 3, 8, 3, 90] {
            lengths.add(turns);
        }
        assert_eq!((lengths.median(), lengths.total()), (Some(8), 194));
    }

    #[test]
    fn the_sign_test_agrees_with_its_exact_table() {
        for (least_ahead, behind) in [(6, 0), (8, 1), (15, 5), (61, 39)] {
            assert!(is_more_than_chance(least_ahead, behind));
        }
        for (ahead, behind) in [(0, 0), (5, 0), (7, 1), (14, 6), (60, 40), (0, 9)] {
            assert!(!is_more_than_chance(ahead, behind));
        }
    }
}
