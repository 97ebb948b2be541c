//! Map files: RON, the native format, and plain text, told apart by their content.
//!
//! Plain text goes through `line`, `plain`, `layout` and `tiles`. `docs/maps.md` has its grammar.

mod guess;
mod header;
mod layout;
mod letters;
mod line;
mod native;
mod plain;
mod tiles;

pub use header::to_text;
pub use layout::{gaps, table_row};
pub use letters::Letters;
pub use line::{DELIMITERS, is_shapeless, straighten, symbols};
pub use native::{read_rows, to_ron};

use super::{MapError, UncheckedMap};
use crate::text;

pub const MAX_BYTES: usize = 4 << 20;

/// Reads a file in either format. `fallback_name` serves if it states no name.
pub fn from_bytes(bytes: &[u8], fallback_name: &str, letters: &Letters) -> UncheckedMap {
    if bytes.len() > MAX_BYTES {
        return UncheckedMap::unreadable(fallback_name, MapError::FileTooLarge);
    }
    let text = text::decode(bytes);
    let map = if native::is_native(&text) {
        native::read(&text, fallback_name, letters)
    } else {
        plain::read(&text, fallback_name, letters)
    };
    UncheckedMap {
        letters: letters.clone(),
        ..map
    }
}

#[cfg(test)]
mod tests;
