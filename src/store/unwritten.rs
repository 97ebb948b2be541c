//! The small files that could not be written, such as a best on a full disk. They are tried again.

use std::path::PathBuf;

use serde::Serialize;

use super::files::{self, Durability};
use super::{Store, StoreError};

impl Store {
    pub(super) fn write_or_retry(
        &self,
        path: PathBuf,
        value: &impl Serialize,
    ) -> Result<(), StoreError> {
        let text = files::document_text(value);
        let written = files::write_atomically(&path, Durability::Synced, text.as_bytes())
            .map_err(StoreError::writing(&path));
        let mut unwritten = self.unwritten.borrow_mut();
        if written.is_ok() {
            unwritten.remove(&path);
        } else {
            unwritten.insert(path, text);
        }
        written
    }

    /// Returns how many are still not written.
    pub fn retry_files(&self) -> usize {
        let mut unwritten = self.unwritten.borrow_mut();
        unwritten.retain(|path, text| {
            files::write_atomically(path, Durability::Synced, text.as_bytes()).is_err()
        });
        unwritten.len()
    }
}
