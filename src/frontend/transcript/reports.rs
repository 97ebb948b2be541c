//! Games' reports and the general report, as tables.

use crate::frontend::Page;
use crate::frontend::medium::Definition;
use crate::game::{Report, Score};
use crate::maze;
use crate::rules::Outcome;
use crate::stats::{Overview, Stats, Tally};
use crate::store::Unfinished;
use crate::words::{Date, Decimal, HotColdText, Label, Localize, Noun, Point, ReportText};

/// The rows of one table in a long list of games.
pub const GAMES_A_TABLE: usize = 500;

pub fn game(page: &mut Page, report: &Report) {
    facts(report, |facts| page.facts(facts));
}

/// Hands `show` the figures of a game.
pub fn facts(report: &Report, show: impl FnOnce(&[Definition])) {
    let date = Date(report.finished_at);
    match &report.score {
        Score::Maze(maze::Score { deal, outcome, totals }) => {
            let moves =
                if *outcome == Outcome::Won { Label::MovesToExit } else { Label::MovesToLoss };
            show(&[
                (&Label::Map, &deal.map),
                (&Label::Outcome, outcome),
                (&Label::Bot, &deal.bot),
                (&Label::Hints, &totals.hints),
                (&Label::Seed, &deal.seed),
                (&Label::Date, &date),
                (&Label::Id, &report.id),
                (&Label::GoldGathered, &totals.gold.saturating_add(totals.gold_lost)),
                (&Label::GoldLost, &totals.gold_lost),
                (&moves, &totals.moves),
                (&Label::BotMoves, &totals.bot_moves),
                (&Label::Sightings, &totals.sightings),
                (&Label::Turns, &totals.turns),
                (&Label::Strikes, &totals.strikes),
            ]);
        }
        Score::HotCold(score) => show(&[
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
    let Overview { stats, maps_created, unfinished } = overview;
    let names = |names: Vec<&str>| (!names.is_empty()).then(|| names.join(", "));
    page.title(ReportText::GeneralTitle);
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
        by_map(page, stats);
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
    page.line(ReportText::Unfinished { count: *unfinished });
    if !stats.recent.is_empty() {
        page.title(ReportText::RecentTitle);
        games(page, &stats.recent, handle);
    }
}

fn by_map(page: &mut Page, stats: &Stats) {
    page.title(ReportText::MapsTitle);
    let row = |(name, tally): (&str, Tally)| {
        page.cells(&[
            &name,
            &tally.games,
            &tally.won,
            &tally.lost(),
            &page.medium.share(tally.won, tally.games),
        ])
    };
    let header =
        [Label::Map, Label::PlayedShort, Label::WonShort, Label::LostShort, Label::WinRate];
    page.table(&header, 0, stats.maps().into_iter().map(row).collect());
}

pub fn games<'a>(page: &mut Page, reports: impl IntoIterator<Item = &'a Report>, handle: Handle) {
    let row = |(number, report): (usize, &Report)| {
        let first: &dyn Localize = if handle == Handle::Id { &report.id } else { &number };
        let none = &None::<usize>;
        match &report.score {
            Score::Maze(maze::Score { deal, outcome, totals }) => {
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
