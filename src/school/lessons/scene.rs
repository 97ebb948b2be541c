//! What is in view while a student edits their program in another window.

use std::path::{Path, PathBuf};

use super::climb::{Attempt, Climb, Course};
use super::{LESSONS, Lesson};
use crate::school::programs::{Language, Program};

pub struct Scene {
    pub file: PathBuf,
    /// What the newest run has played so far. The one before it stays until its first result comes.
    pub climb: Option<Climb>,
    is_climb_old: bool,
    /// The lessons that the file passed when it last ran.
    pub stars: usize,
    /// The most that it has passed since the screen opened. Absent until it has run.
    most_passed: Option<usize>,
    /// The most that any file had passed before, if any had been tried.
    passed_before: Option<usize>,
    /// Whether the student has only just come to this lesson, and so has written nothing for it.
    pub is_new_lesson: bool,
    /// The clue that is shown in place of the text. They count from 1.
    pub clue: Option<usize>,
    /// From 0. After the last page, the first comes again.
    pub page: usize,
}

impl Scene {
    pub fn new(file: &Path, stars: usize, passed_before: Option<usize>) -> Self {
        Self {
            file: file.to_owned(),
            climb: None,
            is_climb_old: false,
            stars,
            most_passed: None,
            passed_before,
            is_new_lesson: false,
            clue: None,
            page: 0,
        }
    }

    pub fn language(&self) -> Language {
        Language::of_main(&self.file)
    }

    /// The lesson after the furthest that this file has passed. It stays if a change breaks an earlier one.
    /// It is absent once they are all passed.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        Lesson::numbered(self.most_passed() + 1)
    }

    pub fn most_passed(&self) -> usize {
        self.most_passed.unwrap_or(self.stars)
    }

    /// Whether there is more to show than the stars.
    pub fn has_a_result(&self) -> bool {
        self.most_passed.is_some() || self.has_bad_syntax()
    }

    pub fn has_bad_syntax(&self) -> bool {
        self.climb.as_ref().is_some_and(Climb::has_bad_syntax)
    }

    /// The failure to explain. The faults of code that is not written yet are left out.
    pub fn failed(&self) -> Option<&Attempt> {
        let failed = self.climb.as_ref()?.failed();
        failed.filter(|_| !self.is_new_lesson)
    }

    /// Returns the lesson that it should play first.
    pub fn begin_run(&mut self) -> &'static Lesson {
        self.is_climb_old = true;
        let index = self.most_passed.unwrap_or(0).min(LESSONS.len() - 1);
        &LESSONS[index]
    }

    /// Returns whether it is the first of its run.
    pub fn add(&mut self, program: Program, attempt: Attempt, course: Course) -> bool {
        let is_first = std::mem::take(&mut self.is_climb_old);
        if is_first {
            self.climb = None;
            self.is_new_lesson = false;
            self.clue = None;
            self.page = 0;
        }
        let climb = self.climb.get_or_insert(Climb {
            program,
            attempts: Vec::new(),
            course,
        });
        climb.attempts.push(attempt);
        self.stars = self.stars.max(climb.passed());
        is_first
    }

    pub fn end_run(&mut self) {
        let Some(climb) = self.climb.as_ref().filter(|climb| !climb.has_bad_syntax()) else {
            return;
        };
        self.stars = climb.passed();
        let is_further = Some(self.stars) > self.most_passed.or(self.passed_before);
        let cannot_play = self.stars == 0 && climb.hard_failure().is_some();
        self.is_new_lesson = is_further && !cannot_play;
        self.most_passed = self.most_passed.max(Some(self.stars));
        if self.is_new_lesson {
            self.clue = None;
            self.page = 0;
        }
    }
}
