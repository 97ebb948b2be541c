//! What a program read, answered and noted on one turn, in words.

use crate::frontend::page::{Line, Markup, Page, Style};
use crate::frontend::pictures::glyph::Glyph;
use crate::frontend::pictures::spoken;
use crate::game::Role;
use crate::game::trace::{MOST_GAME_NOTE_BYTES, MOST_NOTE_BYTES};
use crate::game::{Thought, TracedProgram};
use crate::map::Piece;
use crate::maze::Sight;
use crate::words::{AdviceText, Field};

const LEAST_ROWS_FOR_ALL: usize = 13;

pub fn write(page: &mut Page, program: &TracedProgram, thought: &Thought) {
    exchange(page, program, thought);
    notes(page, program, thought);
}

/// The line that it read, and its answer.
pub fn exchange(page: &mut Page, program: &TracedProgram, thought: &Thought) {
    let name = &program.trace.name;
    let Some(line) = &thought.read else {
        page.line(Style::Dim.on(AdviceText::NotAsked { name }));
        return;
    };
    page.line(Style::Strong.on(AdviceText::Reads { name }));
    let role = program.trace.role;
    let fields = Field::all_of(role).iter().zip(line.split(' '));
    page.flow(fields.map(|(field, value)| (Style::Dim.on(field), Style::Dim.on("="), value)));
    // In a low window, the view would push the answer out.
    let is_answer_first = page.size.rows < LEAST_ROWS_FOR_ALL;
    if is_answer_first {
        answer(page, thought);
    }
    if let Some(view) = &thought.view {
        page.if_drawn(|page| draw_view(page, view, role));
        if role == Role::Player {
            page.if_spoken(|page| {
                spoken::view(page, view);
                page.end();
            });
        }
    }
    if !is_answer_first {
        answer(page, thought);
    }
}

fn answer(page: &mut Page, thought: &Thought) {
    match thought.answered {
        Some(answer) => page.line((AdviceText::Answers, " ", Style::Strong.on(answer))),
        None => page.line(Style::Alarm.on(AdviceText::NoAnswer)),
    }
}

/// The 25 letters in five rows. Each row ends with the indices of its letters.
fn draw_view(page: &mut Page, view: &Sight, role: Role) {
    let (own, other) = if role == Role::Bot {
        ('B', 'J')
    } else {
        ('J', 'B')
    };
    for (index, letters) in view.letters(own, other).iter().enumerate() {
        let mut row = Line::plain("  ");
        for letter in letters.chars() {
            let style =
                Piece::parse(letter).map_or(Style::Plain, |piece| Glyph::Piece(piece).style());
            row.push(style, &format!("{letter} "));
        }
        let first = index * Sight::SIDE;
        row.push(Style::Dim, &format!(" {first}-{}", first + Sight::SIDE - 1));
        page.add_row(row);
    }
}

/// Its standard error. A remembered map has many markers, so they come last, after the wrong ones.
pub fn notes(page: &mut Page, program: &TracedProgram, thought: &Thought) {
    if thought.is_cut {
        page.line(Style::Dim.on(AdviceText::Cut {
            turn_kib: MOST_NOTE_BYTES >> 10,
            game_kib: MOST_GAME_NOTE_BYTES >> 10,
        }));
    }
    let mut lines = thought.notes.clone();
    lines.sort_by_key(|line| Thought::looks_like_marker(line));
    for line in lines {
        page.put((Style::Dim.on("│ "), line)).end_hanging(2);
    }
    if !thought.markers.is_empty() {
        let mut items = vec![
            AdviceText::Markers {
                count: thought.markers.len(),
            }
            .to_line(page.lang),
        ];
        for marker in &thought.markers {
            let offset = marker.place - program.origin;
            let place = format!("{} {}", offset.x, offset.y);
            let mut item = (Style::Marker.on(place), " ", marker.text).to_line(page.lang);
            item.trim_end();
            items.push(item);
        }
        page.flow(items);
    }
}
