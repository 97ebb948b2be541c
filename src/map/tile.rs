//! What a cell can hold: in a drawing, and in a game.

use crate::grid::{Grid, Pos};

/// A cell of a game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Wall,
    Floor,
    Gold,
    Exit,
}

impl Tile {
    pub fn symbol(self) -> char {
        Piece::from(self).symbol()
    }

    pub fn parse(symbol: char) -> Option<Self> {
        let all = [Self::Wall, Self::Floor, Self::Gold, Self::Exit];
        all.into_iter().find(|tile| tile.symbol() == symbol)
    }
}

/// A cell of a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Wall,
    Floor,
    Gold,
    Exit,
    /// Becomes gold or floor when a game starts.
    MaybeGold,
    Player,
    Bot,
}

impl Piece {
    pub fn symbol(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor => 'O',
            Self::Gold => 'G',
            Self::Exit => 'S',
            Self::MaybeGold => '?',
            Self::Player => 'J',
            Self::Bot => 'B',
        }
    }

    pub fn parse(symbol: char) -> Option<Self> {
        match symbol.to_ascii_uppercase() {
            '#' => Some(Self::Wall),
            'O' | '.' | '0' => Some(Self::Floor),
            'G' => Some(Self::Gold),
            'S' => Some(Self::Exit),
            '?' => Some(Self::MaybeGold),
            'J' => Some(Self::Player),
            'B' => Some(Self::Bot),
            _ => None,
        }
    }

    /// A *pin* fixes where the player or the bot starts. A map has at most one of each.
    pub fn is_pin(self) -> bool {
        matches!(self, Self::Player | Self::Bot)
    }

    /// The tile that is certain to be there.
    pub fn tile(self) -> Tile {
        match self {
            Self::Wall => Tile::Wall,
            Self::Gold => Tile::Gold,
            Self::Exit => Tile::Exit,
            Self::Floor | Self::MaybeGold | Self::Player | Self::Bot => Tile::Floor,
        }
    }
}

impl From<Tile> for Piece {
    fn from(tile: Tile) -> Self {
        match tile {
            Tile::Wall => Self::Wall,
            Tile::Floor => Self::Floor,
            Tile::Gold => Self::Gold,
            Tile::Exit => Self::Exit,
        }
    }
}

/// A grid of pieces, valid as a map or not.
pub type Drawing = Grid<Piece>;

impl Drawing {
    /// Everything outside a drawing is wall.
    pub fn is_open(&self, pos: Pos) -> bool {
        self.get(pos).is_some_and(|piece| piece != Piece::Wall)
    }

    pub fn places(&self, piece: Piece) -> impl Iterator<Item = Pos> {
        self.find(move |other| other == piece)
    }

    pub fn count(&self, piece: Piece) -> usize {
        self.values().filter(|&other| other == piece).count()
    }

    pub fn count_open(&self) -> usize {
        self.values().filter(|&piece| piece != Piece::Wall).count()
    }

    pub fn rows(&self) -> Vec<String> {
        self.area().rows(|pos| self[pos].symbol())
    }
}
