//! What is wrong with a map, and the way out.

use super::{drawing, menu};
use crate::frontend::menu::Entry;
use crate::frontend::page::{Page, Style};
use crate::frontend::{MapProblem, Markup, Ui};
use crate::grid::Grid;
use crate::map::{MapError, Warning};
use crate::store::{BadMap, MapFileError, Origin};
use crate::words::{Argument, LABERINTO, Legend, MapText, MenuText};

const MOST_ERRORS: usize = 5;
const MOST_IGNORED_LINES: usize = 3;
/// The rows of the window that the questions under a grid need.
const QUESTION_ROWS: usize = 12;

pub fn show(ui: &mut Ui, problem: MapProblem) {
    match problem {
        MapProblem::Warnings(all) => ui.complain(|page| warnings(page, all)),
        MapProblem::Unusable(bad) => ui.complain(|page| refusal(page, bad)),
        MapProblem::NotImported(bad) => {
            if let Some(drawing) = &bad.map.drawing {
                drawing::with_legend(&mut ui.page, drawing);
            }
            faults(&mut ui.page, bad);
        }
        MapProblem::OtherLetters {
            file,
            cells,
            meanings,
        } => {
            ui.page.title(MapText::InOtherLetters { file: &file });
            characters(&mut ui.page, cells);
            ui.page.line(MapText::SayWhatEachIs);
            let meanings = Entry::of_all(ui.page.lang, meanings);
            menu::flow(&mut ui.page, &meanings);
        }
        MapProblem::Reading(drawing) => drawing::with_legend(&mut ui.page, drawing),
        MapProblem::NotRenamed(bad) => errors(&mut ui.page, bad),
    }
}

pub fn warnings(page: &mut Page, warnings: &[Warning]) {
    let label = Style::Strong.on(MapText::Warning);
    let mut ignored_lines = 0;
    for warning in warnings {
        let is_ignored_line = matches!(warning, Warning::IgnoredLine { .. });
        if is_ignored_line {
            ignored_lines += 1;
        }
        if !is_ignored_line || ignored_lines <= MOST_IGNORED_LINES {
            page.item((label, " ", warning));
        }
    }
    if ignored_lines > MOST_IGNORED_LINES {
        let count = ignored_lines - MOST_IGNORED_LINES;
        page.item((label, " ", MapText::MoreIgnoredLines { count }));
    }
}

pub fn refusal(page: &mut Page, bad: &BadMap) {
    faults(page, bad);
    let file = Argument(&bad.source.to_string_lossy());
    let has_bad_tiles = bad
        .map
        .errors
        .iter()
        .any(|error| matches!(error, MapError::BadTile { .. }));
    match (&bad.file_error, &bad.map.doubt) {
        (Some(MapFileError::NameInUse { .. }), _) if bad.origin == Origin::Outside => {
            page.item(MapText::RenameOnImport)
        }
        (
            Some(MapFileError::NotFound {
                suggestion: Some(other),
            }),
            _,
        ) => page.item(MenuText::DidYouMean { other }),
        (None, Some(doubt)) if has_bad_tiles => {
            let symbols: Vec<String> = doubt
                .symbols
                .iter()
                .map(|symbol| format!("'{symbol}'"))
                .collect();
            page.item((
                MapText::OurTiles,
                " ",
                MapText::OtherLetters {
                    symbols: &symbols.join(" "),
                },
            ));
        }
        (None, Some(_)) if bad.origin.file().is_some() => page.item(MapText::ImportItSo),
        (None, _) if bad.can_be_mended() => {
            page.item(MapText::MendIt);
            page.put(format!("    {LABERINTO} map edit"))
                .then(file)
                .then(&bad.map.letters)
                .end_row();
        }
        _ => {}
    }
}

/// As much of a file's grid as fits above the questions about it.
fn characters(page: &mut Page, cells: &Grid<char>) {
    let most_rows = page.size.rows.saturating_sub(QUESTION_ROWS).max(3);
    let most_columns = page.size.columns.saturating_sub(3);
    let rows = cells.area().rows(|pos| cells[pos]);
    let mut is_cropped = rows.len() > most_rows;
    for row in rows.iter().take(most_rows) {
        let mut line = row.to_line(page.lang);
        is_cropped |= line.width() > most_columns;
        line.cut_to(most_columns);
        page.put("  ").put(&line).end_row();
    }
    if is_cropped {
        page.line(Legend::Cropped);
    }
}

fn faults(page: &mut Page, bad: &BadMap) {
    if let Some(error @ MapFileError::NotFound { .. }) = &bad.file_error {
        page.line((&bad.source, ": ", error));
        return;
    }
    page.put(MapText::Invalid {
        source: &bad.source,
    })
    .end_row();
    errors(page, bad);
    warnings(page, &bad.map.warnings);
}

fn errors(page: &mut Page, bad: &BadMap) {
    let label = Style::Alarm.on(MapText::Error);
    for error in bad.map.errors.iter().take(MOST_ERRORS) {
        page.item((label, " ", error));
    }
    if bad.map.errors.len() > MOST_ERRORS {
        page.item(MapText::MoreErrors {
            count: bad.map.errors.len() - MOST_ERRORS,
        });
    }
    if let Some(error) = &bad.file_error {
        page.item((label, " ", error));
    }
}
