//! How a challenge stands. Nothing in it is a secret.

use super::{Challenge, bots};
use crate::grid::{Pos, Rect};
use crate::maze::{self, Board, Score, Sight};
use crate::rules::Outcome;

#[derive(Clone)]
pub struct Scene {
    /// Its best is the one from before this attempt.
    pub challenge: Challenge,
    pub board: Board,
    /// They are not forgotten when a turn is taken back.
    pub hints: usize,
}

impl Scene {
    pub fn turns(&self) -> usize {
        self.board.status().turns
    }

    pub fn is_solved(&self) -> bool {
        self.board.outcome() == Some(Outcome::Won)
    }

    /// A solution with hints sets no best.
    pub fn is_new_best(&self) -> bool {
        self.is_solved()
            && self.hints == 0
            && self.challenge.best.is_none_or(|best| self.turns() < best)
    }

    /// The user's best, counting this attempt.
    pub fn best_now(&self) -> Option<usize> {
        if self.is_new_best() {
            Some(self.turns())
        } else {
            self.challenge.best
        }
    }

    /// Absent while the attempt goes on.
    pub fn score(&self) -> Option<Score> {
        let mut score = self
            .board
            .score(maze::Par::Turns(self.challenge.fewest_turns))?;
        score.totals.hints = self.hints;
        Some(score)
    }

    /// The open tiles, and the walls round them.
    pub fn area(&self) -> Rect {
        let open = self
            .board
            .area()
            .cells()
            .filter(|&pos| self.board.is_open(pos));
        open.fold(Rect::one_cell(self.board.player()), Rect::including)
            .grown(1)
    }

    pub fn has_two_bots(&self) -> bool {
        self.board.second_bot().is_some()
    }

    /// For each bot in its order, whether it can see `pos`.
    pub fn who_sees(&self, pos: Pos) -> Vec<bool> {
        let sees = |bot| Rect::around(bot, Sight::RADIUS).contains(pos);
        self.board.bots().map(sees).collect()
    }

    pub fn is_watched(&self, pos: Pos) -> bool {
        self.who_sees(pos).contains(&true)
    }

    pub fn bots_look_next(&self) -> bool {
        bots::look_next(&self.board)
    }

    /// Where a bot may step after the player's next action. Empty if they will only look.
    pub fn bot_steps(&self) -> Vec<Pos> {
        let mut steps = Vec::new();
        if self.board.outcome().is_some() || self.bots_look_next() {
            return steps;
        }
        for outcome in bots::outcomes(&self.board) {
            let places = [outcome.first].into_iter().chain(outcome.second);
            for (from, to) in self.board.bots().zip(places) {
                if from != to && !steps.contains(&to) {
                    steps.push(to);
                }
            }
        }
        steps
    }
}
