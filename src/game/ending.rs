//! A game that has just ended, and what it earned.

use super::{Opening, Play, Playback, Report, Review};
use crate::maze::explorer::review::Slip;

pub struct Ending {
    pub opening: Opening,
    /// Absent from a game that was too long to keep in memory.
    pub plays: Option<Vec<Play>>,
    pub revealed: Playback,
    pub report: Report,
    pub gains: Gains,
    /// Of a lost maze. Absent if it would hold up the ending.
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
    /// The map's, if the game added to them.
    pub stars: Option<Stars>,
    /// The days in a row, after the daily game that counts.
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
    pub fn all(self) -> [bool; 3] {
        [self.won, self.par, self.hunter]
    }

    pub fn count(self) -> usize {
        self.all().into_iter().filter(|&is_won| is_won).count()
    }
}
