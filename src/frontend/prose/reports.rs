//! The report of one game, and tables of games.

use crate::frontend::Ui;
use crate::frontend::figures::Figure::{self, *};
use crate::frontend::page::{Line, Markup, Page, Table};
use crate::game::{GameKind, Report};
use crate::spelling::Lang;
use crate::words::{Label, ReportText, Time};

/// A long list is cut into tables of this many rows, so that it is written as it is made.
const GAMES_A_TABLE: usize = 500;

const MAZE_REPORT: &[Figure] = &[
    Map,
    Outcome,
    Bot,
    Hints,
    Seed,
    FinishedAt,
    Id,
    GoldGathered,
    GoldLost,
    Moves,
    BotMoves,
    Sightings,
    Turns,
    Par,
    Strikes,
];
const HOTCOLD_REPORT: &[Figure] = &[Outcome, Attempts, Par, Hints, Object, Seed, FinishedAt, Id];
pub const RECENT_GAMES: &[Figure] = &[Map, Outcome, Bot, GoldGathered, Moves, BotMoves, Sightings];
const EVERY_GAME: &[Figure] = &[
    Map,
    Outcome,
    Bot,
    GoldGathered,
    Moves,
    BotMoves,
    Sightings,
    Turns,
    FinishedAt,
];

pub fn game(page: &mut Page, report: &Report) {
    page.facts(&facts(page.lang, report));
}

/// The figures of one game, each with its label.
pub fn facts(lang: Lang, report: &Report) -> Vec<(Label, String)> {
    let figures = match report.score.kind() {
        GameKind::Maze => MAZE_REPORT,
        GameKind::HotCold => HOTCOLD_REPORT,
    };
    figures
        .iter()
        .map(|figure| (figure.label_in(report), lang.text(figure.value(report))))
        .collect()
}

pub fn every_game(ui: &mut Ui, reports: &[Report]) {
    if reports.is_empty() {
        ui.page.line(ReportText::NoGames);
    }
    for reports in reports.chunks(GAMES_A_TABLE) {
        games(&mut ui.page, reports, EVERY_GAME);
        if ui.flush_if_full().is_err() {
            break;
        }
    }
}

/// A table in which each game is known by its ID.
pub fn games(page: &mut Page, reports: &[Report], figures: &[Figure]) {
    let mut table = Table::keyed(Label::Id, &header(figures));
    for report in reports {
        table.add_keyed_row(page.lang.text(&report.id), &row(page.lang, figures, report));
    }
    page.table(&table);
}

pub fn header(figures: &[Figure]) -> Vec<Label> {
    let label = |figure: &Figure| match figure {
        FinishedAt => Label::When,
        _ => figure.label(),
    };
    figures.iter().map(label).collect()
}

pub fn row(lang: Lang, figures: &[Figure], report: &Report) -> Vec<Line> {
    figures
        .iter()
        .map(|&figure| cell(figure, report, lang))
        .collect()
}

/// Caliente y Frío shares the maze's columns. Its name stands for the map, and its attempts for the moves.
fn cell(figure: Figure, report: &Report, lang: Lang) -> Line {
    match (figure, report.score.kind()) {
        (Map, GameKind::HotCold) => Game.value(report).to_line(lang),
        (Moves, GameKind::HotCold) => Attempts.value(report).to_line(lang),
        (FinishedAt, _) => Time(report.finished_at).to_line(lang),
        _ => figure.value(report).to_line(lang),
    }
}
