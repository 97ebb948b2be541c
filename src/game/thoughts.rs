//! One turn as a program lived it: what it read, what it answered, and what it noted or marked.

use super::{Role, protocol};
use crate::game::{FinishedGame, PlayedGame, Replay, Trace, mistakes};
use crate::grid::{Grid, Pos, Rect};
use crate::hotcold::ROOM;
use crate::maze::Sight;
use crate::text::split_word;

const MARKER_WORDS: [&str; 2] = ["MARCA", "MARK"];

/// One program in one finished game.
pub struct TracedProgram<'a> {
    pub trace: &'a Trace,
    /// The place on the map that the program calls `0 0`.
    pub origin: Pos,
    area: Rect,
    /// Absent in Caliente y Frío.
    first_shown: Option<Grid<Option<usize>>>,
}

#[derive(Default)]
pub struct Thought<'a> {
    /// Absent if the game ended before the program was asked.
    pub read: Option<String>,
    pub view: Option<Sight>,
    pub answered: Option<&'a str>,
    /// The lines of its standard error that are no markers.
    pub notes: Vec<&'a str>,
    pub markers: Vec<Marker<'a>>,
    pub is_cut: bool,
}

#[derive(Debug, PartialEq)]
pub struct Marker<'a> {
    /// On the map.
    pub place: Pos,
    pub text: &'a str,
}

impl<'a> TracedProgram<'a> {
    pub fn all_of(game: &'a FinishedGame) -> Vec<Self> {
        game.traces
            .iter()
            .map(|trace| Self::new(&game.played, trace))
            .collect()
    }

    pub fn new(played: &PlayedGame, trace: &'a Trace) -> Self {
        match played {
            PlayedGame::Maze(played) => Self {
                trace,
                origin: trace.role.place(&played.replay().board),
                area: played.board().area(),
                first_shown: Some(mistakes::first_shown(played, trace.role)),
            },
            PlayedGame::HotCold(_) => Self {
                trace,
                origin: Pos::default(),
                area: ROOM,
                first_shown: None,
            },
        }
    }

    /// Whether the program had been shown `pos` when it answered on `turn`.
    pub fn was_shown(&self, pos: Pos, turn: usize) -> bool {
        let first = self.first_shown.as_ref().and_then(|grid| grid.get(pos)?);
        first.is_some_and(|first| first <= turn)
    }

    /// `before` is the game just before `turn`.
    pub fn thought(&self, turn: usize, before: &Replay) -> Thought<'a> {
        let mut thought = Thought::default();
        if turn > self.trace.lines_read {
            return thought;
        }
        thought.read = self.line_after(before);
        thought.answered = self.trace.answer(turn);
        if let Replay::Maze(replay) = before {
            thought.view = self.trace.role.next_view(replay);
        }
        if let Some(note) = self.trace.notes().get(&turn) {
            thought.is_cut = note.is_cut;
            for line in note.text.lines() {
                match self.marker_in(line) {
                    Some(marker) => thought.markers.push(marker),
                    None => thought.notes.push(line),
                }
            }
        }
        thought
    }

    /// Every line that the program read, in order.
    pub fn lines_read(&self, mut replay: Replay) -> Vec<String> {
        let mut lines = Vec::new();
        while lines.len() < self.trace.lines_read {
            lines.extend(self.line_after(&replay));
            if !replay.advance() {
                break;
            }
        }
        lines
    }

    /// The first turn after `turn` with a line on standard error that is no marker.
    pub fn next_note(&self, turn: usize) -> Option<usize> {
        let mut later = self.trace.notes().range(turn + 1..);
        let (turn, _) =
            later.find(|(_, note)| note.text.lines().any(|line| self.marker_in(line).is_none()))?;
        Some(*turn)
    }

    fn line_after(&self, replay: &Replay) -> Option<String> {
        let replay = match replay {
            Replay::Maze(replay) => replay,
            Replay::HotCold(replay) => {
                return replay
                    .room
                    .trail()
                    .reading_here()
                    .map(protocol::seeker_line);
            }
        };
        let view = self.trace.role.next_view(replay);
        Some(if self.trace.role == Role::Bot {
            protocol::bot_line(self.origin, &replay.board.bot_sight()?, view.is_some())
        } else {
            protocol::player_line(
                self.origin,
                replay.board.status(),
                replay.is_sighting(),
                view.as_ref(),
            )
        })
    }

    /// `MARCA x y [text]`, if that place is on the map.
    fn marker_in(&self, line: &'a str) -> Option<Marker<'a>> {
        let (_, rest) = split_word(line);
        let (x, rest) = split_word(rest);
        let (y, text) = split_word(rest);
        // So small a type keeps the sum from overflowing.
        let offset = Pos::new(x.parse::<i16>().ok()?.into(), y.parse::<i16>().ok()?.into());
        let place = self.origin + offset;
        let is_marker = Thought::looks_like_marker(line);
        (is_marker && self.area.contains(place)).then_some(Marker {
            place,
            text: text.trim(),
        })
    }
}

impl Thought<'_> {
    /// Whether a line was meant as a marker, rightly or wrongly.
    pub fn looks_like_marker(line: &str) -> bool {
        MARKER_WORDS
            .iter()
            .any(|marker| marker.eq_ignore_ascii_case(split_word(line).0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_marker_is_in_the_programs_coordinates_and_a_wrong_one_is_none() {
        let program = TracedProgram {
            trace: &Trace::default(),
            origin: Pos::new(2, 1),
            area: Rect::sized(4, 4),
            first_shown: None,
        };
        let marker = |x, y, text| {
            Some(Marker {
                place: Pos::new(x, y),
                text,
            })
        };
        assert_eq!(
            program.marker_in("MARCA -2 2  mi meta "),
            marker(0, 3, "mi meta")
        );
        assert_eq!(program.marker_in("mark 0 0"), marker(2, 1, ""));
        for wrong in [
            "MARCA 2 0",
            "MARCA 1",
            "MARCA (0, 0)",
            "MARCAS 0 0",
            "MARK 2147483647 0",
        ] {
            assert_eq!(program.marker_in(wrong), None);
        }
    }
}
