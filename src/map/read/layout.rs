//! Where the tiles of a line stand: packed, spaced, or in the cells of a table.

use super::Letters;
use super::line::{self, symbols};
use super::tiles::Source;

/// One character a tile, with a space wherever a line has a hole.
///
/// The layout is what most lines do, so that a slip in one cannot change how the others are read.
pub fn split(lines: &[&str], letters: &Letters) -> (Vec<String>, Source) {
    let tiles = |line: &str| symbols(line, letters).count();
    let telling: Vec<&str> = lines.iter().copied().filter(|line| tiles(line) > 1).collect();
    if most(&telling, |line| line::delimiter(line, letters).is_some()) {
        return (lines.iter().map(|line| table_row(line, letters)).collect(), Source::Table);
    }
    let width = lines.iter().map(|line| tiles(line)).max().unwrap_or(0);
    let fullest: Vec<&str> = telling.iter().copied().filter(|line| tiles(line) == width).collect();
    let pitch = pitch_of(lines);
    let rows = if pitch > 1 {
        lines.iter().map(|line| every(pitch, line, 0)).collect()
    } else if letters.has_floor_in(lines) && most(&telling, is_spaced) && most(&fullest, is_spaced)
    {
        // Spaced by hand, unevenly. Only a short line can have holes, and then only an even one shows where.
        let (pitch, margin) =
            (pitch_of(&fullest[..1]), lines.iter().map(|line| indent(line)).min());
        let row = |line: &&str| {
            if tiles(line) < width && pitch > 1 && gaps(line).all(|gap| gap % pitch == 0) {
                every(pitch, line, margin.unwrap_or(0))
            } else {
                symbols(line, letters).collect()
            }
        };
        lines.iter().map(row).collect()
    } else {
        let packed = lines.iter().filter(|line| !is_spaced(line));
        let width = packed.map(|line| line.chars().count()).max();
        let row = |line: &&str| {
            if is_spaced(line) && Some(tiles(line)) == width {
                symbols(line, letters).collect()
            } else {
                every(1, line, 0)
            }
        };
        lines.iter().map(row).collect()
    };
    (rows, Source::Text)
}

/// An empty cell is a space.
pub fn table_row(line: &str, letters: &Letters) -> String {
    let cells = line::cells(line, line::delimiter(line, letters).unwrap_or('\t'));
    let mut row = String::new();
    for cell in cells.iter().map(str::trim) {
        match cell.as_bytes() {
            [] => row.push(' '),
            // A program's table of numbers.
            &[digit @ b'0'..=b'9', b'.', b'0'] => row.push(digit.into()),
            _ => row.extend(symbols(cell, letters)),
        }
    }
    row
}

/// The distance from each character of a line to the next one that is not a space.
pub fn gaps(line: &str) -> impl Iterator<Item = usize> {
    let columns =
        || (0..).zip(line.chars()).filter(|(_, c)| !c.is_whitespace()).map(|(column, _)| column);
    columns().zip(columns().skip(1)).map(|(left, right): (usize, usize)| right - left)
}

fn most(lines: &[&str], test: impl Fn(&str) -> bool) -> bool {
    2 * lines.iter().filter(|line| test(line)).count() > lines.len()
}

fn is_spaced(line: &str) -> bool {
    gaps(line).all(|gap| gap > 1)
}

fn indent(line: &str) -> usize {
    line.chars().take_while(|c| c.is_whitespace()).count()
}

/// The characters from one tile to the next.
fn pitch_of(lines: &[&str]) -> usize {
    lines.iter().flat_map(|line| gaps(line)).fold(0, greatest_divisor)
}

fn greatest_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_divisor(b, a % b) }
}

/// The characters of a line that stand `pitch` apart, beyond `margin`.
fn every(pitch: usize, line: &str, margin: usize) -> String {
    let first = margin + (indent(line) - margin) % pitch;
    line.chars()
        .skip(first)
        .step_by(pitch)
        .map(|c| if c.is_whitespace() { ' ' } else { c })
        .collect()
}
