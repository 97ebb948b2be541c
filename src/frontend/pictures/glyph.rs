//! What one tile of a picture shows.

use crate::frontend::page::{Line, Markup, Page, Style};
use crate::grid::Pos;
use crate::map::{Map, Piece, Tile};
use crate::maze::challenge::Scene;
use crate::maze::explorer::rating::Rating;
use crate::maze::{Board, Chart, Memory, Sight, Sighting};
use crate::spelling::Lang;
use crate::words::Legend;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Piece(Piece),
    /// The two bots of a challenge, in the order in which they step.
    FirstBot,
    SecondBot,
    Unseen,
    /// Gold or an exit that a program has not been shown.
    Unshown(Piece),
    /// Where the bot was last seen.
    Trace,
    /// Ground where the bot can be after its next move.
    Danger,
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

pub const PLAYER: Glyph = Glyph::Piece(Piece::Player);
pub const BOT: Glyph = Glyph::Piece(Piece::Bot);
pub const GOLD: Glyph = Glyph::Piece(Piece::Gold);
pub const EXIT: Glyph = Glyph::Piece(Piece::Exit);
pub const WALL: Glyph = Glyph::Piece(Piece::Wall);
pub const FLOOR: Glyph = Glyph::Piece(Piece::Floor);

impl From<Tile> for Glyph {
    fn from(tile: Tile) -> Self {
        Self::Piece(tile.into())
    }
}

impl Glyph {
    pub fn symbol(self) -> char {
        match self {
            // A field of `O` would hide every `G`.
            FLOOR => '.',
            Self::Piece(piece) => piece.symbol(),
            Self::Unshown(piece) => piece.symbol().to_ascii_lowercase(),
            Self::FirstBot => '1',
            Self::SecondBot => '2',
            Self::Danger => '!',
            Self::Trace => 'b',
            Self::Unseen => ' ',
            Self::Path => '*',
            Self::Watched => ':',
            Self::CutOff => 'X',
            Self::Sealed => 'x',
            Self::Heat(level) => char::from_digit(level.into(), 10).unwrap_or('9'),
        }
    }

    pub fn style(self) -> Style {
        match self {
            Self::Piece(Piece::Wall) => Style::Wall,
            Self::Piece(Piece::Gold) => Style::Gold,
            Self::Piece(Piece::Exit) => Style::Exit,
            Self::Piece(Piece::Player) => Style::Player,
            Self::Piece(Piece::Bot)
            | Self::FirstBot
            | Self::SecondBot
            | Self::CutOff
            | Self::Heat(5..) => Style::Bot,
            Self::Watched | Self::Danger | Self::Sealed | Self::Heat(_) => Style::Watched,
            Self::Trace => Style::Alarm,
            Self::Unshown(_) => Style::Ground { is_lit: false },
            Self::Piece(Piece::MaybeGold) | Self::Path => Style::Strong,
            Self::Piece(Piece::Floor) | Self::Unseen => Style::Plain,
        }
    }

    pub fn meaning(self) -> Legend {
        match self {
            Self::Piece(Piece::Wall) => Legend::Wall,
            Self::Piece(Piece::Floor) => Legend::Floor,
            Self::Trace => Legend::Trace,
            Self::Danger => Legend::Danger,
            Self::Piece(Piece::Gold) => Legend::Gold,
            Self::Piece(Piece::Exit) => Legend::Exit,
            Self::Piece(Piece::MaybeGold) => Legend::MaybeGold,
            Self::Piece(Piece::Player) => Legend::Player,
            Self::Piece(Piece::Bot) => Legend::Bot,
            Self::FirstBot => Legend::FirstBot,
            Self::SecondBot => Legend::SecondBot,
            Self::Unseen | Self::Unshown(_) => Legend::Unseen,
            Self::Path => Legend::Path,
            Self::Watched => Legend::Watched,
            Self::CutOff => Legend::CutOff,
            Self::Sealed => Legend::Sealed,
            Self::Heat(_) => Legend::Heat,
        }
    }
}

/// On a line, a glyph is its entry in a legend: `G oro`.
impl Markup for Glyph {
    fn add_to(&self, line: &mut Line, lang: Lang) {
        (self.style().on(self.symbol()), " ", self.meaning()).add_to(line, lang);
    }
}

pub fn legend(page: &mut Page, glyphs: &[Glyph]) {
    page.if_drawn(|page| page.flow(glyphs.iter().copied()));
}

pub fn in_view(sight: &Sight, pos: Pos) -> Glyph {
    if pos == sight.centre {
        PLAYER
    } else if Some(pos) == sight.other {
        BOT
    } else {
        sight.tile(pos).into()
    }
}

pub fn on_chart(chart: &Chart, player: Pos, pos: Pos) -> Glyph {
    match chart.tile(pos) {
        _ if pos == player => PLAYER,
        Some(tile) => tile.into(),
        None => Glyph::Unseen,
    }
}

/// The chart, with the bot where it was last seen.
pub fn remembered(memory: &Memory, pos: Pos) -> Glyph {
    let was_seen_here =
        |sighting: Option<Sighting>| sighting.is_some_and(|sighting| sighting.place == pos);
    match on_chart(&memory.chart, memory.status.here, pos) {
        PLAYER => PLAYER,
        _ if memory.is_bot_still && was_seen_here(memory.last_seen) => BOT,
        FLOOR if was_seen_here(memory.recent_sighting()) => Glyph::Trace,
        glyph => glyph,
    }
}

/// Whether `pos` is ground that the player has seen, where the bot can be after its next move.
pub fn is_dangerous(memory: &Memory, pos: Pos) -> bool {
    memory.is_in_bot_reach(pos) && memory.chart.is_open(pos)
}

/// The map, with how often a rating's player was caught on each tile.
pub fn heat(map: &Map, rating: &Rating, most_catches: usize, pos: Pos) -> Glyph {
    match rating.catches.get(&pos) {
        Some(catches) => Glyph::Heat((9 * catches).div_ceil(most_catches) as u8),
        None => Glyph::Piece(map.drawing()[pos]),
    }
}

/// With nothing hidden. The bot covers a player that it has caught.
pub fn revealed(board: &Board, pos: Pos) -> Glyph {
    match board.tile(pos) {
        _ if Some(pos) == board.second_bot() => Glyph::SecondBot,
        _ if Some(pos) == board.bot() && board.second_bot().is_some() => Glyph::FirstBot,
        _ if Some(pos) == board.bot() => BOT,
        _ if pos == board.player() => PLAYER,
        Tile::Floor if board.was_walked(pos) => Glyph::Path,
        tile => tile.into(),
    }
}

/// The bot covers a player that it has caught.
pub fn in_challenge(scene: &Scene, pos: Pos) -> Glyph {
    match revealed(&scene.board, pos) {
        Glyph::Path => FLOOR,
        glyph => glyph,
    }
}

/// The pieces of a challenge, for its legend.
pub fn pieces_of(scene: &Scene) -> Vec<Glyph> {
    if scene.has_two_bots() {
        vec![PLAYER, Glyph::FirstBot, Glyph::SecondBot, GOLD, EXIT]
    } else {
        vec![PLAYER, BOT, GOLD, EXIT]
    }
}
