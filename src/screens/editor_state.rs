//! What the editor is drawing, and the file that keeps it from being lost.

use std::path::{Path, PathBuf};

use super::{App, choice};
use crate::editor::command::Change;
use crate::editor::draft::{Draft, Refusal};
use crate::frontend::{Closed, Ui, transcript};
use crate::grid::Pos;
use crate::map::Drawing;
use crate::store::{DraftFile, MapEntry, Origin, SavedDraft, Store, StoreError};
use crate::words::{EditorText, Item};

#[derive(Clone, Copy, PartialEq)]
enum Safety {
    /// As it was opened, so there is nothing to lose.
    Untouched,
    AtRisk,
    OnDisk,
}

pub struct EditorState {
    draft: Draft,
    name: Option<String>,
    replaces: Option<PathBuf>,
    file: DraftFile,
    safety: Safety,
}

impl EditorState {
    /// The user's own map keeps its name and is replaced; a bundled one is copied.
    pub fn begin(store: &Store, entry: Option<&MapEntry>) -> Self {
        let (name, replaces) = match entry {
            Some(MapEntry { map, origin: Origin::Own(path), .. }) => {
                (Some(map.name().to_owned()), Some(path.clone()))
            }
            _ => (None, None),
        };
        let draft = entry.map(|entry| Draft::of(entry.map.drawing())).unwrap_or_default();
        Self { draft, replaces, name, file: store.new_draft_file(), safety: Safety::Untouched }
    }

    /// Offers a person each drawing that was cut off.
    pub fn recover(app: &mut App) -> Result<Option<Self>, Closed> {
        if !app.ui.is_interactive() {
            return Ok(None);
        }
        for (file, SavedDraft { drawing, name, replaces }) in
            app.store.drafts(&mut |error| app.ui.warn(error))
        {
            app.ui.page.title(EditorText::DraftFound);
            transcript::editor::around(&mut app.ui.page, &drawing, Pos::default());
            match choice::offer(
                &mut app.ui,
                &[("1", Item::Recover), ("2", Item::Discard), ("0", Item::Later)],
            )? {
                Item::Recover => {
                    return Ok(Some(Self {
                        draft: Draft::of(&drawing),
                        name,
                        replaces,
                        file,
                        safety: Safety::OnDisk,
                    }));
                }
                Item::Discard => file.discard(),
                _ => {}
            }
        }
        Ok(None)
    }

    pub fn drawing(&self) -> Option<Drawing> {
        self.draft.drawing()
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The file that was opened, which saving replaces.
    pub fn replaces(&self) -> Option<&Path> {
        self.replaces.as_deref()
    }

    pub fn apply(&mut self, change: Change, seed: impl FnOnce() -> u64) -> Result<Pos, Refusal> {
        self.draft.apply(change, seed).inspect(|_| self.safety = Safety::AtRisk)
    }

    pub fn rename(&mut self, name: Option<String>) {
        (self.name, self.replaces, self.safety) = (name, None, Safety::AtRisk);
    }

    /// Puts what has changed on the disk, if anything is being recorded.
    pub fn keep(&mut self) -> Result<(), StoreError> {
        if self.safety != Safety::AtRisk {
            return Ok(());
        }
        let Some(drawing) = self.drawing() else {
            self.file.discard();
            return Ok(());
        };
        if self.file.keep(SavedDraft {
            drawing,
            name: self.name.clone(),
            replaces: self.replaces.clone(),
        })? {
            self.safety = Safety::OnDisk;
        }
        Ok(())
    }

    /// The map was saved, or the user cancelled.
    pub fn close(self) {
        self.file.discard();
    }

    /// Input has ended. A drawing that could not be kept is printed, as the last way not to lose it.
    pub fn leave(mut self, ui: &mut Ui) {
        ui.or_warn(self.keep());
        match (self.safety, self.drawing()) {
            (Safety::OnDisk, _) => ui.page.line(EditorText::DraftKept),
            (Safety::AtRisk, Some(drawing)) => {
                ui.page.line(EditorText::DraftNotKept);
                drawing.rows().iter().for_each(|row| ui.page.put(row).end_row());
            }
            (Safety::Untouched | Safety::AtRisk, _) => {}
        }
    }
}
