//! How one game of a contest went, for the entrant that played it.

use super::{Failure, Fault};
use crate::game::PlayedGame;

#[derive(Default)]
pub struct GameResult {
    pub is_won: bool,
    /// A seeker's turns are its attempts.
    pub turns: usize,
    pub failure: Option<Failure>,
    /// The failure of a written bot that the entrant played against. The entrant then wins.
    pub rival_failure: Option<Failure>,
    /// Absent if the game never began, and for a reference.
    pub played: Option<PlayedGame>,
    /// The end of the entrant's standard error.
    pub errors: String,
}

impl GameResult {
    /// The entrant loses a game that never began.
    pub fn forfeited(fault: Fault) -> Self {
        Self {
            failure: Some(Failure::before_the_game(fault)),
            ..Self::default()
        }
    }

    /// The entrant wins a game that never began, because of its rival's fault.
    pub fn walkover(fault: Fault) -> Self {
        Self {
            is_won: true,
            rival_failure: Some(Failure::before_the_game(fault)),
            ..Self::default()
        }
    }

    /// The turns of a win. A game that the rival's failure cut short says nothing about speed.
    pub fn turns_to_win(&self) -> Option<usize> {
        (self.is_won && self.rival_failure.is_none()).then_some(self.turns)
    }
}
