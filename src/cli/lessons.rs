//! `laberinto lesson`.

use super::arena_options::LessonOptions;
use super::args::Options;
use crate::frontend::Closed;
use crate::school::class::{Entries, Worksheet};
use crate::school::lessons::screen::{self as lessons, Reading};
use crate::school::lessons::words::LessonText;
use crate::school::lessons::{LESSONS, Lesson, Progress, desk, marking};
use crate::school::programs::Language;
use crate::screens::App;
use crate::words::Usage;

/// The lesson's number, if that is all that was given.
fn number_in(options: &LessonOptions) -> Option<usize> {
    match options.programs.as_slice() {
        [only] if !only.exists() => only.to_str()?.parse().ok(),
        _ => None,
    }
}

/// Whether some option asks for one run, and for no screen that waits for a save.
fn is_for_marking(options: &LessonOptions) -> bool {
    let writes_files = options.running.sheet.sheet().is_some() || options.running.keep.is_some();
    writes_files || options.gradebook.is_some() || options.up_to.is_some()
}

pub fn misuse(lesson: &LessonOptions, options: &Options) -> Option<Usage<'static>> {
    let has_program = !lesson.programs.is_empty() && number_in(lesson).is_none();
    let has_sheet = lesson.running.sheet.sheet().is_some();
    if options.json && (has_sheet || lesson.gradebook.is_some()) {
        let argument = if has_sheet { "--csv" } else { "--gradebook" };
        Some(Usage::Conflict {
            argument,
            other: "--json",
        })
    } else if (lesson.clue || lesson.solution) && number_in(lesson).is_none() {
        Some(Usage::NeedsLessonNumber)
    } else if is_for_marking(lesson) && !has_program {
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
    match options.programs.as_slice() {
        [] => {
            let passed = lessons::progress(app).map_or(0, |progress| progress.passed);
            app.show_printout(&Reading::List { passed });
            Ok(())
        }
        [file]
            if app.ui.has_keys()
                && !is_for_marking(options)
                && !marking::is_class(&options.programs) =>
        {
            desk::open(app, file, options.running.timeout())
        }
        _ => mark(app, options),
    }
}

fn mark(app: &mut App, options: &LessonOptions) -> Result<(), Closed> {
    let read = options
        .gradebook
        .as_deref()
        .map(Worksheet::read)
        .transpose();
    let Some(worksheet) = app.ui.or_fail(read) else {
        return Ok(());
    };
    let mut destinations = options
        .running
        .destinations(options.gradebook.iter().cloned().collect());
    if let Some(worksheet) = &worksheet {
        destinations.worksheet = Some(worksheet);
        destinations.sheet.get_or_insert_default();
    }
    let lessons = &LESSONS[..options.up_to.map_or(LESSONS.len(), usize::from)];
    let entries = Entries {
        paths: &options.programs,
        is_trusted: options.running.trust,
        ..Entries::default()
    };
    marking::run(
        app,
        entries,
        lessons,
        options.running.timeout(),
        destinations,
    )
}

/// A clue is given after a failure, and a solution after a pass.
fn read(app: &mut App, number: usize, options: &LessonOptions) {
    let Some(lesson) = Lesson::numbered(number) else {
        app.ui.fail(LessonText::NoSuchLesson {
            count: LESSONS.len(),
        });
        return;
    };
    let progress = lessons::progress(app);
    let language = progress
        .as_ref()
        .map_or(Language::Python, Progress::language);
    let step = options.step.map_or(1, usize::from);
    match progress.map(|progress| progress.passed) {
        _ if !options.clue && !options.solution => {
            app.show_printout(&Reading::Text(lesson, language))
        }
        Some(passed) if options.clue && number <= passed + 1 => app.show_printout(&Reading::Clue {
            lesson,
            language,
            step,
        }),
        Some(passed) if number <= passed => app.show_printout(&Reading::Solution(lesson, language)),
        _ if options.clue => app.ui.fail(LessonText::ClueAfterTrying { number }),
        _ => app.ui.fail(LessonText::SolutionAfterPassing { number }),
    }
}
