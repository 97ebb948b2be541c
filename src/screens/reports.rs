//! The general report, and the games in it.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::choice::{self, BACK};
use super::{App, daily, replay};
use crate::console::Shortcuts;
use crate::frontend::transcript::reports::{self, Handle};
use crate::frontend::{Closed, Output};
use crate::game::Report;
use crate::screens::BotKind;
use crate::spelling::Spelled;
use crate::stats::{Filter, Overview, Selection, Stats};
use crate::store::StoreError;
use crate::text;
use crate::words::{FilterWord, Item, Menu, Noun, ReportText, StoreText};

/// Stands for the ID of the game finished last.
pub const LAST: &str = "last";

/// Folds the finished games that pass `filter`, once any finish that was cut off is complete.
fn history<T: Default>(app: &mut App, filter: &Filter, add: impl Fn(&mut T, Report)) -> T {
    app.tidy();
    let offer = |selection: &mut Selection<T>, report| selection.offer(filter, report, &add);
    app.store.history(offer, &mut |error| app.ui.warn(error)).finish(&add)
}

pub fn overview(app: &mut App, filter: Filter) -> Overview {
    let stats = history(app, &filter, Stats::add);
    explain_no_games(app, &filter, stats.recent.is_empty());
    let unfinished = app.store.unfinished(&mut |error| app.ui.warn(error)).len();
    Overview { filter, stats, maps_created: app.store.collection().count_own(), unfinished }
}

/// Oldest first.
pub fn games(app: &mut App, filter: &Filter) -> Vec<Report> {
    let games = history(app, filter, Vec::push);
    explain_no_games(app, filter, games.is_empty());
    games
}

/// A misspelt name must not pass for a map that was never played.
fn explain_no_games(app: &mut App, filter: &Filter, has_none: bool) {
    let (Some(map), true) = (&filter.map, has_none) else { return };
    let collection = app.store.collection();
    if collection.find(map).is_none() {
        app.ui.complain(|page| {
            page.put(ReportText::NoGamesOn { map });
            if let Some(other) = &collection.suggest(map) {
                page.then(Menu::DidYouMean { other });
            }
            page.end();
        });
    }
}

/// The name of a map in the list, or else `name_or_number` itself: games outlive their maps.
pub fn map_name(app: &App, name_or_number: &str) -> String {
    app.store
        .collection()
        .choose(name_or_number)
        .map_or(name_or_number, |entry| entry.map.name())
        .to_owned()
}

/// When a day began here.
pub fn start_of_day(text: &str) -> Option<Timestamp> {
    Some(daily::parse_day(text)?.to_zoned_datetime(TimeZone::system()).ok()?.timestamp())
}

pub fn browse(app: &mut App) -> Result<(), Closed> {
    let mut filter = Some(Filter::default());
    while let Some(wanted) = filter {
        let overview = overview(app, wanted);
        reports::general(&mut app.ui.page, &overview, Handle::Number);
        filter = pick(app, &Vec::from(overview.stats.recent), &overview.filter)?;
    }
    Ok(())
}

/// Shows games of `recent` until the user goes back, or gives another filter.
fn pick(app: &mut App, recent: &[Report], filter: &Filter) -> Result<Option<Filter>, Closed> {
    let shortcuts = Shortcuts::completing(
        FilterWord::ALL.iter().map(|word| app.ui.page.voice.text((word, " "))),
    );
    loop {
        app.ui.page.line(if recent.is_empty() {
            ReportText::NothingToPick
        } else {
            ReportText::PickGame
        });
        if !recent.is_empty() || *filter != Filter::default() {
            app.ui.page.line(ReportText::HowToFilter);
        }
        let line = app.ui.ask(Menu::Prompt, &shortcuts)?;
        if choice::named(&line, &[BACK]).is_some() {
            return Ok(None);
        } else if let Some(filter) = narrowed(app, filter.clone(), &line) {
            return Ok(Some(filter));
        }
        let Some(report) = text::numbered(&line, recent) else {
            app.ui.page.line(ReportText::NotAGameOrFilter);
            continue;
        };
        reports::game(&mut app.ui.page, report);
        let item = choice::offer(&mut app.ui, &[("1", Item::Replay), ("2", Item::Review), BACK])?;
        let id = report.id.as_deref().unwrap_or_default();
        match (item != Item::Back).then(|| replay::stored(app, id)).flatten() {
            Some(film) if item == Item::Replay => app.show(Output::Replay(&film)),
            Some(film) => app.show(Output::Review { id: Some(id), review: &film.review() }),
            None => {}
        }
        reports::games(&mut app.ui.page, recent, Handle::Number);
    }
}

/// `filter` with the condition that `line` gives, if it gives one.
fn narrowed(app: &App, mut filter: Filter, line: &str) -> Option<Filter> {
    let (word, value) = line.trim().split_once(char::is_whitespace).unwrap_or((line, ""));
    match FilterWord::parse(&text::answer(word))? {
        FilterWord::Map if value.is_empty() => return None,
        FilterWord::Map => filter.map = Some(map_name(app, value.trim_matches([' ', '"']))),
        FilterWord::Against => filter.against = Some(BotKind::parse(&text::answer(value))?),
        FilterWord::Since => filter.since = Some(start_of_day(value)?),
        FilterWord::Last => {
            filter.last = Some(text::answer(value).parse().ok().filter(|&games| games > 0)?)
        }
        FilterWord::All => filter = Filter::default(),
    }
    Some(filter)
}

pub fn start_afresh(app: &mut App) -> Result<(), Closed> {
    let games = history(app, &Filter::default(), |games: &mut usize, _| *games += 1);
    if games == 0 {
        app.show(Output::Archived { games, folder: None });
    } else if !choice::confirm(
        &mut app.ui,
        ReportText::ConfirmReset { games: Noun::Game.count(games) },
    )? {
        app.ui.page.line(ReportText::NotReset);
    } else if let Some(folder) = app.ui.or_fail(app.store.archive()) {
        app.show(Output::Archived { games, folder: Some(&folder) });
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
    let found = history(app, &Filter::default(), keep);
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
