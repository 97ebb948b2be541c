//! Takes programs up the lessons. Each stops at the first lesson that it fails.

use std::io::ErrorKind;
use std::time::Duration;

use super::Lesson;
use super::correction::{self, Correction};
use crate::game::mistakes::Mistake;
use crate::game::{FaultKind, PlayedGame, Role};
use crate::school::arena::failures::ProgramFailure;
use crate::school::arena::{Example, Record};
use crate::school::class::Sitting;
use crate::school::programs::Program;

/// One program on one lesson.
pub struct Attempt {
    pub lesson: &'static Lesson,
    pub record: Record,
    /// What it should have answered in the example of its main cause.
    pub correction: Option<Correction>,
}

impl Attempt {
    fn new(lesson: &'static Lesson, mut record: Record) -> Self {
        let example = record.causes.first_mut().map(|cause| &mut cause.example);
        let correction = example.and_then(|example| correct(lesson, example));
        Self {
            lesson,
            record,
            correction,
        }
    }

    pub fn is_passed(&self) -> bool {
        self.record.won >= self.lesson.needed
    }
}

/// The example will then open at the turn of the correction.
fn correct(lesson: &Lesson, example: &mut Example) -> Option<Correction> {
    // A program that failed, or whose answers come late, has no use for a better move.
    let has_played = !matches!(
        example.finding.mistake,
        Mistake::Crashed | Mistake::TimedOut | Mistake::BadLine | Mistake::ExtraLines
    );
    let PlayedGame::Maze(played) = &example.played else {
        return None;
    };
    let correction = correction::find(lesson.rule, played).filter(|_| has_played)?;
    example.finding.turn = correction.turn;
    Some(correction)
}

pub struct Climb {
    pub program: Program,
    /// In the order in which they were played. A save begins with the student's current lesson.
    pub attempts: Vec<Attempt>,
    pub course: Course,
}

/// What the programs are asked to climb.
#[derive(Clone, Copy)]
pub struct Course {
    pub lessons: &'static [Lesson],
    /// The time for each answer.
    pub timeout: Duration,
}

impl Climb {
    /// The lessons that it passed in a row, from the first.
    pub fn passed(&self) -> usize {
        let is_passed = |lesson: &&Lesson| self.attempt_at(lesson).is_some_and(Attempt::is_passed);
        self.course.lessons.iter().take_while(is_passed).count()
    }

    pub fn attempt_at(&self, lesson: &Lesson) -> Option<&Attempt> {
        let mut attempts = self.attempts.iter();
        attempts.find(|attempt| attempt.lesson.number == lesson.number)
    }

    /// Absent if it passed every lesson that it tried.
    pub fn failed(&self) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| !attempt.is_passed())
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

    /// Then it has played no lesson, and so has failed none in earnest.
    pub fn has_bad_syntax(&self) -> bool {
        self.hard_failure()
            .is_some_and(|failed| failed.failure.is_bad_syntax())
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
        self.lessons.iter().map(Lesson::count_games).sum()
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
            let Some(attempts) = self.attempts(lesson, programs, sitting) else {
                break;
            };
            for (climb, attempt) in climbing.into_iter().zip(attempts) {
                climb.attempts.push(attempt);
            }
        }
        climbs
    }

    /// An attempt for each program, in their order. Gives nothing after Ctrl-C.
    pub fn attempts(
        self,
        lesson: &'static Lesson,
        programs: Vec<Program>,
        sitting: &mut Sitting,
    ) -> Option<Vec<Attempt>> {
        let contest = lesson.contest(programs, &lesson.games(), self.timeout);
        let results = contest.run(sitting);
        if results.is_partial {
            return None;
        }
        let records = results.into_records().into_iter();
        Some(records.map(|record| Attempt::new(lesson, record)).collect())
    }
}
