//! Draws a part of a maze, tile by tile.

use super::glyph::Glyph;
use super::spoken;
use crate::frontend::page::{Line, Medium, Page, Style};
use crate::grid::{Pos, Rect};
use crate::words::Legend;

/// How wide a tile is. No other code knows this.
#[derive(Clone, Copy, PartialEq)]
pub enum TileWidth {
    /// A symbol and a space, which is about square.
    Spaced,
    /// Only the symbol, for a maze that would not fit otherwise.
    Packed,
}

impl TileWidth {
    pub fn columns(self) -> usize {
        match self {
            Self::Spaced => 2,
            Self::Packed => 1,
        }
    }

    pub fn columns_for(self, tiles: i32) -> usize {
        tiles as usize * self.columns()
    }

    /// How many tiles fit in `columns`.
    pub fn tiles_in(self, columns: usize) -> i32 {
        (columns / self.columns()) as i32
    }

    pub fn add_tile(self, line: &mut Line, glyph: Glyph) {
        line.push_char(glyph.style(), glyph.symbol());
        if self == Self::Spaced {
            line.push_char(glyph.style(), ' ');
        }
    }

    pub fn add_tiles(self, line: &mut Line, glyphs: impl Iterator<Item = Glyph>) {
        for glyph in glyphs {
            self.add_tile(line, glyph);
        }
    }
}

/// Which part of a large picture to show.
#[derive(Clone, Copy)]
pub struct Crop {
    pub focus: Pos,
    pub most_rows: usize,
}

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub area: Rect,
    pub glyph_at: &'a dyn Fn(Pos) -> Glyph,
    pub has_rulers: bool,
    /// Without it, a picture that is too wide is shown whole, in strips.
    pub crop: Option<Crop>,
}

impl<'a> Picture<'a> {
    /// All of `area`, between rulers.
    pub fn ruled(area: Rect, glyph_at: &'a dyn Fn(Pos) -> Glyph) -> Self {
        Self {
            area,
            glyph_at,
            has_rulers: true,
            crop: None,
        }
    }

    /// As much of `area` round `focus` as fits in `most_rows`.
    pub fn around(
        area: Rect,
        focus: Pos,
        most_rows: usize,
        glyph_at: &'a dyn Fn(Pos) -> Glyph,
    ) -> Self {
        Self {
            area,
            glyph_at,
            has_rulers: false,
            crop: Some(Crop { focus, most_rows }),
        }
    }

    /// Draws it, or puts it into words for a screen reader.
    pub fn show(self, page: &mut Page) {
        match page.medium {
            Medium::Drawn => self.draw(page),
            Medium::Spoken => spoken::rows(page, self.area, self.glyph_at),
        }
    }

    pub fn draw(self, page: &mut Page) {
        let room = page.size.columns.saturating_sub(self.margin()).max(1);
        let fits_spaced = TileWidth::Spaced.columns_for(self.area.width) <= room;
        let tile_width = if fits_spaced {
            TileWidth::Spaced
        } else {
            TileWidth::Packed
        };
        let most_tiles = tile_width.tiles_in(room);
        if let Some(Crop { focus, most_rows }) = self.crop {
            let part = self.area.window(focus, most_tiles, most_rows as i32);
            self.draw_part(page, part, tile_width);
            if part != self.area {
                page.line(Legend::Cropped);
            }
            return;
        }
        for x in self.area.xs().step_by(most_tiles as usize) {
            let width = most_tiles.min(self.area.xs().end - x);
            let strip = Rect {
                origin: Pos::new(x, self.area.origin.y),
                width,
                ..self.area
            };
            self.draw_part(page, strip, tile_width);
        }
    }

    /// The columns on the left of the tiles.
    fn margin(self) -> usize {
        if self.has_rulers {
            digits(self.area.ys().end) + 1
        } else {
            1
        }
    }

    fn draw_part(self, page: &mut Page, part: Rect, tile_width: TileWidth) {
        if self.has_rulers {
            draw_column_ruler(page, part, self.margin(), tile_width);
        }
        let number_width = self.margin() - 1;
        for y in part.ys() {
            let number = if self.has_rulers {
                (y + 1).to_string()
            } else {
                String::new()
            };
            let mut row = Line::plain(format!("{number:>number_width$} "));
            tile_width.add_tiles(&mut row, part.row(y).map(self.glyph_at));
            page.add_row(row);
        }
    }
}

pub fn digits(number: i32) -> usize {
    number.max(1).ilog10() as usize + 1
}

/// Each column's number, written downward.
pub fn draw_column_ruler(page: &mut Page, part: Rect, margin: usize, tile_width: TileWidth) {
    let rows = digits(part.xs().end);
    let numbers: Vec<String> = part.xs().map(|x| format!("{:>rows$}", x + 1)).collect();
    let columns = tile_width.columns();
    for row in 0..rows {
        let mut line = Line::plain(" ".repeat(margin));
        for number in &numbers {
            let digit = &number[row..=row];
            line.push(Style::Plain, &format!("{digit:columns$}"));
        }
        page.add_row(line);
    }
}
