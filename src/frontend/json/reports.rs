//! A game's report, and the general one.

use serde::Serialize;

use crate::frontend::Page;
use crate::record::{Outcome, Point, Report, Score};
use crate::stats::{Stats, Tally};

#[derive(Serialize)]
pub(super) struct Game<'a> {
    id: Option<&'a str>,
    #[serde(flatten)]
    figures: Figures<'a>,
    seed: String,
    finished_at: String,
}

#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum Figures<'a> {
    Maze {
        map: &'a str,
        outcome: &'a str,
        gold: usize,
        gold_lost: usize,
        moves: usize,
        bot_moves: usize,
        sightings: usize,
        turns: usize,
        strikes: usize,
        hints: usize,
        bot: &'a str,
    },
    HotCold {
        outcome: &'a str,
        attempts: usize,
        hints: usize,
        par: Option<usize>,
        object: Point,
    },
}

impl<'a> Game<'a> {
    pub(super) fn of(report: &'a Report) -> Self {
        let (figures, seed) = match &report.score {
            Score::Maze(score) => (
                Figures::Maze {
                    map: &score.map,
                    outcome: outcome(score.outcome),
                    gold: score.gold,
                    gold_lost: score.gold_lost,
                    moves: score.moves,
                    bot_moves: score.bot_moves,
                    sightings: score.sightings,
                    turns: score.turns,
                    strikes: score.strikes,
                    hints: score.hints,
                    bot: super::level(score.level),
                },
                score.seed,
            ),
            Score::HotCold(score) => (
                Figures::HotCold {
                    outcome: outcome(score.outcome),
                    attempts: score.attempts,
                    hints: score.hints,
                    par: score.par,
                    object: score.object,
                },
                score.seed,
            ),
        };
        Self {
            id: report.id.as_deref(),
            figures,
            seed: seed.to_string(),
            finished_at: format!("{:.0}", report.finished_at),
        }
    }
}

fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "won",
        Outcome::Caught => "caught",
        Outcome::Strikes => "strikes",
        Outcome::Quit => "quit",
    }
}

pub fn game(page: &mut Page, report: &Report) {
    page.json(&Game::of(report));
}

#[derive(Serialize)]
struct General<'a> {
    #[serde(flatten)]
    totals: Totals,
    unfinished: usize,
    most_played: Vec<&'a str>,
    most_lost: Vec<&'a str>,
    most_won: Vec<&'a str>,
    maps_created: usize,
    maps: Vec<OfMap<'a>>,
    hotcold: HotCold,
}

#[derive(Serialize)]
struct Totals {
    games: usize,
    won: usize,
    lost: usize,
    caught: usize,
    average_gold: Option<f64>,
    average_moves: Option<f64>,
}

#[derive(Serialize)]
struct OfMap<'a> {
    map: &'a str,
    #[serde(flatten)]
    totals: Totals,
}

#[derive(Serialize)]
struct HotCold {
    games: usize,
    won: usize,
    average_attempts: Option<f64>,
    best_attempts: Option<usize>,
}

pub fn general(page: &mut Page, stats: &Stats, maps_created: usize, unfinished: usize) {
    let totals = |tally: Tally| Totals {
        games: tally.games,
        won: tally.won,
        lost: tally.lost(),
        caught: tally.caught,
        average_gold: tally.average_gold(),
        average_moves: tally.average_moves(),
    };
    let hotcold = stats.hotcold;
    page.json(&General {
        totals: totals(stats.maze),
        unfinished,
        most_played: stats.most_played(),
        most_lost: stats.most_lost(),
        most_won: stats.most_won(),
        maps_created,
        maps: stats
            .maps()
            .into_iter()
            .map(|(map, tally)| OfMap { map, totals: totals(tally) })
            .collect(),
        hotcold: HotCold {
            games: hotcold.games,
            won: hotcold.won,
            average_attempts: hotcold.average_attempts(),
            best_attempts: hotcold.best_attempts,
        },
    });
}
