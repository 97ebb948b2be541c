//! Many deals of one map, for a rating or for the arena.

use super::{BotKind, Opening};
use crate::chance;
use crate::map::{Dealer, Map};

pub struct Series<'a> {
    dealer: Dealer<'a>,
    seed: u64,
    /// A game that lasts longer than this is stalled.
    pub turn_limit: usize,
}

impl<'a> Series<'a> {
    pub fn new(map: &'a Map, seed: u64) -> Self {
        Self {
            dealer: Dealer::new(map),
            seed,
            // Visiting a tile takes about two turns, so this is time to visit each one ten times.
            turn_limit: 500 + 20 * map.drawing().count_open(),
        }
    }

    /// The deals are numbered from 0.
    pub fn opening(&self, number: usize, bot: BotKind) -> Opening {
        Opening::new(&self.dealer, bot, chance::game_seed(self.seed, number))
    }
}
