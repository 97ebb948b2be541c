//! Games' reports and the general report, as tables.

use super::Page;
use super::table::{self, Table};
use crate::playback::Playback;
use crate::record::{Outcome, Report, Score};
use crate::stats::Stats;
use crate::store::Unfinished;
use crate::words::{Count, Date, Decimal, HotColdText, Label, Localize, Noun, Point, ReportText};

const BAR_CELLS: usize = 10;

pub fn game(page: &mut Page, report: &Report) {
    let date = Date(report.finished_at);
    match &report.score {
        Score::Maze(score) => {
            let moves =
                if score.outcome == Outcome::Won { Label::MovesToExit } else { Label::MovesToLoss };
            table::facts(
                page,
                &[
                    (&Label::Map, &score.map),
                    (&Label::Outcome, &score.outcome),
                    (&Label::Bot, &score.level),
                    (&Label::Hints, &score.hints),
                    (&Label::Seed, &score.seed),
                    (&Label::Date, &date),
                    (&Label::Id, &report.id),
                    (&Label::GoldGathered, &score.gold),
                    (&Label::GoldLost, &score.gold_lost),
                    (&moves, &score.moves),
                    (&Label::BotMoves, &score.bot_moves),
                    (&Label::Sightings, &score.sightings),
                    (&Label::Turns, &score.turns),
                    (&Label::Strikes, &score.strikes),
                ],
            );
        }
        Score::HotCold(score) => table::facts(
            page,
            &[
                (&Label::Outcome, &score.outcome),
                (&Label::Attempts, &score.attempts),
                (&Label::Par, &score.par),
                (&Label::Hints, &score.hints),
                (&Label::Object, &Point(score.object.into())),
                (&Label::Seed, &score.seed),
                (&Label::Date, &date),
                (&Label::Id, &report.id),
            ],
        ),
    }
}

/// How a list of games tells them apart: for a menu, or for the command line.
#[derive(Clone, Copy, PartialEq)]
pub enum Handle {
    Number,
    Id,
}

pub fn general(
    page: &mut Page,
    stats: &Stats,
    maps_created: usize,
    unfinished: usize,
    handle: Handle,
) {
    let names = |names: Vec<&str>| (!names.is_empty()).then(|| names.join(", "));
    page.title(ReportText::GeneralTitle);
    table::facts(
        page,
        &[
            (&Label::Played, &stats.maze.games),
            (&Label::Won, &stats.maze.won),
            (&Label::Caught, &stats.maze.caught),
            (&Label::AverageGold, &stats.maze.average_gold().map(Decimal)),
            (&Label::AverageMoves, &stats.maze.average_moves().map(Decimal)),
            (&Label::MostPlayed, &names(stats.most_played())),
            (&Label::MostLost, &names(stats.most_lost())),
            (&Label::MostWon, &names(stats.most_won())),
            (&Label::MapsCreated, &maps_created),
        ],
    );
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
    page.line(ReportText::Unfinished { count: unfinished });
    if !stats.recent.is_empty() {
        page.title(ReportText::RecentTitle);
        games(page, &stats.recent, handle);
    }
}

fn by_map(page: &mut Page, stats: &Stats) {
    page.title(ReportText::MapsTitle);
    let mut table = Table::new(
        page,
        &[&Label::Map, &Label::PlayedShort, &Label::WonShort, &Label::LostShort, &Label::WinRate],
        0,
    );
    for (name, tally) in stats.maps() {
        let share = |whole: usize| (whole * tally.won + tally.games / 2) / tally.games;
        let rate = if page.is_spoken {
            format!("{} %", share(100))
        } else {
            format!("{:░<BAR_CELLS$} {:3} %", "█".repeat(share(BAR_CELLS)), share(100))
        };
        table.row(page, &[&name, &tally.games, &tally.won, &tally.lost(), &rate]);
    }
    table.draw(page);
}

pub fn games<'a>(page: &mut Page, reports: impl IntoIterator<Item = &'a Report>, handle: Handle) {
    let first = if handle == Handle::Id { Label::Id } else { Label::Number };
    let [moves, bot_moves, sightings] = if page.is_spoken {
        [Label::Moves, Label::BotMoves, Label::Sightings]
    } else {
        [Label::MovesShort, Label::BotMovesShort, Label::SightingsShort]
    };
    let mut table = Table::new(
        page,
        &[&first, &Label::Map, &Label::Outcome, &Label::Gold, &moves, &bot_moves, &sightings],
        1,
    );
    for (number, report) in (1_usize..).zip(reports) {
        let first: &dyn Localize = if handle == Handle::Id { &report.id } else { &number };
        let none = &None::<usize>;
        match &report.score {
            Score::Maze(score) => {
                table.row(
                    page,
                    &[
                        first,
                        &score.map,
                        &score.outcome,
                        &score.gold,
                        &score.moves,
                        &score.bot_moves,
                        &score.sightings,
                    ],
                );
            }
            Score::HotCold(score) => table.row(
                page,
                &[first, &HotColdText::Name, &score.outcome, none, &score.attempts, none, none],
            ),
        }
    }
    table.draw(page);
}

/// What a game is called, and how far it has got.
pub fn progress(playback: &Playback) -> (&dyn Localize, Count) {
    match playback {
        Playback::Maze(board) => (&board.score().map, Noun::Turn.count(board.score().turns)),
        Playback::HotCold(room) => (&HotColdText::Name, Noun::Attempt.count(room.attempts())),
    }
}

pub fn unfinished(page: &mut Page, games: &[Unfinished]) {
    let mut table = Table::new(
        page,
        &[&Label::Number, &Label::Map, &Label::Progress, &Label::Date, &Label::Id],
        1,
    );
    for (number, game) in (1_usize..).zip(games) {
        let (name, progress) = progress(&game.recording.playback);
        table.row(page, &[&number, name, &progress, &Date(game.recording.modified), &game.id]);
    }
    table.draw(page);
}
