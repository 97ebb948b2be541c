//! The standings of a contest. They hold no timings, so a seed and its programs always give the same rows.

use serde_json::{Value, json};

use super::bot_name;
use crate::contest::{Entrant, FaultKind, Reference, Row};
use crate::frontend::ArenaOutput;
use crate::trials::WinRate;

/// The best first.
pub fn rows(ArenaOutput { arena, results }: ArenaOutput) -> Vec<Value> {
    let ranking = results.standings.ranking();
    ranking
        .iter()
        .map(|placed| row(placed.row, arena.seed))
        .collect()
}

fn row(Row { entrant, total, .. }: &Row, seed: u64) -> Value {
    let name = match entrant {
        Entrant::Program { name } => name,
        Entrant::Reference(Reference::Explorer) => "explorer",
        Entrant::Reference(Reference::Bot(bot)) => bot_name(*bot),
        Entrant::Reference(Reference::Solver) => "solver",
    };
    let WinRate {
        rate, low, high, ..
    } = total.win_rate();
    json!({
        "name": name,
        "reference": matches!(entrant, Entrant::Reference(_)),
        "games": total.games,
        "won": total.won,
        "rate": rate,
        "low": low,
        "high": high,
        "median_turns": total.median_turns(),
        "total_turns": total.total_turns,
        "failures": {
            "crashed": total.failures(FaultKind::Crashed),
            "timed_out": total.failures(FaultKind::TimedOut),
            "bad_line": total.failures(FaultKind::BadLine),
            "stalled": total.failures(FaultKind::Stalled),
        },
        "seed": seed.to_string(),
    })
}
