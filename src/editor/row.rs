//! A row as it was typed, and the column of each of its tiles.
//!
//! A file shows its spacing all at once. Here each row has only those before it to go by.

use crate::map::Mark;
use crate::map::read::{self, Letters};

/// One character a tile, and spaces. It has at least one tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedRow {
    text: String,
    /// From a spreadsheet, so that each space is a cell.
    is_table: bool,
}

/// What the rows so far have shown of how their author types.
#[derive(Clone, Copy, Default)]
pub struct Habits {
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
    pub marks: Vec<Option<Mark>>,
    /// How many columns it begins to the left of the earlier rows.
    pub overhang: usize,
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
        let counted = row.text.chars().filter(|&c| c != ' ' || !row.is_spaced());
        match (1..).zip(counted).find(|&(_, c)| c != ' ' && Mark::parse(c).is_none()) {
            Some(bad_tile) => Err(bad_tile),
            None => Ok((row.tiles().count() > 0).then_some(row)),
        }
    }

    pub fn tiles(&self) -> impl Iterator<Item = Mark> {
        self.text.chars().filter_map(Mark::parse)
    }

    fn is_spaced(&self) -> bool {
        !self.is_table && read::gaps(&self.text).min() > Some(1)
    }

    /// Lays it out under a drawing that is `width` wide.
    pub fn cells(&self, habits: &mut Habits, width: usize) -> Cells {
        let (tiles, bare) = (self.tiles().count(), self.text.trim_start());
        let (narrowest, widest) =
            (read::gaps(bare).min().unwrap_or(1), read::gaps(bare).max().unwrap_or(1));
        let has_floor = self.tiles().any(|mark| mark == Mark::Floor);
        let fills = |pitch: usize| self.text.len().div_ceil(pitch) == width;
        // The characters from one tile to the next, or nothing if no space in the row is a hole.
        let pitch = match narrowest {
            _ if !self.is_spaced() => Some(1),
            _ if tiles == width => None,
            _ if habits.is_packed => (widest > 2 || !has_floor || fills(1)).then_some(1),
            3.. if fills(1) => Some(1),
            _ if read::gaps(bare).all(|gap| gap % 2 == 0) && (narrowest == 2 || fills(2)) => {
                Some(2)
            }
            _ if widest <= 3 && narrowest == 2 || widest == narrowest && tiles > 3 => None,
            _ => Some(1),
        };
        if pitch == Some(1) && (tiles > 1 || habits.margin.is_none()) {
            habits.is_packed |= !self.is_table && tiles > 1;
            return Cells { marks: self.text.chars().map(Mark::parse).collect(), overhang: 0 };
        }
        let (indent, step) = (self.text.len() - bare.len(), pitch.unwrap_or(narrowest).max(2));
        let margin = habits.margin.unwrap_or(indent);
        habits.margin = Some(margin.min(indent));
        let mut marks = vec![None; indent.saturating_sub(margin) / step];
        let cells = bare.chars().step_by(pitch.unwrap_or(1)).map(Mark::parse);
        marks.extend(cells.filter(|mark| pitch.is_some() || mark.is_some()));
        Cells { marks, overhang: margin.saturating_sub(indent) / step }
    }
}
