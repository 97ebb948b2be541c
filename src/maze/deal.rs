//! How a game begins.

use super::BotKind;
use crate::grid::{Grid, Pos};
use crate::map::{Dealer, Tile};

/// What tells one game from another, and gives nothing of it away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub seed: u64,
    pub map: String,
    /// Of the map as it was drawn, before chance touched it.
    pub fingerprint: u64,
    pub bot: BotKind,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub deal: Deal,
    pub required: usize,
    pub tiles: Grid<Tile>,
    pub player: Pos,
    pub bot: Option<Pos>,
}

impl Opening {
    /// The player's start does not depend on `bot`.
    pub fn new(dealer: &Dealer, bot: BotKind, seed: u64) -> Self {
        let (map, (tiles, start)) = (dealer.map, dealer.deal(seed));
        Self {
            deal: Deal { seed, map: map.name().to_owned(), fingerprint: map.fingerprint(), bot },
            required: map.required_gold(),
            tiles,
            player: start.player,
            bot: (bot != BotKind::Off).then_some(start.bot),
        }
    }
}
