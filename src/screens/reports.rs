//! The general report, and the games in it.

use super::choice::{self, BACK};
use super::{App, replay};
use crate::console::Shortcuts;
use crate::frontend::reports::Handle;
use crate::frontend::{self, Closed, json};
use crate::record::Report;
use crate::stats::Stats;
use crate::store::StoreError;
use crate::text;
use crate::words::{Item, Menu, ReportText, StoreText};

/// The rows of one table in the list of every game.
const GAMES_A_TABLE: usize = 500;
/// Stands for the ID of the game finished last.
pub const LAST: &str = "last";

/// Folds the finished games, once any finish that was cut off is complete. Also counts the unfinished ones.
fn history<T: Default>(app: &mut App, add: impl Fn(&mut T, Report)) -> (T, usize) {
    let warn = &mut |error| app.ui.warn(error);
    let unfinished = app.store.unfinished(warn).count();
    (app.store.history(add, warn), unfinished)
}

pub fn general(app: &mut App, handle: Handle) -> Stats {
    let (stats, unfinished) = history(app, Stats::add);
    let maps_created = app.store.collection().count_own();
    if app.ui.is_json {
        json::reports::general(&mut app.ui.page, &stats, maps_created, unfinished);
    } else {
        frontend::reports::general(&mut app.ui.page, &stats, maps_created, unfinished, handle);
    }
    stats
}

pub fn browse(app: &mut App) -> Result<(), Closed> {
    let recent = Vec::from(general(app, Handle::Number).recent);
    loop {
        app.ui.page.line(if recent.is_empty() {
            ReportText::NothingToPick
        } else {
            ReportText::PickGame
        });
        let line = app.ui.ask(Menu::Prompt, &Shortcuts::default())?;
        if choice::named(&line, &[BACK]).is_some() {
            return Ok(());
        }
        let Some(report) = text::numbered(&line, &recent) else { continue };
        frontend::reports::game(&mut app.ui.page, report);
        if choice::offer(&mut app.ui, &[("1", Item::Replay), BACK])? == Item::Replay {
            replay::stored(app, report.id.as_deref().unwrap_or_default())?;
        }
        frontend::reports::games(&mut app.ui.page, &recent, Handle::Number);
    }
}

pub fn every_game(app: &mut App) -> Result<(), Closed> {
    let (mut reports, _) = history(app, Vec::push);
    reports.sort_by_key(|report: &Report| report.finished_at);
    if reports.is_empty() && !app.ui.is_json {
        app.ui.page.line(StoreText::NothingFinished);
    }
    for reports in reports.chunks(GAMES_A_TABLE) {
        if app.ui.is_json {
            reports.iter().for_each(|report| json::reports::game(&mut app.ui.page, report));
        } else {
            frontend::reports::games(&mut app.ui.page, reports, Handle::Id);
        }
        app.ui.flush_if_full()?;
    }
    Ok(())
}

/// The report of `id`, or of `LAST`. If there is none, the user is told why.
pub fn find(app: &mut App, id: &str) -> Option<Report> {
    let keep = |found: &mut Option<Report>, report: Report| {
        if id == LAST || report.id.as_deref() == Some(id) {
            *found = Some(report);
        }
    };
    let (found, _) = history(app, keep);
    match found {
        Some(_) => {}
        None if id == LAST => app.ui.fail(StoreText::NothingFinished),
        None => app.ui.fail(
            app.store
                .recording(id, drop)
                .err()
                .unwrap_or(StoreError::NotOver { id: id.to_owned() }),
        ),
    }
    found
}

pub fn one_game(app: &mut App, id: &str) {
    match find(app, id) {
        Some(report) if app.ui.is_json => json::reports::game(&mut app.ui.page, &report),
        Some(report) => frontend::reports::game(&mut app.ui.page, &report),
        None => {}
    }
}
