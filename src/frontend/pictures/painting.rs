//! A maze that fills one pane of a live screen, in the largest tiles that fit.

use std::ops::Range;

use super::cell::{Cell, Spot, row_of};
use crate::console::Size;
use crate::frontend::page::{Page, Style};
use crate::grid::{Grid, Pos, Rect};

/// In characters, which are about twice as tall as they are wide.
#[derive(Clone, Copy, PartialEq)]
struct TileSize {
    columns: i32,
    rows: i32,
}

const HUGE: TileSize = TileSize {
    columns: 6,
    rows: 3,
};
const LARGE: TileSize = TileSize {
    columns: 4,
    rows: 2,
};
const USUAL: TileSize = TileSize {
    columns: 2,
    rows: 1,
};
/// Only for a maze that is whole in these tiles, and would be cropped in the usual ones.
const NARROW: TileSize = TileSize {
    columns: 1,
    rows: 1,
};

/// While a maze is being discovered, tiles in which even this would not fit are too large to last.
const SMALL_MAZE: Rect = Rect::sized(11, 9);

/// The rulers take this much on the left, and one row above.
const RULER_COLUMNS: i32 = 4;
/// Over small tiles, only every fifth column has its number.
const RULER_STEP: i32 = 5;

pub struct Painting {
    surface: Grid<Spot>,
    /// The part of `surface` that tiles may cover.
    room: Rect,
    tile: TileSize,
    /// Where on `surface` the tile (0, 0) begins. It may lie outside.
    origin: Pos,
    has_color: bool,
}

impl Painting {
    /// `area` in the middle of `pane`. If it does not fit, the part round `focus`.
    pub fn of(pane: &Page, area: Rect, focus: Pos) -> Self {
        let mut painting = Self::blank(pane);
        painting.place(area, focus, None, &[HUGE, LARGE, USUAL, NARROW]);
        painting
    }

    /// For a maze that is being discovered. `anchor` stays in the middle for as long as all that is
    /// `known` fits round it, so that the board does not shift at every step.
    pub fn growing(pane: &Page, known: Rect, anchor: Pos, player: Pos) -> Self {
        let mut painting = Self::blank(pane);
        let mut sizes = vec![HUGE, LARGE];
        sizes.retain(|size| size.fits(SMALL_MAZE, painting.room));
        painting.place(known, player, Some(anchor), &sizes);
        painting
    }

    /// Like `of`, with the numbers of the rows and the columns.
    pub fn ruled(pane: &Page, area: Rect, focus: Pos) -> Self {
        let mut painting = Self::blank(pane);
        painting.room = Rect {
            origin: Pos::new(RULER_COLUMNS, 1),
            width: (painting.room.width - RULER_COLUMNS).max(0),
            height: (painting.room.height - 1).max(0),
        };
        painting.place(area, focus, None, &[HUGE, LARGE, USUAL]);
        painting.draw_rulers(area);
        painting
    }

    /// The room that `ruled` needs for all of `area`, in the usual tiles.
    pub fn ruled_size(area: Rect) -> Size {
        Size {
            columns: Self::columns_for(area) + RULER_COLUMNS as usize + 1,
            rows: area.height as usize + 2,
        }
    }

    /// The columns that `area` takes in the usual tiles.
    pub fn columns_for(area: Rect) -> usize {
        (area.width * USUAL.columns) as usize
    }

    /// Whether `of` can show all of `area` in so many columns and rows.
    pub fn can_fit(area: Rect, columns: usize, rows: usize) -> bool {
        NARROW.fits(area, Rect::sized(columns as i32, rows as i32))
    }

    fn blank(pane: &Page) -> Self {
        let room = Rect::sized(pane.size.columns as i32, pane.size.rows as i32);
        let dark = Spot {
            symbol: ' ',
            style: Style::Unseen,
        };
        Self {
            surface: Grid::filled(room, dark),
            room,
            tile: USUAL,
            origin: Pos::default(),
            has_color: pane.has_color,
        }
    }

    fn place(&mut self, area: Rect, focus: Pos, anchor: Option<Pos>, sizes: &[TileSize]) {
        // Without colour, a large tile would be one letter lost among spaces.
        let is_usable = |size: &TileSize| self.has_color || size.rows == 1;
        let mut usable = sizes.iter().copied().filter(is_usable);
        self.tile = usable
            .find(|size| size.fits(area, self.room))
            .unwrap_or(USUAL);
        let across = Axis {
            tiles: area.xs(),
            tile: self.tile.columns,
            room: self.room.width,
        };
        let down = Axis {
            tiles: area.ys(),
            tile: self.tile.rows,
            room: self.room.height,
        };
        let x = across.origin(focus.x, anchor.map(|anchor| anchor.x));
        let y = down.origin(focus.y, anchor.map(|anchor| anchor.y));
        self.origin = self.room.origin + Pos::new(x, y);
    }

    /// Every tile that shows, whole or in part.
    fn visible(&self) -> Rect {
        let tile_at = |spot: Pos| {
            let offset = spot - self.origin;
            Pos::new(
                offset.x.div_euclid(self.tile.columns),
                offset.y.div_euclid(self.tile.rows),
            )
        };
        let last = Pos::new(self.room.xs().end - 1, self.room.ys().end - 1);
        Rect::spanning(tile_at(self.room.origin), tile_at(last))
    }

    /// The spots that a tile covers.
    fn spots_of(&self, tile: Pos) -> Rect {
        let TileSize { columns, rows } = self.tile;
        Rect {
            origin: self.origin + Pos::new(tile.x * columns, tile.y * rows),
            width: columns,
            height: rows,
        }
    }

    fn letter_spot(&self, tile: Pos) -> Pos {
        self.spots_of(tile).origin + Pos::new((self.tile.columns - 1) / 2, (self.tile.rows - 1) / 2)
    }

    /// Paints the tiles of `area` that show.
    pub fn paint(&mut self, area: Rect, cell_at: impl Fn(Pos) -> Cell) {
        for tile in self.visible().cells().filter(|&tile| area.contains(tile)) {
            let cell = cell_at(tile);
            self.paint_tile(tile, cell.letter(self.has_color));
            if let Some(sign) = cell.sign() {
                self.add_sign(tile, sign);
            }
        }
    }

    /// Puts `sign` to the right of the letter of `tile`, if the tile has room for it.
    pub fn add_sign(&mut self, tile: Pos, sign: Spot) {
        if self.tile != NARROW {
            self.put(self.letter_spot(tile) + Pos::new(1, 0), sign);
        }
    }

    /// Like `add_sign`, but in a tile with room for one character the sign takes the letter's place.
    pub fn force_sign(&mut self, tile: Pos, sign: Spot) {
        if self.tile == NARROW {
            self.paint_tile(tile, sign);
        } else {
            self.add_sign(tile, sign);
        }
    }

    pub fn paint_tile(&mut self, tile: Pos, letter: Spot) {
        for spot in self.spots_of(tile).cells() {
            self.put(
                spot,
                Spot {
                    symbol: ' ',
                    ..letter
                },
            );
        }
        self.put(self.letter_spot(tile), letter);
    }

    /// Puts the letter of `tile` between brackets.
    pub fn bracket(&mut self, tile: Pos) {
        let letter = self.letter_spot(tile);
        for (x, symbol) in [(-1, '['), (1, ']')] {
            self.write(
                letter + Pos::new(x, 0),
                &symbol.to_string(),
                Style::Selected,
            );
        }
    }

    fn put(&mut self, at: Pos, spot: Spot) {
        if self.room.contains(at) {
            self.surface[at] = spot;
        }
    }

    /// Unlike a tile, text may lie outside the room.
    fn write(&mut self, at: Pos, text: &str, style: Style) {
        for (x, symbol) in (at.x..).zip(text.chars()) {
            if self.surface.area().contains(Pos::new(x, at.y)) {
                self.surface[Pos::new(x, at.y)] = Spot { symbol, style };
            }
        }
    }

    fn draw_rulers(&mut self, area: Rect) {
        let corner = self.spots_of(area.origin).origin;
        let top = corner.y.max(self.room.origin.y) - 1;
        let left = corner.x.max(self.room.origin.x) - RULER_COLUMNS;
        for x in self.visible().xs().filter(|x| area.xs().contains(x)) {
            let number = x + 1;
            if self.tile != USUAL || number == 1 || number % RULER_STEP == 0 {
                let at = Pos::new(self.letter_spot(Pos::new(x, 0)).x, top);
                self.write(at, &number.to_string(), Style::Unseen);
            }
        }
        for y in self.visible().ys().filter(|y| area.ys().contains(y)) {
            let at = Pos::new(left, self.letter_spot(Pos::new(0, y)).y);
            self.write(at, &format!("{:>3}", y + 1), Style::Unseen);
        }
    }

    pub fn add_to(&self, page: &mut Page) {
        for y in self.surface.area().ys() {
            page.add_row(row_of(&self.surface, y));
        }
    }
}

/// Fills `pane` with `area`, or else with the part of it round `focus`.
pub fn fill(pane: &mut Page, area: Rect, focus: Pos, cell_at: impl Fn(Pos) -> Cell) {
    let mut painting = Painting::of(pane, area, focus);
    painting.paint(area, cell_at);
    painting.add_to(pane);
}

impl TileSize {
    fn fits(self, area: Rect, room: Rect) -> bool {
        area.width * self.columns <= room.width && area.height * self.rows <= room.height
    }
}

/// One direction of a painting. `tile` and `room` are lengths in characters.
struct Axis {
    tiles: Range<i32>,
    tile: i32,
    room: i32,
}

impl Axis {
    /// Where tile 0 begins, counted from the start of the room.
    fn origin(&self, focus: i32, anchor: Option<i32>) -> i32 {
        let touching_start = -self.tiles.start * self.tile;
        let touching_end = self.room - self.tiles.end * self.tile;
        let centred_on = |tile: i32| (self.room - self.tile) / 2 - tile * self.tile;
        let does_all_fit = touching_start <= touching_end;
        match anchor {
            _ if !does_all_fit => centred_on(focus).clamp(touching_end, touching_start),
            Some(anchor) => centred_on(anchor).clamp(touching_start, touching_end),
            None => (touching_start + touching_end) / 2,
        }
    }
}
