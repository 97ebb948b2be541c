//! How a game begins.

use super::BotKind;
use crate::grid::{Grid, Pos};
use crate::map::generator::{self, DEFAULT_HEIGHT, DEFAULT_WIDTH};
use crate::map::{Dealer, Tile};
use crate::rules::{self, Occasion, Opponent, Practice, Source};

/// These are names of maps, stored with their games, and so the same in every language.
pub const RANDOM_NAME: &str = "Laberinto al azar";
pub const DAILY_NAME: &str = "Laberinto del día";

/// Which game is played: the map, the seed and the bot. It holds nothing that is a secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub seed: u64,
    pub map: String,
    /// The fingerprint of the map as it was drawn, with its `?` tiles.
    pub fingerprint: u64,
    pub bot: BotKind,
    pub occasion: Occasion,
}

impl Deal {
    /// Absent if the game still counts, after `hints` hints.
    pub fn why_practice(&self, hints: usize) -> Option<Practice> {
        let opponent = match self.bot {
            BotKind::Classic | BotKind::Hunter => Opponent::Own,
            BotKind::Off => Opponent::Nobody,
            BotKind::Program => Opponent::Written,
        };
        rules::why_practice(self.occasion, opponent, hints)
    }
}

/// The whole position before the first turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub deal: Deal,
    pub required: usize,
    pub tiles: Grid<Tile>,
    pub player: Pos,
    pub bot: Option<Pos>,
}

impl Opening {
    /// One seed both makes the maze and deals it. The result must be the same in every release.
    pub fn generated(occasion: Occasion, bot: BotKind, seed: u64) -> Self {
        let name = if occasion.source == Source::Daily {
            DAILY_NAME
        } else {
            RANDOM_NAME
        };
        let maze = generator::generate(DEFAULT_WIDTH, DEFAULT_HEIGHT, None, seed)
            .expect("the default size is allowed");
        let map = maze.named(name).check().expect("a generated maze is valid");
        let mut opening = Self::new(&Dealer::new(&map), bot, seed);
        opening.deal.occasion = occasion;
        opening
    }

    /// The player's start does not depend on `bot`.
    pub fn new(dealer: &Dealer, bot: BotKind, seed: u64) -> Self {
        let map = dealer.map;
        let (tiles, start) = dealer.deal(seed);
        Self {
            deal: Deal {
                seed,
                map: map.name().to_owned(),
                fingerprint: map.fingerprint(),
                bot,
                occasion: Occasion::default(),
            },
            required: map.required_gold(),
            tiles,
            player: start.player,
            bot: (bot != BotKind::Off).then_some(start.bot),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance;

    /// Friends on different releases must get the same maze: never change these.
    #[test]
    fn generated_mazes_are_frozen() {
        let opening = |seed| Opening::generated(Occasion::default(), BotKind::Classic, seed);
        let daily = opening(20261225);
        assert_eq!(
            daily.tiles.area().rows(|pos| daily.tiles[pos].symbol()),
            [
                "#####################",
                "#OOOGOOOOOOOOOOOGOOO#",
                "#O#O#######OOOOOOOOO#",
                "#O#O#OOOOOOOOOOOOOOO#",
                "#O#O#O#######O#O#O#O#",
                "#O#O#OOOOO#GOOOO#OOO#",
                "#O#O#O###G#O#####G#O#",
                "#OOO#OOO#O#OOOOO#O#O#",
                "#######O#O#####O#O#O#",
                "#SOOOOOO#OOOOOOOOOOO#",
                "#####################"
            ]
        );
        assert_eq!(
            (daily.required, daily.player, daily.bot),
            (3, Pos::new(12, 3), Some(Pos::new(14, 5)))
        );
        let all = (0..200).chain([u64::MAX]).map(opening).flat_map(|it| {
            let places = [it.player, it.bot.unwrap()].map(|pos| [pos.x as u8, pos.y as u8]);
            it.deal
                .fingerprint
                .to_le_bytes()
                .into_iter()
                .chain(places.into_iter().flatten())
        });
        assert_eq!(chance::fingerprint(all), 9_840_184_090_194_708_900);
    }
}
