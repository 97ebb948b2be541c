//! One turn of a program in a replay: the board as it found it, with its markers, and its words beside that.

use crate::frontend::page::{Page, Style};
use crate::frontend::pictures::cell::{Cell, Spot};
use crate::frontend::pictures::glyph::{self, BOT, FLOOR, Glyph, PLAYER, WALL};
use crate::frontend::pictures::painting::Painting;
use crate::frontend::pictures::room::Scene;
use crate::frontend::prose::thought as text;
use crate::game::Replay;
use crate::game::{Thought, TracedProgram};
use crate::grid::Pos;
use crate::maze::Board;
use crate::words::AdviceText;

/// What stands for a marker that has no text.
const PLAIN_MARKER: char = '•';
/// With its margins, enough for `vista=` and its 25 letters.
const PANEL_COLUMNS: usize = 34;
const WIDE_PANEL_COLUMNS: usize = 50;
/// The board keeps this much of a wide window.
const BOARD_COLUMNS: usize = 58;

/// `before` is the game just before `turn`.
pub fn draw(body: &mut Page, program: &TracedProgram, turn: usize, before: &Replay) {
    let thought = program.thought(turn, before);
    let panel_columns = body
        .size
        .columns
        .saturating_sub(BOARD_COLUMNS)
        .clamp(PANEL_COLUMNS, WIDE_PANEL_COLUMNS);
    let panel_columns = panel_columns.min(body.size.columns / 2);
    let markers = spots(&thought);
    let paint = |pane: &mut Page| match before {
        Replay::Maze(replay) => paint_maze(pane, &replay.board, program, turn, &markers),
        Replay::HotCold(replay) => Scene::revealed(&replay.room)
            .with_drawn(&markers)
            .paint(pane),
    };
    body.with_panel(panel_columns, paint, |pane| {
        write_panel(pane, program, &thought)
    });
}

/// A marker shows the first character of its text, if that is one column wide.
fn spots(thought: &Thought) -> Vec<(Pos, Spot)> {
    let mut spots = Vec::new();
    for marker in &thought.markers {
        let first = marker
            .text
            .chars()
            .next()
            .filter(|c| c.is_ascii_graphic() || "←↑→↓".contains(*c));
        let symbol = first.unwrap_or(PLAIN_MARKER);
        spots.push((
            marker.place,
            Spot {
                symbol,
                style: Style::Marker,
            },
        ));
    }
    spots
}

fn paint_maze(
    pane: &mut Page,
    board: &Board,
    program: &TracedProgram,
    turn: usize,
    markers: &[(Pos, Spot)],
) {
    let mut painting = Painting::of(pane, board.area(), program.trace.role.place(board));
    painting.paint(board.area(), |pos| {
        let is_lit = program.was_shown(pos, turn);
        let glyph = match glyph::revealed(board, pos) {
            // Without colour nothing can be dim, so such floor is left blank.
            FLOOR | Glyph::Path if !is_lit && !pane.has_color => Glyph::Unseen,
            glyph @ (WALL | FLOOR | PLAYER | BOT) => glyph,
            Glyph::Piece(piece) if !is_lit => Glyph::Unshown(piece),
            glyph => glyph,
        };
        Cell {
            is_lit,
            ..glyph.into()
        }
    });
    for &(place, spot) in markers {
        painting.force_sign(place, spot);
    }
    painting.add_to(pane);
}

/// What does not fit is counted. An error comes at the end of the notes, so there the end is shown.
fn write_panel(pane: &mut Page, program: &TracedProgram, thought: &Thought) {
    let mut all = pane.part();
    text::exchange(&mut all, program, thought);
    let mut notes = pane.part();
    text::notes(&mut notes, program, thought);
    if all.rows() + notes.rows() <= pane.size.rows {
        pane.append(all);
        pane.append(notes);
        return;
    }
    // The last row says how many are hidden.
    all.size.rows = pane.size.rows.saturating_sub(1);
    let count = all.rows() + notes.rows() - all.size.rows;
    if thought.answered.is_none() {
        notes.remove_first_rows(count);
    }
    all.append(notes);
    all.crop();
    pane.append(all);
    pane.line(Style::Dim.on(AdviceText::MoreLines { count }));
}
