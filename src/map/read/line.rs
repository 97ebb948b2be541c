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
    /// As words, for a name.
    pub text: Cow<'a, str>,
    /// As tiles.
    pub row: String,
}

/// The first `most` lines that say something, and how many more there are.
pub fn split<'a>(text: &'a str, letters: &Letters, most: usize) -> (Vec<Line<'a>>, usize) {
    let is_padding = |c: char| is_separator(c, letters) || text::is_invisible(c) || c == '"';
    let (mut lines, mut more, mut blanks) = (Vec::new(), 0, 0);
    for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
        match line.trim_matches(is_padding) {
            "" => blanks += 1,
            bare if is_markup(bare, letters) => {}
            _ if lines.len() == most => more += 1,
            _ => {
                let (text, blank_lines_above) =
                    (unquoted(line, letters), std::mem::take(&mut blanks));
                lines.push(Line {
                    number,
                    blank_lines_above,
                    row: straighten(&text, letters),
                    text,
                });
            }
        }
    }
    (lines, more)
}

/// A comment, a Markdown fence, or the `sep=;` with which Excel names a table's delimiter.
fn is_markup(line: &str, letters: &Letters) -> bool {
    let is_fence = line.starts_with("```") || line.trim_end_matches(char::is_alphabetic) == "~~~";
    line.starts_with("sep=")
        || (line.starts_with("//") || is_fence) && !line.starts_with(|c| letters.has(c))
}

pub fn is_separator(c: char, letters: &Letters) -> bool {
    c.is_whitespace() || DELIMITERS.contains(&c) && !letters.has(c)
}

/// A line's characters without its separators.
pub fn symbols(line: &str, letters: &Letters) -> impl Iterator<Item = char> + Clone {
    line.chars().filter(|&c| !is_separator(c, letters))
}

/// The first one outside quotes. A tab that only indents the line is none.
pub fn delimiter(line: &str, letters: &Letters) -> Option<char> {
    let mut unquoted = line.trim_start().split('"').step_by(2).flat_map(str::chars);
    unquoted.find(|&c| DELIMITERS.contains(&c) && is_separator(c, letters))
}

/// The cells of a line of a table.
pub fn cells(line: &str, delimiter: char) -> StringRecord {
    let mut format = ReaderBuilder::new();
    let table = format.has_headers(false).delimiter(delimiter as u8).from_reader(line.as_bytes());
    table.into_records().flatten().next().unwrap_or_default()
}

/// The line as it would be if no cell of it were quoted.
fn unquoted<'a>(line: &'a str, letters: &Letters) -> Cow<'a, str> {
    let delimiter = delimiter(line, letters);
    if !line.contains('"') || delimiter.is_none() && !line.starts_with('"') {
        return line.into();
    }
    let delimiter = delimiter.unwrap_or(',');
    Vec::from_iter(&cells(line, delimiter)).join(&delimiter.to_string()).into()
}

/// Invisible, or the mark that has the character before it drawn as an emoji.
pub fn is_shapeless(c: char) -> bool {
    text::is_invisible(c) || c == '\u{fe0f}'
}

/// Undoes `...` made `…`, spaces that do not break, stray quotes and empty cells at the end.
pub fn straighten(line: &str, letters: &Letters) -> String {
    let mut row = String::with_capacity(line.len());
    for c in line.chars().filter(|&c| c != '"' && !is_shapeless(c)) {
        if c.is_ascii() || letters.has(c) {
            row.push(c)
        } else {
            row.extend([c].into_iter().nfkc())
        }
    }
    row.truncate(row.trim_end_matches(|c| is_separator(c, letters)).len());
    row
}
