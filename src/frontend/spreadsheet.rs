//! Games as CSV: a game a row, under the keys of its JSON.

use serde_json::Value;

use super::Ui;
use super::json::reports;
use crate::game::Report;
use crate::text;

/// Programs rely on their order: a new one goes last.
const COLUMNS: [&str; 19] = [
    "id",
    "game",
    "map",
    "outcome",
    "bot",
    "gold",
    "gold_lost",
    "moves",
    "bot_moves",
    "sightings",
    "turns",
    "strikes",
    "hints",
    "attempts",
    "par",
    "object",
    "seed",
    "finished_at",
    "ranked",
];
/// Without it, Excel takes the file for Windows-1252.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const ROWS_AT_ONCE: usize = 500;

pub fn write(ui: &mut Ui, games: &[Report]) {
    ui.page.put_verbatim(BYTE_ORDER_MARK).put_verbatim(&lines([COLUMNS]));
    for games in games.chunks(ROWS_AT_ONCE) {
        let rows = games.iter().map(reports::game).map(|game| COLUMNS.map(|key| cell(&game[key])));
        ui.page.put_verbatim(&lines(rows));
        if !ui.flush_if_full() {
            break;
        }
    }
}

fn lines(rows: impl IntoIterator<Item = [impl AsRef<[u8]>; COLUMNS.len()]>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    rows.into_iter().try_for_each(|row| writer.write_record(row)).expect("memory takes any row");
    String::from_utf8(writer.into_inner().expect("memory takes any row"))
        .expect("the cells were text")
}

/// An apostrophe keeps a spreadsheet from taking text for a formula.
fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) if text::fold(text).trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{}", text::clean(text))
        }
        Value::String(text) => text::clean(text).into_owned(),
        other => other.to_string(),
    }
}
