//! Draws a part of a maze: spaced if it fits, packed if not, and as sentences for a screen reader.

use std::fmt::{self, Formatter};

use super::Page;
use crate::grid::{Pos, Rect};
use crate::map::{Mark, Tile};
use crate::words::{Legend, Localize, Noun, Style, Voice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Mark(Mark),
    Unseen,
    /// Floor that the player walked.
    Path,
    /// Floor that the bot can see.
    Watched,
    /// Gold or an exit that cannot be reached.
    CutOff,
    /// How often the player is caught there, from 1 to 9.
    Heat(u8),
}

pub const PLAYER: Glyph = Glyph::Mark(Mark::Player);
pub const BOT: Glyph = Glyph::Mark(Mark::Bot);
pub const GOLD: Glyph = Glyph::Mark(Mark::Gold);
pub const EXIT: Glyph = Glyph::Mark(Mark::Exit);

impl From<Tile> for Glyph {
    fn from(tile: Tile) -> Self {
        Self::Mark(tile.into())
    }
}

impl Glyph {
    /// With its trailing space. Floor is a dot, because a field of `O` would hide every `G`.
    fn spaced(self) -> &'static str {
        match self {
            Self::Mark(Mark::Wall) => "# ",
            Self::Mark(Mark::Floor) => ". ",
            Self::Mark(Mark::Gold) => "G ",
            Self::Mark(Mark::Exit) => "S ",
            Self::Mark(Mark::MaybeGold) => "? ",
            Self::Mark(Mark::Player) => "J ",
            Self::Mark(Mark::Bot) => "B ",
            Self::Unseen => "  ",
            Self::Path => "* ",
            Self::Watched => ": ",
            Self::CutOff => "X ",
            Self::Heat(level) => &"0 1 2 3 4 5 6 7 8 9 "[2 * usize::from(level.min(9))..][..2],
        }
    }

    fn style(self) -> Style {
        match self {
            Self::Mark(Mark::Wall) => Style::Wall,
            Self::Mark(Mark::Gold) => Style::Gold,
            Self::Mark(Mark::Exit) => Style::Exit,
            Self::Mark(Mark::Player) => Style::Player,
            Self::Mark(Mark::Bot) | Self::CutOff | Self::Heat(5..) => Style::Bot,
            Self::Watched | Self::Heat(_) => Style::Watched,
            Self::Mark(Mark::MaybeGold) | Self::Path => Style::Strong,
            Self::Mark(Mark::Floor) | Self::Unseen => Style::Plain,
        }
    }

    fn meaning(self) -> Legend {
        match self {
            Self::Mark(Mark::Wall) => Legend::Wall,
            Self::Mark(Mark::Floor) => Legend::Floor,
            Self::Mark(Mark::Gold) => Legend::Gold,
            Self::Mark(Mark::Exit) => Legend::Exit,
            Self::Mark(Mark::MaybeGold) => Legend::MaybeGold,
            Self::Mark(Mark::Player) => Legend::Player,
            Self::Mark(Mark::Bot) => Legend::Bot,
            Self::Unseen => Legend::Unseen,
            Self::Path => Legend::Path,
            Self::Watched => Legend::Watched,
            Self::CutOff => Legend::CutOff,
            Self::Heat(_) => Legend::Heat,
        }
    }
}

/// A glyph says its line in a legend: `G oro`.
impl Localize for Glyph {
    fn localize(&self, voice: Voice, out: &mut Formatter) -> fmt::Result {
        (self.style().on(&self.spaced()[..1]), " ", self.meaning()).localize(voice, out)
    }
}

pub fn legend(page: &mut Page, glyphs: &[Glyph]) {
    if !page.is_spoken {
        page.flow(glyphs);
    }
}

/// Adds row `y` to the current line, with `step` columns a tile.
pub fn put_row(page: &mut Page, area: Rect, y: i32, step: usize, glyph_at: impl Fn(Pos) -> Glyph) {
    for glyph in area.xs().map(|x| glyph_at(Pos::new(x, y))) {
        let cell = &glyph.spaced()[..step];
        if page.voice.has_color {
            page.put(glyph.style().on(cell));
        } else {
            page.put_verbatim(cell);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Picture {
    pub area: Rect,
    pub has_rulers: bool,
    /// If the area is too large, only the part round this tile shows, in at most this many rows.
    /// With no focus it all shows, in strips.
    pub focus: Option<(Pos, usize)>,
}

impl Picture {
    pub fn draw(self, page: &mut Page, glyph_at: impl Fn(Pos) -> Glyph) {
        if page.is_spoken {
            return self.speak(page, glyph_at);
        }
        let margin = if self.has_rulers { digits(self.area.ys().end) + 1 } else { 1 };
        let room = page.size.columns.saturating_sub(margin).max(1);
        let step = if 2 * self.area.width as usize <= room { 2 } else { 1 };
        let draw_part = |page: &mut Page, part: Rect| {
            if self.has_rulers {
                draw_column_ruler(page, part, margin, step);
            }
            for y in part.ys() {
                let label = if self.has_rulers {
                    format!("{:>1$} ", y + 1, margin - 1)
                } else {
                    " ".to_owned()
                };
                put_row(page.put_verbatim(&label), part, y, step, &glyph_at);
                page.end_row();
            }
        };
        if let Some((focus, rows)) = self.focus {
            let part = self.area.window(focus, (room / step) as i32, rows as i32);
            draw_part(page, part);
            if part != self.area {
                page.line(Legend::Cropped);
            }
            return;
        }
        for x in self.area.xs().step_by(room / step) {
            let width = (self.area.xs().end - x).min((room / step) as i32);
            draw_part(page, Rect { origin: Pos::new(x, self.area.origin.y), width, ..self.area });
        }
    }

    /// A sentence a row, with runs of one tile counted.
    fn speak(self, page: &mut Page, glyph_at: impl Fn(Pos) -> Glyph) {
        for (row, y) in (1..).zip(self.area.ys()) {
            let glyphs: Vec<Glyph> = self.area.xs().map(|x| glyph_at(Pos::new(x, y))).collect();
            page.put(Legend::Row { row });
            for (index, run) in glyphs.chunk_by(|a, b| a == b).enumerate() {
                page.put(if index == 0 { "" } else { "," }).then(run[0].meaning());
                if run.len() > 1 {
                    page.then(Noun::Times.count(run.len()));
                }
            }
            page.line(".");
        }
    }
}

fn digits(number: i32) -> usize {
    number.max(1).ilog10() as usize + 1
}

/// Each column's number, written downward.
fn draw_column_ruler(page: &mut Page, part: Rect, margin: usize, step: usize) {
    for place in (0..digits(part.xs().end) as u32).rev().map(|power| 10_i32.pow(power)) {
        page.put_verbatim(&" ".repeat(margin));
        for column in part.xs().map(|x| x + 1) {
            let digit =
                if column < place { String::new() } else { (column / place % 10).to_string() };
            page.put_verbatim(&format!("{digit:step$}"));
        }
        page.end_row();
    }
}
