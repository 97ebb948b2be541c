//! Games' reports and the general report, as tables.

use crate::frontend::Page;
use crate::game::{Report, Score};
use crate::maze;
use crate::stats::{Filter, Overview, Tally, Trend};
use crate::store::Unfinished;
use crate::words::{Date, Decimal, HotColdText, Label, Localize, Noun, Point, ReportText, Time};

/// The rows of one table in a long list of games.
pub const GAMES_A_TABLE: usize = 500;

pub fn game(page: &mut Page, report: &Report) {
    let date = Date(report.finished_at);
    match &report.score {
        Score::Maze(maze::Score { deal, outcome, totals, par }) => {
            page.facts(&[
                (&Label::Map, &deal.map),
                (&Label::Outcome, outcome),
                (&Label::Bot, &deal.bot),
                (&Label::Hints, &totals.hints),
                (&Label::Seed, &deal.seed),
                (&Label::Date, &date),
                (&Label::Id, &report.id),
                (&Label::GoldGathered, &totals.gold_gathered()),
                (&Label::GoldLost, &totals.gold_lost),
                (&Label::moves_until(*outcome), &totals.moves),
                (&Label::BotMoves, &totals.bot_moves),
                (&Label::Sightings, &totals.sightings),
                (&Label::Turns, &totals.turns),
                (&Label::Par, par),
                (&Label::Strikes, &totals.strikes),
            ]);
        }
        Score::HotCold(score) => page.facts(&[
            (&Label::Outcome, &score.outcome),
            (&Label::Attempts, &score.attempts),
            (&Label::Par, &score.par),
            (&Label::Hints, &score.hints),
            (&Label::Object, &Point(score.object)),
            (&Label::Seed, &score.seed),
            (&Label::Date, &date),
            (&Label::Id, &report.id),
        ]),
    }
}

/// How a list of games tells them apart: for a menu, or for the command line.
#[derive(Clone, Copy, PartialEq)]
pub enum Handle {
    Number,
    Id,
}

pub fn general(page: &mut Page, overview: &Overview, handle: Handle) {
    let Overview { filter, stats, maps_created, unfinished } = overview;
    let names = |names: Vec<&str>| (!names.is_empty()).then(|| names.join(", "));
    page.title(ReportText::GeneralTitle);
    if *filter != Filter::default() {
        page.line(filter);
    }
    page.facts(&[
        (&Label::Played, &stats.maze.games),
        (&Label::Won, &stats.maze.won),
        (&Label::Caught, &stats.maze.caught),
        (&Label::AverageGold, &stats.maze.average_gold().map(Decimal)),
        (&Label::AverageMoves, &stats.maze.average_moves().map(Decimal)),
        (&Label::MostPlayed, &names(stats.most_played())),
        (&Label::MostLost, &names(stats.most_lost())),
        (&Label::MostWon, &names(stats.most_won())),
        (&Label::MapsCreated, maps_created),
    ]);
    if stats.maze.games > 0 {
        page.title(ReportText::MapsTitle);
        tallies(page, Label::Map, stats.maps());
        page.title(ReportText::BotsTitle);
        tallies(page, Label::Bot, stats.bots.iter().map(|(bot, &tally)| (bot, tally)));
        page.line(ReportText::Streak { streak: stats.streak, best: stats.best_streak });
        trend(
            page,
            ReportText::WinTrend { games: stats.win_trend.games_a_stretch },
            &stats.win_trend,
            1.0,
            |rate| format!("{:.0} %", 100.0 * rate),
        );
    }
    let hotcold = stats.hotcold;
    page.blank();
    page.line(ReportText::HotCold {
        games: Noun::Game.count(hotcold.games),
        won: Noun::Win.count(hotcold.won),
    });
    if let (Some(average), Some(best)) = (hotcold.average_attempts(), hotcold.best_attempts) {
        page.line(ReportText::HotColdWins { average: Decimal(average), best });
    }
    let (attempts, voice) = (&stats.attempts_trend, page.voice);
    let most = attempts.averages().into_iter().fold(1.0, f64::max);
    trend(
        page,
        ReportText::AttemptsTrend { games: attempts.games_a_stretch },
        attempts,
        most,
        |attempts| voice.text(Decimal(attempts)),
    );
    page.line(ReportText::Unfinished { count: *unfinished });
    if !stats.recent.is_empty() {
        page.title(ReportText::RecentTitle);
        games(page, &stats.recent, handle);
    }
}

fn tallies<T: Localize>(
    page: &mut Page,
    label: Label,
    tallies: impl IntoIterator<Item = (T, Tally)>,
) {
    let row = |(name, tally): (T, Tally)| {
        page.cells(&[
            &name,
            &tally.games,
            &tally.won,
            &tally.lost(),
            &page.medium.share(tally.won, tally.games),
        ])
    };
    let header = [label, Label::PlayedShort, Label::WonShort, Label::LostShort, Label::WinRate];
    page.table(&header, 0, tallies.into_iter().map(row).collect());
}

/// A bar for each stretch of games, as tall as can be at `most`. One stretch makes no chart.
fn trend(
    page: &mut Page,
    title: ReportText,
    trend: &Trend,
    most: f64,
    figure: impl Fn(f64) -> String,
) {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let averages = trend.averages();
    let [first, .., last] = averages[..] else { return };
    page.put(title);
    page.illustrate(|page| {
        let bar = |average: &f64| BARS[(average / most * (BARS.len() - 1) as f64).round() as usize];
        page.then(averages.iter().map(bar).collect::<String>());
    });
    page.then(ReportText::FirstAndLast { first: &figure(first), last: &figure(last) }).end();
}

/// With more figures than `games` has room for.
pub fn every_game(page: &mut Page, reports: &[Report]) {
    let row = |report: &Report| {
        let (id, time, none) = (&report.id, &Time(report.finished_at), &None::<usize>);
        match &report.score {
            Score::Maze(maze::Score { deal, outcome, totals, .. }) => {
                let maze::Totals { gold, moves, bot_moves, sightings, turns, .. } = totals;
                page.cells(&[
                    id, &deal.map, outcome, &deal.bot, gold, moves, bot_moves, sightings, turns,
                    time,
                ])
            }
            Score::HotCold(score) => page.cells(&[
                id,
                &HotColdText::Name,
                &score.outcome,
                none,
                none,
                &score.attempts,
                none,
                none,
                none,
                time,
            ]),
        }
    };
    use Label::{Bot, BotMoves, Gold, Id, Map, Moves, Outcome, Sightings, Turns, When};
    page.table(
        &[Id, Map, Outcome, Bot, Gold, Moves, BotMoves, Sightings, Turns, When],
        1,
        reports.iter().map(row).collect(),
    );
}

pub fn games<'a>(page: &mut Page, reports: impl IntoIterator<Item = &'a Report>, handle: Handle) {
    let row = |(number, report): (usize, &Report)| {
        let first: &dyn Localize = if handle == Handle::Id { &report.id } else { &number };
        let none = &None::<usize>;
        match &report.score {
            Score::Maze(maze::Score { deal, outcome, totals, .. }) => {
                let maze::Totals { gold, moves, bot_moves, sightings, .. } = totals;
                page.cells(&[first, &deal.map, outcome, gold, moves, bot_moves, sightings])
            }
            Score::HotCold(score) => page.cells(&[
                first,
                &HotColdText::Name,
                &score.outcome,
                none,
                &score.attempts,
                none,
                none,
            ]),
        }
    };
    use Label::{BotMoves, Gold, Id, Map, Moves, Number, Outcome, Sightings};
    let first = if handle == Handle::Id { Id } else { Number };
    page.table(
        &[first, Map, Outcome, Gold, Moves, BotMoves, Sightings],
        1,
        (1..).zip(reports).map(row).collect(),
    );
}

pub fn unfinished(page: &mut Page, games: &[Unfinished]) {
    let numbered: Vec<(usize, &Unfinished)> = (1..).zip(games).collect();
    for games in numbered.chunks(GAMES_A_TABLE) {
        let row = |(number, game): &(usize, &Unfinished)| {
            page.cells(&[
                number,
                game.standing.name(),
                &game.standing.count(),
                &Date(game.modified),
                &game.id,
            ])
        };
        let header = [Label::Number, Label::Map, Label::Progress, Label::Date, Label::Id];
        page.table(&header, 1, games.iter().map(row).collect());
    }
}
