//! What the characters of someone else's map stand for.

use std::collections::BTreeMap;

use crate::map::Piece;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Tile(Piece),
    /// The character is dropped, as the brackets of `[1, 0, 1]` should be.
    Nothing,
}

impl From<Piece> for Meaning {
    fn from(piece: Piece) -> Self {
        Self::Tile(piece)
    }
}

/// The characters that the user has given a meaning. They override our own letters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Letters(BTreeMap<char, Meaning>);

impl Letters {
    /// Returns the meaning that `symbol` had before, if it had one.
    pub fn give(&mut self, symbol: char, meaning: impl Into<Meaning>) -> Option<Meaning> {
        self.0.insert(symbol, meaning.into())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, symbol: char) -> bool {
        self.0.contains_key(&symbol)
    }

    pub fn piece(&self, symbol: char) -> Option<Piece> {
        match self.0.get(&symbol) {
            Some(&Meaning::Tile(piece)) => Some(piece),
            Some(Meaning::Nothing) => None,
            None => Piece::parse(symbol),
        }
    }

    pub fn given_for(&self, meaning: impl Into<Meaning>) -> String {
        let meaning = meaning.into();
        self.0
            .iter()
            .filter(|&(_, &given)| given == meaning)
            .map(|(symbol, _)| symbol)
            .collect()
    }

    pub(super) fn ignores(&self, symbol: char) -> bool {
        self.0.get(&symbol) == Some(&Meaning::Nothing)
    }

    /// The blank does not count, because it tells nothing about whose letters the others are.
    pub(super) fn names_a_tile(&self) -> bool {
        let mut given = self.0.iter();
        given.any(|(&symbol, &meaning)| symbol != ' ' && meaning != Meaning::Nothing)
    }

    /// Whether the user has said that a blank can be walked on.
    pub(super) fn has_open_blank(&self) -> bool {
        self.piece(' ').is_some_and(|piece| piece != Piece::Wall)
    }

    /// Whether `rows` have a letter for floor. A blank does not count.
    pub(super) fn has_floor_in(&self, rows: &[impl AsRef<str>]) -> bool {
        let mut symbols = rows.iter().flat_map(|row| row.as_ref().chars());
        symbols.any(|symbol| symbol != ' ' && self.piece(symbol) == Some(Piece::Floor))
    }
}
