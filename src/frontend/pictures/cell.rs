//! How one tile of a painted board looks. Its shape comes from its colour, so it needs no font.

use super::glyph::{BOT, FLOOR, Glyph, WALL};
use crate::frontend::page::{Line, Markup, Page, Style};
use crate::grid::{Direction, Grid};
use crate::map::Piece;
use crate::words::Legend;

const DANGER_MARK: char = '!';

/// One character of the screen.
#[derive(Clone, Copy)]
pub struct Spot {
    pub symbol: char,
    pub style: Style,
}

impl Spot {
    pub const fn plain(symbol: char) -> Self {
        Self {
            symbol,
            style: Style::Plain,
        }
    }
}

/// Row `y` of `spots`, as a line for a page.
pub fn row_of(spots: &Grid<Spot>, y: i32) -> Line {
    let mut row = Line::default();
    for pos in spots.area().row(y) {
        row.push_char(spots[pos].style, spots[pos].symbol);
    }
    row
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub glyph: Glyph,
    /// Whether it is in the last view. Ground that is only remembered is dimmer.
    pub is_lit: bool,
    /// Whether the bot can be there after its next move.
    pub is_dangerous: bool,
}

impl From<Glyph> for Cell {
    fn from(glyph: Glyph) -> Self {
        Self {
            glyph,
            is_lit: false,
            is_dangerous: glyph == Glyph::Danger,
        }
    }
}

impl Cell {
    /// The middle of the tile. The rest of the tile is blank, in the same style.
    pub fn letter(self, has_color: bool) -> Spot {
        let glyph = if self.is_dangerous && self.is_bare() {
            Glyph::Danger
        } else {
            self.glyph
        };
        let is_lit = self.is_lit;
        let (symbol, style) = match glyph {
            _ if !has_color => (glyph.symbol(), glyph.style()),
            WALL => (' ', Style::Stone { is_lit }),
            FLOOR => (' ', Style::Ground { is_lit }),
            Glyph::Path => ('·', Style::Ground { is_lit }),
            Glyph::Unseen => (' ', Style::Unseen),
            Glyph::Danger => (DANGER_MARK, Style::Danger),
            Glyph::Trace | Glyph::Watched | Glyph::Sealed | Glyph::Heat(..5) => {
                (glyph.symbol(), Style::Unsafe)
            }
            Glyph::Piece(Piece::MaybeGold) => (glyph.symbol(), Style::Ground { is_lit: true }),
            Glyph::Piece(_)
            | Glyph::FirstBot
            | Glyph::SecondBot
            | Glyph::Unshown(_)
            | Glyph::CutOff
            | Glyph::Heat(_) => (glyph.symbol(), glyph.style()),
        };
        Spot { symbol, style }
    }

    /// What stands to the right of the letter: the sign of danger, on a tile whose letter must stay.
    pub fn sign(self) -> Option<Spot> {
        let needs_sign = self.is_dangerous && !self.is_bare() && self.glyph != BOT;
        needs_sign.then_some(Spot {
            symbol: DANGER_MARK,
            style: Style::Danger,
        })
    }

    /// Whether there is nothing on it to meet or take.
    fn is_bare(self) -> bool {
        matches!(
            self.glyph,
            FLOOR | Glyph::Path | Glyph::Unseen | Glyph::Danger
        )
    }
}

pub fn arrow(direction: Direction) -> char {
    match direction {
        Direction::North => '↑',
        Direction::South => '↓',
        Direction::East => '→',
        Direction::West => '←',
    }
}

/// A small tile, and what it means.
pub fn legend_entry(page: &Page, glyph: Glyph) -> Line {
    entry_of(page, glyph.into(), glyph.meaning())
}

pub fn entry_of(page: &Page, cell: Cell, meaning: Legend) -> Line {
    let Spot { symbol, style } = cell.letter(page.has_color);
    let tile = if page.has_color {
        format!("{symbol} ")
    } else {
        symbol.to_string()
    };
    (style.on(tile), " ", meaning).to_line(page.lang)
}

pub fn legend(page: &mut Page, glyphs: &[Glyph]) {
    let entries: Vec<Line> = glyphs
        .iter()
        .map(|&glyph| legend_entry(page, glyph))
        .collect();
    page.flow(entries);
}
