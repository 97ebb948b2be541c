//! How one game of a contest went, for the entrant that played it.

use super::talk::Remains;
use crate::game::mistakes::{self, Finding};
use crate::game::{PlayedGame, Trace};
use crate::school::programs::{Failure, Fault};

#[derive(Default)]
pub struct GameResult {
    pub is_won: bool,
    /// A seeker's turns are its attempts.
    pub turns: usize,
    pub failure: Option<Failure>,
    /// The failure of a written bot that the entrant played against. The deal is then void.
    pub rival_failure: Option<Failure>,
    /// Absent if the game never began, and for a reference.
    pub played: Option<PlayedGame>,
    /// The end of the entrant's standard error.
    pub errors: String,
    /// The entrant's, and then that of a written bot that it played against.
    pub traces: Vec<Trace>,
    /// Why the entrant lost a game that it played.
    pub finding: Option<Finding>,
}

impl GameResult {
    /// A game that a user's program played, against the program of `rival` if there is one.
    pub(super) fn of_program(
        played: PlayedGame,
        is_won: bool,
        turns: usize,
        own: Remains,
        rival: Option<Remains>,
    ) -> Self {
        let mut result = Self {
            is_won,
            turns,
            finding: mistakes::find(&played, &own.trace),
            failure: own.failure,
            rival_failure: None,
            played: Some(played),
            errors: own.errors,
            traces: vec![own.trace],
        };
        if let Some(rival) = rival {
            result.rival_failure = rival.failure;
            result.traces.push(rival.trace);
        }
        result
    }
    /// The entrant loses a game that never began.
    pub fn forfeited(fault: Fault) -> Self {
        Self {
            failure: Some(Failure::before_the_game(fault)),
            ..Self::default()
        }
    }

    /// The game never began, because of the rival's fault.
    pub fn void(fault: Fault) -> Self {
        Self {
            rival_failure: Some(Failure::before_the_game(fault)),
            ..Self::default()
        }
    }

    /// The fault of either side.
    pub fn fault(&self) -> Option<&Fault> {
        let failure = self.failure.as_ref().or(self.rival_failure.as_ref())?;
        Some(&failure.fault)
    }
    pub fn turns_to_win(&self) -> Option<usize> {
        self.is_won.then_some(self.turns)
    }
}
