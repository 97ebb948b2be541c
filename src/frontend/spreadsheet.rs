//! Games as CSV: a row for each game, under the keys of its JSON.

use serde_json::Value;

use super::figures::Figure;
use super::json::reports::json_of;
use super::{Closed, Ui};
use crate::game::Report;
use crate::text;

/// Without it, Excel takes the file for Windows-1252.
const BYTE_ORDER_MARK: char = '\u{feff}';
const ROWS_AT_ONCE: usize = 500;

pub fn write(ui: &mut Ui, games: &[Report]) -> Result<(), Closed> {
    let keys = Figure::ALL
        .iter()
        .filter_map(|figure| figure.key())
        .map(str::to_owned)
        .collect();
    ui.page
        .add_verbatim(&format!("{BYTE_ORDER_MARK}{}", to_csv(&[keys])));
    for games in games.chunks(ROWS_AT_ONCE) {
        let rows: Vec<Vec<String>> = games.iter().map(row).collect();
        ui.page.add_verbatim(&to_csv(&rows));
        ui.flush_if_full()?;
    }
    Ok(())
}

fn row(report: &Report) -> Vec<String> {
    let columns = Figure::ALL.iter().filter(|figure| figure.key().is_some());
    columns
        .map(|figure| cell(figure.value(report).map(json_of)))
        .collect()
}

fn cell(value: Option<Value>) -> String {
    match value {
        None | Some(Value::Null) => String::new(),
        // An apostrophe keeps a spreadsheet from taking the text for a formula.
        Some(Value::String(text)) if looks_like_a_formula(&text) => {
            format!("'{}", text::clean(&text))
        }
        Some(Value::String(text)) => text::clean(&text).into_owned(),
        Some(other) => other.to_string(),
    }
}

fn looks_like_a_formula(text: &str) -> bool {
    text::fold(text)
        .trim_start()
        .starts_with(['=', '+', '-', '@'])
}

fn to_csv(rows: &[Vec<String>]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).expect("memory takes any row");
    }
    let bytes = writer.into_inner().expect("memory takes any row");
    String::from_utf8(bytes).expect("the cells were text")
}
