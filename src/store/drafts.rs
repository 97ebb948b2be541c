//! `drafts/`: the drawing of each editor that is open, or was cut off.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{self, Worth};
use super::locks::Claim;
use super::{Origin, Store, StoreError, Warn, ids};
use crate::map::Drawing;
use crate::map::read::read_rows;

const VERSION: u32 = 2;

pub struct SavedDraft {
    pub drawing: Drawing,
    /// The name already accepted.
    pub name: Option<String>,
    /// The map file that saving replaces.
    pub replaces: Option<PathBuf>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    name: Option<String>,
    replaces: bool,
    /// Its name in `maps/`. Format 1 lacks it, and replaces the map called `name`.
    #[serde(default)]
    file: Option<String>,
    rows: Vec<String>,
}

/// Where one editor keeps its drawing. No other editor is offered it meanwhile.
pub struct DraftFile {
    /// Absent if nothing is being recorded.
    path: Option<PathBuf>,
    _claim: Claim,
}

impl DraftFile {
    /// Returns whether the draft is now on the disk.
    pub fn keep(
        &self,
        SavedDraft { drawing, name, replaces }: SavedDraft,
        worth: Worth,
    ) -> Result<bool, StoreError> {
        let Some(path) = &self.path else { return Ok(false) };
        let file = replaces
            .as_deref()
            .and_then(Path::file_name)
            .map(|name| name.to_string_lossy().into_owned());
        let stored =
            Stored { version: VERSION, name, replaces: file.is_some(), file, rows: drawing.rows() };
        files::write_document(path, worth, &stored).map(|()| true)
    }

    /// A draft that cannot be removed is only offered once more.
    pub fn discard(&self) {
        if let Some(path) = &self.path {
            _ = fs::remove_file(path);
        }
    }
}

impl Store {
    fn drafts_folder(&self) -> PathBuf {
        self.root.join("drafts")
    }

    pub fn new_draft_file(&self) -> DraftFile {
        let folder = self.drafts_folder();
        let (id, _claim) = self.claim_fresh(|id| !ids::path(&folder, id).exists());
        DraftFile { path: self.is_recording.then(|| ids::path(&folder, &id)), _claim }
    }

    /// Those that no editor has open, the last drawn first.
    pub fn drafts(&self, warn: Warn) -> Vec<(DraftFile, SavedDraft)> {
        let open = |path: PathBuf| {
            let _claim = self.claim(path.file_stem()?.to_str()?)?;
            let draft = self
                .read_draft(&path)
                .map_err(|error| {
                    if !error.is_absence() {
                        warn(error)
                    }
                })
                .ok()?;
            Some((DraftFile { path: self.is_recording.then_some(path), _claim }, draft))
        };
        files::newest_first(&self.drafts_folder()).into_iter().filter_map(open).collect()
    }

    fn read_draft(&self, path: &Path) -> Result<SavedDraft, StoreError> {
        let Stored { name, replaces, file, rows, .. } =
            files::read_document(path, VERSION, |stored: &Stored| stored.version)?;
        let drawing = read_rows(&rows)
            .ok_or_else(|| StoreError::Damaged { path: path.to_owned(), line: 1 })?;
        let own = if replaces { self.collection().maps } else { Vec::new() };
        let replaces = own.into_iter().find_map(|entry| {
            let Origin::Own(path) = entry.origin else { return None };
            let is_it = file.as_ref().map_or(Some(entry.map.name()) == name.as_deref(), |file| {
                path.file_name() == Some(file.as_ref())
            });
            is_it.then_some(path)
        });
        Ok(SavedDraft { drawing, name, replaces })
    }
}
