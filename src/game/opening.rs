//! How a game begins.

use crate::rules::Occasion;
use crate::{hotcold, maze};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameKind {
    Maze,
    HotCold,
}

/// Two games with the same `DealId` begin in the same way, whichever bot plays in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DealId {
    Maze { fingerprint: u64, seed: u64 },
    HotCold { seed: u64 },
}

impl DealId {
    pub fn of_maze(deal: &maze::Deal) -> Self {
        Self::Maze {
            fingerprint: deal.fingerprint,
            seed: deal.seed,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Opening {
    Maze(maze::Opening),
    HotCold(hotcold::Opening),
}

impl Opening {
    pub fn deal_id(&self) -> DealId {
        match self {
            Self::Maze(opening) => DealId::of_maze(&opening.deal),
            Self::HotCold(opening) => DealId::HotCold { seed: opening.seed },
        }
    }

    pub fn occasion(&self) -> Occasion {
        match self {
            Self::Maze(opening) => opening.deal.occasion,
            Self::HotCold(opening) => opening.occasion,
        }
    }

    /// The same deal, as practice.
    pub fn into_practice(mut self) -> Self {
        match &mut self {
            Self::Maze(opening) => opening.deal.occasion.is_repeat = true,
            Self::HotCold(opening) => opening.occasion.is_repeat = true,
        }
        self
    }
}
