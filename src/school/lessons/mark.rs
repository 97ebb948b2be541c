//! A student's mark: the best that any of their programs does, unless something leaves that in doubt.

use std::cmp::Reverse;

use super::by_heart::{self, Miss};
use super::climb::{Climb, Course};
use super::copies::{Original, Originals};
use crate::school::class::{Obstacle, Sitting, Student};

pub struct Mark {
    pub student: Student,
    /// The climb of their best program. It is absent if nothing of theirs could be tried.
    pub climb: Option<Climb>,
    /// Why the work is not marked.
    pub doubt: Option<Doubt>,
    /// Whether Ctrl-C left one of their programs in the middle of its climb.
    pub is_partial: bool,
    /// A program in another folder that also passes a lesson. It may be another student's.
    pub other_program: Option<String>,
    pub same_as: Vec<Original>,
}

pub enum Doubt {
    Untried(Obstacle),
    /// It passes the fixed games of a lesson, and wins hardly any new one.
    ByHeart {
        lesson: usize,
        won: usize,
        games: usize,
    },
}

impl Mark {
    /// Absent if the work is not marked.
    pub fn counted(&self) -> Option<&Climb> {
        self.climb.as_ref().filter(|_| self.doubt.is_none())
    }

    /// Of all of a student's climbs.
    fn new(student: &Student, mut climbs: Vec<Climb>) -> Self {
        let hindrance = climbs.iter().find_map(Climb::hindrance);
        let is_partial = climbs.iter().any(Climb::is_partial);
        // The sort is stable, so of equals the first file counts.
        climbs.sort_by_key(|climb| Reverse(climb.merit()));
        let mut climbs = climbs.into_iter();
        let best = climbs.next();
        let passed = best.as_ref().map_or(0, Climb::passed);
        let folder = best.as_ref().and_then(|best| best.program.file.parent());
        let other =
            climbs.find(|other| other.passed() > 0 && other.program.file.parent() != folder);

        // Nothing that was left untried could do better than to pass every lesson.
        let has_passed_all = best
            .as_ref()
            .is_some_and(|best| passed == best.course.lessons.len());
        let doubt = hindrance
            .map(Obstacle::of_computer)
            .or(student.doubt(passed > 0).cloned());
        Self {
            student: student.clone(),
            doubt: doubt.filter(|_| !has_passed_all).map(Doubt::Untried),
            other_program: other.map(|other| other.program.label()),
            is_partial,
            climb: best,
            same_as: Vec::new(),
        }
    }
}

/// A mark for each student, in their order.
pub fn all(students: &[Student], course: Course, sitting: &mut Sitting) -> Vec<Mark> {
    let programs = students.iter().flat_map(|student| student.programs.clone());
    let mut climbs = course.climb(programs.collect(), sitting).into_iter();
    let mut marks = Vec::new();
    for student in students {
        let own = climbs.by_ref().take(student.programs.len());
        marks.push(Mark::new(student, own.collect()));
    }
    let originals = Originals::new(marks.iter().filter_map(|mark| mark.climb.as_ref()));
    for mark in &mut marks {
        mark.same_as = originals.of(&mark.student.name);
    }
    marks
}

/// Takes the mark away from work that wins only the fixed games. The new mazes come from `seed`.
pub fn check_on_new_mazes(marks: &mut [Mark], seed: u64, sitting: &Sitting) {
    let climbs: Vec<&Climb> = marks.iter().filter_map(Mark::counted).collect();
    let misses = by_heart::check(&climbs, seed, sitting);
    let counted = marks.iter_mut().filter(|mark| mark.counted().is_some());
    for (mark, miss) in counted.zip(misses) {
        match miss {
            Some(Miss::FewWins { lesson, won, games }) => {
                mark.doubt = Some(Doubt::ByHeart { lesson, won, games });
            }
            Some(Miss::Hindered(cause)) => {
                mark.doubt = Some(Doubt::Untried(Obstacle::of_computer(cause)));
            }
            Some(Miss::Interrupted) => mark.is_partial = true,
            None => {}
        }
    }
}
