//! What is wrong with a map, and the way out.

use crate::frontend::page::{Page, Style};
use crate::frontend::pictures::glyph::Glyph;
use crate::frontend::{MapProblem, Ui};
use crate::map::read::Letters;
use crate::map::{Mark, Warning};
use crate::store::{BadMap, MapFileError, Origin};
use crate::words::{Argument, LABERINTO, MapText, MenuText};

pub fn show(ui: &mut Ui, problem: MapProblem) {
    match problem {
        MapProblem::Warnings(all) => ui.complain(|page| warnings(page, all)),
        MapProblem::Unusable { bad, command } => ui.complain(|page| refusal(page, bad, command)),
        MapProblem::NotImported(bad) => faults(&mut ui.page, bad),
        MapProblem::LikelyLetters(letters) => likely_letters(&mut ui.page, letters),
        MapProblem::NotRenamed(bad) => errors(&mut ui.page, bad),
    }
}

pub fn warnings(page: &mut Page, warnings: &[Warning]) {
    for warning in warnings {
        page.item((Style::Strong.on(MapText::Warning), " ", warning));
    }
}

/// `command` is the subcommand to try again with.
pub fn refusal(page: &mut Page, bad: &BadMap, command: &str) {
    faults(page, bad);
    let file = Argument(&bad.source.to_string_lossy());
    match (&bad.file_error, &bad.map.likely_letters) {
        (Some(MapFileError::NameInUse { .. }), _) if bad.origin == Origin::Outside => {
            page.item(MapText::RenameOnImport)
        }
        (
            Some(MapFileError::NotFound {
                suggestion: Some(other),
            }),
            _,
        ) => page.item(MenuText::DidYouMean { other }),
        (None, Some(letters)) => {
            page.item((MapText::OurTiles, " ", MapText::OtherLetters));
            page.put(format!("    {LABERINTO}"))
                .then(command)
                .then(file)
                .then(letters)
                .end_row();
        }
        (None, None) if bad.can_be_mended() => {
            page.item(MapText::MendIt);
            page.put(format!("    {LABERINTO} map edit"))
                .then(file)
                .then(&bad.map.letters)
                .end_row();
        }
        _ => {}
    }
}

fn likely_letters(page: &mut Page, letters: &Letters) {
    let mut meanings = Vec::new();
    for mark in [
        Mark::Wall,
        Mark::Floor,
        Mark::Gold,
        Mark::Exit,
        Mark::Player,
    ] {
        let symbols = letters.given_for(mark);
        if !symbols.is_empty() {
            meanings.push((format!("'{symbols}' "), Glyph::Mark(mark).meaning()));
        }
    }
    page.line(MapText::LikelyLetters);
    page.flow_indented("  ", meanings);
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
    for error in &bad.map.errors {
        page.item((label, " ", error));
    }
    if let Some(error) = &bad.file_error {
        page.item((label, " ", error));
    }
}
