//! A game that is over, and what there is to learn from it.

use super::mistakes::{self, Finding};
use super::{PlayedGame, Replay, Report, Role, Trace};
use crate::hotcold::solver::{self, Question};
use crate::maze::explorer::review::{self, Slip};

pub struct FinishedGame {
    pub played: PlayedGame,
    pub report: Report,
    /// Of each side that a user's program played. In a contest, the entrant's comes first.
    pub traces: Vec<Trace>,
}

pub enum Review {
    /// A maze that was won or given up.
    NothingToLearn,
    /// A lost maze that none of its last turns could have saved.
    NoSlip,
    Slip(Slip),
    /// A maze that a program did not finish.
    Mistake {
        program: String,
        role: Role,
        finding: Finding,
    },
    Questions(Vec<Question>),
}

impl FinishedGame {
    pub fn review(&self) -> Review {
        match &self.played {
            PlayedGame::Maze(played) if played.board().is_defeat() => {
                review::last_slip(played).map_or(Review::NoSlip, Review::Slip)
            }
            PlayedGame::Maze(_) => match self.finding() {
                Some((trace, finding)) => Review::Mistake {
                    program: trace.name.clone(),
                    role: trace.role,
                    finding,
                },
                None => Review::NothingToLearn,
            },
            PlayedGame::HotCold(played) => {
                Review::Questions(solver::review(&played.room().trail().readings))
            }
        }
    }

    /// The program that lost the game, and why.
    pub fn finding(&self) -> Option<(&Trace, Finding)> {
        let with_finding = |trace| Some((trace, mistakes::find(&self.played, trace)?));
        self.traces.iter().find_map(with_finding)
    }

    /// For a program, each answer is a step.
    pub fn replay(&self) -> Replay<'_> {
        let mut replay = self.played.replay();
        if let Replay::HotCold(replay) = &mut replay {
            replay.stops_at_repeats = !self.traces.is_empty();
        }
        replay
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
