//! Settles what a map leaves to chance: its `?` tiles and the start.

use super::start::{Start, Starts};
use super::{Map, Piece, Tile};
use crate::chance::{Chance, Purpose};
use crate::grid::Grid;

pub struct Dealer<'a> {
    pub map: &'a Map,
    /// Shared by every deal, unless `?` tiles make each one a different maze.
    starts: Option<Starts<'a>>,
}

impl<'a> Dealer<'a> {
    pub fn new(map: &'a Map) -> Self {
        let has_chance_tiles = map.drawing.count(Piece::MaybeGold) > 0;
        let starts = if has_chance_tiles {
            None
        } else {
            Some(Starts::new(&map.drawing, map.required_gold))
        };
        Self { map, starts }
    }

    pub fn deal(&self, seed: u64) -> (Grid<Tile>, Start) {
        let mut coins = Chance::new(seed, Purpose::ChanceTiles, 0);
        let settled = self.map.drawing.map(|piece| match piece {
            Piece::MaybeGold if coins.below(2) == 0 => Piece::Floor,
            Piece::MaybeGold => Piece::Gold,
            _ => piece,
        });
        let mut chance = Chance::new(seed, Purpose::Start, 0);
        let start = match &self.starts {
            Some(starts) => starts.draw(&mut chance),
            None => Starts::new(&settled, self.map.required_gold).draw(&mut chance),
        };
        let start = start.expect("a valid map has a start, however its `?` tiles fall");
        (settled.map(Piece::tile), start)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::map::examples::{any_map, map};

    #[test]
    fn chance_tiles_fall_both_ways_evenly() {
        let map = map(&format!("JS{}", "?".repeat(500)), 0);
        let gold = Dealer::new(&map)
            .deal(1)
            .0
            .values()
            .filter(|&tile| tile == Tile::Gold)
            .count();
        assert!((220..280).contains(&gold), "{gold}");
    }

    proptest! {
        #![proptest_config(crate::testing::properties())]

        #[test]
        fn every_valid_map_deals_a_game(map in any_map(), seed: u64) {
            let (tiles, start) = Dealer::new(&map).deal(seed);
            prop_assert_eq!(tiles[start.player], Tile::Floor);
            prop_assert_ne!(tiles[start.bot], Tile::Wall);
            prop_assert_ne!(start.player, start.bot);
        }
    }
}
