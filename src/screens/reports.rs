//! The general report, and the games in it.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::choice::{self, Choice, back, choice};
use super::sheets::Sheet;
use super::{App, daily, finished, paths, sheets};
use crate::frontend::spreadsheet::Separator;
use crate::frontend::{Closed, RecordsOutput, Showing, menus, spreadsheet};
use crate::game::Report;
use crate::maze::BotKind;
use crate::spelling::Spelled;
use crate::stats::{Filter, Overview, Stats};
use crate::text;
use crate::words::{FilterWord, Item, MenuText, Noun, ReportText};

pub fn overview(app: &mut App, filter: Filter) -> Overview {
    let stats = Stats::of(&games(app, &filter));
    let unfinished = app.store.unfinished(&mut |error| app.ui.warn(error)).len();
    Overview {
        filter,
        stats,
        maps_created: app.store.collection().count_own(),
        unfinished,
    }
}

/// Oldest first.
pub fn games(app: &mut App, filter: &Filter) -> Vec<Report> {
    let games = finished::reports(app, filter);
    if games.is_empty() {
        explain_no_games(app, filter);
    }
    games
}

/// A misspelt name must not pass for a map that was never played.
fn explain_no_games(app: &mut App, filter: &Filter) {
    let Some(map) = &filter.map else { return };
    let collection = app.store.collection();
    if collection.find(map).is_none() {
        app.ui.complain(|page| {
            page.put(ReportText::NoGamesOn { map });
            if let Some(other) = &collection.suggest(map) {
                page.then(MenuText::DidYouMean { other });
            }
            page.end();
        });
    }
}

/// The name of a map in the list. Games outlive their maps, so any other name is taken as it is.
pub fn map_name(app: &App, name_or_number: &str) -> String {
    match app.store.collection().choose(name_or_number) {
        Some(entry) => entry.map.name().to_owned(),
        None => name_or_number.to_owned(),
    }
}

/// The moment at which a day began, in the local time zone.
pub fn start_of_day(text: &str) -> Option<Timestamp> {
    let midnight = daily::parse_day(text)?
        .to_zoned_datetime(TimeZone::system())
        .ok()?;
    Some(midnight.timestamp())
}

#[derive(Clone, Copy)]
enum ReportAction {
    Export,
    Back,
}

const REPORT_ACTIONS: [Choice<ReportAction>; 2] = [
    choice("E", Item::Export, ReportAction::Export),
    back(ReportAction::Back),
];

pub fn browse(app: &mut App) -> Result<(), Closed> {
    let mut report = overview(app, Filter::default());
    let mut showing = Showing::First;
    loop {
        let menu = menus::all_games(&app.ui.page, &report, &choice::items(&REPORT_ACTIONS));
        let line = app.ask_menu(&menu, showing)?;
        if let Some(action) = choice::named(&line, &REPORT_ACTIONS) {
            match action {
                ReportAction::Export => export(app, &report.filter)?,
                ReportAction::Back => return Ok(()),
            }
            showing = Showing::AfterDetour;
        } else if let Some(filter) = narrowed(app, report.filter.clone(), &line) {
            report = overview(app, filter);
            showing = Showing::First;
        } else if let Some(game) = text::numbered(&line, &report.stats.recent) {
            browse_game(app, game)?;
            showing = Showing::AfterDetour;
        } else {
            app.say(ReportText::NotAGameOrFilter);
            showing = Showing::AfterMistake;
        }
    }
}

/// Writes the games that pass `filter` to a CSV file.
fn export(app: &mut App, filter: &Filter) -> Result<(), Closed> {
    let Some(path) = paths::ask(app, ReportText::AskSheet)? else {
        return Ok(());
    };
    let has_decimal_comma =
        app.ui.is_interactive() && choice::confirm(app, ReportText::AskDecimalComma)?;
    let separator = if has_decimal_comma {
        Separator::Semicolon
    } else {
        Separator::Comma
    };
    let sheet = Sheet {
        separator,
        file: Some(std::path::absolute(&path).unwrap_or(path)),
    };
    let games = games(app, filter);
    sheets::write(app, &sheet, spreadsheet::games(&games, separator))
}

#[derive(Clone, Copy)]
enum GameAction {
    Replay,
    Review,
    Back,
}

const GAME_ACTIONS: [Choice<GameAction>; 3] = [
    choice("1", Item::Replay, GameAction::Replay),
    choice("2", Item::Review, GameAction::Review),
    back(GameAction::Back),
];

fn browse_game(app: &mut App, report: &Report) -> Result<(), Closed> {
    let id = report.id.as_deref().unwrap_or_default();
    let menu = menus::one_game(&app.ui.page, report, &choice::items(&GAME_ACTIONS));
    match choice::ask(app, &menu, &GAME_ACTIONS, Showing::First)? {
        GameAction::Replay => {
            if let Some(game) = finished::stored_game(app, id) {
                app.show_records(RecordsOutput::Replay(&game));
            }
        }
        GameAction::Review => {
            if let Some(game) = finished::stored_game(app, id) {
                app.show_records(RecordsOutput::Review {
                    id: Some(id),
                    review: &game.review(),
                });
            }
        }
        GameAction::Back => {}
    }
    Ok(())
}

/// `filter` with the condition that `line` gives, if it gives one.
fn narrowed(app: &App, mut filter: Filter, line: &str) -> Option<Filter> {
    let (word, value) = line
        .trim()
        .split_once(char::is_whitespace)
        .unwrap_or((line, ""));
    match FilterWord::parse(&text::answer(word))? {
        FilterWord::Map if value.is_empty() => return None,
        FilterWord::Map => filter.map = Some(map_name(app, value.trim_matches([' ', '"']))),
        FilterWord::Against => filter.against = Some(BotKind::parse(&text::answer(value))?),
        FilterWord::Since => filter.since = Some(start_of_day(value)?),
        FilterWord::Last => match text::answer(value).parse() {
            Ok(0) | Err(_) => return None,
            Ok(games) => filter.last = Some(games),
        },
        FilterWord::All => filter = Filter::default(),
    }
    Some(filter)
}

pub fn start_afresh(app: &mut App) -> Result<(), Closed> {
    app.repair_store();
    let games = finished::reports(app, &Filter::default()).len();
    let question = ReportText::ConfirmReset {
        games: Noun::Game.count(games),
    };
    if games == 0 {
        app.show_records(RecordsOutput::Archived {
            games,
            folder: None,
        });
    } else if !choice::confirm(app, question)? {
        app.say(ReportText::NotReset);
    } else if let Some(folder) = app.ui.or_fail(app.store.archive()) {
        app.show_records(RecordsOutput::Archived {
            games,
            folder: Some(&folder),
        });
    }
    Ok(())
}
