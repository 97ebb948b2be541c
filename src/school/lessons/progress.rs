//! How far the user has come in the lessons, and with which file.
//!
//! `lessons.ron` has both. `games/lessons/` has a small file for each count of lessons that was reached,
//! because a merge copies `games/`, and must overwrite no better count.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::LESSONS;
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
    /// The program that was tried last. It is only ever offered to the user again. It is empty if
    /// all the progress came with a merge.
    pub file: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Reached {
    version: u32,
}

impl Progress {
    /// Absent until some program has tried the lessons.
    pub fn read(store: &Store) -> Result<Option<Self>, StoreError> {
        let stored = store.read_document(FILE, VERSION, |progress: &Self| progress.version)?;
        let mut progress = stored.map(Self::migrated);
        for passed in 1..=LESSONS.len() {
            if has_reached(store, passed)? {
                let progress = progress.get_or_insert(Self {
                    version: VERSION,
                    passed,
                    file: String::new(),
                });
                progress.passed = progress.passed.max(passed);
            }
        }
        Ok(progress)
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
        match self.file.as_str() {
            "" => Language::Python,
            file => Language::of_main(Path::new(file)),
        }
    }

    pub fn note(store: &Store, file: &Path, passed: usize) -> Result<(), StoreError> {
        let before = Self::read(store)?;
        let progress = Self {
            version: VERSION,
            passed: passed.max(before.as_ref().map_or(0, |before| before.passed)),
            file: file.to_string_lossy().into_owned(),
        };
        let mut written = Ok(());
        if progress.passed > 0 && !has_reached(store, progress.passed)? {
            written =
                store.write_document(&file_of(progress.passed), &Reached { version: VERSION });
        }
        if before.as_ref() == Some(&progress) {
            return written;
        }
        store.write_document(FILE, &progress).and(written)
    }
}

fn file_of(passed: usize) -> String {
    format!("games/lessons/{passed}.ron")
}

fn has_reached(store: &Store, passed: usize) -> Result<bool, StoreError> {
    let reached = store.read_document(&file_of(passed), VERSION, |reached: &Reached| {
        reached.version
    })?;
    Ok(reached.is_some())
}
