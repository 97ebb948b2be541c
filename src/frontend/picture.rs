//! Draws a part of a maze: spaced if it fits, and packed if not.

use std::fmt::{self, Write};

use super::Page;
use crate::grid::{Pos, Rect};
use crate::map::{Mark, Tile};
use crate::maze::{Board, Chart, Memory, Sight};
use crate::words::{Legend, Localize, Style, Voice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Mark(Mark),
    /// Floor as its own letter, which only colour can keep from hiding the gold.
    DimFloor,
    Unseen,
    /// Where the bot was last seen.
    Trace,
    /// Floor where the bot could be.
    Lurking,
    /// Floor that the player walked.
    Path,
    /// Floor that the bot can see.
    Watched,
    /// Gold or an exit that cannot be reached.
    CutOff,
    /// Floor that cannot be reached.
    Sealed,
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
            Self::DimFloor => "O ",
            Self::Trace => "b ",
            Self::Unseen => "  ",
            Self::Path => "* ",
            Self::Watched | Self::Lurking => ": ",
            Self::CutOff => "X ",
            Self::Sealed => "x ",
            Self::Heat(level) => &"0 1 2 3 4 5 6 7 8 9 "[2 * usize::from(level.min(9))..][..2],
        }
    }

    fn symbol(self) -> u8 {
        self.spaced().as_bytes()[0]
    }

    fn style(self) -> Style {
        match self {
            Self::Mark(Mark::Wall) => Style::Wall,
            Self::Mark(Mark::Gold) => Style::Gold,
            Self::Mark(Mark::Exit) => Style::Exit,
            Self::Mark(Mark::Player) => Style::Player,
            Self::Mark(Mark::Bot) | Self::CutOff | Self::Heat(5..) => Style::Bot,
            Self::Watched | Self::Lurking | Self::Sealed | Self::Heat(_) => Style::Watched,
            Self::Trace => Style::Alarm,
            Self::DimFloor => Style::Dim,
            Self::Mark(Mark::MaybeGold) | Self::Path => Style::Strong,
            Self::Mark(Mark::Floor) | Self::Unseen => Style::Plain,
        }
    }

    pub fn meaning(self) -> Legend {
        match self {
            Self::Mark(Mark::Wall) => Legend::Wall,
            Self::Mark(Mark::Floor) | Self::DimFloor => Legend::Floor,
            Self::Trace => Legend::Trace,
            Self::Lurking => Legend::Lurking,
            Self::Mark(Mark::Gold) => Legend::Gold,
            Self::Mark(Mark::Exit) => Legend::Exit,
            Self::Mark(Mark::MaybeGold) => Legend::MaybeGold,
            Self::Mark(Mark::Player) => Legend::Player,
            Self::Mark(Mark::Bot) => Legend::Bot,
            Self::Unseen => Legend::Unseen,
            Self::Path => Legend::Path,
            Self::Watched => Legend::Watched,
            Self::CutOff => Legend::CutOff,
            Self::Sealed => Legend::Sealed,
            Self::Heat(_) => Legend::Heat,
        }
    }
}

/// A glyph says its line in a legend: `G oro`.
impl Localize for Glyph {
    fn localize(&self, voice: Voice, out: &mut dyn Write) -> fmt::Result {
        (self.style().on(&self.spaced()[..1]), " ", self.meaning()).localize(voice, out)
    }
}

pub fn legend(page: &mut Page, glyphs: &[Glyph]) {
    page.illustrate(|page| page.flow(glyphs));
}

/// Turns a glyph into the one for a live screen like `page`.
pub fn lit(page: &Page) -> impl Fn(Glyph) -> Glyph + use<> {
    let has_color = page.voice.has_color;
    move |glyph| {
        if has_color && glyph == Glyph::Mark(Mark::Floor) { Glyph::DimFloor } else { glyph }
    }
}

pub fn in_view(sight: &Sight) -> impl Fn(Pos) -> Glyph {
    |pos| match pos {
        _ if pos == sight.centre => PLAYER,
        _ if Some(pos) == sight.other => BOT,
        _ => sight.tile(pos).into(),
    }
}

pub fn on_chart(chart: &Chart, player: Pos) -> impl Fn(Pos) -> Glyph {
    move |pos| {
        if pos == player { PLAYER } else { chart.tile(pos).map_or(Glyph::Unseen, Glyph::from) }
    }
}

/// The chart, with the bot where it was last seen. `is_shaded` adds where it could be now.
pub fn remembered(memory: &Memory, is_shaded: bool) -> impl Fn(Pos) -> Glyph {
    /// For this many turns, the place where the bot was seen stays marked.
    const TRACE_TURNS: usize = 20;
    let Memory { chart, status, last_seen, last_view: (view, viewed), .. } = memory;
    let trace = last_seen.filter(|&(place, turn)| {
        status.turns - turn <= TRACE_TURNS && (turn == *viewed || !view.area().contains(place))
    });
    move |pos| {
        let is_at = |seen: &Option<(Pos, usize)>| seen.is_some_and(|(place, _)| place == pos);
        match chart.tile(pos) {
            _ if pos == status.here => PLAYER,
            _ if memory.is_bot_still && is_at(last_seen) => BOT,
            Some(Tile::Floor) if is_shaded && memory.could_hold_bot(pos) => Glyph::Lurking,
            Some(Tile::Floor) if is_at(&trace) => Glyph::Trace,
            tile => tile.map_or(Glyph::Unseen, Glyph::from),
        }
    }
}

/// With nothing hidden. The bot covers a player that it has caught.
pub fn revealed(board: &Board) -> impl Fn(Pos) -> Glyph {
    |pos| match board.tile(pos) {
        _ if Some(pos) == board.bot() => BOT,
        _ if pos == board.player() => PLAYER,
        Tile::Floor if board.was_walked(pos) => Glyph::Path,
        tile => tile.into(),
    }
}

/// What `MIRAR` shows, indented. Without colour it is made in one piece, since a script may ask for
/// a million of them.
pub fn put_view(page: &mut Page, sight: &Sight) {
    const SIDE: usize = 2 * Sight::RADIUS as usize + 1;
    const INDENT: &str = "   ";
    const ROW: usize = INDENT.len() + 2 * SIDE;
    let area = sight.area();
    if page.voice.has_color {
        for y in area.ys() {
            put_row(page.put_verbatim(INDENT), area, y, 2, in_view(sight));
            page.end_row();
        }
        return;
    }
    let mut rows = [[b' '; ROW]; SIDE];
    let symbols =
        [Tile::Wall, Tile::Floor, Tile::Gold, Tile::Exit].map(|tile| Glyph::from(tile).symbol());
    for (row, (_, tiles)) in rows.iter_mut().zip(sight.rows()) {
        for (x, &tile) in tiles.iter().enumerate() {
            row[INDENT.len() + 2 * x] = symbols[tile as usize];
        }
        row[ROW - 1] = b'\n';
    }
    for (glyph, pos) in [(BOT, sight.other), (PLAYER, Some(sight.centre))] {
        if let Some(Pos { x, y }) = pos.map(|pos| pos - area.origin) {
            rows[y as usize][INDENT.len() + 2 * x as usize] = glyph.symbol();
        }
    }
    page.put_verbatim(str::from_utf8(rows.as_flattened()).expect("symbols are ASCII"));
}

/// Adds row `y` to the current line, with `step` columns a tile.
pub fn put_row(page: &mut Page, area: Rect, y: i32, step: usize, glyph_at: impl Fn(Pos) -> Glyph) {
    let glyphs = area.xs().map(|x| glyph_at(Pos::new(x, y)));
    if page.voice.has_color {
        for run in glyphs.collect::<Vec<_>>().chunk_by(|a, b| a.style() == b.style()) {
            let cells: String = run.iter().map(|glyph| &glyph.spaced()[..step]).collect();
            page.put(run[0].style().on(cells));
        }
    } else {
        page.put_symbols(glyphs.map(|glyph| glyph.symbol()), step == 2);
    }
}

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub area: Rect,
    pub glyph_at: &'a dyn Fn(Pos) -> Glyph,
    pub has_rulers: bool,
    /// If the area is too large, only the part round this tile shows, in at most this many rows.
    /// With no focus it all shows, in strips.
    pub focus: Option<(Pos, usize)>,
}

impl<'a> Picture<'a> {
    /// All of `area`, between rulers.
    pub fn ruled(area: Rect, glyph_at: &'a dyn Fn(Pos) -> Glyph) -> Self {
        Self { area, glyph_at, has_rulers: true, focus: None }
    }

    /// As much of `area` round `focus` as fits in `rows`.
    pub fn around(area: Rect, focus: Pos, rows: usize, glyph_at: &'a dyn Fn(Pos) -> Glyph) -> Self {
        Self { area, glyph_at, has_rulers: false, focus: Some((focus, rows)) }
    }

    pub fn draw(self, page: &mut Page) {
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
                put_row(page.put_verbatim(&label), part, y, step, self.glyph_at);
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
}

pub fn digits(number: i32) -> usize {
    number.max(1).ilog10() as usize + 1
}

/// Each column's number, written downward.
pub fn draw_column_ruler(page: &mut Page, part: Rect, margin: usize, step: usize) {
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
