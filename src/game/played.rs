//! Either game, as far as it has been played.

use super::{Opening, Replay, Score};
use crate::hotcold::solver;
use crate::maze::explorer::par;
use crate::maze::{BotKind, Par};
use crate::rules::Impossible;
use crate::{hotcold, maze};

/// An opening and a list of plays, which the rules have all allowed.
#[derive(Clone, Debug)]
pub enum PlayedGame {
    Maze(Box<maze::PlayedGame>),
    HotCold(hotcold::PlayedGame),
}

/// The plays of either game.
#[derive(Clone, Copy)]
pub enum Plays<'a> {
    Maze(&'a maze::Plays),
    HotCold(&'a [hotcold::Play]),
}

impl Plays<'_> {
    pub fn count(self) -> usize {
        match self {
            Self::Maze(plays) => plays.count(),
            Self::HotCold(plays) => plays.len(),
        }
    }
}

/// Which game it is, and how far it has got.
pub enum Standing {
    Maze { map: String, turns: usize },
    HotCold { attempts: usize },
}

impl PlayedGame {
    /// A game with no plays yet.
    pub fn new(opening: Opening) -> Result<Self, Impossible> {
        match opening {
            Opening::Maze(opening) => Ok(Self::Maze(Box::new(maze::PlayedGame::new(opening)?))),
            Opening::HotCold(opening) => Ok(Self::HotCold(hotcold::PlayedGame::new(opening)?)),
        }
    }

    pub fn opening(&self) -> Opening {
        match self {
            Self::Maze(played) => Opening::Maze(played.opening().clone()),
            Self::HotCold(played) => Opening::HotCold(played.opening()),
        }
    }

    pub fn plays(&self) -> Plays<'_> {
        match self {
            Self::Maze(played) => Plays::Maze(played.plays()),
            Self::HotCold(played) => Plays::HotCold(played.plays()),
        }
    }

    pub fn standing(&self) -> Standing {
        match self {
            Self::Maze(played) => {
                let board = played.board();
                Standing::Maze {
                    map: board.deal().map.clone(),
                    turns: board.status().turns,
                }
            }
            Self::HotCold(played) => Standing::HotCold {
                attempts: played.room().trail().attempts(),
            },
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Maze(played) => played.board().outcome().is_some(),
            Self::HotCold(played) => played.room().outcome().is_some(),
        }
    }

    /// Whether it is a maze in which the player was caught or struck out.
    pub fn is_defeat(&self) -> bool {
        match self {
            Self::Maze(played) => played.board().is_defeat(),
            Self::HotCold(_) => false,
        }
    }

    /// Whether it is a maze that was cut short, because a program failed or did not finish.
    pub fn is_forfeited(&self) -> bool {
        match self {
            Self::Maze(played) => played.board().is_forfeited(),
            Self::HotCold(_) => false,
        }
    }

    /// The same game as practice.
    pub fn as_practice(&self) -> Self {
        match self {
            Self::Maze(played) => Self::Maze(Box::new(played.as_practice())),
            Self::HotCold(played) => Self::HotCold(played.as_practice()),
        }
    }

    pub fn replay(&self) -> Replay<'_> {
        match self {
            Self::Maze(played) => Replay::Maze(played.replay()),
            Self::HotCold(played) => Replay::HotCold(played.replay()),
        }
    }

    /// Absent until the game is over. The computer plays the deal, to find the par.
    pub fn score(&self) -> Option<Score> {
        if !self.is_over() {
            return None;
        }
        let par = match self {
            // Par cannot be known without the user's program.
            Self::Maze(played) if played.board().deal().bot == BotKind::Program => Par::Unknown,
            Self::Maze(played) => par::par(played.opening()),
            Self::HotCold(played) => solver::par(played.room()).map_or(Par::Unknown, Par::Turns),
        };
        self.score_with(par)
    }

    /// Whether the game is over, with this score. Par is not checked, because a later release may
    /// find a better one.
    pub fn has_score(&self, claimed: &Score) -> bool {
        self.score_with(claimed.par()).as_ref() == Some(claimed)
    }

    fn score_with(&self, par: Par) -> Option<Score> {
        match self {
            Self::Maze(played) => played.board().score(par).map(Score::Maze),
            Self::HotCold(played) => played.room().score(par.turns()).map(Score::HotCold),
        }
    }
}
