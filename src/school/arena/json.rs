//! The standings of a contest. They hold no timings, so a seed and its programs always give the same rows.

use serde_json::{Value, json};

use super::failures;
use super::output::ArenaOutput;
use super::standings::{Entrant, Placed, Reference, Row, Tally};
use crate::frontend::json::{bot_name, merged};
use crate::game::FaultKind;
use crate::school::class::ClassText;
use crate::school::programs::Program;
use crate::spelling::Lang;

/// The best first.
pub fn rows(lang: Lang, output: &ArenaOutput) -> Vec<Value> {
    let ranking = output.results.standings.ranking();
    let ranked = ranking.iter().map(|&placed| row(lang, output, placed));
    let unranked = output.unranked().map(|(student, obstacle)| {
        let own = json!({"reason": lang.text(ClassText::TheWork { obstacle }), "id": student.id});
        merged(columns(output, &student.name, &Tally::default()), own)
    });
    ranked.chain(unranked).collect()
}

fn row(lang: Lang, output: &ArenaOutput, placed: Placed) -> Value {
    let Row { entrant, total, .. } = placed.row;
    let name = match entrant {
        Entrant::Program { name } => name,
        Entrant::Reference(Reference::Explorer) => "explorer",
        Entrant::Reference(Reference::Bot(bot)) => bot_name(*bot),
        Entrant::Reference(Reference::Solver) => "solver",
    };
    let failure = output.first_failure(placed.row);
    let program = output
        .arena
        .programs
        .get(placed.row.index)
        .map(Program::label);
    let own = json!({
        "reference": matches!(entrant, Entrant::Reference(_)),
        "rank": placed.rank,
        "reason": failure.map(|failure| failures::what_happened(lang, failure)),
        // A row that is named after its file needs no second name.
        "program": program.filter(|file| file != name),
        "id": output.student_of(placed.row).map(|student| &student.id),
    });
    merged(columns(output, name, total), own)
}

/// Every key, in the order of the sheet.
fn columns(output: &ArenaOutput, name: &str, total: &Tally) -> Value {
    let rate = total.win_rate();
    json!({
        "name": name,
        "reference": false,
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
        "rank": null,
        "void": output.results.void,
        "partial": output.results.is_partial,
        "reason": null,
        "program": null,
        "id": null,
    })
}
