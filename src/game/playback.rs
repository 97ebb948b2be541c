//! Either game, played from a journal's lines by the rules alone, with no bot or chance.

use super::{Opening, Play, Score};
use crate::hotcold::{Room, solver};
use crate::maze::Board;
use crate::maze::explorer::review;
use crate::rules::{Impossible, possible};

#[derive(Clone, Debug, PartialEq)]
pub enum Playback {
    Maze(Board),
    HotCold(Room),
}

/// Which game it is, and how far it has got.
pub enum Standing {
    Maze { map: String, turns: usize },
    HotCold { attempts: usize },
}

impl Playback {
    pub fn new(opening: Opening) -> Result<Self, Impossible> {
        match opening {
            Opening::Maze(opening) => Board::new(opening).map(Self::Maze),
            Opening::HotCold(opening) => Room::new(opening).map(Self::HotCold),
        }
    }

    pub fn play(&mut self, play: Play) -> Result<(), Impossible> {
        match (self, play) {
            (Self::Maze(board), Play::Maze(play)) => board.play(play).map(drop),
            (Self::HotCold(room), Play::HotCold(play)) => room.play(play),
            (Self::Maze(_) | Self::HotCold(_), _) => Err(Impossible),
        }
    }

    pub fn standing(&self) -> Standing {
        match self {
            Self::Maze(board) => {
                Standing::Maze { map: board.deal().map.clone(), turns: board.status().turns }
            }
            Self::HotCold(room) => Standing::HotCold { attempts: room.trail().attempts() },
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Maze(board) => board.outcome().is_some(),
            Self::HotCold(room) => room.outcome().is_some(),
        }
    }

    /// Checks that the game is over, with this score. Par is taken on trust: hints improve.
    pub fn confirm(&self, claimed: &Score) -> Result<(), Impossible> {
        possible(match (self, claimed) {
            (Self::Maze(board), Score::Maze(score)) => {
                board.score(score.par).as_ref() == Some(score)
            }
            (Self::HotCold(room), Score::HotCold(score)) => room.score(score.par) == Some(*score),
            (Self::Maze(_) | Self::HotCold(_), _) => false,
        })
    }

    /// Absent until the game is over. Only this needs the explorer or the solver, for the par.
    pub fn score(&self, opening: &Opening) -> Option<Score> {
        match (self, opening) {
            (Self::Maze(board), Opening::Maze(opening)) => {
                board.outcome().and_then(|_| board.score(review::par(opening))).map(Score::Maze)
            }
            (Self::Maze(_), Opening::HotCold(_)) => None,
            (Self::HotCold(room), _) => solver::final_score(room).map(Score::HotCold),
        }
    }
}
