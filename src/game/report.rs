//! How a game ended.

use jiff::Timestamp;

use super::{DealId, GameKind};
use crate::maze::Par;
use crate::rules::{self, Occasion, Opponent, Outcome, Practice};
use crate::{hotcold, maze};

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// Absent from a game that was not recorded.
    pub id: Option<String>,
    pub finished_at: Timestamp,
    pub score: Score,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Score {
    Maze(maze::Score),
    HotCold(hotcold::Score),
}

impl Score {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Maze(_) => GameKind::Maze,
            Self::HotCold(_) => GameKind::HotCold,
        }
    }

    pub fn seed(&self) -> u64 {
        match self {
            Self::Maze(score) => score.deal.seed,
            Self::HotCold(score) => score.seed,
        }
    }

    pub fn deal_id(&self) -> DealId {
        match self {
            Self::Maze(score) => DealId::of_maze(&score.deal),
            Self::HotCold(score) => DealId::HotCold { seed: score.seed },
        }
    }

    pub fn occasion(&self) -> Occasion {
        match self {
            Self::Maze(score) => score.deal.occasion,
            Self::HotCold(score) => score.occasion,
        }
    }

    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Maze(score) => score.outcome,
            Self::HotCold(score) => score.outcome,
        }
    }

    /// The turns in a maze, or the attempts in Caliente y Frío.
    pub fn length(&self) -> usize {
        match self {
            Self::Maze(score) => score.totals.turns,
            Self::HotCold(score) => score.attempts,
        }
    }

    pub fn hints(&self) -> usize {
        match self {
            Self::Maze(score) => score.totals.hints,
            Self::HotCold(score) => score.hints,
        }
    }

    /// In Caliente y Frío, it counts attempts.
    pub fn par(&self) -> Par {
        match self {
            Self::Maze(score) => score.par,
            Self::HotCold(score) => score.par.map_or(Par::Unknown, Par::Turns),
        }
    }

    /// Absent if the game counts.
    pub fn why_practice(&self) -> Option<Practice> {
        match self {
            Self::Maze(score) => score.deal.why_practice(score.totals.hints),
            Self::HotCold(score) => rules::why_practice(score.occasion, Opponent::Own, score.hints),
        }
    }

    pub fn is_ranked(&self) -> bool {
        self.why_practice().is_none()
    }

    /// Whether it is the first attempt at a daily game.
    pub fn is_daily_attempt(&self) -> bool {
        self.occasion() == Occasion::DAILY_ATTEMPT
    }

    pub fn make_practice(&mut self) {
        match self {
            Self::Maze(score) => score.deal.occasion.is_repeat = true,
            Self::HotCold(score) => score.occasion.is_repeat = true,
        }
    }
}
