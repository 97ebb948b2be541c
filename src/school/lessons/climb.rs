//! Takes programs up the lessons. Each stops at the first lesson that it fails.

use std::time::Duration;

use super::{LESSONS, Lesson};
use crate::game::{FaultKind, Role};
use crate::school::arena::Record;
use crate::school::arena::failures::ProgramFailure;
use crate::school::class::Sitting;
use crate::school::programs::Program;

/// One program on one lesson.
pub struct Attempt {
    pub lesson: &'static Lesson,
    pub record: Record,
}

impl Attempt {
    pub fn is_passed(&self) -> bool {
        self.record.won >= self.lesson.needed
    }
}

pub struct Climb {
    pub program: Program,
    pub attempts: Vec<Attempt>,
    pub seed: u64,
    pub timeout: Duration,
}

impl Climb {
    pub fn new(program: Program, seed: u64, timeout: Duration) -> Self {
        Self {
            program,
            attempts: Vec::new(),
            seed,
            timeout,
        }
    }

    pub fn passed(&self) -> usize {
        self.attempts
            .iter()
            .filter(|attempt| attempt.is_passed())
            .count()
    }

    /// Absent if it passed every lesson that it tried.
    pub fn failed(&self) -> Option<&Attempt> {
        self.attempts.last().filter(|attempt| !attempt.is_passed())
    }

    /// Whether Ctrl-C stopped it before it had failed a lesson or passed them all.
    pub fn is_partial(&self) -> bool {
        self.failed().is_none() && self.attempts.len() < LESSONS.len()
    }

    /// A failure other than a stall, on the lesson at which it stopped.
    pub fn hard_failure(&self) -> Option<ProgramFailure<'_>> {
        let failure = self.failed()?.record.first_failure.as_ref()?;
        (failure.fault.kind() != FaultKind::Stalled).then_some(ProgramFailure {
            program: &self.program,
            role: Role::Player,
            map: None,
            failure,
            timeout: self.timeout,
        })
    }

    pub fn forget_journals(&mut self) {
        for attempt in &mut self.attempts {
            for cause in &mut attempt.record.causes {
                cause.example.journal = None;
            }
        }
    }
}

/// The games that one program plays if it passes every lesson.
pub fn count_games() -> usize {
    LESSONS.iter().map(|lesson| lesson.games).sum()
}

/// The climbs have one seed and one timeout. They play each lesson together, so that every core is busy.
pub fn run(climbs: &mut [Climb], sitting: &mut Sitting) {
    for lesson in &LESSONS {
        let climbing: Vec<&mut Climb> = climbs
            .iter_mut()
            .filter(|climb| climb.failed().is_none())
            .collect();
        let Some(first) = climbing.first() else {
            return;
        };
        let programs = climbing.iter().map(|climb| climb.program.clone()).collect();
        let results = lesson
            .contest(programs, first.seed, first.timeout)
            .run(sitting);
        if results.is_partial {
            return;
        }
        for (climb, record) in climbing.into_iter().zip(results.into_records()) {
            climb.attempts.push(Attempt { lesson, record });
        }
    }
}
