//! Either game, played from a journal's lines by the rules alone, with no bot or chance.

use crate::hotcold::{Room, solver};
use crate::maze::Board;
use crate::record::{Entry, Impossible, Opening, Score, possible};

#[derive(Clone, Debug, PartialEq)]
pub enum Playback {
    Maze(Board),
    HotCold(Room),
}

impl Playback {
    pub fn new(opening: &Opening) -> Result<Self, Impossible> {
        match opening {
            Opening::Maze(opening) => Board::new(opening).map(Self::Maze),
            Opening::HotCold(opening) => Room::new(opening).map(Self::HotCold),
        }
    }

    pub fn play(&mut self, entry: &Entry) -> Result<(), Impossible> {
        match self {
            Self::Maze(board) => board.restore(entry),
            Self::HotCold(room) => room.play(entry),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Maze(board) => board.outcome().is_some(),
            Self::HotCold(room) => room.outcome().is_some(),
        }
    }

    /// Checks that the game is over, with this score. Par is taken on trust: solvers improve.
    pub fn confirm(&self, claimed: &Score) -> Result<(), Impossible> {
        possible(match (self, claimed) {
            (Self::Maze(board), Score::Maze(score)) => self.is_over() && board.score() == score,
            (Self::HotCold(room), Score::HotCold(score)) => room.score(score.par) == Some(*score),
            _ => false,
        })
    }

    /// The score of a game that is over, for a journal that was cut off before its report.
    /// Only this needs the solver, for the par.
    pub fn score(&self) -> Option<Score> {
        match self {
            Self::Maze(board) => board.final_score(),
            Self::HotCold(room) => solver::final_score(room),
        }
    }
}
