//! `drafts/`: the drawing of each editor that is open, or was cut off.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::files::{self, Worth};
use super::{Store, StoreError, Warn};
use crate::map::Drawing;
use crate::map::read::read_packed;

pub struct SavedDraft {
    pub drawing: Drawing,
    /// The name already accepted.
    pub name: Option<String>,
    /// Whether saving replaces the map of that name.
    pub replaces: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    name: Option<String>,
    replaces: bool,
    rows: Vec<String>,
}

/// Where one editor keeps its drawing.
pub struct DraftFile {
    /// Absent if nothing is being recorded.
    path: Option<PathBuf>,
}

impl DraftFile {
    /// Returns whether the draft is now on the disk.
    pub fn keep(&self, draft: SavedDraft) -> Result<bool, StoreError> {
        let Some(path) = &self.path else { return Ok(false) };
        let stored = Stored {
            version: 1,
            name: draft.name,
            replaces: draft.replaces,
            rows: draft.drawing.rows(),
        };
        files::write_document(path, Worth::Precious, &stored).map(|()| true)
    }

    /// A draft that cannot be removed is only offered once more.
    pub fn discard(&self) {
        if let Some(path) = &self.path {
            _ = std::fs::remove_file(path);
        }
    }
}

impl Store {
    fn drafts_folder(&self) -> PathBuf {
        self.root.join("drafts")
    }

    pub fn new_draft_file(&self) -> DraftFile {
        let folder = self.drafts_folder();
        let mut paths =
            std::iter::repeat_with(|| files::path_of(&folder, &files::fresh_id())).flatten();
        DraftFile { path: if self.is_recording { paths.find(|path| !path.exists()) } else { None } }
    }

    /// The last drawn first.
    pub fn drafts(&self, warn: Warn) -> Vec<(DraftFile, SavedDraft)> {
        let read = |path: PathBuf| {
            let Stored { name, replaces, rows, .. } =
                files::read_document(&path, 1, |stored: &Stored| stored.version)?;
            let drawing = read_packed(&rows)
                .map_err(|_| StoreError::Damaged { path: path.clone(), line: 1 })?;
            let path = self.is_recording.then_some(path);
            Ok((DraftFile { path }, SavedDraft { drawing, name, replaces }))
        };
        let paths = files::newest_first(&self.drafts_folder()).into_iter();
        paths.filter_map(|(_, path)| read(path).map_err(&mut *warn).ok()).collect()
    }
}
