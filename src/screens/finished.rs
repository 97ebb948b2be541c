//! Finding finished games: all of them, or the one that the user names.

use std::path::Path;

use super::App;
use crate::game::{FinishedGame, Report};
use crate::stats::{Filter, Selection};
use crate::store::{JournalContents, StoreError};
use crate::words::StoreText;

/// Stands for the ID of the game that was finished last.
pub const LAST: &str = "last";

/// Starts from an empty `T`, and calls `add` with every game that passes `filter`, oldest first.
pub fn sum<T: Default>(app: &mut App, filter: &Filter, add: impl Fn(&mut T, Report)) -> T {
    // A finish that was cut off must count too.
    app.tidy_store();
    let names = app.store.current_names();
    let offer = |selection: &mut Selection<T>, mut report| {
        let old_name = names.update(&mut report);
        if filter.admits(&report, old_name.as_deref()) {
            selection.add(filter.last, report, &add);
        }
    };
    let selection = app.store.history(offer, &mut |error| app.ui.warn(error));
    selection.finish(&add)
}

/// The report of `id`, or of `LAST`. If there is none, the job fails and the user is told why.
pub fn report(app: &mut App, id: &str) -> Option<Report> {
    let keep_if_wanted = |found: &mut Option<Report>, report: Report| {
        if id == LAST || report.id.as_deref() == Some(id) {
            *found = Some(report);
        }
    };
    let found = sum(app, &Filter::default(), keep_if_wanted);
    if found.is_some() {
        return found;
    }
    if id == LAST {
        app.ui.fail(StoreText::NothingFinished);
    } else if let Err(error) = app.store.journal_of(id) {
        app.ui.fail(error);
    } else {
        app.ui.fail(StoreError::NotOver { id: id.to_owned() });
    }
    None
}

/// `source` is `last`, an ID or a file, tried in that order. If there is no such game, the job fails.
pub fn game(app: &mut App, source: &Path) -> Option<FinishedGame> {
    let id = source.to_string_lossy();
    if id == LAST {
        let id = report(app, LAST)?.id?;
        return stored_game(app, &id);
    }
    let looks_like_a_file = source.exists() || source.extension().is_some();
    if looks_like_a_file && matches!(app.store.locate(&id), Err(StoreError::NoSuchGame { .. })) {
        game_in_file(app, source)
    } else {
        stored_game(app, &id)
    }
}

/// An unfinished game is refused, because its replay would give the maze away.
pub fn stored_game(app: &mut App, id: &str) -> Option<FinishedGame> {
    let Some(mut game) = app.ui.or_fail(app.store.journal_of(id))?.into_finished() else {
        app.ui.fail(StoreError::NotOver { id: id.to_owned() });
        return None;
    };
    // Its report must be the one that the history gives.
    app.store.current_names().update(&mut game.report);
    if game.report.score.is_daily_attempt() && app.store.progress().is_second_attempt(&game.report)
    {
        game.report.score.make_practice();
        game.played = game.played.as_practice();
    }
    Some(game)
}

fn game_in_file(app: &mut App, path: &Path) -> Option<FinishedGame> {
    let game = app.ui.or_fail(JournalContents::open(path))?.into_finished();
    if game.is_none() {
        app.ui.fail(StoreText::JournalNotOver);
    }
    game
}
