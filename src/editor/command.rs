//! The editor's commands, and how a typed line becomes one. Rows come before columns, from 1.

use super::row::TypedRow;
use crate::map::Piece;
use crate::map::generator::{DEFAULT_HEIGHT, DEFAULT_WIDTH};
use crate::map::read::{self, Letters};
use crate::spelling::Spelled;
use crate::text::{self, split_word};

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

/// What may follow `PROBAR` and `LISTO`.
#[derive(Clone, Copy, PartialEq)]
pub enum As {
    Challenge,
}

/// A tile as the user names it, counting from 1. It may lie outside the drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub row: usize,
    pub column: usize,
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
    /// Fills the rectangle between two opposite corners.
    Put {
        piece: Piece,
        corners: [Place; 2],
    },
    Row {
        row: usize,
        pieces: TypedRow,
    },
    Delete {
        row: usize,
    },
    Undo,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Change(Change),
    /// The first line of a pasted map.
    Name(String),
    /// Its second line: the gold that the map asks for.
    Gold(usize),
    Draw,
    Show,
    Try,
    Done,
    TryChallenge,
    SaveChallenge,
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
    if let Some(name) = read::name_in(line) {
        return Ok(Command::Name(name));
    }
    if let Some(gold) = read::amount_in(line) {
        return Ok(Command::Gold(gold));
    }
    let (first, rest) = split_word(line);
    let word = text::answer(first);
    match Verb::parse(&word) {
        // `? ? O` is a row; only a question mark alone asks for help.
        Some(verb) if word != "?" || line.trim() == "?" => parse_arguments(verb, rest),
        _ => match read_row(line) {
            Ok(Some(pieces)) => Ok(Command::Change(Change::AddRow(pieces))),
            Err(bad_tile) if looks_like_a_row(line) => Err(bad_tile),
            _ => Err(Misread::Unknown {
                suggestion: Verb::suggest(&word),
            }),
        },
    }
}

/// Whether a tab after `line` is the end of a cell, and not a request to complete a command.
pub fn takes_tabs(line: &str) -> bool {
    let characters: Vec<char> = line.chars().collect();
    match characters[..] {
        [] => true,
        [only] if Piece::parse(only).is_some() => true,
        _ => line.contains('\t'),
    }
}

fn parse_arguments(verb: Verb, arguments: &str) -> Result<Command, Misread> {
    let has_arguments = numbers(arguments) != Some(Vec::new());
    let is_for_a_challenge = As::parse(&text::answer(arguments)).is_some();
    let command = match verb {
        Verb::New => parse_new(arguments).map(Command::Change),
        Verb::Generate => parse_generate(arguments).map(Command::Change),
        Verb::Put => parse_put(arguments).map(Command::Change),
        Verb::Row => parse_row(arguments)?.map(Command::Change),
        Verb::Delete => parse_delete(arguments).map(Command::Change),
        Verb::Help => Some(Command::Help),
        Verb::Try if is_for_a_challenge => Some(Command::TryChallenge),
        Verb::Done if is_for_a_challenge => Some(Command::SaveChallenge),
        _ if has_arguments => None,
        Verb::Undo => Some(Command::Change(Change::Undo)),
        Verb::Draw => Some(Command::Draw),
        Verb::Show => Some(Command::Show),
        Verb::Try => Some(Command::Try),
        Verb::Done => Some(Command::Done),
        Verb::Cancel => Some(Command::Cancel),
    };
    command.ok_or(Misread::Usage(verb))
}

fn parse_new(arguments: &str) -> Option<Change> {
    match numbers(arguments)?[..] {
        [rows, columns] => Some(Change::New { rows, columns }),
        _ => None,
    }
}

fn parse_generate(arguments: &str) -> Option<Change> {
    match numbers(arguments)?[..] {
        [] => Some(Change::Generate {
            rows: DEFAULT_HEIGHT,
            columns: DEFAULT_WIDTH,
        }),
        [rows, columns] => Some(Change::Generate { rows, columns }),
        _ => None,
    }
}

fn parse_put(arguments: &str) -> Option<Change> {
    let (tile, places) = split_word(arguments);
    let Ok(Some(tile)) = read_row(tile) else {
        return None;
    };
    let [piece] = tile.tiles()[..] else {
        return None;
    };
    let corners = match numbers(places)?[..] {
        [row, column] => [Place { row, column }; 2],
        [row, column, last_row, last_column] => [
            Place { row, column },
            Place {
                row: last_row,
                column: last_column,
            },
        ],
        _ => return None,
    };
    Some(Change::Put { piece, corners })
}

/// Fails for a character that is no tile. Gives nothing for any other mistake.
fn parse_row(arguments: &str) -> Result<Option<Change>, Misread> {
    let (number, tiles) = split_word(arguments);
    let Some(&[row]) = numbers(number).as_deref() else {
        return Ok(None);
    };
    Ok(read_row(tiles.trim())?.map(|pieces| Change::Row { row, pieces }))
}

fn parse_delete(arguments: &str) -> Option<Change> {
    match numbers(arguments)?[..] {
        [row] => Some(Change::Delete { row }),
        _ => None,
    }
}

/// The whole numbers of `text`, if that is all it holds. `8x12` is two.
fn numbers(text: &str) -> Option<Vec<usize>> {
    let text = text::fold(text).replace(['x', '×'], " ");
    text::words(&text)
        .iter()
        .map(|word| word.parse().ok())
        .collect()
}

fn read_row(line: &str) -> Result<Option<TypedRow>, Misread> {
    TypedRow::parse(line).map_err(|(column, symbol)| Misread::BadTile { column, symbol })
}

/// Whether the line starts with a wall, or at least two thirds of it are tiles.
fn looks_like_a_row(line: &str) -> bool {
    let letters = Letters::default();
    let symbols = read::symbols(line, &letters);
    let tiles = symbols
        .clone()
        .filter(|&c| Piece::parse(c).is_some())
        .count();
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
            assert_eq!(
                parse(&format!("fila 1 {nothing}")),
                Err(Misread::Usage(Verb::Row))
            );
            assert!(parse(nothing).is_err());
        }
    }

    #[test]
    fn commands_take_rows_before_columns_in_both_languages() {
        assert_eq!(
            change("nuevo 8x12"),
            Change::New {
                rows: 8,
                columns: 12
            }
        );
        assert_eq!(
            change("PUT # 2 2 2 9"),
            Change::Put {
                piece: Piece::Wall,
                corners: [Place { row: 2, column: 2 }, Place { row: 2, column: 9 }]
            }
        );
        assert_eq!(
            change("Pón . 3,5"),
            Change::Put {
                piece: Piece::Floor,
                corners: [Place { row: 3, column: 5 }; 2]
            }
        );
        assert_eq!(
            change("FILA 3 # S"),
            Change::Row {
                row: 3,
                pieces: read_row("# S").unwrap().unwrap()
            }
        );
        assert_eq!(parse("?"), Ok(Command::Help));
    }

    #[test]
    fn mistakes_are_told_apart() {
        assert_eq!(parse("PONER X 1 1"), Err(Misread::Usage(Verb::Put)));
        assert_eq!(parse("BORRAR -1"), Err(Misread::Usage(Verb::Delete)));
        assert_eq!(
            parse("#OX#"),
            Err(Misread::BadTile {
                column: 3,
                symbol: 'X'
            })
        );
        assert_eq!(
            parse("lsito"),
            Err(Misread::Unknown {
                suggestion: Some(Verb::Done)
            })
        );
    }
}
