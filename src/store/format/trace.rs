//! The lines of a journal that tell what a program said.

use serde::{Deserialize, Serialize};

use super::Entry;
use crate::game::{self, Trace};

/// The answers and the notes that follow it are this program's.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Program {
    name: String,
    #[serde(with = "Role")]
    role: game::Role,
    lines_read: usize,
    fault: Option<Fault>,
    early_turn: Option<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "game::Role")]
enum Role {
    Player,
    Bot,
    Seeker,
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Fault(#[serde(with = "FaultKind")] game::FaultKind);

#[derive(Serialize, Deserialize)]
#[serde(remote = "game::FaultKind")]
enum FaultKind {
    Crashed,
    TimedOut,
    BadLine,
    Stalled,
}

impl Entry {
    pub fn of_trace(trace: &Trace) -> impl Iterator<Item = Self> {
        let program = Self::Program(Program {
            name: trace.name.clone(),
            role: trace.role,
            lines_read: trace.lines_read,
            fault: trace.fault.map(Fault),
            early_turn: trace.early_turn,
        });
        let answers = trace
            .answers()
            .map(|answer| Self::Answer(answer.to_owned()));
        let notes = trace
            .notes()
            .iter()
            .map(|(&turn, note)| Self::Note(turn, note.text.clone(), note.is_cut));
        std::iter::once(program).chain(answers).chain(notes)
    }
}

impl From<Program> for Trace {
    fn from(program: Program) -> Self {
        let mut trace = Self::new(&program.name, program.role);
        trace.lines_read = program.lines_read;
        trace.fault = program.fault.map(|Fault(kind)| kind);
        trace.early_turn = program.early_turn;
        trace
    }
}
