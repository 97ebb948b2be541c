//! Games and other records as CSV, under the keys of their JSON.

use std::iter;

use serde_json::Value;

use super::figures::Figure;
use super::json::reports::json_of;
use super::{Closed, Ui};
use crate::game::Report;
use crate::text;

/// Without it, Excel takes the file for Windows-1252.
const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Separator {
    #[default]
    Comma,
    /// For the countries where a comma marks the decimals.
    Semicolon,
    Tab,
}

impl Separator {
    const ALL: [Self; 3] = [Self::Comma, Self::Semicolon, Self::Tab];

    fn byte(self) -> u8 {
        match self {
            Self::Comma => b',',
            Self::Semicolon => b';',
            Self::Tab => b'\t',
        }
    }
}

/// The lines of a sheet with a row for each game.
pub fn games(games: &[Report], separator: Separator) -> impl Iterator<Item = String> {
    let columns = || Figure::ALL.iter().filter(|figure| figure.key().is_some());
    let keys = columns().map(|figure| Value::from(figure.key())).collect();
    let row = move |report| {
        columns()
            .map(|figure| figure.value(report).map_or(Value::Null, json_of))
            .collect()
    };
    lines(keys, games.iter().map(row), separator)
}

/// The lines of a sheet with a row for each object.
pub fn of_objects(objects: Vec<Value>, separator: Separator) -> impl Iterator<Item = String> {
    let records: Vec<Vec<(String, Value)>> = objects.into_iter().map(flatten).collect();
    // Every record has the same keys.
    let keys = match records.first() {
        Some(columns) => columns.iter().map(|(key, _)| key.as_str().into()).collect(),
        None => Vec::new(),
    };
    let rows = records
        .into_iter()
        .map(|columns| columns.into_iter().map(|(_, value)| value).collect());
    lines(keys, rows, separator)
}

/// The values of an object. An object inside it gives its own values in its place.
fn flatten(object: Value) -> Vec<(String, Value)> {
    let mut columns = Vec::new();
    if let Value::Object(entries) = object {
        for (key, value) in entries {
            match value {
                Value::Object(_) => columns.extend(flatten(value)),
                _ => columns.push((key, value)),
            }
        }
    }
    columns
}

pub fn print(ui: &mut Ui, lines: impl Iterator<Item = String>) -> Result<(), Closed> {
    for line in lines {
        ui.page.add_verbatim(&line);
        ui.flush_if_full()?;
    }
    Ok(())
}

fn lines(
    keys: Vec<Value>,
    rows: impl Iterator<Item = Vec<Value>>,
    separator: Separator,
) -> impl Iterator<Item = String> {
    let header = format!("{BYTE_ORDER_MARK}{}", line(keys, separator));
    iter::once(header).chain(rows.map(move |row| line(row, separator)))
}

fn line(values: Vec<Value>, separator: Separator) -> String {
    const IN_MEMORY: &str = "memory takes any row";
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator.byte())
        .from_writer(Vec::new());
    writer
        .write_record(values.into_iter().map(|value| cell(value, separator)))
        .expect(IN_MEMORY);
    String::from_utf8(writer.into_inner().expect(IN_MEMORY)).expect("the cells were text")
}

fn cell(value: Value, separator: Separator) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => without_formulas(&text::clean(&text)),
        Value::Number(number) if separator == Separator::Semicolon => {
            number.to_string().replace('.', ",")
        }
        other => other.to_string(),
    }
}

/// An apostrophe keeps a spreadsheet from taking text for a formula. The spreadsheet may split the
/// line at another separator than ours, so a cell may begin after any of them.
fn without_formulas(text: &str) -> String {
    let separators = Separator::ALL.map(|separator| char::from(separator.byte()));
    let mut safe = String::new();
    for part in text.split_inclusive(separators) {
        if text::fold(part)
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@'])
        {
            safe.push('\'');
        }
        safe += part;
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_becomes_a_formula_wherever_the_line_is_split() {
        assert_eq!(without_formulas("=1+1"), "'=1+1");
        assert_eq!(without_formulas("a;=1+1;"), "a;'=1+1;");
        assert_eq!(without_formulas("a, \"@b"), "a,' \"@b");
        assert_eq!(
            without_formulas("Cañón; el grande, 1-2"),
            "Cañón; el grande, 1-2"
        );
    }

    #[test]
    fn a_sheet_with_semicolons_has_decimal_commas() {
        let row = || vec![Value::from("a.py"), Value::from(0.5)];
        assert_eq!(line(row(), Separator::Semicolon), "a.py;0,5\n");
        assert_eq!(line(row(), Separator::Comma), "a.py,0.5\n");
    }
}
