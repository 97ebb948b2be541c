//! Where the tiles of a line stand: packed, spaced, or in the cells of a table.
//!
//! The *pitch* of a line is the number of characters from one tile to the next. `#OG#` has a pitch
//! of 1, and `# O G #` has a pitch of 2.

use super::Letters;
use super::line::{self, symbols};
use super::tiles::Source;

/// Gives rows with one character for each tile, and a space wherever a line has a hole.
///
/// The layout is the one that most lines have. So a slip in one line cannot change how the other
/// lines are read.
pub fn split(lines: &[&str], letters: &Letters) -> (Vec<String>, Source) {
    let count_tiles = |line: &str| symbols(line, letters).count();
    // A line of one tile shows no layout.
    let long_lines: Vec<&str> = lines
        .iter()
        .copied()
        .filter(|line| count_tiles(line) > 1)
        .collect();
    if most(&long_lines, |line| line::delimiter(line, letters).is_some()) {
        let rows = lines.iter().map(|line| table_row(line, letters)).collect();
        return (rows, Source::Table);
    }
    let width = lines
        .iter()
        .map(|line| count_tiles(line))
        .max()
        .unwrap_or(0);
    let full_lines: Vec<&str> = long_lines
        .iter()
        .copied()
        .filter(|line| count_tiles(line) == width)
        .collect();
    let is_mostly_spaced = most(&long_lines, is_spaced) && most(&full_lines, is_spaced);
    let pitch = pitch_of(lines);
    let rows = if pitch > 1 {
        lines
            .iter()
            .map(|line| tiles_at_pitch(line, pitch, 0))
            .collect()
    } else if is_mostly_spaced && letters.has_floor_in(lines) {
        unevenly_spaced_rows(lines, full_lines[0], letters)
    } else {
        packed_rows(lines, letters)
    };
    (rows, Source::Text)
}

/// Rows that were spaced by hand. Only a short line can have holes, and only an evenly spaced line
/// shows where they are.
fn unevenly_spaced_rows(lines: &[&str], full_line: &str, letters: &Letters) -> Vec<String> {
    let width = symbols(full_line, letters).count();
    let pitch = pitch_of(&[full_line]);
    let margin = lines.iter().map(|line| indent(line)).min().unwrap_or(0);
    let mut rows = Vec::new();
    for line in lines {
        let is_short = symbols(line, letters).count() < width;
        let is_even = pitch > 1 && gaps(line).iter().all(|gap| gap % pitch == 0);
        if is_short && is_even {
            rows.push(tiles_at_pitch(line, pitch, margin));
        } else {
            rows.push(symbols(line, letters).collect());
        }
    }
    rows
}

/// Here a space is a hole, except in a spaced line that has as many tiles as the packed lines.
fn packed_rows(lines: &[&str], letters: &Letters) -> Vec<String> {
    let packed_lines = lines.iter().filter(|line| !is_spaced(line));
    let width = packed_lines
        .map(|line| line.trim_end().chars().count())
        .max();
    let mut rows = Vec::new();
    for line in lines {
        if is_spaced(line) && Some(symbols(line, letters).count()) == width {
            rows.push(symbols(line, letters).collect());
        } else {
            rows.push(tiles_at_pitch(line, 1, 0));
        }
    }
    rows
}

/// An empty cell becomes a space.
pub fn table_row(line: &str, letters: &Letters) -> String {
    let cells = line::cells(line, line::delimiter(line, letters).unwrap_or('\t'));
    let mut row = String::new();
    for cell in cells.iter().map(str::trim) {
        match cell.as_bytes() {
            [] => row.push(' '),
            // A program may write the number 1 as `1.0`.
            &[digit @ b'0'..=b'9', b'.', b'0'] => row.push(digit.into()),
            _ => row.extend(symbols(cell, letters)),
        }
    }
    row
}

/// The distance from each character of a line to the next one, leaving out the spaces.
pub fn gaps(line: &str) -> Vec<usize> {
    let mut columns = Vec::new();
    for (column, c) in line.chars().enumerate() {
        if !c.is_whitespace() {
            columns.push(column);
        }
    }
    columns.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

/// Whether more than half of the lines pass `test`.
fn most(lines: &[&str], test: impl Fn(&str) -> bool) -> bool {
    2 * lines.iter().filter(|line| test(line)).count() > lines.len()
}

fn is_spaced(line: &str) -> bool {
    gaps(line).iter().all(|&gap| gap > 1)
}

fn indent(line: &str) -> usize {
    line.chars().take_while(|c| c.is_whitespace()).count()
}

/// The largest pitch that fits all the lines.
fn pitch_of(lines: &[&str]) -> usize {
    lines
        .iter()
        .flat_map(|line| gaps(line))
        .fold(0, greatest_divisor)
}

fn greatest_divisor(a: usize, b: usize) -> usize {
    if b == 0 {
        a
    } else {
        greatest_divisor(b, a % b)
    }
}

/// The characters of a line that stand `pitch` apart, after the first `margin` characters.
fn tiles_at_pitch(line: &str, pitch: usize, margin: usize) -> String {
    let first = margin + (indent(line) - margin) % pitch;
    let tiles = line.chars().skip(first).step_by(pitch);
    tiles
        .map(|c| if c.is_whitespace() { ' ' } else { c })
        .collect()
}
