//! Either game, played from a journal's lines by the rules alone, with no bot or chance.

use super::{Opening, Play, Report, Score};
use crate::hotcold::{self, Room, solver};
use crate::maze::{self, Action, Board, Turn};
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

    /// Checks that the game is over, with this score. Par is taken on trust: solvers improve.
    pub fn confirm(&self, claimed: &Score) -> Result<(), Impossible> {
        possible(match (self, claimed) {
            (Self::Maze(board), Score::Maze(score)) => board.score().as_ref() == Some(score),
            (Self::HotCold(room), Score::HotCold(score)) => room.score(score.par) == Some(*score),
            (Self::Maze(_) | Self::HotCold(_), _) => false,
        })
    }

    /// Absent until the game is over. Only this needs the solver, for the par.
    pub fn score(&self) -> Option<Score> {
        match self {
            Self::Maze(board) => board.score().map(Score::Maze),
            Self::HotCold(room) => solver::final_score(room).map(Score::HotCold),
        }
    }
}

/// A finished game whose plays have been checked against the rules.
pub struct Film {
    pub start: Playback,
    pub plays: Vec<Play>,
    pub report: Report,
}

impl Film {
    /// Hints, and walks between two questions, make no step of their own.
    pub fn steps(&self) -> Vec<&[Play]> {
        let ends_a_step = |play: &Play| {
            !matches!(
                play,
                Play::Maze(maze::Play::Hint)
                    | Play::HotCold(hotcold::Play::Hint | hotcold::Play::Go(_))
            )
        };
        self.plays.split_inclusive(ends_a_step).collect()
    }

    pub fn first_moment(&self) -> Moment {
        Moment { playback: self.start.clone(), play: None }
    }

    /// Shows `visit` the start and every step, for as long as it returns true.
    pub fn each_moment(&self, mut visit: impl FnMut(&Moment) -> bool) {
        let (mut moment, mut steps) = (self.first_moment(), self.steps().into_iter());
        while visit(&moment)
            && let Some(step) = steps.next()
        {
            moment.advance(step);
        }
    }
}

/// A game as `play` left it; with no play, as it started.
pub struct Moment {
    pub playback: Playback,
    pub play: Option<Play>,
}

impl Moment {
    pub fn advance(&mut self, step: &[Play]) {
        for &play in step {
            self.playback.play(play).expect("a film's plays were checked");
            self.play = Some(play);
        }
    }

    pub fn turn(&self) -> Option<Turn> {
        let Some(Play::Maze(maze::Play::Turn(turn))) = self.play else { return None };
        Some(turn)
    }

    /// Whether the bot has just seen the player.
    pub fn is_sighting(&self) -> bool {
        let Playback::Maze(board) = &self.playback else { return false };
        self.turn().is_some_and(|turn| turn.bot == Some(Action::Look))
            && board.bot_sight().is_some_and(|sight| sight.other.is_some())
    }
}
