//! A game's report, and the general one.

use serde_json::{Value, json};

use super::{Point, bot_name, merged};
use crate::game::{Report, Score};
use crate::maze;
use crate::rules::Outcome;
use crate::stats::{Overview, Tally};

pub fn game(report: &Report) -> Value {
    let (id, finished_at) = (&report.id, format!("{:.0}", report.finished_at));
    match &report.score {
        Score::Maze(maze::Score { deal, outcome, totals, par }) => json!({
            "id": id, "game": "maze", "map": deal.map, "outcome": outcome_name(*outcome),
            "gold": totals.gold, "gold_lost": totals.gold_lost,
            "moves": totals.moves, "bot_moves": totals.bot_moves, "sightings": totals.sightings,
            "turns": totals.turns, "strikes": totals.strikes, "hints": totals.hints,
            "bot": bot_name(deal.bot), "seed": deal.seed.to_string(), "finished_at": finished_at,
            "par": par.turns(), "ranked": report.score.is_ranked(),
        }),
        Score::HotCold(score) => json!({
            "id": id, "game": "hotcold", "outcome": outcome_name(score.outcome),
            "attempts": score.attempts, "hints": score.hints, "par": score.par,
            "object": Point::from(score.object), "seed": score.seed.to_string(), "finished_at": finished_at,
            "ranked": report.score.is_ranked(),
        }),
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

pub fn general(Overview { stats, maps_created, unfinished, .. }: &Overview) -> Value {
    let of_map = |(map, tally)| merged(json!({"map": map}), totals(tally));
    let (maps, hotcold) = (Vec::from_iter(stats.maps().into_iter().map(of_map)), stats.hotcold);
    let bots = stats
        .bots
        .iter()
        .map(|(&bot, &tally)| merged(json!({"bot": bot_name(bot)}), totals(tally)));
    let rest = json!({
        "unfinished": unfinished,
        "most_played": stats.most_played(), "most_lost": stats.most_lost(), "most_won": stats.most_won(),
        "maps_created": maps_created, "maps": maps, "bots": Vec::from_iter(bots),
        "streak": stats.streak, "best_streak": stats.best_streak,
        "hotcold": {
            "games": hotcold.games, "won": hotcold.won,
            "average_attempts": hotcold.average_attempts(), "best_attempts": hotcold.best_attempts,
        },
    });
    merged(totals(stats.maze), rest)
}

fn totals(tally: Tally) -> Value {
    json!({
        "games": tally.games, "won": tally.won, "lost": tally.lost(), "caught": tally.caught,
        "average_gold": tally.average_gold(), "average_moves": tally.average_moves(),
    })
}
