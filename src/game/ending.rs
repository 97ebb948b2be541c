//! A game that has just ended, and what it earned.

use super::{FinishedGame, Report, Review};
use crate::maze::explorer::review::Slip;

pub struct Ending {
    pub game: FinishedGame,
    pub gains: Gains,
    /// Only a lost maze has one, and only if it is quick to work out.
    pub review: Option<Review>,
    /// The earlier game on the same deal that this one set out to beat.
    pub rival: Option<Report>,
}

impl Ending {
    pub fn slip(&self) -> Option<&Slip> {
        self.review.as_ref()?.slip()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gains {
    pub best: Option<NewBest>,
    /// All the stars of the map, if this game won a new one.
    pub stars: Option<Stars>,
    /// The stars that the map had before, if this game could win any.
    pub stars_before: Stars,
    /// The days in a row, if this was a daily game that counts.
    pub streak: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewBest {
    pub turns: usize,
    pub beaten: Option<usize>,
}

/// A win, a win within par, and a win against the hunter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stars {
    pub won: bool,
    pub par: bool,
    pub hunter: bool,
}

impl Stars {
    pub const PER_MAP: usize = 3;

    pub fn all(self) -> [bool; Self::PER_MAP] {
        [self.won, self.par, self.hunter]
    }

    pub fn count(self) -> usize {
        self.all().into_iter().filter(|&is_won| is_won).count()
    }
}
