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
/// A fraction keeps four decimals.
const DECIMALS: f64 = 10_000.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Separator {
    #[default]
    Comma,
    /// For the countries where a comma marks the decimals.
    Semicolon,
    Tab,
}

impl Separator {
    pub const ALL: [Self; 3] = [Self::Comma, Self::Semicolon, Self::Tab];

    pub fn byte(self) -> u8 {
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
    let cells = move |values: Vec<Value>| {
        values
            .into_iter()
            .map(|value| cell(value, separator))
            .collect()
    };
    of_records(iter::once(keys).chain(rows).map(cells), separator)
}

/// The lines of a sheet with exactly these cells. The first record is the header.
pub fn of_records(
    records: impl IntoIterator<Item = Vec<String>>,
    separator: Separator,
) -> impl Iterator<Item = String> {
    records
        .into_iter()
        .enumerate()
        .map(move |(index, cells)| match index {
            0 => format!("{BYTE_ORDER_MARK}{}", line(&cells, separator)),
            _ => line(&cells, separator),
        })
}

fn line(cells: &[String], separator: Separator) -> String {
    const IN_MEMORY: &str = "memory takes any row";
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator.byte())
        .from_writer(Vec::new());
    writer.write_record(cells).expect(IN_MEMORY);
    String::from_utf8(writer.into_inner().expect(IN_MEMORY)).expect("the cells were text")
}

fn cell(value: Value, separator: Separator) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => without_formulas(&text::clean(&text)),
        Value::Number(number)
            if let Some(fraction) = number.as_f64().filter(|_| number.is_f64()) =>
        {
            let mark = if separator == Separator::Semicolon {
                ","
            } else {
                "."
            };
            let rounded = (fraction * DECIMALS).round() / DECIMALS;
            Value::from(rounded).to_string().replace('.', mark)
        }
        Value::Array(values) if values.iter().all(Value::is_string) => {
            let cells: Vec<String> = values
                .into_iter()
                .map(|value| cell(value, separator))
                .collect();
            cells.join(" | ")
        }
        other => other.to_string(),
    }
}

/// An apostrophe keeps a spreadsheet from taking text for a formula. The spreadsheet may split the
/// line at another separator than ours, so a cell may begin after any of them.
pub fn without_formulas(text: &str) -> String {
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
    fn a_fraction_has_four_decimals_and_a_comma_among_semicolons() {
        assert_eq!(cell(Value::from(2.0 / 3.0), Separator::Semicolon), "0,6667");
        assert_eq!(cell(Value::from(0.5), Separator::Comma), "0.5");
        assert_eq!(cell(Value::from(7), Separator::Comma), "7");
    }
}
