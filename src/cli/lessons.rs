//! `laberinto lesson`.

use super::arena_options::LessonOptions;
use super::args::Options;
use crate::frontend::Closed;
use crate::school::lessons::screen::{self as lessons, Reading};
use crate::school::lessons::words::LessonText;
use crate::school::lessons::{LESSONS, Lesson, desk};
use crate::screens::App;
use crate::words::Usage;

/// The lesson's number, if that is all that was given.
fn number_in(options: &LessonOptions) -> Option<usize> {
    match options.programs.as_slice() {
        [only] if !only.exists() => only.to_str()?.parse().ok(),
        _ => None,
    }
}

pub fn misuse(lesson: &LessonOptions, options: &Options) -> Option<Usage<'static>> {
    let has_program = !lesson.programs.is_empty() && number_in(lesson).is_none();
    let has_sheet = lesson.running.sheet.sheet().is_some();
    if options.json && has_sheet {
        Some(Usage::Conflict {
            argument: "--csv",
            other: "--json",
        })
    } else if (lesson.clue || lesson.solution) && number_in(lesson).is_none() {
        Some(Usage::NeedsLessonNumber)
    } else if (has_sheet || lesson.running.keep.is_some()) && !has_program {
        Some(Usage::NeedsProgram)
    } else {
        None
    }
}

pub fn run(app: &mut App, options: &LessonOptions) -> Result<(), Closed> {
    if let Some(number) = number_in(options) {
        read(app, number, options);
        return Ok(());
    }
    let destinations = options.running.destinations(Vec::new());
    let timeout = options.running.timeout();
    let writes_files = destinations.sheet.is_some() || destinations.keep.is_some();
    match options.programs.as_slice() {
        [] => {
            let passed = lessons::progress(app).map_or(0, |progress| progress.passed);
            app.show_printout(&Reading::List { passed });
            Ok(())
        }
        [file] if app.ui.has_keys() && !writes_files && !lessons::is_class(&options.programs) => {
            desk::open(app, file, timeout)
        }
        paths => lessons::run_once(app, paths, timeout, destinations),
    }
}

/// A clue is given after a failure, and a solution after a pass.
fn read(app: &mut App, number: usize, options: &LessonOptions) {
    let Some(lesson) = Lesson::numbered(number) else {
        app.ui.fail(LessonText::NoSuchLesson {
            count: LESSONS.len(),
        });
        return;
    };
    let passed = lessons::progress(app).map(|progress| progress.passed);
    match passed {
        _ if !options.clue && !options.solution => app.show_printout(&Reading::Text(lesson)),
        Some(passed) if options.clue && number <= passed + 1 => {
            app.show_printout(&Reading::Clue(lesson))
        }
        Some(passed) if number <= passed => app.show_printout(&Reading::Solution(lesson)),
        _ if options.clue => app.ui.fail(LessonText::ClueAfterTrying { number }),
        _ => app.ui.fail(LessonText::SolutionAfterPassing { number }),
    }
}
