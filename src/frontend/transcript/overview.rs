//! The general report.

use super::reports::{self, FirstColumn};
use crate::frontend::page::{Medium, Page, Table};
use crate::stats::{Filter, Overview, Stats, Tally};
use crate::words::{Decimal, Label, Localize, Noun, ReportText};

const BAR_CELLS: usize = 10;
/// From the lowest to the tallest.
const CHART_BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn write(page: &mut Page, overview: &Overview, first_column: FirstColumn) {
    let Overview {
        filter,
        stats,
        maps_created,
        unfinished,
    } = overview;
    let names = |names: Vec<&str>| {
        if names.is_empty() {
            None
        } else {
            Some(names.join(", "))
        }
    };
    page.title(ReportText::GeneralTitle);
    if *filter != Filter::default() {
        page.line(filter);
    }
    page.facts(&[
        (&Label::Played, &stats.maze.games),
        (&Label::Won, &stats.maze.won),
        (&Label::Caught, &stats.maze.caught),
        (&Label::AverageGold, &stats.maze.average_gold().map(Decimal)),
        (
            &Label::AverageMoves,
            &stats.maze.average_moves().map(Decimal),
        ),
        (&Label::MostPlayed, &names(stats.most_played())),
        (&Label::MostLost, &names(stats.most_lost())),
        (&Label::MostWon, &names(stats.most_won())),
        (&Label::MapsCreated, maps_created),
    ]);
    if stats.maze.games > 0 {
        maze_results(page, stats);
    }
    page.blank();
    hotcold_results(page, stats);
    page.line(ReportText::Unfinished { count: *unfinished });
    if !stats.recent.is_empty() {
        page.title(ReportText::RecentTitle);
        reports::games(page, &stats.recent, first_column);
    }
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
    let title = ReportText::WinTrend {
        games: stats.win_trend.games_a_stretch,
    };
    chart(page, title, &stats.win_trend.averages(), 1.0, |rate| {
        format!("{:.0} %", 100.0 * rate)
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
    let lang = page.lang;
    let title = ReportText::AttemptsTrend {
        games: stats.attempts_trend.games_a_stretch,
    };
    let averages = stats.attempts_trend.averages();
    let most = averages.iter().copied().fold(1.0, f64::max);
    chart(page, title, &averages, most, |attempts| {
        lang.text(Decimal(attempts))
    });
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

/// A bar for each of `values`. A value of `most` gets the tallest bar. One value makes no chart.
fn chart(
    page: &mut Page,
    title: ReportText,
    values: &[f64],
    most: f64,
    to_text: impl Fn(f64) -> String,
) {
    let [first, .., last] = *values else { return };
    page.put(title);
    page.if_drawn(|page| {
        let tallest = (CHART_BARS.len() - 1) as f64;
        let bar = |value: &f64| CHART_BARS[(value / most * tallest).round() as usize];
        page.then(values.iter().map(bar).collect::<String>());
    });
    page.then(ReportText::FirstAndLast {
        first: &to_text(first),
        last: &to_text(last),
    })
    .end();
}
