//! How a figure has gone over time, in bounded memory.

const MOST_STRETCHES: usize = 20;
const LEAST_GAMES_A_STRETCH: usize = 3;

/// Sums over stretches of equally many games. When there are too many, they are joined in pairs.
#[derive(Clone, Debug, PartialEq)]
pub struct Trend {
    pub games_a_stretch: usize,
    games: usize,
    sums: Vec<f64>,
}

impl Default for Trend {
    fn default() -> Self {
        Self {
            games_a_stretch: LEAST_GAMES_A_STRETCH,
            games: 0,
            sums: Vec::new(),
        }
    }
}

impl Trend {
    pub fn add(&mut self, value: f64) {
        if self.games == MOST_STRETCHES * self.games_a_stretch {
            self.sums = self.sums.chunks(2).map(|pair| pair.iter().sum()).collect();
            self.games_a_stretch *= 2;
        }
        let stretch = self.games / self.games_a_stretch;
        self.sums.resize(stretch + 1, 0.0);
        self.sums[stretch] += value;
        self.games += 1;
    }

    /// The average of each stretch, oldest first. Any games that are left over join the last stretch.
    pub fn averages(&self) -> Vec<f64> {
        if self.games == 0 {
            return Vec::new();
        }
        let before_last = (self.games / self.games_a_stretch).saturating_sub(1);
        let (earlier, last) = self.sums.split_at(before_last);
        let mut averages: Vec<f64> = earlier
            .iter()
            .map(|sum| sum / self.games_a_stretch as f64)
            .collect();
        let games_in_last = self.games - before_last * self.games_a_stretch;
        averages.push(last.iter().sum::<f64>() / games_in_last as f64);
        averages
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stretches_are_joined_as_games_pile_up() {
        let mut trend = Trend::default();
        for game in 0..7 {
            trend.add(game.into());
        }
        assert_eq!(trend.averages(), [1.0, 4.5]);
        for game in 7..62 {
            trend.add(game.into());
        }
        let averages = trend.averages();
        assert_eq!(
            (
                trend.games_a_stretch,
                averages.len(),
                averages[0],
                averages[9]
            ),
            (6, 10, 2.5, 57.5)
        );
    }
}
