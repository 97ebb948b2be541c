//! Map files: RON, the native format, and plain text, told apart by their content.

mod plain;
mod rows;

pub use rows::{read_packed, read_row, symbols};
use serde::{Deserialize, Serialize};

use super::{Map, MapError, UncheckedMap};
use crate::text;
use crate::versioned::{self, Unread};

pub const MAX_BYTES: usize = 4 << 20;
const VERSION: u32 = 1;

/// Version 1 of the native format.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Map", deny_unknown_fields)]
struct Native {
    version: u32,
    name: String,
    required_gold: usize,
    rows: Vec<String>,
}

/// Reads a file in either format. `fallback_name` serves if it states no name.
pub fn from_bytes(bytes: &[u8], fallback_name: &str) -> UncheckedMap {
    if bytes.len() > MAX_BYTES {
        return UncheckedMap::unreadable(fallback_name, MapError::FileTooLarge);
    }
    let text = text::decode(bytes);
    if is_native(&text) {
        read_native(&text, fallback_name)
    } else {
        plain::read(&text, fallback_name)
    }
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

/// Whether the text opens a RON struct. A title may start with a parenthesis too: `(borrador) Cripta`.
fn is_native(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !text::is_nothing(line));
    let first = lines.next().unwrap_or_default();
    match first.strip_prefix("Map(").or(first.strip_prefix('(')) {
        Some(rest) => {
            text::is_nothing(rest)
                || rest.split(')').next().is_some_and(|inside| inside.contains(':'))
        }
        None => first.starts_with("#![") || first.starts_with("/*"),
    }
}

fn read_native(text: &str, fallback_name: &str) -> UncheckedMap {
    let native = match versioned::parse(text, VERSION, |native: &Native| native.version) {
        Ok(native) => native,
        Err(Unread::Newer(version)) => {
            return UncheckedMap::unreadable(fallback_name, MapError::NewerVersion { version });
        }
        Err(Unread::Malformed(error)) => {
            let ron::error::Position { line, col: column } = error.span.start;
            let detail = error.code.to_string().chars().take(120).collect();
            return UncheckedMap::unreadable(
                fallback_name,
                MapError::Syntax { line, column, detail },
            );
        }
    };
    let mut map = UncheckedMap {
        name: native.name,
        required_gold: Some(native.required_gold),
        ..UncheckedMap::default()
    };
    match rows::read_packed(&native.rows) {
        Ok(drawing) => map.drawing = Some(drawing),
        Err(errors) => map.errors = errors,
    }
    map
}

#[cfg(test)]
mod tests;
