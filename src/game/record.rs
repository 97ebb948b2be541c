//! What there is to remember of a game: how it began, what was played and how it ended.

use jiff::Timestamp;

use crate::rules::{Occasion, Outcome};
use crate::{hotcold, maze};

#[derive(Clone, Debug, PartialEq)]
pub enum Opening {
    Maze(maze::Opening),
    HotCold(hotcold::Opening),
}

impl Opening {
    pub fn occasion_mut(&mut self) -> &mut Occasion {
        match self {
            Self::Maze(opening) => &mut opening.deal.occasion,
            Self::HotCold(opening) => &mut opening.occasion,
        }
    }

    /// The same deal, as practice.
    pub fn repeated(mut self) -> Self {
        self.occasion_mut().is_repeat = true;
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameKind {
    Maze,
    HotCold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Play {
    Maze(maze::Play),
    HotCold(hotcold::Play),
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

    pub fn occasion(&self) -> Occasion {
        match self {
            Self::Maze(score) => score.deal.occasion,
            Self::HotCold(score) => score.occasion,
        }
    }

    /// The outcome, and the turns or attempts that it took.
    pub fn result(&self) -> (Outcome, usize) {
        match self {
            Self::Maze(score) => (score.outcome, score.totals.turns),
            Self::HotCold(score) => (score.outcome, score.attempts),
        }
    }

    /// If not, it was practice.
    pub fn is_ranked(&self) -> bool {
        match self {
            Self::Maze(score) => score.deal.is_ranked(score.totals.hints),
            Self::HotCold(score) => score.occasion.is_ranked(score.hints),
        }
    }

    /// Whether this game was played on the deal of `opening`, against any bot.
    pub fn is_of(&self, opening: &Opening) -> bool {
        match (self, opening) {
            (Self::Maze(maze::Score { deal, .. }), Opening::Maze(other)) => {
                (deal.seed, deal.fingerprint) == (other.deal.seed, other.deal.fingerprint)
            }
            (Self::HotCold(score), Opening::HotCold(other)) => score.seed == other.seed,
            (Self::Maze(_) | Self::HotCold(_), _) => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// Absent from a game that was not recorded.
    pub id: Option<String>,
    pub finished_at: Timestamp,
    pub score: Score,
}
