//! The lines of a plain-text map, rid of what spreadsheets and word processors add to them.

use std::borrow::Cow;

use csv::{ReaderBuilder, StringRecord};
use unicode_normalization::UnicodeNormalization;

use super::Letters;
use crate::text;

pub const DELIMITERS: [char; 3] = ['\t', ',', ';'];

pub struct Line<'a> {
    /// In the file, from 1.
    pub number: usize,
    pub blank_lines_above: usize,
    /// The line, for reading it as a name or a header.
    pub text: Cow<'a, str>,
    /// The line, for reading it as tiles.
    pub row: String,
}

/// Every line, however the lines end.
pub fn in_file(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// The first `most` lines that say something, and how many more there are.
pub fn split<'a>(text: &'a str, letters: &Letters, most: usize) -> (Vec<Line<'a>>, usize) {
    let is_padding = |c: char| {
        is_separator(c, letters) || letters.ignores(c) || text::is_invisible(c) || c == '"'
    };
    let mut lines = Vec::new();
    let mut more = 0;
    let mut blank_lines_above = 0;
    for (number, line) in (1..).zip(in_file(text)) {
        let bare = line.trim_matches(is_padding);
        if bare.is_empty() {
            blank_lines_above += 1;
        } else if is_markup(bare, letters) {
            continue;
        } else if lines.len() == most {
            more += 1;
        } else {
            let text = unquoted(line, letters);
            let row = straighten(&text, letters);
            lines.push(Line {
                number,
                blank_lines_above,
                text,
                row,
            });
            blank_lines_above = 0;
        }
    }
    (lines, more)
}

/// A comment, a Markdown fence, or the `sep=;` with which Excel names a table's delimiter.
fn is_markup(line: &str, letters: &Letters) -> bool {
    let is_fence = line.starts_with("```") || line.trim_end_matches(char::is_alphabetic) == "~~~";
    let is_comment = line.starts_with("//");
    let starts_with_a_tile = line.starts_with(|c| letters.has(c));
    line.starts_with("sep=") || ((is_comment || is_fence) && !starts_with_a_tile)
}

pub fn is_separator(c: char, letters: &Letters) -> bool {
    c.is_whitespace() || (DELIMITERS.contains(&c) && !letters.has(c))
}

/// A line's characters without its separators.
pub fn symbols(line: &str, letters: &Letters) -> impl Iterator<Item = char> + Clone {
    line.chars().filter(|&c| !is_separator(c, letters))
}

/// The first delimiter that is outside quotes. A tab that only indents the line does not count.
pub fn delimiter(line: &str, letters: &Letters) -> Option<char> {
    let mut unquoted = line.trim_start().split('"').step_by(2).flat_map(str::chars);
    unquoted.find(|&c| DELIMITERS.contains(&c) && is_separator(c, letters))
}

/// The cells of a line of a table.
pub fn cells(line: &str, delimiter: char) -> StringRecord {
    let mut format = ReaderBuilder::new();
    let table = format
        .has_headers(false)
        .delimiter(delimiter as u8)
        .from_reader(line.as_bytes());
    table
        .into_records()
        .find_map(Result::ok)
        .unwrap_or_default()
}

/// The line as it would be if no cell of it were quoted.
fn unquoted<'a>(line: &'a str, letters: &Letters) -> Cow<'a, str> {
    let delimiter = delimiter(line, letters);
    let has_quoted_cells = line.starts_with('"') || (line.contains('"') && delimiter.is_some());
    if !has_quoted_cells {
        return line.into();
    }
    let delimiter = delimiter.unwrap_or(',');
    let record = cells(line, delimiter);
    let cells: Vec<&str> = record.iter().collect();
    cells.join(&delimiter.to_string()).into()
}

/// Whether `c` is invisible, or is the mark that turns the character before it into an emoji.
pub fn is_shapeless(c: char) -> bool {
    text::is_invisible(c) || c == '\u{fe0f}'
}

/// Undoes what word processors and spreadsheets do to a row. It turns `…` back into `...` and
/// special spaces into plain ones. It drops quotes, the characters to ignore, and empty cells at the end.
pub fn straighten(line: &str, letters: &Letters) -> String {
    let mut row = String::with_capacity(line.len());
    let is_dropped = |c| c == '"' || is_shapeless(c) || letters.ignores(c);
    for c in line.chars().filter(|&c| !is_dropped(c)) {
        if c.is_ascii() || letters.has(c) {
            row.push(c);
        } else {
            row.extend(std::iter::once(c).nfkc());
        }
    }
    row.truncate(row.trim_end_matches(|c| is_separator(c, letters)).len());
    row
}
