//! `laberinto report …`

use super::args::{Options, ReportOptions};
use crate::frontend::{Closed, Output, spreadsheet};
use crate::screens::{App, reports};
use crate::stats::Filter;
use crate::words::{ReportText, Usage};

/// What clap cannot see is wrong, since these options may stand before the command.
pub fn misuse(report: &ReportOptions, options: &Options) -> Option<Usage<'static>> {
    if report.csv && options.json {
        Some(Usage::Conflict { argument: "--csv", other: "--json" })
    } else {
        (report.reset && options.no_record)
            .then_some(Usage::Conflict { argument: "--reset", other: "--no-record" })
    }
}

pub fn run(app: &mut App, options: ReportOptions, has_bot_flag: bool) -> Result<(), Closed> {
    let ReportOptions { games, game, map, against, since, last, csv, reset } = options;
    if has_bot_flag && against.is_none() {
        app.ui.complain(|page| page.line(ReportText::BotIsNoFilter));
    }
    let map = map.map(|map| reports::map_name(app, &map));
    let filter = Filter { map, against, since, last: last.map(usize::from) };
    if reset {
        reports::start_afresh(app)?;
    } else if let Some(id) = game {
        reports::one_game(app, &id);
    } else if csv {
        let games = reports::games(app, &filter);
        spreadsheet::write(&mut app.ui, &games);
    } else if games {
        let games = reports::games(app, &filter);
        app.show(Output::Games(&games));
    } else {
        let overview = reports::overview(app, filter);
        app.show(Output::Overview(&overview));
    }
    Ok(())
}
