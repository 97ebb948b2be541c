//! `lessons.ron`: how far the user has come in the lessons, and with which file.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::school::programs::Language;
use crate::store::{Store, StoreError};

const FILE: &str = "lessons.ron";
const VERSION: u32 = 5;

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    version: u32,
    /// The most that any run has passed.
    pub passed: usize,
    /// The program that was tried last. It is only ever offered to the user again.
    pub file: String,
}

impl Progress {
    /// Absent until some program has tried the lessons.
    pub fn read(store: &Store) -> Result<Option<Self>, StoreError> {
        let stored = store.read_document(FILE, VERSION, |progress: &Self| progress.version)?;
        Ok(stored.map(Self::migrated))
    }

    /// Version 4 counted ten lessons. Its seventh covered today's 7 to 9, and its eighth is today's tenth.
    fn migrated(mut self) -> Self {
        if self.version < VERSION {
            self.version = VERSION;
            self.passed = match self.passed {
                0..=6 => self.passed,
                7 => 9,
                _ => 10,
            };
        }
        self
    }

    /// The texts, the clues and the solutions show their code in this language.
    pub fn language(&self) -> Language {
        Language::of_main(Path::new(&self.file))
    }

    pub fn note(store: &Store, file: &Path, passed: usize) -> Result<(), StoreError> {
        let before = Self::read(store)?;
        let progress = Self {
            version: VERSION,
            passed: passed.max(before.as_ref().map_or(0, |before| before.passed)),
            file: file.to_string_lossy().into_owned(),
        };
        if before.as_ref() == Some(&progress) {
            return Ok(());
        }
        store.write_document(FILE, &progress)
    }
}
