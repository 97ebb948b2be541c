//! One run up the lessons, for a program or for a class.

use std::path::{self, Path, PathBuf};
use std::time::Duration;

use super::App;
use super::contest::{self, Destinations, Ready};
use crate::arena::{Climb, Climbs};
use crate::frontend::{Closed, LessonOutput, handouts, spreadsheet};
use crate::programs::{self, HandedIn, Janitor, ProgramError, Workshop};
use crate::store::LessonProgress;
use crate::words::LessonText;

pub fn progress(app: &mut App) -> Option<LessonProgress> {
    app.ui.or_warn(app.store.lesson_progress()).flatten()
}

pub fn is_class(paths: &[PathBuf]) -> bool {
    paths.len() > 1 || paths.iter().any(|path| programs::is_class(path))
}

pub fn run_once(
    app: &mut App,
    paths: &[PathBuf],
    timeout: Duration,
    mut destinations: Destinations,
) -> Result<(), Closed> {
    let janitor = Janitor::new(app.ui.watch_signals());
    let built = HandedIn::find(paths, None, &janitor).and_then(|handed_in| {
        destinations.inputs = handed_in.inputs();
        Workshop::build(handed_in)
    });
    if let Err(ProgramError::Missing { path }) = &built
        && !is_class(paths)
    {
        app.ui.fail(LessonText::Missing { path });
        return Ok(());
    }
    let Some(programs) = app.ui.or_fail(built) else {
        return Ok(());
    };
    let seed = app.next_seed();
    let Some(Ready { mut kept }) = destinations.prepare(app, &programs, seed)? else {
        return Ok(());
    };

    let gentle_stop = app.ui.begin_long_job();
    let meter = app
        .frontend
        .meter(Climbs::most_games(programs.len()) as u64);
    let mut climbs = Climbs::run(programs, seed, timeout, kept.as_mut(), &gentle_stop, || {
        meter.step()
    });
    drop(meter);
    if let Some(kept) = kept {
        let texts = handouts::of_lessons(&app.ui.page, &climbs);
        contest::finish_keeping(app, kept, texts);
    }
    drop(gentle_stop);

    if climbs.is_partial {
        app.ui.set_failed();
    } else if !is_class(paths) {
        remember(app, &paths[0], &mut climbs.climbs[0]);
    }
    show(app, &climbs, is_class(paths), &destinations)
}

/// Keeps how far the user's own program has come, and its lost games to watch.
pub(super) fn remember(app: &mut App, file: &Path, climb: &mut Climb) {
    let file = path::absolute(file).unwrap_or(file.to_owned());
    app.ui.or_warn(app.store.note_climb(&file, climb.passed()));
    if let Some(attempt) = climb
        .attempts
        .last_mut()
        .filter(|attempt| !attempt.is_passed())
    {
        let examples = attempt.causes.iter_mut().map(|cause| &mut cause.example);
        contest::keep_to_watch(app, examples.collect());
    }
}

fn show(
    app: &mut App,
    climbs: &Climbs,
    is_class: bool,
    destinations: &Destinations,
) -> Result<(), Closed> {
    let output = if is_class {
        LessonOutput::Class(climbs)
    } else {
        LessonOutput::Own(climbs)
    };
    let Some(sheet) = &destinations.sheet else {
        app.show_lesson(output);
        return Ok(());
    };
    let lines = spreadsheet::marks(app.ui.page.lang, climbs, sheet.separator);
    let Some(path) = &sheet.file else {
        return spreadsheet::print(&mut app.ui, lines);
    };
    // The table comes first, so that a failed write loses nothing.
    app.show_lesson(output);
    contest::write_sheet(app, path, lines, climbs.is_partial);
    Ok(())
}
