//! A contest with its results.

use super::failures::ProgramFailure;
use super::ledger::Results;
use super::standings::Row;
use super::{Arena, trial};
use crate::school::class::{Obstacle, Sitting, Student};

pub struct ArenaOutput {
    pub arena: Arena,
    pub results: Results,
    /// In the order of the job's students.
    pub seats: Vec<Seat>,
}

/// One student's part in the contest.
pub struct Seat {
    pub student: Student,
    /// The index of their program in the arena, or why they are not ranked.
    pub entrant: Result<usize, Obstacle>,
}

impl ArenaOutput {
    /// Picks each student's program with `trial`, and plays the contest.
    pub fn play(
        mut arena: Arena,
        trial: &Arena,
        students: &[Student],
        sitting: &mut Sitting,
    ) -> Self {
        let mut seats = Vec::new();
        for (student, pick) in students.iter().zip(trial::pick(trial, students, sitting)) {
            let entrant = pick.map(|program| {
                arena.programs.push(program);
                arena.programs.len() - 1
            });
            seats.push(Seat {
                student: student.clone(),
                entrant,
            });
        }
        let mut results = arena.run(sitting);
        for seat in &mut seats {
            let Ok(index) = seat.entrant else { continue };
            let row = results.standings.row(index);
            let doubt = seat.student.doubt(row.total.won > 0).cloned();
            if let Some(obstacle) = row.hindrance.map(Obstacle::of_computer).or(doubt) {
                results.standings.withdraw(index);
                seat.entrant = Err(obstacle);
            }
        }
        Self {
            arena,
            results,
            seats,
        }
    }

    /// Absent for a reference.
    pub fn student_of(&self, row: &Row) -> Option<&Student> {
        let seat = self
            .seats
            .iter()
            .find(|seat| seat.entrant == Ok(row.index))?;
        Some(&seat.student)
    }

    /// Each student who is not ranked, and why.
    pub fn unranked(&self) -> impl Iterator<Item = (&Student, &Obstacle)> {
        self.seats
            .iter()
            .filter_map(|seat| Some((&seat.student, seat.entrant.as_ref().err()?)))
    }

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
