//! The list of a game's plays.

use std::collections::BTreeMap;

use super::{Action, Play, Turn};
use crate::grid::Pos;

/// A script may play millions of turns, and all of them are kept. A `Vec<Play>` would take sixteen
/// bytes for each, mostly for the place of a dropped coin. This takes two.
#[derive(Clone, Debug, Default)]
pub struct Plays {
    plays: Vec<ShortPlay>,
    /// Where each dropped coin landed, by the index of its play.
    dropped: BTreeMap<usize, Pos>,
}

#[derive(Clone, Copy, Debug)]
enum ShortPlay {
    Turn { player: Action, bot: Option<Action> },
    Hint,
}

impl Plays {
    pub fn count(&self) -> usize {
        self.plays.len()
    }

    pub fn push(&mut self, play: Play) {
        match play {
            Play::Turn(Turn {
                player,
                bot,
                dropped,
            }) => {
                if let Some(pos) = dropped {
                    self.dropped.insert(self.plays.len(), pos);
                }
                self.plays.push(ShortPlay::Turn { player, bot });
            }
            Play::Hint => self.plays.push(ShortPlay::Hint),
        }
    }

    pub fn get(&self, index: usize) -> Option<Play> {
        match *self.plays.get(index)? {
            ShortPlay::Turn { player, bot } => {
                let dropped = self.dropped.get(&index).copied();
                Some(Play::Turn(Turn {
                    player,
                    bot,
                    dropped,
                }))
            }
            ShortPlay::Hint => Some(Play::Hint),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Play> {
        (0..self.count()).filter_map(|index| self.get(index))
    }

    /// The plays without the hints.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.iter().filter_map(|play| match play {
            Play::Turn(turn) => Some(turn),
            Play::Hint => None,
        })
    }
}
