//! What the characters of someone else's map stand for.

use std::collections::BTreeMap;

use crate::map::Mark;

/// The characters that the user has given a meaning. They override our own letters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Letters(BTreeMap<char, Mark>);

impl Letters {
    /// Returns the meaning that `symbol` had before, if it had one.
    pub fn give(&mut self, symbol: char, mark: Mark) -> Option<Mark> {
        self.0.insert(symbol, mark)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, symbol: char) -> bool {
        self.0.contains_key(&symbol)
    }

    pub fn mark(&self, symbol: char) -> Option<Mark> {
        self.0.get(&symbol).copied().or_else(|| Mark::parse(symbol))
    }

    pub fn given_for(&self, mark: Mark) -> String {
        self.0
            .iter()
            .filter(|&(_, &given)| given == mark)
            .map(|(symbol, _)| symbol)
            .collect()
    }

    /// Whether `rows` have a letter for floor. A blank does not count.
    pub(super) fn has_floor_in(&self, rows: &[impl AsRef<str>]) -> bool {
        let mut symbols = rows.iter().flat_map(|row| row.as_ref().chars());
        symbols.any(|symbol| symbol != ' ' && self.mark(symbol) == Some(Mark::Floor))
    }
}
