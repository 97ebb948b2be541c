//! A game's report, and the general one.

use serde_json::{Value, json};

use super::{Point, bot_name, merged};
use crate::frontend::figures::{self, Figure};
use crate::game::{GameKind, Report};
use crate::rules::Outcome;
use crate::stats::{Overview, Tally};

/// It has every figure that has a key. The order means nothing to a program, but it stays as it is.
pub fn game(report: &Report) -> Value {
    use Figure::*;
    let first: &[Figure] = match report.score.kind() {
        GameKind::Maze => &[
            Id, Game, Map, Outcome, Gold, GoldLost, Moves, BotMoves, Sightings, Turns, Strikes,
            Hints, Bot, Seed, FinishedAt,
        ],
        GameKind::HotCold => &[Id, Game, Outcome, Attempts, Hints],
    };
    let mut object = serde_json::Map::new();
    for figure in first.iter().chain(Figure::ALL) {
        if let (Some(key), Some(value)) = (figure.key(), figure.value(report)) {
            object.insert(key.to_owned(), json_of(value));
        }
    }
    Value::Object(object)
}

pub fn json_of(value: figures::Value) -> Value {
    match value {
        figures::Value::Text(text) => json!(text),
        figures::Value::Count(count) => json!(count),
        figures::Value::Flag(flag) => json!(flag),
        figures::Value::Game(GameKind::Maze) => json!("maze"),
        figures::Value::Game(GameKind::HotCold) => json!("hotcold"),
        figures::Value::Outcome(outcome) => json!(outcome_name(outcome)),
        figures::Value::Bot(bot) => json!(bot_name(bot)),
        figures::Value::Par(par) => json!(par.turns()),
        figures::Value::Point(point) => json!(Point::from(point)),
        // As a number, many readers of JSON would round a large seed.
        figures::Value::Seed(seed) => json!(seed.to_string()),
        figures::Value::Time(time) => json!(format!("{time:.0}")),
    }
}

fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "won",
        Outcome::Caught => "caught",
        Outcome::Strikes => "strikes",
        Outcome::Quit => "quit",
    }
}

pub fn general(overview: &Overview) -> Value {
    let Overview {
        stats,
        maps_created,
        unfinished,
        ..
    } = overview;
    let mut maps = Vec::new();
    for (map, tally) in stats.maps() {
        maps.push(merged(json!({"map": map}), totals(tally)));
    }
    let mut bots = Vec::new();
    for (&bot, &tally) in &stats.bots {
        bots.push(merged(json!({"bot": bot_name(bot)}), totals(tally)));
    }
    let rest = json!({
        "unfinished": unfinished,
        "most_played": stats.most_played(),
        "most_lost": stats.most_lost(),
        "most_won": stats.most_won(),
        "maps_created": maps_created,
        "maps": maps,
        "bots": bots,
        "streak": stats.streak,
        "best_streak": stats.best_streak,
        "hotcold": {
            "games": stats.hotcold.games,
            "won": stats.hotcold.won,
            "average_attempts": stats.hotcold.average_attempts(),
            "best_attempts": stats.hotcold.best_attempts,
        },
    });
    merged(totals(stats.maze), rest)
}

fn totals(tally: Tally) -> Value {
    json!({
        "games": tally.games,
        "won": tally.won,
        "lost": tally.lost(),
        "caught": tally.caught,
        "average_gold": tally.average_gold(),
        "average_moves": tally.average_moves(),
    })
}
