//! `drafts/`: the drawing of each editor that is open, or was cut off.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{self, Durability};
use super::locks::Claim;
use super::{Origin, OwnFile, Store, StoreError, Warn, ids};
use crate::map::Drawing;
use crate::map::read::read_rows;

const VERSION: u32 = 3;

pub struct SavedDraft {
    pub drawing: Drawing,
    /// The name already accepted.
    pub name: Option<String>,
    /// The map file that saving replaces.
    pub replaces: Option<OwnFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    name: Option<String>,
    replaces: bool,
    /// The file in `maps/` that saving replaces. Format 1 lacks it, and replaces the map called `name`.
    #[serde(default)]
    file: Option<String>,
    /// A hash of that file, as it was when the editor opened it. Formats 1 and 2 lack it.
    #[serde(default)]
    contents: Option<u64>,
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
    pub fn keep(&self, draft: SavedDraft, durability: Durability) -> Result<bool, StoreError> {
        let Some(path) = &self.path else {
            return Ok(false);
        };
        let SavedDraft {
            drawing,
            name,
            replaces,
        } = draft;
        let file_name = replaces.as_ref().and_then(|file| file.path.file_name());
        let file = file_name.map(|name| name.to_string_lossy().into_owned());
        let stored = Stored {
            version: VERSION,
            name,
            replaces: file.is_some(),
            file,
            contents: replaces.map(|file| file.contents),
            rows: drawing.rows(),
        };
        files::write_document(path, durability, &stored)?;
        Ok(true)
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
        let (id, claim) = self.claim_fresh(|id| !ids::path(&folder, id).exists());
        self.draft_file(ids::path(&folder, &id), claim)
    }

    fn draft_file(&self, path: PathBuf, claim: Claim) -> DraftFile {
        DraftFile {
            path: self.is_recording.then_some(path),
            _claim: claim,
        }
    }

    /// The drafts that no editor has open, the last drawn first.
    pub fn drafts(&self, warn: Warn) -> Vec<(DraftFile, SavedDraft)> {
        let mut drafts = Vec::new();
        for path in files::newest_first(&self.drafts_folder()) {
            let Some(id) = path.file_stem().and_then(|stem| stem.to_str()) else {
                continue;
            };
            let Some(claim) = self.claim(id) else {
                continue;
            };
            match self.read_draft(&path) {
                Ok(draft) => drafts.push((self.draft_file(path, claim), draft)),
                Err(error) if error.is_absence() => {}
                Err(error) => warn(error),
            }
        }
        drafts
    }

    fn read_draft(&self, path: &Path) -> Result<SavedDraft, StoreError> {
        let stored = files::read_document(path, VERSION, |stored: &Stored| stored.version)?;
        let drawing = read_rows(&stored.rows).ok_or(StoreError::damaged(path, 1))?;
        let replaces = if stored.replaces {
            self.file_replaced_by(&stored)
        } else {
            None
        };
        Ok(SavedDraft {
            drawing,
            name: stored.name,
            replaces,
        })
    }

    fn file_replaced_by(&self, draft: &Stored) -> Option<OwnFile> {
        for entry in self.collection().maps {
            let Origin::Own(OwnFile { path, contents }) = entry.origin else {
                continue;
            };
            let is_replaced = match &draft.file {
                Some(file) => path.file_name() == Some(file.as_ref()),
                None => draft.name.as_deref() == Some(entry.map.name()),
            };
            if is_replaced {
                return Some(OwnFile {
                    path,
                    contents: draft.contents.unwrap_or(contents),
                });
            }
        }
        None
    }
}
