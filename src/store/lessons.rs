//! `lessons.ron`: how far the user has come in the lessons, and with which file.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{self, Durability};
use super::{Store, StoreError, format};

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonProgress {
    version: u32,
    /// The most that any run has passed.
    pub passed: usize,
    /// The program that was tried last. It is only ever offered to the user again.
    pub file: String,
}

impl Store {
    fn lessons_path(&self) -> PathBuf {
        self.root.join("lessons.ron")
    }

    /// Absent until some program has tried the lessons.
    pub fn lesson_progress(&self) -> Result<Option<LessonProgress>, StoreError> {
        let version_of = |progress: &LessonProgress| progress.version;
        match files::read_document(&self.lessons_path(), format::VERSION, version_of) {
            Err(error) if error.is_absence() => Ok(None),
            read => read.map(Some),
        }
    }

    pub fn note_climb(&self, file: &Path, passed: usize) -> Result<(), StoreError> {
        let before = self.lesson_progress()?;
        let progress = LessonProgress {
            version: format::VERSION,
            passed: passed.max(before.as_ref().map_or(0, |before| before.passed)),
            file: file.to_string_lossy().into_owned(),
        };
        if !self.is_recording || before.as_ref() == Some(&progress) {
            return Ok(());
        }
        files::write_document(&self.lessons_path(), Durability::Synced, &progress)
    }
}
