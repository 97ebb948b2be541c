//! One try of the student's file. It has a thread of its own, so that the screen can answer keys meanwhile.

use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

use super::Lesson;
use super::climb::{Attempt, Course};
use crate::console::Meter;
use crate::school::class::{DownloadError, HandedIn, Sitting};
use crate::school::programs::{Janitor, Program, Tools};

/// Dropping it stops the program at once.
pub struct Run {
    janitor: Janitor,
    thread: Option<JoinHandle<()>>,
    news: Receiver<News>,
}

pub enum News {
    Tried(Program, Box<Attempt>),
    Finished,
    CannotRun(DownloadError),
}

impl Run {
    /// It plays `current` first, and then climbs the other lessons until one is failed.
    pub fn start(
        file: &Path,
        course: Course,
        current: &'static Lesson,
        janitor: &Janitor,
        tools: &Tools,
    ) -> Self {
        let (sender, news) = mpsc::channel();
        let work = {
            let (file, janitor, tools) = (file.to_owned(), janitor.clone(), tools.clone());
            move || {
                let tell = |news| _ = sender.send(news);
                match HandedIn::build(&file, &janitor, &tools) {
                    Ok(program) => climb(&program, course, current, &janitor, tell),
                    Err(error) => tell(News::CannotRun(error)),
                }
            }
        };
        Self {
            janitor: janitor.clone(),
            thread: Some(thread::spawn(work)),
            news,
        }
    }

    /// Absent until there is some.
    pub fn take_news(&self) -> Option<News> {
        self.news.try_recv().ok()
    }
}

fn climb(
    program: &Program,
    course: Course,
    current: &'static Lesson,
    janitor: &Janitor,
    tell: impl Fn(News),
) {
    let mut sitting = Sitting {
        kept: None,
        janitor,
        meter: &Meter::default(),
    };
    // A run that has been called off fails at once, and nobody hears of it.
    let mut passes = |lesson| {
        let attempts = course.attempts(lesson, vec![program.clone()], &mut sitting);
        let Some(attempt) = attempts.and_then(|mut attempts| attempts.pop()) else {
            return false;
        };
        let is_passed = attempt.is_passed();
        tell(News::Tried(program.clone(), Box::new(attempt)));
        is_passed
    };
    let passes_current = passes(current);
    for lesson in course.lessons {
        let is_passed = if lesson.number == current.number {
            passes_current
        } else {
            passes(lesson)
        };
        if !is_passed {
            break;
        }
    }
    tell(News::Finished);
}

impl Drop for Run {
    fn drop(&mut self) {
        self.janitor.set_called_off(true);
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
        self.janitor.set_called_off(false);
    }
}
