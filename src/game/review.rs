//! What there is to learn from a finished game.

use super::{Opening, Play, Playback};
use crate::hotcold::solver::{self, Question};
use crate::maze::explorer::review::{self, Slip};
use crate::maze::{self, Turn};
use crate::rules::Outcome;

pub enum Review {
    /// A maze that was won or given up.
    NothingToLearn,
    /// A lost maze that none of its last turns could have saved.
    NoSlip,
    Slip(Slip),
    Questions(Vec<Question>),
}

impl Review {
    /// `end` is the game as `plays` left it.
    pub fn of(opening: &Opening, plays: &[Play], end: &Playback) -> Self {
        match (opening, end) {
            (_, Playback::HotCold(room)) => Self::Questions(solver::review(&room.trail().readings)),
            (Opening::Maze(opening), _) if end.is_unwanted_loss() => {
                let turns: Vec<Turn> = plays.iter().filter_map(|play| play.turn()).collect();
                review::last_slip(opening, &turns).map_or(Self::NoSlip, Self::Slip)
            }
            (Opening::Maze(_) | Opening::HotCold(_), Playback::Maze(_)) => Self::NothingToLearn,
        }
    }

    pub fn slip(&self) -> Option<&Slip> {
        if let Self::Slip(slip) = self { Some(slip) } else { None }
    }
}

impl Play {
    pub fn turn(self) -> Option<Turn> {
        if let Self::Maze(maze::Play::Turn(turn)) = self { Some(turn) } else { None }
    }
}

impl Playback {
    /// Whether it is a maze that was lost, and not given up.
    pub fn is_unwanted_loss(&self) -> bool {
        matches!(self, Self::Maze(board) if matches!(board.outcome(), Some(Outcome::Caught | Outcome::Strikes)))
    }
}
