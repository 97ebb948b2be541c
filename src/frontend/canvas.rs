//! Drawing with the cursor: its keys, and its screen.

use super::picture::{self, Glyph};
use super::{Closed, Page, Record, Ui};
use crate::console::{Input, Key, Shortcuts};
use crate::editor::cursor::{Cursor, Stroke};
use crate::editor::draft::Refusal;
use crate::grid::{Direction, Pos, Rect};
use crate::map::{Drawing, MapError, Mark, Survey};
use crate::text;
use crate::words::{EditorText, Localize, Style};

/// Each is a tile's own letter, or is easier to reach than it.
const TILE_KEYS: [(&str, Mark); 7] = [
    ("#pw", Mark::Wall),
    ("o.0", Mark::Floor),
    ("g", Mark::Gold),
    ("s", Mark::Exit),
    ("?", Mark::MaybeGold),
    ("j", Mark::Player),
    ("b", Mark::Bot),
];
/// The room for a row's number.
const MARGIN: usize = 4;

/// A drawing and what its checks found.
pub struct Canvas<'a> {
    drawing: &'a Drawing,
    survey: Survey<'a>,
    coins: usize,
    has_walled_off: bool,
    /// The first thing that keeps it from being played.
    error: Option<MapError>,
}

/// What a key is answered with.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub canvas: &'a Canvas<'a>,
    pub cursor: Cursor,
    /// Why the last key did nothing.
    pub refusal: Option<Refusal>,
    /// Whether no key has been pressed yet.
    pub is_first: bool,
}

impl<'a> Canvas<'a> {
    pub fn new(drawing: &'a Drawing) -> Self {
        let survey = Survey::new(drawing);
        let error = survey.errors(0).into_iter().next();
        let has_walled_off = drawing.area().cells().any(|pos| survey.is_walled_off(pos));
        Self { drawing, survey, has_walled_off, coins: drawing.count(Mark::Gold), error }
    }

    fn glyph(&self, pos: Pos) -> Glyph {
        match self.drawing[pos] {
            Mark::Gold | Mark::Exit if self.survey.is_walled_off(pos) => Glyph::CutOff,
            Mark::Floor if self.survey.is_walled_off(pos) => Glyph::Sealed,
            mark => Glyph::Mark(mark),
        }
    }
}

/// Shows `view`, as a frame or else in words, and waits for a key. Nothing means going back.
pub(super) fn read(
    ui: &mut Ui,
    view: View,
    is_drawn: bool,
    record: Record,
) -> Result<Option<Stroke>, Closed> {
    let mut strokes = vec![
        (Key::Enter, None),
        (Key::Escape, None),
        (Key::Space, Some(Stroke::Put(Mark::Floor))),
        (Key::Letter('z'), Some(Stroke::Undo)),
        (Key::Letter('u'), Some(Stroke::Undo)),
    ];
    for way in Direction::ALL {
        strokes.extend([
            (Key::Arrow(way), Some(Stroke::Move(way))),
            (Key::Leap(way), Some(Stroke::Paint(way))),
            (Key::Page(way), Some(Stroke::Jump(way))),
        ]);
    }
    for (letters, mark) in TILE_KEYS {
        strokes
            .extend(letters.chars().map(|letter| (Key::Letter(letter), Some(Stroke::Put(mark)))));
    }
    let keys = (1..)
        .zip(&strokes)
        .map(|(number, &(key, _)): (usize, _)| (key, number.to_string()))
        .collect();
    let shortcuts = Shortcuts { keys, is_quiet: true, has_only_keys: true, ..Shortcuts::default() };
    if !is_drawn {
        if view.is_first {
            explain_keys(&mut ui.page);
        }
        view.status(&mut ui.page);
    }
    let frame = |page: &mut Page| view.draw(page);
    loop {
        match ui.read(None, &shortcuts, is_drawn.then_some(&frame), record) {
            Input::Line(line) if let Some(&(_, stroke)) = text::numbered(&line, &strokes) => {
                return Ok(stroke);
            }
            Input::Line(_) | Input::Skipped(_) => {}
            Input::End => return Err(Closed),
        }
    }
}

fn explain_keys(page: &mut Page) {
    page.line(EditorText::TileKeys);
    page.flow([
        EditorText::MoveKeys,
        EditorText::PaintKeys,
        EditorText::UndoKey,
        EditorText::LeaveKeys,
    ]);
}

impl View<'_> {
    fn status(&self, page: &mut Page) {
        let (Canvas { drawing, survey, coins, error, .. }, Cursor { at, brush }) =
            (self.canvas, self.cursor);
        let place = page.voice.text((at, ": ", Glyph::Mark(drawing[at]).meaning()));
        let gold = EditorText::GoldInReach { reachable: survey.reachable_gold(), all: *coins };
        let brush = EditorText::Brush { tile: &Glyph::Mark(brush).meaning() };
        page.flow([&place as &dyn Localize, &brush, &gold]);
        match (self.refusal, error) {
            (Some(refusal), _) => page.line(Style::Alarm.on(refusal)),
            (None, Some(error)) => page.line(Style::Alarm.on(error)),
            (None, None) => {
                page.put(Style::Good.on(EditorText::Playable));
                if self.canvas.has_walled_off {
                    page.illustrate(|page| {
                        _ = page.put(("   ", Glyph::CutOff)).put(("   ", Glyph::Sealed))
                    });
                }
                page.end();
            }
        }
    }

    fn draw(&self, page: &mut Page) {
        let (mut footer, mut help) = (page.scratch(), page.scratch());
        self.status(&mut footer);
        explain_keys(&mut help);
        let (area, at) = (self.canvas.drawing.area(), self.cursor.at);
        // Besides the footer: the ruler, and two rows for the line editor.
        let taken = footer.rows() + help.rows() + picture::digits(area.width) + 2;
        let columns = page.size.columns.saturating_sub(MARGIN) / 2;
        let part = area.window(at, columns as i32, page.size.rows.saturating_sub(taken) as i32);
        picture::draw_column_ruler(page, part, MARGIN, 2);
        for y in part.ys() {
            self.draw_row(page, part, y);
        }
        page.put_verbatim(footer.text()).put_verbatim(help.text());
    }

    /// The cursor is a pair of brackets, in the spaces on either side of its tile.
    fn draw_row(&self, page: &mut Page, part: Rect, y: i32) {
        let at = self.cursor.at;
        page.put_verbatim(&format!("{:>1$}", y + 1, MARGIN - 1));
        let put = |page: &mut Page, xs: std::ops::Range<i32>, step| {
            let run = Rect { origin: Pos::new(xs.start, y), width: xs.len() as i32, height: 1 };
            picture::put_row(page, run, y, step, |pos| self.canvas.glyph(pos));
        };
        if y != at.y {
            put(page.put(" "), part.xs(), 2);
        } else {
            if at.x > part.origin.x {
                put(page.put(" "), part.origin.x..at.x - 1, 2);
                put(page, at.x - 1..at.x, 1);
            }
            put(page.put(Style::Player.on("[")), at.x..at.x + 1, 1);
            put(page.put(Style::Player.on("]")), at.x + 1..part.xs().end, 2);
        }
        page.end_row();
    }
}
