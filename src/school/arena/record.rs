//! How one program fared in a contest, without a word of the others.

use std::cmp::Reverse;
use std::io::ErrorKind;

use super::Cause;
use super::standings::Row;
use crate::school::programs::{Exit, Failure, Fault};

pub struct Record {
    pub won: usize,
    median_turns: Option<usize>,
    /// What cost it the most games.
    pub causes: Vec<Cause>,
    pub first_failure: Option<Failure>,
    /// What was wrong with this computer. With it, the record tells nothing about the program.
    pub hindrance: Option<ErrorKind>,
}

impl Record {
    pub(super) fn new(row: Row, causes: Vec<Cause>) -> Self {
        Self {
            won: row.total.won,
            median_turns: row.total.median_turns(),
            causes,
            first_failure: row.first_failure.map(|(_, failure)| failure),
            hindrance: row.hindrance,
        }
    }

    /// It is larger for the better of one student's programs. With no wins, the better is the one that
    /// looks more like an attempt, because its failure is the one worth explaining.
    pub fn merit(&self) -> impl Ord + use<> {
        let effort = match &self.first_failure {
            None => 4,
            Some(failure) => match failure.fault {
                Fault::Stalled | Fault::Blocked => 4,
                _ if failure.answers > 0 => 3,
                // A helper ends at once, and an editor's sample prints a greeting.
                Fault::Exited(Exit::Finished) => 0,
                Fault::BadLine(_) => 1,
                _ => 2,
            },
        };
        (self.won, effort, Reverse(self.median_turns))
    }
}
