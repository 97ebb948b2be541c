//! Takes programs up the lessons. Each stops at the first lesson that it fails.

use std::io::ErrorKind;
use std::time::Duration;

use super::Lesson;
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
    pub course: Course,
}

/// What the programs are asked to climb.
#[derive(Clone, Copy)]
pub struct Course {
    pub lessons: &'static [Lesson],
    pub seed: u64,
    /// The time for each answer.
    pub timeout: Duration,
}

impl Climb {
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
        self.failed().is_none() && self.attempts.len() < self.course.lessons.len()
    }

    /// A failure other than a stall, on the lesson at which it stopped.
    pub fn hard_failure(&self) -> Option<ProgramFailure<'_>> {
        let failure = self.failed()?.record.first_failure.as_ref()?;
        (failure.fault.kind() != FaultKind::Stalled).then_some(ProgramFailure {
            program: &self.program,
            role: Role::Player,
            map: None,
            failure,
            timeout: self.course.timeout,
        })
    }

    /// What was wrong with this computer, if that may be why it stopped.
    pub fn hindrance(&self) -> Option<ErrorKind> {
        self.failed()?.record.hindrance
    }

    /// It is larger for the better of one student's programs.
    pub fn merit(&self) -> impl Ord + use<> {
        (
            self.passed(),
            self.failed().map(|attempt| attempt.record.merit()),
        )
    }

    pub fn forget_journals(&mut self) {
        for attempt in &mut self.attempts {
            for cause in &mut attempt.record.causes {
                cause.example.journal = None;
            }
        }
    }
}

impl Course {
    /// The games that one program plays if it passes every lesson.
    pub fn count_games(self) -> usize {
        self.lessons.iter().map(|lesson| lesson.games).sum()
    }

    /// A climb for each program, in their order. They play each lesson together, so that every core is busy.
    pub fn climb(self, programs: Vec<Program>, sitting: &mut Sitting) -> Vec<Climb> {
        let mut climbs = Vec::new();
        for program in programs {
            climbs.push(Climb {
                program,
                attempts: Vec::new(),
                course: self,
            });
        }
        for lesson in self.lessons {
            let climbing: Vec<&mut Climb> = climbs
                .iter_mut()
                .filter(|climb| climb.failed().is_none())
                .collect();
            if climbing.is_empty() {
                break;
            }
            let programs = climbing.iter().map(|climb| climb.program.clone()).collect();
            let results = lesson
                .contest(programs, self.seed, self.timeout)
                .run(sitting);
            if results.is_partial {
                break;
            }
            for (climb, record) in climbing.into_iter().zip(results.into_records()) {
                climb.attempts.push(Attempt { lesson, record });
            }
        }
        climbs
    }
}
