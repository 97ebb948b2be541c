//! Plain-text maps: tells the grid from the text round it.

use super::header::{self, is_header};
use super::line::{self, Line, symbols};
use super::{Letters, layout, tiles};
use crate::map::{MAX_SIDE, MapError, Mark, UncheckedMap, Warning};

/// A file with more lines of text than this at either end is not a map with a header.
const MOST_TEXT_LINES: usize = 20;

/// Reads a whole plain-text map. `fallback_name` serves if it states none.
pub fn read(text: &str, fallback_name: &str, letters: &Letters) -> UncheckedMap {
    let (mut lines, more_lines) = line::split(text, letters, MAX_SIDE + 2 * MOST_TEXT_LINES + 2);
    let annotated: Vec<usize> = lines
        .iter_mut()
        .filter_map(|line| cut_note(line, letters).then_some(line.number))
        .collect();
    let (mut others, mut candidates): (Vec<&Line>, Vec<&Line>) =
        lines.iter().partition(|line| is_header(line));
    let heading =
        candidates.iter().take(MOST_TEXT_LINES).position(|line| is_column_heading(line, letters));
    let heading = heading.map(|place| candidates.remove(place));

    let is_title = |&at: &usize| {
        let (line, below) = (candidates[at], candidates.get(at + 1).copied());
        is_text(line, below, letters)
            || below.is_some_and(|below| stands_apart(line, below, letters))
    };
    let top = (0..candidates.len().min(MOST_TEXT_LINES)).take_while(is_title).count();
    others.extend(candidates.drain(..top));
    let is_note = |&at: &usize| is_text(candidates[at], Some(candidates[at - 1]), letters);
    let notes = (1..candidates.len()).rev().take(MOST_TEXT_LINES).take_while(is_note).count();
    others.extend(candidates.drain(candidates.len() - notes..));
    others.sort_by_key(|line| line.number);
    let grid = candidates;

    let mut map = header::read(&others, grid.first().map_or(usize::MAX, |line| line.number));
    if map.name.is_empty() {
        fallback_name.clone_into(&mut map.name);
    }
    map.warnings.extend(annotated.first().map(|&line| Warning::IgnoredNote { line }));
    map.warnings.extend(second_grid(&grid));
    let mut rows: Vec<&str> = grid.iter().map(|line| line.row.as_str()).collect();
    if heading.is_some() {
        drop_row_numbers(&mut rows);
    }
    let (rows, source) = layout::split(&rows, letters);
    tiles::read(&mut map, &rows, letters, source);
    if let Some(MapError::TooLarge { rows, .. }) = map.errors.last_mut() {
        *rows += more_lines;
    }
    map
}

/// One of ours or the user's, or the exit or the player of Dungeon of Doom.
fn is_tile(c: char, letters: &Letters) -> bool {
    letters.mark(c).is_some() || matches!(c, 'E' | 'e' | 'P' | 'p')
}

fn is_all_wall(line: &Line, letters: &Letters) -> bool {
    symbols(&line.row, letters).all(|c| letters.mark(c) == Some(Mark::Wall))
}

/// `neighbour` is the line next to it, on the side of the grid.
fn is_text(line: &Line, neighbour: Option<&Line>, letters: &Letters) -> bool {
    let has_other_symbols = || symbols(&line.row, letters).any(|c| !is_tile(c, letters));
    has_word(&line.row, letters)
        || neighbour.is_some_and(|row| {
            has_other_symbols() && (is_rule(line, row) || !lines_up(line, row, letters))
        })
}

/// A word has a capital and then small letters, or two different letters that are not tiles.
fn has_word(text: &str, letters: &Letters) -> bool {
    let runs = text.split(|c: char| !c.is_alphabetic() && !is_tile(c, letters));
    let mut words = runs.map(|run| run.trim_end_matches(['.', '?']));
    words.any(|word| {
        let is_capitalised = word.starts_with(char::is_uppercase)
            && word.chars().nth(1).is_some()
            && word.chars().skip(1).all(|c| c.is_lowercase() && !letters.has(c));
        let mut others = word.chars().filter(|&c| !is_tile(c, letters));
        word.chars().all(char::is_alphabetic)
            && (is_capitalised || others.next().is_some_and(|first| others.any(|c| c != first)))
    })
}

/// Takes off the words that follow a row with a wall in it, and returns whether there were any.
fn cut_note(line: &mut Line, letters: &Letters) -> bool {
    const LEAST_TILES: usize = 5;
    let is_separator = |c| line::is_separator(c, letters);
    let Some(other) = line.row.find(|c| !is_separator(c) && !is_tile(c, letters)) else {
        return false;
    };
    let tiles =
        line.row[..other].trim_end_matches(|c| !is_separator(c)).trim_end_matches(is_separator);
    let has_note = symbols(tiles, letters).count() >= LEAST_TILES
        && tiles.contains(|c| letters.mark(c) == Some(Mark::Wall))
        && has_word(&line.row[tiles.len()..], letters);
    if has_note {
        line.row.truncate(tiles.len());
    }
    has_note
}

/// An underline, as against a wall that `row` has too.
fn is_rule(line: &Line, row: &Line) -> bool {
    let is_all = |c: char| line.row.chars().all(|other| other == c) && !row.row.contains(c);
    is_all('=') || is_all('-') && !row.row.contains('|')
}

/// Whether a line could be the next row: it has a `#`, or is as wide as `row`.
fn lines_up(line: &Line, row: &Line, letters: &Letters) -> bool {
    let widths = |line: &Line| (line.row.chars().count(), symbols(&line.row, letters).count());
    let (ours, theirs) = (widths(line), widths(row));
    line.row.contains('#') && !line.row.contains('=') || ours.0 == theirs.0 || ours.1 == theirs.1
}

/// A title made of tiles, such as `BOSS`, is told by the header, the gap or the wall under it.
fn stands_apart(line: &Line, below: &Line, letters: &Letters) -> bool {
    let is_made_of = |test: fn(char) -> bool| symbols(&line.row, letters).all(test);
    let is_packed =
        line.row.split(|c| line::is_separator(c, letters)).any(|run| run.chars().nth(1).is_some());
    let (gap, differs) = (below.number - line.number - 1, !lines_up(line, below, letters));
    let is_over_gap = gap > below.blank_lines_above || gap > 0 && differs;
    is_packed
        && !is_all_wall(line, letters)
        && (is_made_of(char::is_alphabetic) && is_over_gap
            || is_made_of(char::is_alphanumeric) && differs && is_all_wall(below, letters))
}

/// A spreadsheet's `A,B,C` or `1,2,3`.
fn is_column_heading(line: &Line, letters: &Letters) -> bool {
    let cells = line.row.split(|c| line::is_separator(c, letters)).filter(|cell| !cell.is_empty());
    let number = |cell: &str| {
        let letter =
            |sum: u32, c: char| sum.checked_mul(26)?.checked_add(c.to_digit(36)?.checked_sub(9)?);
        cell.parse().ok().or_else(|| cell.chars().try_fold(0, letter))
    };
    let counts_from =
        |first: u32| cells.clone().zip(first..).all(|(cell, place)| number(cell) == Some(place));
    cells.clone().nth(2).is_some()
        && (counts_from(0) || counts_from(1))
        && !symbols(&line.row, letters).all(|c| letters.has(c))
}

/// Under column headings, a first column that counts the rows is no part of the grid.
fn drop_row_numbers(rows: &mut [&str]) {
    let cells: Vec<_> =
        rows.iter().filter_map(|row| row.trim_start().split_once([',', ';', '\t', ' '])).collect();
    let numbers: Vec<usize> = cells.iter().filter_map(|(first, _)| first.parse().ok()).collect();
    if numbers.len() == rows.len()
        && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
    {
        rows.iter_mut().zip(cells).for_each(|(row, (_, rest))| *row = rest);
    }
}

/// A gap between two rows, unless the whole file is double-spaced.
fn second_grid(grid: &[&Line]) -> Option<Warning> {
    let usual = grid.iter().skip(1).map(|line| line.blank_lines_above).min()?;
    let (row, line) =
        grid.iter().enumerate().skip(1).find(|(_, line)| line.blank_lines_above > usual)?;
    Some(Warning::SeveralGrids { row: row + 1, line: line.number })
}
