//! The general report, and the games in it.

use super::choice::{self, BACK};
use super::{App, replay};
use crate::console::Shortcuts;
use crate::frontend::transcript::reports::{self, Handle};
use crate::frontend::{Closed, Output};
use crate::game::Report;
use crate::stats::{Overview, Stats};
use crate::store::StoreError;
use crate::text;
use crate::words::{Item, Menu, ReportText, StoreText};

/// Stands for the ID of the game finished last.
pub const LAST: &str = "last";

/// Folds the finished games, once any finish that was cut off is complete. Also counts the unfinished ones.
fn history<T: Default>(app: &mut App, add: impl Fn(&mut T, Report)) -> (T, usize) {
    app.tidy();
    let warn = &mut |error| app.ui.warn(error);
    let unfinished = app.store.unfinished(warn).len();
    (app.store.history(add, warn), unfinished)
}

pub fn overview(app: &mut App) -> Overview {
    let (stats, unfinished) = history(app, Stats::add);
    Overview { stats, maps_created: app.store.collection().count_own(), unfinished }
}

pub fn browse(app: &mut App) -> Result<(), Closed> {
    let overview = overview(app);
    reports::general(&mut app.ui.page, &overview, Handle::Number);
    let recent = Vec::from(overview.stats.recent);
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
        reports::game(&mut app.ui.page, report);
        if choice::offer(&mut app.ui, &[("1", Item::Replay), BACK])? == Item::Replay {
            replay::stored(app, report.id.as_deref().unwrap_or_default());
        }
        reports::games(&mut app.ui.page, &recent, Handle::Number);
    }
}

pub fn every_game(app: &mut App) {
    let (mut reports, _) = history(app, Vec::push);
    reports.sort_by_key(|report: &Report| report.finished_at);
    app.show(Output::Games(&reports));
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
    if let Some(report) = find(app, id) {
        app.show(Output::Report(&report));
    }
}
