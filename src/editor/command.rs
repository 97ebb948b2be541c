//! The editor's commands, and how a typed line becomes one. Rows come before columns, from 1.

use super::row::TypedRow;
use crate::map::read::{self, Letters};
use crate::map::{Mark, generator};
use crate::spelling::Spelled;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Draw,
    New,
    Generate,
    Put,
    Row,
    Delete,
    Undo,
    Show,
    Try,
    Done,
    Help,
    Cancel,
}

/// A command that changes the drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    AddRow(TypedRow),
    New {
        rows: usize,
        columns: usize,
    },
    Generate {
        rows: usize,
        columns: usize,
    },
    /// Two opposite corners, each a row and a column.
    Put {
        mark: Mark,
        corners: [(usize, usize); 2],
    },
    Row {
        row: usize,
        marks: TypedRow,
    },
    Delete {
        row: usize,
    },
    Undo,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Change(Change),
    Draw,
    Show,
    Try,
    Done,
    Help,
    Cancel,
}

/// Why a line is neither a row nor a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misread {
    Usage(Verb),
    BadTile { column: usize, symbol: char },
    Unknown { suggestion: Option<Verb> },
}

pub fn parse(line: &str) -> Result<Command, Misread> {
    let (first, rest) = split_word(line);
    let word = text::answer(first);
    match Verb::parse(&word) {
        // `? ? O` is a row; only a question mark alone asks for help.
        Some(verb) if word != "?" || line.trim() == "?" => parse_arguments(verb, rest),
        _ => match read_row(line) {
            Ok(Some(marks)) => Ok(Command::Change(Change::AddRow(marks))),
            Err(bad_tile) if looks_like_a_row(line) => Err(bad_tile),
            _ => Err(Misread::Unknown { suggestion: Verb::suggest(&word) }),
        },
    }
}

/// Whether a tab after `line` is the end of a cell, and not a request to complete a command.
pub fn takes_tabs(line: &str) -> bool {
    let mut letters = line.chars();
    line.contains('\t')
        || letters.next().is_none_or(|c| Mark::parse(c).is_some() && letters.next().is_none())
}

fn parse_arguments(verb: Verb, arguments: &str) -> Result<Command, Misread> {
    let usage = Misread::Usage(verb);
    let (first, rest) = split_word(arguments);
    let change = match (verb, numbers(arguments).as_deref()) {
        (Verb::New, Some(&[rows, columns])) => Change::New { rows, columns },
        (Verb::Generate, Some(&[rows, columns])) => Change::Generate { rows, columns },
        (Verb::Generate, Some([])) => {
            Change::Generate { rows: generator::DEFAULT_HEIGHT, columns: generator::DEFAULT_WIDTH }
        }
        (Verb::Put, _) => {
            let corners = match numbers(rest).as_deref() {
                Some(&[row, column]) => [(row, column); 2],
                Some(&[row, column, last_row, last_column]) => {
                    [(row, column), (last_row, last_column)]
                }
                _ => return Err(usage),
            };
            let tiles = read_row(first).ok().flatten().map(|row| Vec::from_iter(row.tiles()));
            let Some(&[mark]) = tiles.as_deref() else { return Err(usage) };
            Change::Put { mark, corners }
        }
        (Verb::Row, _) => match (numbers(first).as_deref(), read_row(rest.trim())) {
            (Some(&[row]), marks) => Change::Row { row, marks: marks?.ok_or(usage)? },
            _ => return Err(usage),
        },
        (Verb::Delete, Some(&[row])) => Change::Delete { row },
        (Verb::Help, _) => return Ok(Command::Help),
        (Verb::New | Verb::Generate | Verb::Delete, _) | (_, None | Some([_, ..])) => {
            return Err(usage);
        }
        (Verb::Undo, Some([])) => Change::Undo,
        (Verb::Draw, Some([])) => return Ok(Command::Draw),
        (Verb::Show, Some([])) => return Ok(Command::Show),
        (Verb::Try, Some([])) => return Ok(Command::Try),
        (Verb::Done, Some([])) => return Ok(Command::Done),
        (Verb::Cancel, Some([])) => return Ok(Command::Cancel),
    };
    Ok(Command::Change(change))
}

fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

/// The whole numbers of `text`, if that is all it holds. `8x12` is two.
fn numbers(text: &str) -> Option<Vec<usize>> {
    text::words(&text::fold(text).replace(['x', '×'], " "))
        .iter()
        .map(|word| word.parse().ok())
        .collect()
}

fn read_row(line: &str) -> Result<Option<TypedRow>, Misread> {
    TypedRow::parse(line).map_err(|(column, symbol)| Misread::BadTile { column, symbol })
}

fn looks_like_a_row(line: &str) -> bool {
    let letters = Letters::default();
    let symbols = read::symbols(line, &letters);
    let tiles = symbols.clone().filter(|&c| Mark::parse(c).is_some()).count();
    line.trim_start().starts_with('#') || 3 * tiles >= 2 * symbols.count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn change(line: &str) -> Change {
        match parse(line) {
            Ok(Command::Change(change)) => change,
            other => panic!("{line}: {other:?}"),
        }
    }

    #[test]
    fn a_row_has_at_least_one_tile() {
        for nothing in ["", "\"", ",,", "\u{200b}"] {
            assert_eq!(parse(&format!("fila 1 {nothing}")), Err(Misread::Usage(Verb::Row)));
            assert!(parse(nothing).is_err());
        }
    }

    #[test]
    fn commands_take_rows_before_columns_in_both_languages() {
        assert_eq!(change("nuevo 8x12"), Change::New { rows: 8, columns: 12 });
        assert_eq!(
            change("PUT # 2 2 2 9"),
            Change::Put { mark: Mark::Wall, corners: [(2, 2), (2, 9)] }
        );
        assert_eq!(change("Pón . 3,5"), Change::Put { mark: Mark::Floor, corners: [(3, 5); 2] });
        assert_eq!(
            change("FILA 3 # S"),
            Change::Row { row: 3, marks: read_row("# S").unwrap().unwrap() }
        );
        assert_eq!(parse("?"), Ok(Command::Help));
    }

    #[test]
    fn mistakes_are_told_apart() {
        assert_eq!(parse("PONER X 1 1"), Err(Misread::Usage(Verb::Put)));
        assert_eq!(parse("BORRAR -1"), Err(Misread::Usage(Verb::Delete)));
        assert_eq!(parse("#OX#"), Err(Misread::BadTile { column: 3, symbol: 'X' }));
        assert_eq!(parse("lsito"), Err(Misread::Unknown { suggestion: Some(Verb::Done) }));
    }
}
