//! Watching a finished game, a step at a time.

use super::FinishedGame;
use crate::{hotcold, maze};

/// A finished game, paused at one step. A step is a turn in a maze, and a question in Caliente y Frío.
#[derive(Clone)]
pub enum Replay<'a> {
    Maze(maze::Replay<'a>),
    HotCold(hotcold::Replay<'a>),
}

impl Replay<'_> {
    /// Goes to the next step. Returns false if there is none.
    pub fn advance(&mut self) -> bool {
        match self {
            Self::Maze(replay) => replay.advance(),
            Self::HotCold(replay) => replay.advance(),
        }
    }

    pub fn is_at_start(&self) -> bool {
        match self {
            Self::Maze(replay) => replay.last_turn.is_none(),
            Self::HotCold(replay) => replay.is_at_start,
        }
    }
}

/// Copies of a replay, evenly spaced along the game.
///
/// A replay can only go forward. To show an earlier step, it starts again from the nearest bookmark.
pub struct Bookmarks<'a> {
    bookmarks: Vec<Replay<'a>>,
    steps_between: usize,
    last_step: usize,
}

impl<'a> Bookmarks<'a> {
    const MOST: usize = 64;

    pub fn new(game: &'a FinishedGame) -> Self {
        let steps_between = game.played.plays().count().div_ceil(Self::MOST).max(1);
        let mut replay = game.replay();
        let mut bookmarks = vec![replay.clone()];
        let mut last_step = 0;
        while replay.advance() {
            last_step += 1;
            if last_step % steps_between == 0 {
                bookmarks.push(replay.clone());
            }
        }
        Self {
            bookmarks,
            steps_between,
            last_step,
        }
    }

    pub fn last_step(&self) -> usize {
        self.last_step
    }

    /// `step` must not be after the last step.
    pub fn replay_at(&self, step: usize) -> Replay<'a> {
        let mut replay = self.bookmarks[step / self.steps_between].clone();
        for _ in 0..step % self.steps_between {
            replay.advance();
        }
        replay
    }
}
