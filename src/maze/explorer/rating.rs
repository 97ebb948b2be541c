//! How hard a map is: the explorer plays it many times.

use std::collections::HashMap;

use rayon::prelude::*;

use crate::grid::Pos;
use crate::map::Map;
use crate::maze::{BotKind, Game, Series};
use crate::rules::Outcome;
use crate::trials::{Lengths, WinRate};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    VeryHard,
    Brutal,
}

impl Difficulty {
    pub fn of(won: usize, games: usize) -> Self {
        match 100.0 * won as f64 / games as f64 {
            98.5.. => Self::Easy,
            97.0.. => Self::Medium,
            92.0.. => Self::Hard,
            50.0.. => Self::VeryHard,
            _ => Self::Brutal,
        }
    }
}

/// Sums only, so the figures do not depend on how the games are shared among cores.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rating {
    pub won: usize,
    pub caught: usize,
    pub stalled: usize,
    /// How many games ended with the player caught on each tile.
    pub catches: HashMap<Pos, usize>,
    lengths: Lengths,
}

impl Rating {
    /// Plays `games` games on all cores, calling `played` after each.
    pub fn measure(
        map: &Map,
        bot_kind: BotKind,
        games: usize,
        seed: u64,
        played: impl Fn() + Sync,
    ) -> Self {
        let series = Series::new(map, seed);
        let play = |mut rating: Self, number| {
            let opening = series.opening(number, bot_kind);
            let game = Game::new(opening).expect("a valid map deals a valid opening");
            rating.play(game, series.turn_limit);
            played();
            rating
        };
        (0..games)
            .into_par_iter()
            .fold(Self::default, play)
            .reduce(Self::default, Self::merge)
    }

    fn play(&mut self, mut game: Game, limit: usize) {
        game.follow_advice(limit);
        let board = game.board();
        self.lengths.add(board.status().turns);
        match board.outcome() {
            Some(Outcome::Won) => self.won += 1,
            Some(Outcome::Caught) => {
                self.caught += 1;
                *self.catches.entry(board.player()).or_default() += 1;
            }
            Some(Outcome::Strikes | Outcome::Quit) | None => self.stalled += 1,
        }
    }

    fn merge(mut self, other: Self) -> Self {
        self.won += other.won;
        self.caught += other.caught;
        self.stalled += other.stalled;
        for (pos, count) in other.catches {
            *self.catches.entry(pos).or_default() += count;
        }
        self.lengths.merge(other.lengths);
        self
    }

    pub fn games(&self) -> usize {
        self.won + self.caught + self.stalled
    }

    pub fn win_rate(&self) -> f64 {
        self.won as f64 / self.games() as f64
    }

    /// How far the 95 % Wilson interval reaches from the win rate, on its longer side.
    pub fn margin(&self) -> f64 {
        WinRate::of(self.won, self.games()).margin
    }

    pub fn difficulty(&self) -> Difficulty {
        Difficulty::of(self.won, self.games())
    }

    pub fn median_turns(&self) -> usize {
        self.lengths.median().unwrap_or(0)
    }

    pub fn total_turns(&self) -> usize {
        self.lengths.total()
    }

    /// The tiles where the player was caught, the deadliest first.
    pub fn traps(&self) -> Vec<(Pos, usize)> {
        let mut traps: Vec<_> = self
            .catches
            .iter()
            .map(|(&pos, &count)| (pos, count))
            .collect();
        traps.sort_by_key(|&(pos, count)| (std::cmp::Reverse(count), pos.y, pos.x));
        traps
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::bundled;
    use crate::map::examples::map;

    #[test]
    fn the_figures_do_not_depend_on_the_number_of_cores() {
        let map = map("OOOOOO? O#G##O# OOOOOOS", 1);
        let on = |cores| {
            let pool = rayon::ThreadPoolBuilder::new()
                .num_threads(cores)
                .build()
                .unwrap();
            pool.install(|| Rating::measure(&map, BotKind::Hunter, 300, 5, || {}))
        };
        assert_eq!(on(1), on(7));
        assert_eq!(on(1).games(), 300);
    }

    #[test]
    fn the_bundled_maps_are_fair_in_order_and_harder_against_the_hunter() {
        let mut easier = Difficulty::Easy;
        for bundled in &bundled::MAPS {
            let map = bundled.map();
            let claimed = bundled.against_classic;
            let percent = |bot_kind, games| {
                100.0 * Rating::measure(&map, bot_kind, games, 1, || {}).win_rate()
            };
            let classic = percent(BotKind::Classic, 1000);
            let hunter = percent(BotKind::Hunter, 300);
            let name = map.name();
            assert!(
                (classic - claimed as f64 / 10.0).abs() < 2.5,
                "{name}: {classic}"
            );
            assert!(
                (hunter - bundled.against_hunter as f64 / 10.0).abs() < 7.0,
                "{name}: {hunter}"
            );
            assert!(
                hunter <= classic - 10.0,
                "{name}: {hunter} against the hunter"
            );
            let difficulty = Difficulty::of(claimed, 1000);
            assert!(difficulty >= easier, "{name} is out of order");
            easier = difficulty;
        }
    }

    #[test]
    fn a_bot_behind_a_wall_does_not_hold_the_explorer_for_ever() {
        let ring = bundled::MAPS[2].map();
        assert_eq!(
            Rating::measure(&ring, BotKind::Classic, 1500, 1, || {}).stalled,
            0
        );
    }

    #[test]
    fn with_no_safe_way_it_takes_a_chance_rather_than_go_round_for_ever() {
        let cramped = map("O#SOO#OO#O# #OOGGO##O#O O#GOO#G#O?O", 3);
        for bot in [BotKind::Classic, BotKind::Hunter] {
            assert_eq!(Rating::measure(&cramped, bot, 200, 1, || {}).stalled, 0);
        }
    }

    #[test]
    fn a_maze_so_vast_that_the_way_out_is_retraced_is_still_won() {
        let map = crate::map::generator::generate(161, 161, None, 1)
            .unwrap()
            .named("Vasto");
        let rating = Rating::measure(&map.check().unwrap(), BotKind::Off, 2, 1, || {});
        assert_eq!(rating.won, 2);
    }

    #[test]
    fn a_corridor_that_the_bot_blocks_is_never_won() {
        let rating = Rating::measure(&map("JOOOBOOS", 0), BotKind::Classic, 50, 1, || {});
        assert_eq!((rating.won, rating.difficulty()), (0, Difficulty::Brutal));
        assert_eq!(
            rating.traps().iter().map(|trap| trap.1).sum::<usize>(),
            rating.caught
        );
    }
}
