//! What a file leaves in doubt, and only its owner can say: what its characters stand for.

use crate::grid::Grid;

#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    /// The grid, as the file has it.
    pub cells: Grid<char>,
    /// The characters to ask about.
    pub symbols: Vec<char>,
}

impl Doubt {
    pub(super) fn new(cells: &Grid<char>, is_in_doubt: impl Fn(char) -> bool) -> Self {
        let mut doubt = Self {
            cells: cells.clone(),
            symbols: Vec::new(),
        };
        doubt.symbols = doubt.all_symbols();
        doubt.symbols.retain(|&symbol| is_in_doubt(symbol));
        doubt
    }

    /// Every character of the grid, in the order in which they first appear.
    pub fn all_symbols(&self) -> Vec<char> {
        let mut symbols = Vec::new();
        for symbol in self.cells.values() {
            if !symbols.contains(&symbol) {
                symbols.push(symbol);
            }
        }
        symbols
    }

    pub fn count(&self, symbol: char) -> usize {
        self.cells.values().filter(|&other| other == symbol).count()
    }
}
