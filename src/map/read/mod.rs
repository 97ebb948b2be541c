//! Map files: RON, the native format, and plain text, told apart by their content.
//!
//! Plain text goes through `line`, `plain`, `layout` and `tiles`. `docs/maps.md` gives examples.

mod blanks;
mod doom;
mod doubt;
mod header;
mod layout;
mod letters;
mod line;
mod native;
mod plain;
mod tiles;

pub use doubt::Doubt;
pub use header::{amount_in, name_in, to_text};
pub use layout::{gaps, table_row};
pub use letters::{Letters, Meaning};
pub use line::{DELIMITERS, is_shapeless, straighten, symbols};
pub use native::{read_rows, to_ron};

use super::{MapError, UncheckedMap};
use crate::text;

pub const MAX_BYTES: usize = 4 << 20;

/// How the files of office programs begin: `.xlsx`, `.docx` and `.ods`; `.xls` and `.doc`; `.rtf`; `.pdf`.
const DOCUMENTS: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-"];

/// Reads a file in either format. `fallback_name` serves if it states no name.
pub fn from_bytes(bytes: &[u8], fallback_name: &str, letters: &Letters) -> UncheckedMap {
    if DOCUMENTS.iter().any(|start| bytes.starts_with(start)) {
        return UncheckedMap::unreadable(fallback_name, MapError::Document);
    }
    if bytes.len() > MAX_BYTES {
        return UncheckedMap::unreadable(fallback_name, MapError::FileTooLarge);
    }
    let text = text::decode(bytes);
    let mut map = if native::is_native(&text) {
        native::read(&text, fallback_name, letters)
    } else {
        plain::read(&text, fallback_name, letters)
    };
    map.letters = letters.clone();
    map
}

#[cfg(test)]
mod tests;
