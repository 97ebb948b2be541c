//! What a user's program said during one game. The lines that it read are not kept, because they
//! follow from the game.

use std::collections::BTreeMap;

use crate::grid::Pos;
use crate::maze::{self, Action, Board, Sight, Turn};

/// What is kept of a program's standard error, for one turn and for one game.
pub const MOST_NOTE_BYTES: usize = 16 << 10;
pub const MOST_GAME_NOTE_BYTES: usize = 1 << 20;
/// Enough for any real answer, and to recognise a wrong one.
const MOST_ANSWER_BYTES: usize = 200;

/// The side that a program plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Player,
    Bot,
    /// The player of Caliente y Frío.
    Seeker,
}

/// The four names under which a program's faults are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FaultKind {
    Crashed,
    TimedOut,
    BadLine,
    Stalled,
}

/// Turns count from 1. A seeker's turns are its answers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trace {
    pub name: String,
    pub role: Role,
    /// Only a bot can face a person, and such a trace is never stored.
    pub faces_a_person: bool,
    pub lines_read: usize,
    pub fault: Option<FaultKind>,
    /// The first turn for which the program had printed an answer before it was asked.
    pub early_turn: Option<usize>,
    /// All the answers, one after another. A game may have thousands, so they share one string.
    answers: String,
    answer_ends: Vec<usize>,
    notes: BTreeMap<usize, Note>,
    note_bytes: usize,
}

/// What a program wrote to its standard error in one turn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    pub text: String,
    /// Whether some of it was dropped.
    pub is_cut: bool,
}

impl FaultKind {
    pub const ALL: [Self; 4] = [Self::Crashed, Self::TimedOut, Self::BadLine, Self::Stalled];
}

impl Role {
    /// Where this side stands.
    pub fn place(self, board: &Board) -> Pos {
        match (self, board.bot()) {
            (Self::Bot, Some(bot)) => bot,
            _ => board.player(),
        }
    }

    pub fn action(self, turn: Turn) -> Option<Action> {
        match self {
            Self::Bot => turn.bot,
            Self::Player | Self::Seeker => Some(turn.player),
        }
    }

    /// The view that this side is given with its next line, if it is given one.
    pub fn next_view(self, replay: &maze::Replay) -> Option<Sight> {
        match (self, replay.last_turn) {
            (Self::Bot, Some(turn)) if turn.bot == Some(Action::Look) => replay.board.bot_sight(),
            (Self::Bot, _) => None,
            (Self::Player | Self::Seeker, None) => Some(replay.board.player_sight()),
            (Self::Player | Self::Seeker, Some(_)) => replay.last_sight(),
        }
    }
}

impl Trace {
    pub fn new(name: &str, role: Role) -> Self {
        Self {
            name: name.to_owned(),
            role,
            ..Self::default()
        }
    }

    pub fn add_answer(&mut self, answer: &str) {
        self.answers += &answer[..answer.floor_char_boundary(MOST_ANSWER_BYTES)];
        self.answer_ends.push(self.answers.len());
    }

    pub fn answer(&self, turn: usize) -> Option<&str> {
        let end = *self.answer_ends.get(turn.checked_sub(1)?)?;
        let start = if turn == 1 {
            0
        } else {
            self.answer_ends[turn - 2]
        };
        Some(&self.answers[start..end])
    }

    pub fn answers(&self) -> impl Iterator<Item = &str> {
        (1..).map_while(|turn| self.answer(turn))
    }

    /// Adds to the note of the current turn. Past a limit the end is kept, because an error comes last.
    /// For the same reason, the limit of the game does not hold once the program has failed.
    pub fn add_to_note(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let note = self.notes.entry(self.lines_read.max(1)).or_default();
        self.note_bytes -= note.text.len();
        note.text += text;
        let room = match self.fault {
            Some(_) => MOST_NOTE_BYTES,
            None => MOST_NOTE_BYTES.min(MOST_GAME_NOTE_BYTES.saturating_sub(self.note_bytes)),
        };
        if note.text.len() > room {
            let end = &note.text[note.text.ceil_char_boundary(note.text.len() - room)..];
            // Half of a line might look like another line.
            let whole_lines = match end.split_once('\n') {
                Some((_, rest)) if !rest.is_empty() || room < MOST_NOTE_BYTES => rest,
                _ => end,
            };
            note.text = whole_lines.to_owned();
            note.is_cut = true;
        }
        self.note_bytes += note.text.len();
    }

    /// For a note that was stored.
    pub fn set_note(&mut self, turn: usize, note: Note) {
        self.notes.insert(turn, note);
    }

    pub fn notes(&self) -> &BTreeMap<usize, Note> {
        &self.notes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_is_cut_for_each_turn_and_each_game_but_an_error_is_kept() {
        let mut trace = Trace::default();
        for turn in 1..=100 {
            trace.lines_read = turn;
            trace.add_to_note(&"cañón\n".repeat(5000));
        }
        let first = &trace.notes()[&1];
        assert!(first.is_cut && first.text.starts_with("cañón\n"));
        assert!((MOST_NOTE_BYTES - 9..=MOST_NOTE_BYTES).contains(&first.text.len()));
        let bytes: usize = trace.notes().values().map(|note| note.text.len()).sum();
        assert!((MOST_GAME_NOTE_BYTES - 9..=MOST_GAME_NOTE_BYTES).contains(&bytes));

        trace.fault = Some(FaultKind::Crashed);
        trace.add_to_note("IndexError\n");
        assert_eq!(trace.notes()[&100].text, "IndexError\n");
    }
}
