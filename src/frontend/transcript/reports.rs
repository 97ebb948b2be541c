//! The report of one game, and tables of games.

use crate::frontend::Ui;
use crate::frontend::figures::Figure::{self, *};
use crate::frontend::page::{Line, Markup, Page, Table};
use crate::game::{GameKind, Report};
use crate::spelling::Lang;
use crate::store::Unfinished;
use crate::words::{Date, Label, ReportText, Time};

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
pub const RECENT_GAMES: &[Figure] = &[Map, Outcome, GoldGathered, Moves, BotMoves, Sightings];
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

/// How a table tells its games apart. A menu takes a number, and the command line takes an ID.
#[derive(Clone, Copy)]
pub enum FirstColumn {
    Number,
    Id,
}

pub fn games<'a>(
    page: &mut Page,
    reports: impl IntoIterator<Item = &'a Report>,
    first: FirstColumn,
) {
    table_of_games(page, reports, first, RECENT_GAMES);
}

pub fn every_game(ui: &mut Ui, reports: &[Report]) {
    if reports.is_empty() {
        ui.page.line(ReportText::NoGames);
    }
    for reports in reports.chunks(GAMES_A_TABLE) {
        table_of_games(&mut ui.page, reports, FirstColumn::Id, EVERY_GAME);
        if ui.flush_if_full().is_err() {
            break;
        }
    }
}

fn table_of_games<'a>(
    page: &mut Page,
    reports: impl IntoIterator<Item = &'a Report>,
    first: FirstColumn,
    figures: &[Figure],
) {
    let mut header = vec![match first {
        FirstColumn::Number => Label::Number,
        FirstColumn::Id => Label::Id,
    }];
    header.extend(figures.iter().map(|&figure| {
        if figure == FinishedAt {
            Label::When
        } else {
            figure.label()
        }
    }));
    let mut table = Table::new(&header, 1);
    for (number, report) in (1_usize..).zip(reports) {
        let mut cells = vec![match first {
            FirstColumn::Number => number.to_line(page.lang),
            FirstColumn::Id => report.id.to_line(page.lang),
        }];
        cells.extend(
            figures
                .iter()
                .map(|&figure| cell(figure, report, page.lang)),
        );
        table.add_cells(cells);
    }
    page.table(&table);
}

/// Caliente y Frío shares the maze's columns. Its name stands for the map, and its attempts for the moves.
pub fn cell(figure: Figure, report: &Report, lang: Lang) -> Line {
    match (figure, report.score.kind()) {
        (Map, GameKind::HotCold) => Game.value(report).to_line(lang),
        (Moves, GameKind::HotCold) => Attempts.value(report).to_line(lang),
        (FinishedAt, _) => Time(report.finished_at).to_line(lang),
        _ => figure.value(report).to_line(lang),
    }
}

pub fn unfinished(page: &mut Page, games: &[Unfinished]) {
    let mut number: usize = 0;
    for games in games.chunks(GAMES_A_TABLE) {
        let mut table = Table::new(
            &[
                Label::Number,
                Label::Map,
                Label::Progress,
                Label::Date,
                Label::Id,
            ],
            1,
        );
        for Unfinished {
            standing,
            modified,
            id,
            ..
        } in games
        {
            number += 1;
            table.add_row(
                page,
                &[
                    &number,
                    &standing.name(),
                    &standing.count(),
                    &Date(*modified),
                    id,
                ],
            );
        }
        page.table(&table);
    }
}
