//! The standings of a contest. They hold no timings, so a seed and its programs always give the same rows.

use serde_json::{Value, json};

use super::failures;
use super::output::ArenaOutput;
use super::standings::{Entrant, Placed, Reference, Row};
use crate::frontend::json::bot_name;
use crate::game::FaultKind;
use crate::spelling::Lang;

/// The best first.
pub fn rows(lang: Lang, output: &ArenaOutput) -> Vec<Value> {
    let ranking = output.results.standings.ranking();
    ranking
        .iter()
        .map(|&placed| row(lang, output, placed))
        .collect()
}

fn row(lang: Lang, output: &ArenaOutput, placed: Placed) -> Value {
    let Row { entrant, total, .. } = placed.row;
    let name = match entrant {
        Entrant::Program { name } => name,
        Entrant::Reference(Reference::Explorer) => "explorer",
        Entrant::Reference(Reference::Bot(bot)) => bot_name(*bot),
        Entrant::Reference(Reference::Solver) => "solver",
    };
    let rate = total.win_rate();
    let first_failure = output.first_failure(placed.row);
    json!({
        "name": name,
        "reference": matches!(entrant, Entrant::Reference(_)),
        "games": total.games,
        "won": total.won,
        "rate": rate.map(|rate| rate.rate),
        "low": rate.map(|rate| rate.low),
        "high": rate.map(|rate| rate.high),
        "median_turns": total.median_turns(),
        "total_turns": total.total_turns,
        "failures": {
            "crashed": total.failures(FaultKind::Crashed),
            "timed_out": total.failures(FaultKind::TimedOut),
            "bad_line": total.failures(FaultKind::BadLine),
            "stalled": total.failures(FaultKind::Stalled),
        },
        "seed": output.arena.seed.to_string(),
        "rank": placed.rank,
        "void": output.results.void,
        "partial": output.results.is_partial,
        "reason": first_failure.map(|failure| failures::what_happened(lang, failure)),
    })
}
