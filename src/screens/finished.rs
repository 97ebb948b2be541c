//! Finding finished games: all of them, or the one that the user names.

use std::path::Path;

use super::App;
use crate::game::{FinishedGame, Report};
use crate::stats::Filter;
use crate::store::{JournalContents, StoreError};
use crate::words::StoreText;

/// Stands for the ID of the game that was finished last.
pub const LAST: &str = "last";

/// The games that pass `filter`, oldest first. Each has the name that its map has now.
pub fn reports(app: &mut App, filter: &Filter) -> Vec<Report> {
    for problem in app.store.read_history_problems() {
        app.ui.warn(problem);
    }
    let names = app.store.current_names();
    let mut reports = Vec::new();
    for mut report in app.store.read_history().reports() {
        let old_name = names.update(&mut report);
        if filter.admits(&report, old_name.as_deref()) {
            reports.push(report);
        }
    }
    let too_old = filter
        .last
        .map_or(0, |last| reports.len().saturating_sub(last));
    reports.drain(..too_old);
    reports
}

/// The report of `id`, or of `LAST`. If there is none, the job fails and the user is told why.
pub fn report(app: &mut App, id: &str) -> Option<Report> {
    let mut reports = reports(app, &Filter::default()).into_iter();
    let found = reports.rfind(|report| id == LAST || report.id.as_deref() == Some(id));
    match found {
        Some(_) => {}
        None if id == LAST => app.ui.fail(StoreText::NothingFinished),
        None => app.ui.fail(app.store.why_not_finished(id)),
    }
    found
}

/// `source` is `last`, an ID or a file, tried in that order. If there is no such game, the job fails.
pub fn game(app: &mut App, source: &Path) -> Option<FinishedGame> {
    let id = source.to_string_lossy();
    if id == LAST {
        let id = report(app, LAST)?.id?;
        return stored_game(app, &id);
    }
    // No ID has a dot in it.
    let is_file = source.extension().is_some()
        || (source.exists()
            && matches!(
                app.store.finished_game(&id),
                Err(StoreError::NoSuchGame { .. })
            ));
    if is_file {
        game_in_file(app, source)
    } else {
        stored_game(app, &id)
    }
}

/// An unfinished game is refused, because its replay would give the maze away.
pub fn stored_game(app: &mut App, id: &str) -> Option<FinishedGame> {
    let mut game = app.ui.or_fail(app.store.finished_game(id))?;
    app.store.current_names().update(&mut game.report);
    Some(game)
}

fn game_in_file(app: &mut App, path: &Path) -> Option<FinishedGame> {
    let game = app.ui.or_fail(JournalContents::open(path))?.into_finished();
    if game.is_none() {
        app.ui.fail(StoreText::JournalNotOver);
    }
    game
}
