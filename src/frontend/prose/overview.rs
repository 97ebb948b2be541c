//! The general report.

use super::reports;
use crate::frontend::page::{Medium, Page, Table};
use crate::spelling::Lang;
use crate::stats::{Filter, Overview, Stats, Tally};
use crate::words::{ABSENT, Decimal, Label, Localize, Noun, ReportText};

const BAR_CELLS: usize = 10;

pub fn write(page: &mut Page, overview: &Overview) {
    page.title(ReportText::GeneralTitle);
    if overview.filter != Filter::default() {
        page.line(&overview.filter);
    }
    page.facts(&facts(page.lang, overview));
    write_details(page, overview);
    if !overview.stats.recent.is_empty() {
        page.title(ReportText::RecentTitle);
        reports::games(page, &overview.stats.recent, reports::RECENT_GAMES);
    }
}

/// The figures that sum up all the games, each with its label.
pub fn facts(
    lang: Lang,
    Overview {
        stats,
        maps_created,
        ..
    }: &Overview,
) -> Vec<(Label, String)> {
    let names = |names: Vec<&str>| {
        if names.is_empty() {
            ABSENT.to_owned()
        } else {
            lang.text(names.join(", "))
        }
    };
    vec![
        (Label::Played, lang.text(stats.maze.games)),
        (Label::Won, lang.text(stats.maze.won)),
        (Label::Caught, lang.text(stats.maze.caught)),
        (
            Label::AverageGold,
            lang.text(stats.maze.average_gold().map(Decimal)),
        ),
        (
            Label::AverageMoves,
            lang.text(stats.maze.average_moves().map(Decimal)),
        ),
        (Label::MostPlayed, names(stats.most_played())),
        (Label::MostLost, names(stats.most_lost())),
        (Label::MostWon, names(stats.most_won())),
        (Label::MapsCreated, lang.text(maps_created)),
    ]
}

/// What stands between the facts and the list of recent games.
pub fn write_details(page: &mut Page, overview: &Overview) {
    let Overview {
        stats, unfinished, ..
    } = overview;
    if stats.maze.games > 0 {
        maze_results(page, stats);
    }
    page.blank();
    hotcold_results(page, stats);
    page.line(ReportText::Unfinished { count: *unfinished });
}

fn maze_results(page: &mut Page, stats: &Stats) {
    page.title(ReportText::MapsTitle);
    tallies(page, Label::Map, stats.maps());
    page.title(ReportText::BotsTitle);
    tallies(page, Label::Bot, stats.bots.clone());
    page.line(ReportText::Streak {
        streak: stats.streak,
        best: stats.best_streak,
    });
}

fn hotcold_results(page: &mut Page, stats: &Stats) {
    let tally = stats.hotcold;
    page.line(ReportText::HotCold {
        games: Noun::Game.count(tally.games),
        won: Noun::Win.count(tally.won),
    });
    if let (Some(average), Some(best)) = (tally.average_attempts(), tally.best_attempts) {
        page.line(ReportText::HotColdWins {
            average: Decimal(average),
            best,
        });
    }
}

fn tallies<T: Localize>(
    page: &mut Page,
    label: Label,
    tallies: impl IntoIterator<Item = (T, Tally)>,
) {
    let header = [
        label,
        Label::PlayedShort,
        Label::WonShort,
        Label::LostShort,
        Label::WinRate,
    ];
    let mut table = Table::new(&header, 0);
    for (name, tally) in tallies {
        let rate = win_rate(page.medium, tally);
        table.add_row(
            page,
            &[&name, &tally.games, &tally.won, &tally.lost(), &rate],
        );
    }
    page.table(&table);
}

fn win_rate(medium: Medium, Tally { won, games, .. }: Tally) -> String {
    let rounded_out_of = |whole: usize| (whole * won + games / 2) / games;
    let percent = rounded_out_of(100);
    let bar = "█".repeat(rounded_out_of(BAR_CELLS));
    match medium {
        Medium::Drawn => format!("{bar:░<BAR_CELLS$} {percent:3} %"),
        Medium::Spoken => format!("{percent} %"),
    }
}
