//! A contest with its results.

use super::Arena;
use super::failures::ProgramFailure;
use super::ledger::Results;
use super::standings::Row;

pub struct ArenaOutput {
    pub arena: Arena,
    pub results: Results,
}

impl ArenaOutput {
    /// Absent for a reference, and for a program that never failed.
    pub fn first_failure<'a>(&'a self, row: &'a Row) -> Option<ProgramFailure<'a>> {
        let (map, failure) = row.first_failure.as_ref()?;
        Some(ProgramFailure {
            program: self.arena.programs.get(row.index)?,
            role: self.arena.role,
            map: self.arena.maps.get(*map),
            failure,
            timeout: self.arena.timeout,
        })
    }
}
