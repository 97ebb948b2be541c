//! Plain-text maps: tells the grid from the text round it.

use std::collections::BTreeMap;

use super::header::{self, is_header};
use super::line::{self, Line, symbols};
use super::{Letters, blanks, layout, tiles};
use crate::map::{MAX_SIDE, MapError, Piece, UncheckedMap, Warning};

/// A file with more lines of text than this at either end is not a map with a header.
const MOST_TEXT_LINES: usize = 20;

/// Reads a whole plain-text map. `fallback_name` serves if it states none.
pub fn read(text: &str, fallback_name: &str, letters: &Letters) -> UncheckedMap {
    let (mut lines, more_lines) = line::split(text, letters, MAX_SIDE + 2 * MOST_TEXT_LINES + 2);
    let mut first_note = None;
    for line in &mut lines {
        if cut_note(line, letters) && first_note.is_none() {
            first_note = Some(line.number);
        }
    }
    let Sorted {
        grid,
        others,
        has_column_heading,
    } = sort_lines(&lines, letters);
    let wordy_end = [grid.first(), grid.last()]
        .into_iter()
        .flatten()
        .find(|line| has_word(&line.row, letters));

    let first_row = grid.first().map_or(usize::MAX, |line| line.number);
    let mut map = header::read(&others, first_row);
    if map.name.is_empty() {
        map.name = fallback_name.to_owned();
    }
    if let Some(line) = first_note {
        map.warnings.push(Warning::IgnoredNote { line });
    }
    map.errors.extend(row_moved_by_ignoring(&grid, letters));
    let all_rows: Vec<String> = if letters.has_open_blank() {
        blanks::rows_with_all_blanks(text, &grid, letters)
    } else {
        grid.iter().map(|line| line.row.clone()).collect()
    };
    // A row of blanks that is ground is no gap.
    if all_rows.len() == grid.len() {
        map.warnings.extend(second_grid(&grid));
    }

    let mut rows: Vec<&str> = all_rows.iter().map(String::as_str).collect();
    if has_column_heading && let Some(unnumbered) = without_row_numbers(&rows) {
        rows = unnumbered;
    }
    let (rows, source) = layout::split(&rows, letters);
    tiles::read(&mut map, &rows, letters, source);
    if let (Some(line), Some(_)) = (wordy_end, &map.doubt) {
        map.warnings.push(Warning::MaybeText { line: line.number });
    }
    if let Some(MapError::TooLarge { rows, .. }) = map.errors.last_mut() {
        *rows += more_lines;
    }
    map
}

/// A character that stands on a tile, such as a monster, cannot be dropped: the rest of its row would move.
///
/// Brackets are in every row, and leave the rows even. A monster is in only some, or leaves even rows uneven.
fn row_moved_by_ignoring(grid: &[&Line], letters: &Letters) -> Option<MapError> {
    let dropped =
        |line: &Line| -> Vec<char> { line.text.chars().filter(|&c| letters.ignores(c)).collect() };
    let widest = grid.iter().map(|line| width_of(line)).max()?;
    let is_in_every_row = |symbol: char| grid.iter().all(|line| line.text.contains(symbol));
    let full_width = |line: &Line| width_of(line) + dropped(line).len();
    let were_even = grid
        .iter()
        .all(|line| full_width(line) == full_width(grid[0]));
    for (row, line) in (1..).zip(grid) {
        if width_of(line) < widest
            && let Some(symbol) = dropped(line)
                .into_iter()
                .find(|&symbol| were_even || !is_in_every_row(symbol))
        {
            return Some(MapError::IgnoredTile { row, symbol });
        }
    }
    None
}

struct Sorted<'a> {
    grid: Vec<&'a Line<'a>>,
    /// Headers, titles and other text, in the order of the file.
    others: Vec<&'a Line<'a>>,
    has_column_heading: bool,
}

/// Takes away the headers, a spreadsheet's column heading, and the text above and below the grid.
fn sort_lines<'a>(lines: &'a [Line<'a>], letters: &Letters) -> Sorted<'a> {
    let (mut others, mut grid): (Vec<&Line>, Vec<&Line>) =
        lines.iter().partition(|line| is_header(line));
    let heading = grid
        .iter()
        .take(MOST_TEXT_LINES)
        .position(|line| is_column_heading(line, letters));
    if let Some(index) = heading {
        grid.remove(index);
    }
    let width = usual_width(&grid, letters);
    let is_text = |line: &Line, row: &Line| {
        !continues_grid(line, row, width, letters) && looks_like_text(line, row, letters)
    };
    for _ in 0..MOST_TEXT_LINES {
        let is_title = match grid[..] {
            [] => false,
            [only] => has_word(&only.row, letters),
            [first, below, ..] => {
                is_text(first, below)
                    || stands_apart(first, below, letters)
                    || is_size(first, &grid, letters)
            }
        };
        if is_title {
            others.push(grid.remove(0));
        }
    }
    for _ in 0..MOST_TEXT_LINES {
        if let [.., above, last] = grid[..]
            && is_text(last, above)
        {
            others.push(last);
            grid.pop();
        }
    }
    others.sort_by_key(|line| line.number);
    Sorted {
        grid,
        others,
        has_column_heading: heading.is_some(),
    }
}

/// One of ours or the user's, or the exit or the player of Dungeon of Doom.
fn is_tile(c: char, letters: &Letters) -> bool {
    letters.piece(c).is_some() || matches!(c, 'E' | 'e' | 'P' | 'p')
}

fn is_all_wall(line: &Line, letters: &Letters) -> bool {
    symbols(&line.row, letters).all(|c| letters.piece(c) == Some(Piece::Wall))
}

fn width_of(line: &Line) -> usize {
    line.row.chars().count()
}

/// The commonest width among the lines that have no word.
fn usual_width(lines: &[&Line], letters: &Letters) -> Option<usize> {
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    for line in lines.iter().filter(|line| !has_word(&line.row, letters)) {
        *counts.entry(width_of(line)).or_default() += 1;
    }
    let (width, _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    Some(width)
}

/// A line that touches the grid and has its width is a row, whatever its letters spell.
fn continues_grid(line: &Line, row: &Line, width: Option<usize>, letters: &Letters) -> bool {
    let is_beside_grid = line.number.abs_diff(row.number) == 1
        && (Some(width_of(row)) == width || !has_word(&row.row, letters));
    let has_same_layout = line::delimiter(&line.row, letters) == line::delimiter(&row.row, letters);
    is_beside_grid && Some(width_of(line)) == width && has_same_layout && !is_underline(line, row)
}

/// `row` is the line next to `line`, on the side of the grid.
fn looks_like_text(line: &Line, row: &Line, letters: &Letters) -> bool {
    if has_word(&line.row, letters) {
        return true;
    }
    let has_other_symbols = symbols(&line.row, letters).any(|c| !is_tile(c, letters));
    has_other_symbols && (is_underline(line, row) || !lines_up(line, row, letters))
}

fn has_word(text: &str, letters: &Letters) -> bool {
    let mut runs = text.split(|c: char| !c.is_alphabetic() && !is_tile(c, letters));
    runs.any(|run| is_word(run.trim_end_matches(['.', '?']), letters))
}

/// A word has a capital and then small letters, or two different letters that are not tiles.
fn is_word(run: &str, letters: &Letters) -> bool {
    if !run.chars().all(char::is_alphabetic) {
        return false;
    }
    let is_capitalised = run.starts_with(char::is_uppercase)
        && run.chars().count() > 1
        && run
            .chars()
            .skip(1)
            .all(|c| c.is_lowercase() && !letters.has(c));
    let strangers: Vec<char> = run.chars().filter(|&c| !is_tile(c, letters)).collect();
    is_capitalised || strangers.iter().any(|&c| c != strangers[0])
}

/// Takes off the words that follow a row with a wall in it, and returns whether there were any.
fn cut_note(line: &mut Line, letters: &Letters) -> bool {
    const LEAST_TILES: usize = 5;
    let is_separator = |c| line::is_separator(c, letters);
    let Some(other) = line.row.find(|c| !is_separator(c) && !is_tile(c, letters)) else {
        return false;
    };
    let before_its_word = line.row[..other].trim_end_matches(|c| !is_separator(c));
    let tiles = before_its_word.trim_end_matches(is_separator);
    let has_note = symbols(tiles, letters).count() >= LEAST_TILES
        && tiles.contains(|c| letters.piece(c) == Some(Piece::Wall))
        && has_word(&line.row[tiles.len()..], letters);
    if has_note {
        line.row.truncate(tiles.len());
    }
    has_note
}

/// A line of `=` or `-` is an underline, unless `row` shows that the walls are drawn with it.
fn is_underline(line: &Line, row: &Line) -> bool {
    let is_all = |c: char| line.row.chars().all(|other| other == c) && !row.row.contains(c);
    is_all('=') || (is_all('-') && !row.row.contains('|'))
}

/// Whether a line could be the next row: it has a `#`, or is as wide as `row`.
fn lines_up(line: &Line, row: &Line, letters: &Letters) -> bool {
    let has_wall = line.row.contains('#') && !line.row.contains('=');
    let has_same_length = width_of(line) == width_of(row);
    let has_same_tiles = symbols(&line.row, letters).count() == symbols(&row.row, letters).count();
    has_wall || has_same_length || has_same_tiles
}

/// What stands between the spaces and the delimiters of a line.
fn pieces<'a>(line: &'a Line, letters: &Letters) -> Vec<&'a str> {
    line.row
        .split(|c| line::is_separator(c, letters))
        .filter(|piece| !piece.is_empty())
        .collect()
}

/// Finds a title that is made of tile letters, such as `BOSS`, by what lies under it: a header,
/// a gap, or a solid wall of another width.
fn stands_apart(line: &Line, below: &Line, letters: &Letters) -> bool {
    let is_packed = pieces(line, letters)
        .iter()
        .any(|piece| piece.chars().count() > 1);
    if !is_packed || is_all_wall(line, letters) {
        return false;
    }
    let lines_between = below.number - line.number - 1;
    let has_other_width = !lines_up(line, below, letters);
    let is_over_header = lines_between > below.blank_lines_above;
    let is_over_gap = lines_between > 0 && has_other_width;
    let is_over_wall = has_other_width && is_all_wall(below, letters);
    let is_letters = symbols(&line.row, letters).all(char::is_alphabetic);
    let is_letters_and_digits = symbols(&line.row, letters).all(char::is_alphanumeric);
    (is_letters && (is_over_header || is_over_gap)) || (is_letters_and_digits && is_over_wall)
}

/// One or two numbers, on a line that is shorter than most of the lines of `grid`.
fn is_size(line: &Line, grid: &[&Line], letters: &Letters) -> bool {
    let is_side = |word: &str| {
        !word.starts_with(['0', '+']) && word.parse().is_ok_and(|side: usize| side <= MAX_SIDE)
    };
    let words = pieces(line, letters);
    if words.len() > 2 || !words.iter().all(|word| is_side(word)) {
        return false;
    }
    let length = |line: &Line| symbols(&line.row, letters).count();
    let longer_lines = grid.iter().filter(|other| length(other) > length(line));
    2 * longer_lines.count() > grid.len()
}

/// A spreadsheet's `A,B,C` or `1,2,3`.
fn is_column_heading(line: &Line, letters: &Letters) -> bool {
    let cells = pieces(line, letters);
    let counts_from = |first: u32| {
        (first..)
            .zip(&cells)
            .all(|(number, cell)| column_number(cell) == Some(number))
    };
    let is_all_tiles = symbols(&line.row, letters).all(|c| letters.has(c));
    cells.len() >= 3 && (counts_from(0) || counts_from(1)) && !is_all_tiles
}

/// The number of a column that is named by digits, or by letters: `A` is 1, and `AA` is 27.
fn column_number(name: &str) -> Option<u32> {
    if let Ok(number) = name.parse() {
        return Some(number);
    }
    let mut number: u32 = 0;
    for letter in name.chars() {
        // In base 36, `A` is the digit 10.
        let value = letter.to_digit(36)?.checked_sub(9)?;
        number = number.checked_mul(26)?.checked_add(value)?;
    }
    Some(number)
}

/// The rows without their first column, if that column only counts them.
fn without_row_numbers<'a>(rows: &[&'a str]) -> Option<Vec<&'a str>> {
    let mut numbers: Vec<usize> = Vec::new();
    let mut rests = Vec::new();
    for row in rows {
        let (first, rest) = row.trim_start().split_once([',', ';', '\t', ' '])?;
        numbers.push(first.parse().ok()?);
        rests.push(rest);
    }
    let counts_up = numbers
        .windows(2)
        .all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    counts_up.then_some(rests)
}

/// Warns of a gap between two rows, unless the whole file is double-spaced.
fn second_grid(grid: &[&Line]) -> Option<Warning> {
    let usual_gap = grid
        .iter()
        .skip(1)
        .map(|line| line.blank_lines_above)
        .min()?;
    for (index, line) in grid.iter().enumerate().skip(1) {
        if line.blank_lines_above > usual_gap {
            return Some(Warning::SeveralGrids {
                row: index + 1,
                line: line.number,
            });
        }
    }
    None
}
