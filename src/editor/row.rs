//! A row as it was typed, and the column of each of its tiles.
//!
//! A file shows its spacing all at once. Here each row has only those before it to go by.

use crate::map::Piece;
use crate::map::read::{self, Letters};

/// One character a tile, and spaces. It has at least one tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedRow {
    text: String,
    /// From a spreadsheet, so that each space is a cell.
    is_table: bool,
}

/// How the user has typed the rows so far.
#[derive(Clone, Copy, Default)]
pub struct Habits {
    /// Whether some row had no spaces between its tiles.
    is_packed: bool,
    /// The least indentation of a row with spaces between its tiles.
    margin: Option<usize>,
}

impl Habits {
    pub fn forget_margin(&mut self) {
        self.margin = None;
    }
}

/// A row's cells, some of them blank.
pub struct Cells {
    pub pieces: Vec<Option<Piece>>,
    /// How many columns it begins to the left of the earlier rows.
    pub overhang: usize,
}

/// What the spaces in a row mean.
#[derive(Clone, Copy, PartialEq)]
enum Spacing {
    /// `# G#`: each space is a blank tile.
    Packed,
    /// `#   G #`: there is a tile at every second character, and it may be blank.
    EverySecond,
    /// `#  O G   #`: the spaces only separate the tiles.
    Loose,
}

impl TypedRow {
    /// Nothing if the line has no tiles. The error is a column, from 1, and the character that is no tile.
    pub fn parse(line: &str) -> Result<Option<Self>, (usize, char)> {
        let letters = &Letters::default();
        let line = read::straighten(line, letters);
        let is_table = line.trim_start().contains(read::DELIMITERS);
        let text = if is_table {
            read::table_row(&line, letters)
        } else {
            line.replace(char::is_whitespace, " ")
        };
        let row = Self { text, is_table };
        let is_spaced = row.is_spaced();
        let columns = row.text.chars().filter(|&c| c != ' ' || !is_spaced);
        for (column, symbol) in (1..).zip(columns) {
            if symbol != ' ' && Piece::parse(symbol).is_none() {
                return Err((column, symbol));
            }
        }
        Ok(if row.tiles().is_empty() {
            None
        } else {
            Some(row)
        })
    }

    pub fn tiles(&self) -> Vec<Piece> {
        self.text.chars().filter_map(Piece::parse).collect()
    }

    fn is_spaced(&self) -> bool {
        let narrowest_gap = read::gaps(&self.text).into_iter().min();
        !self.is_table && narrowest_gap.is_some_and(|gap| gap > 1)
    }

    /// Chooses the reading that best fits the drawing so far, which is `width` tiles wide.
    fn spacing(&self, habits: Habits, width: usize) -> Spacing {
        if !self.is_spaced() {
            return Spacing::Packed;
        }
        let tiles = self.tiles();
        if tiles.len() == width {
            return Spacing::Loose;
        }
        let gaps = read::gaps(&self.text);
        let narrowest = gaps.iter().copied().min().unwrap_or(1);
        let widest = gaps.iter().copied().max().unwrap_or(1);
        let fits_if_packed = self.text.len() == width;
        if habits.is_packed {
            let has_holes = widest > 2 || !tiles.contains(&Piece::Floor) || fits_if_packed;
            return if has_holes {
                Spacing::Packed
            } else {
                Spacing::Loose
            };
        }
        let fits_at_every_second = self.text.len().div_ceil(2) == width;
        let has_even_gaps = gaps.iter().all(|gap| gap % 2 == 0);
        let has_a_stray_space = narrowest == 2 && widest <= 3;
        let is_widely_spaced = narrowest == widest && tiles.len() > 3;
        if narrowest >= 3 && fits_if_packed {
            Spacing::Packed
        } else if has_even_gaps && (narrowest == 2 || fits_at_every_second) {
            Spacing::EverySecond
        } else if has_a_stray_space || is_widely_spaced {
            Spacing::Loose
        } else {
            Spacing::Packed
        }
    }

    /// Lays the row out under a drawing that is `width` tiles wide, and updates `habits`.
    pub fn cells(&self, habits: &mut Habits, width: usize) -> Cells {
        let spacing = self.spacing(*habits, width);
        let has_several_tiles = self.tiles().len() > 1;
        // A single tile under spaced rows is indented as they are.
        if spacing == Spacing::Packed && (has_several_tiles || habits.margin.is_none()) {
            if has_several_tiles && !self.is_table {
                habits.is_packed = true;
            }
            return Cells {
                pieces: self.text.chars().map(Piece::parse).collect(),
                overhang: 0,
            };
        }
        let bare = self.text.trim_start();
        let indent = self.text.len() - bare.len();
        let margin = habits.margin.unwrap_or(indent);
        habits.margin = Some(margin.min(indent));
        let characters_per_tile = match spacing {
            Spacing::Packed | Spacing::EverySecond => 2,
            Spacing::Loose => read::gaps(bare).into_iter().min().unwrap_or(2),
        };
        let mut pieces = vec![None; indent.saturating_sub(margin) / characters_per_tile];
        match spacing {
            Spacing::Packed | Spacing::EverySecond => {
                pieces.extend(bare.chars().step_by(2).map(Piece::parse))
            }
            Spacing::Loose => pieces.extend(self.tiles().into_iter().map(Some)),
        }
        Cells {
            pieces,
            overhang: margin.saturating_sub(indent) / characters_per_tile,
        }
    }
}
