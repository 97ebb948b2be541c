//! A game that is over, and what there is to learn from it.

use super::{PlayedGame, Report};
use crate::hotcold::solver::{self, Question};
use crate::maze::explorer::review::{self, Slip};

pub struct FinishedGame {
    pub played: PlayedGame,
    pub report: Report,
}

pub enum Review {
    /// A maze that was won or given up.
    NothingToLearn,
    /// A lost maze that none of its last turns could have saved.
    NoSlip,
    Slip(Slip),
    Questions(Vec<Question>),
}

impl FinishedGame {
    pub fn review(&self) -> Review {
        match &self.played {
            PlayedGame::Maze(played) if played.board().is_defeat() => {
                review::last_slip(played).map_or(Review::NoSlip, Review::Slip)
            }
            PlayedGame::Maze(_) => Review::NothingToLearn,
            PlayedGame::HotCold(played) => {
                Review::Questions(solver::review(&played.room().trail().readings))
            }
        }
    }

    /// The turn on which a lost maze could have been saved.
    pub fn slip(&self) -> Option<Slip> {
        match &self.played {
            PlayedGame::Maze(played) if played.board().is_defeat() => review::last_slip(played),
            PlayedGame::Maze(_) | PlayedGame::HotCold(_) => None,
        }
    }
}

impl Review {
    pub fn slip(&self) -> Option<&Slip> {
        if let Self::Slip(slip) = self {
            Some(slip)
        } else {
            None
        }
    }
}
