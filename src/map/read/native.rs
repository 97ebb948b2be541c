//! The native format, which is RON.

use serde::{Deserialize, Serialize};

use super::{Letters, tiles};
use crate::map::{Drawing, Map, MapError, UncheckedMap};
use crate::text;
use crate::versioned::{self, Unread};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Map", deny_unknown_fields)]
struct Native {
    version: u32,
    name: String,
    required_gold: usize,
    rows: Vec<String>,
}

/// Whether the text opens a RON struct. A title may have a parenthesis too: `Map (borrador)`.
pub fn is_native(text: &str) -> bool {
    let mut lines = text
        .lines()
        .map(str::trim)
        .filter(|line| !text::is_nothing(line));
    let first = lines.next().unwrap_or_default();
    let opening = match first.strip_prefix("Map") {
        Some(rest) if text::is_nothing(rest) => lines.next().unwrap_or_default(),
        Some(rest) => rest.trim_start(),
        None => first,
    };
    if let Some(rest) = opening.strip_prefix('(') {
        let inside = rest.split(')').next().unwrap_or_default();
        let has_field_or_comment = inside.contains([':', '*']);
        return text::is_nothing(rest) || has_field_or_comment;
    }
    let is_attribute = first.starts_with("#![");
    let is_comment = first.starts_with("/*") && text.contains("*/");
    is_attribute || is_comment
}

pub fn read(text: &str, fallback_name: &str, letters: &Letters) -> UncheckedMap {
    let error = match versioned::parse(text, VERSION, |native: &Native| native.version) {
        Ok(Native {
            name,
            required_gold,
            mut rows,
            ..
        }) => {
            for row in &mut rows {
                row.retain(|c| !letters.ignores(c));
            }
            let required_gold = Some(required_gold);
            let mut map = UncheckedMap {
                name,
                required_gold,
                ..UncheckedMap::default()
            };
            tiles::read(&mut map, &rows, letters, tiles::Source::Native);
            return map;
        }
        Err(Unread::Newer(version)) => MapError::NewerVersion { version },
        Err(Unread::Malformed(error)) => {
            let ron::error::Position { line, col: column } = error.span.start;
            let detail = error.code.to_string().chars().take(120).collect();
            MapError::Syntax {
                line,
                column,
                detail,
            }
        }
    };
    UncheckedMap::unreadable(fallback_name, error)
}

/// The opposite of `Drawing::rows`.
pub fn read_rows(rows: &[String]) -> Option<Drawing> {
    let mut map = UncheckedMap::default();
    tiles::read(&mut map, rows, &Letters::default(), tiles::Source::Native);
    map.drawing
}

pub fn to_ron(map: &Map) -> String {
    let native = Native {
        version: VERSION,
        name: map.name().to_owned(),
        required_gold: map.required_gold(),
        rows: map.drawing().rows(),
    };
    let style = ron::ser::PrettyConfig::new().new_line("\n");
    ron::ser::to_string_pretty(&native, style).expect("strings and numbers serialise") + "\n"
}
