//! Drawing with the cursor: its keys, and its screen.

use super::page::{Line, Markup, Page, Style};
use super::pictures::glyph::Glyph;
use super::pictures::maze::{TileWidth, digits, draw_column_ruler};
use super::{Closed, Prompt, StoreFirst, Ui};
use crate::console::{Input, Key, Shortcuts};
use crate::editor::cursor::{Cursor, Stroke};
use crate::editor::draft::Refusal;
use crate::grid::{Direction, Pos, Rect};
use crate::map::{Drawing, MapError, Mark, Survey};
use crate::words::EditorText;

/// The letters that `stroke_of` knows.
const LETTER_KEYS: &str = "#pwo.0gs?jbzu";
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
        Self {
            drawing,
            survey,
            has_walled_off,
            coins: drawing.count(Mark::Gold),
            error,
        }
    }

    fn glyph(&self, pos: Pos) -> Glyph {
        match self.drawing[pos] {
            Mark::Gold | Mark::Exit if self.survey.is_walled_off(pos) => Glyph::CutOff,
            Mark::Floor if self.survey.is_walled_off(pos) => Glyph::Sealed,
            mark => Glyph::Mark(mark),
        }
    }
}

/// Draws `view`, and waits for a key. Nothing means going back.
pub(super) fn read_under_frame(
    ui: &mut Ui,
    view: View,
    store_first: StoreFirst,
) -> Result<Option<Stroke>, Closed> {
    read_stroke(
        ui,
        Prompt::silent(&shortcuts()).under(&|page| view.draw(page)),
        store_first,
    )
}

/// The same, where nothing is drawn.
pub(super) fn read_in_words(
    ui: &mut Ui,
    view: View,
    store_first: StoreFirst,
) -> Result<Option<Stroke>, Closed> {
    if view.is_first {
        explain_keys(&mut ui.page);
    }
    view.status(&mut ui.page);
    read_stroke(ui, Prompt::silent(&shortcuts()), store_first)
}

fn read_stroke(
    ui: &mut Ui,
    prompt: Prompt,
    store_first: StoreFirst,
) -> Result<Option<Stroke>, Closed> {
    loop {
        match ui.read(prompt, store_first) {
            Input::Key(key) => return Ok(stroke_of(key)),
            Input::Line(_) | Input::Skipped(_) => {}
            Input::End => return Err(Closed),
        }
    }
}

fn shortcuts() -> Shortcuts {
    let mut bare_keys = vec![Key::Enter, Key::Escape, Key::Space];
    for direction in Direction::ALL {
        bare_keys.extend([
            Key::Arrow(direction),
            Key::Leap(direction),
            Key::Page(direction),
        ]);
    }
    bare_keys.extend(LETTER_KEYS.chars().map(Key::Letter));
    Shortcuts {
        bare_keys,
        is_quiet: true,
        has_only_keys: true,
        ..Shortcuts::default()
    }
}

fn stroke_of(key: Key) -> Option<Stroke> {
    match key {
        Key::Arrow(direction) => Some(Stroke::Move(direction)),
        Key::Leap(direction) => Some(Stroke::Paint(direction)),
        Key::Page(direction) => Some(Stroke::Jump(direction)),
        Key::Space => Some(Stroke::Put(Mark::Floor)),
        // They stand for *pared* and *wall*, and are easier to reach than `#`.
        Key::Letter('p' | 'w') => Some(Stroke::Put(Mark::Wall)),
        Key::Letter('z' | 'u') => Some(Stroke::Undo),
        Key::Letter(letter) => Mark::parse(letter).map(Stroke::Put),
        Key::Enter | Key::Escape | Key::Tab => None,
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
        let Canvas {
            drawing,
            survey,
            coins,
            error,
            ..
        } = self.canvas;
        let Cursor { at, brush } = self.cursor;
        let place = (at, ": ", Glyph::Mark(drawing[at]).meaning());
        let gold = EditorText::GoldInReach {
            reachable: survey.reachable_gold(),
            all: *coins,
        };
        let brush = EditorText::Brush {
            tile: &Glyph::Mark(brush).meaning(),
        };
        page.flow([&place as &dyn Markup, &brush, &gold]);
        match (self.refusal, error) {
            (Some(refusal), _) => page.line(Style::Alarm.on(refusal)),
            (None, Some(error)) => page.line(Style::Alarm.on(error)),
            (None, None) => {
                page.put(Style::Good.on(EditorText::Playable));
                if self.canvas.has_walled_off {
                    page.if_drawn(|page| {
                        page.put("   ")
                            .put(Glyph::CutOff)
                            .put("   ")
                            .put(Glyph::Sealed);
                    });
                }
                page.end();
            }
        }
    }

    fn draw(&self, page: &mut Page) {
        let mut footer = page.part();
        self.status(&mut footer);
        explain_keys(&mut footer);
        let area = self.canvas.drawing.area();
        // Besides the footer: the ruler, and two rows for the line editor.
        let rows = page
            .size
            .rows
            .saturating_sub(footer.rows() + digits(area.width) + 2);
        let tiles = TileWidth::Spaced.tiles_in(page.size.columns.saturating_sub(MARGIN));
        let part = area.window(self.cursor.at, tiles, rows as i32);
        draw_column_ruler(page, part, MARGIN, TileWidth::Spaced);
        for y in part.ys() {
            page.add_row(self.row(part, y));
        }
        page.append(footer);
    }

    /// The cursor is a pair of brackets, in the spaces on either side of its tile.
    fn row(&self, part: Rect, y: i32) -> Line {
        let cursor = self.cursor.at;
        let mut row = Line::plain(format!("{:>1$}", y + 1, MARGIN - 1));
        if cursor == Pos::new(part.origin.x, y) {
            row.push_char(Style::Player, '[');
        } else {
            row.push_char(Style::Plain, ' ');
        }
        for pos in part.row(y) {
            let glyph = self.canvas.glyph(pos);
            if pos == cursor {
                TileWidth::Packed.add_tile(&mut row, glyph);
                row.push_char(Style::Player, ']');
            } else if pos.step(Direction::East) == cursor {
                TileWidth::Packed.add_tile(&mut row, glyph);
                row.push_char(Style::Player, '[');
            } else {
                TileWidth::Spaced.add_tile(&mut row, glyph);
            }
        }
        row
    }
}
