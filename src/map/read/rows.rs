//! Lines of text to rows of tiles: packed, spaced, or out of a spreadsheet.

use unicode_normalization::UnicodeNormalization;

use crate::grid::{Grid, Pos};
use crate::map::{Drawing, MAX_SIDE, MapError, Mark, Warning};
use crate::text;

const DELIMITERS: [char; 3] = ['\t', ',', ';'];
/// More than these would bury the first, and they mostly share one cause.
const MOST_BAD_TILES: usize = 5;

/// Undoes what word processors and spreadsheets do to a row: `...` made `…`, spaces that do not
/// break, quotes round cells, empty cells at the end.
pub fn straighten(line: &str) -> String {
    let mut line: String = if line.is_ascii() { line.to_owned() } else { line.nfkc().collect() };
    line.retain(|c| c != '"' && !text::is_invisible(c));
    line.truncate(line.trim_end_matches(is_separator).len());
    line
}

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(&c)
}

/// A line's characters without its separators.
pub fn symbols(line: &str) -> impl Iterator<Item = char> + Clone {
    line.chars().filter(|&c| !is_separator(c))
}

/// How the tiles of a grid's rows are set apart.
#[derive(Clone, Copy)]
enum Layout {
    /// Not at all. `width` is that of the widest row with tiles side by side.
    Packed {
        width: usize,
    },
    /// By spaces, one tile every `pitch` characters, or unevenly if that is under 2.
    Spaced {
        pitch: usize,
    },
    Delimited,
}

impl Layout {
    /// What most rows do, so that a slip in one row cannot change how the others are read.
    fn of(lines: &[String]) -> Self {
        let telling = || lines.iter().filter(|line| symbols(line).nth(1).is_some());
        let most = |test: fn(&str) -> bool| {
            2 * telling().filter(|line| test(line)).count() > telling().count()
        };
        if most(|line| line.trim_start().contains(DELIMITERS)) {
            Self::Delimited
        } else if most(is_spaced) {
            Self::Spaced {
                pitch: lines.iter().flat_map(|line| gaps(line)).fold(0, greatest_divisor),
            }
        } else {
            let packed = lines.iter().filter(|line| !is_spaced(line));
            Self::Packed { width: packed.map(|line| line.chars().count()).max().unwrap_or(0) }
        }
    }

    /// One character a tile, with `#` wherever the line has a hole.
    fn split(self, line: &str) -> String {
        let solid = |c: char| if c.is_whitespace() { '#' } else { c };
        match self {
            Self::Delimited => {
                let cells = line.split(DELIMITERS).map(str::trim);
                cells.flat_map(|cell| symbols(if cell.is_empty() { "#" } else { cell })).collect()
            }
            Self::Spaced { pitch } if pitch >= 2 => {
                let indent = line.chars().take_while(|c| c.is_whitespace()).count();
                line.chars().skip(indent % pitch).step_by(pitch).map(solid).collect()
            }
            Self::Spaced { .. } => symbols(line).collect(),
            Self::Packed { width } if is_spaced(line) && symbols(line).count() == width => {
                symbols(line).collect()
            }
            Self::Packed { .. } => line.chars().map(solid).collect(),
        }
    }
}

fn is_spaced(line: &str) -> bool {
    line.split_whitespace().all(|word| word.chars().count() == 1)
}

/// The distance from each character of a line to the next one that is not a space.
fn gaps(line: &str) -> impl Iterator<Item = usize> {
    let columns =
        || line.chars().enumerate().filter(|(_, c)| !c.is_whitespace()).map(|(column, _)| column);
    columns().zip(columns().skip(1)).map(|(left, right)| right - left)
}

fn greatest_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_divisor(b, a % b) }
}

/// A row typed alone. The error is the column, from 0, and the character that is no tile.
pub fn read_row(line: &str) -> Result<Vec<Mark>, (usize, char)> {
    let lines = [straighten(line)];
    let layout = match Layout::of(&lines) {
        // Alone, a row cannot show whether a wide gap is a hole or just generous spacing.
        Layout::Spaced { .. } => Layout::Spaced { pitch: 0 },
        layout => layout,
    };
    layout.split(&lines[0]).chars().enumerate().map(|(x, c)| Mark::parse(c).ok_or((x, c))).collect()
}

/// The grid of a plain-text file, from its straightened lines.
pub fn read_plain(lines: &[String], warnings: &mut Vec<Warning>) -> Result<Drawing, Vec<MapError>> {
    let layout = Layout::of(lines);
    let mut rows: Vec<String> = lines.iter().map(|line| layout.split(line)).collect();
    let has = |letters: [char; 2]| rows.iter().any(|row| row.contains(letters));
    if has(['E', 'e']) && !has(['O', 'o']) {
        warnings.extend(translate_dungeon_of_doom(&mut rows));
    }
    read_packed(&rows)
}

/// Rewrites the letters of Dungeon of Doom as ours.
fn translate_dungeon_of_doom(rows: &mut [String]) -> Option<Warning> {
    let (mut count, mut first) = (0, None);
    for (y, row) in (0..).zip(rows) {
        let translate = |(x, c): (i32, char)| match c.to_ascii_uppercase() {
            'E' => 'S',
            'P' => 'J',
            'A' | 'H' | 'L' | 'S' => {
                count += 1;
                first.get_or_insert(Pos::new(x, y));
                'O'
            }
            _ => c,
        };
        *row = (0..).zip(row.chars()).map(translate).collect();
    }
    first.map(|at| Warning::ItemsBecameFloor { count, at })
}

/// Rows of one character a tile, in which a space is wall.
pub fn read_packed(rows: &[String]) -> Result<Drawing, Vec<MapError>> {
    let columns = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    if columns == 0 {
        return Err(vec![MapError::NoRows]);
    }
    if rows.len() > MAX_SIDE || columns > MAX_SIDE {
        return Err(vec![MapError::TooLarge { rows: rows.len(), columns }]);
    }
    let mut errors = Vec::new();
    let mut marks = Vec::new();
    for (y, row) in (0..).zip(rows) {
        let read = |(x, symbol): (i32, char)| {
            Mark::parse(symbol).unwrap_or_else(|| {
                if symbol != ' ' && errors.len() < MOST_BAD_TILES {
                    errors.push(MapError::BadTile { at: Pos::new(x, y), symbol });
                }
                Mark::Wall
            })
        };
        marks.push((0..).zip(row.chars()).map(read).collect::<Vec<_>>());
    }
    if errors.is_empty() { Ok(Grid::from_rows(&marks, Mark::Wall)) } else { Err(errors) }
}
