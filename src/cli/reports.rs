//! `laberinto report …`

use super::args::{Options, ReportOptions};
use crate::frontend::{Closed, RecordsOutput, spreadsheet};
use crate::screens::{App, finished, reports, sheets};
use crate::stats::Filter;
use crate::words::{ReportText, Usage};

/// clap cannot find these conflicts, because one of the two options may stand before the command.
pub fn misuse(report: &ReportOptions, options: &Options) -> Option<Usage<'static>> {
    if report.sheet.sheet().is_some() && options.json {
        Some(Usage::Conflict {
            argument: "--csv",
            other: "--json",
        })
    } else if report.reset && options.no_record {
        Some(Usage::Conflict {
            argument: "--reset",
            other: "--no-record",
        })
    } else {
        None
    }
}

pub fn run(app: &mut App, options: ReportOptions, has_bot_flag: bool) -> Result<(), Closed> {
    let ReportOptions {
        games,
        game,
        map,
        against,
        since,
        last,
        sheet,
        reset,
    } = options;
    if has_bot_flag && against.is_none() {
        app.ui.complain(|page| page.line(ReportText::BotIsNoFilter));
    }
    let map = map.map(|map| reports::map_name(app, &map));
    let filter = Filter {
        map,
        against,
        since,
        last: last.map(usize::from),
    };
    if reset {
        reports::start_afresh(app)?;
    } else if let Some(id) = game {
        if let Some(report) = finished::report(app, &id) {
            app.show_records(RecordsOutput::Report(&report));
        }
    } else if let Some(sheet) = sheet.sheet() {
        let games = reports::games(app, &filter);
        sheets::write(app, &sheet, spreadsheet::games(&games, sheet.separator))?;
    } else if games {
        let games = reports::games(app, &filter);
        app.show_records(RecordsOutput::Games(&games));
    } else {
        let overview = reports::overview(app, filter);
        app.show_records(RecordsOutput::Overview(&overview));
    }
    Ok(())
}
