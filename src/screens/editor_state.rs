//! What the editor is drawing, and the file that keeps it from being lost.

use std::path::{Path, PathBuf};

use super::{App, choice};
use crate::editor::command::Change;
use crate::editor::cursor::{Cursor, Stroke};
use crate::editor::draft::{Changed, Draft, Refusal};
use crate::frontend::{Closed, Ui, transcript};
use crate::grid::Pos;
use crate::map::Drawing;
use crate::store::{DraftFile, SavedDraft, Store, StoreError, Worth};
use crate::words::{EditorText, Item};

#[derive(Clone, Copy, PartialEq)]
enum Safety {
    /// As it was opened, so there is nothing to lose.
    Untouched,
    AtRisk,
    OnDisk(Worth),
}

/// What the editor opens.
#[derive(Default)]
pub struct Start {
    pub drawing: Option<Drawing>,
    /// Asked for at the end, if it is absent.
    pub name: Option<String>,
    /// The file in the collection that saving replaces.
    pub replaces: Option<PathBuf>,
}

pub struct EditorState {
    draft: Draft,
    name: Option<String>,
    replaces: Option<PathBuf>,
    file: DraftFile,
    safety: Safety,
}

impl EditorState {
    pub fn begin(store: &Store, Start { drawing, name, replaces }: Start) -> Self {
        let draft = drawing.as_ref().map(Draft::of).unwrap_or_default();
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
                        safety: Safety::OnDisk(Worth::Precious),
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

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Whether leaving now would lose some work.
    pub fn has_changes(&self) -> bool {
        self.safety != Safety::Untouched && self.draft.area().height > 0
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The file that was opened, which saving replaces.
    pub fn replaces(&self) -> Option<&Path> {
        self.replaces.as_deref()
    }

    pub fn apply(
        &mut self,
        change: Change,
        seed: impl FnOnce() -> u64,
    ) -> Result<Changed, Refusal> {
        self.draft.apply(change, seed).inspect(|_| self.safety = Safety::AtRisk)
    }

    /// Returns whether the drawing has changed.
    pub fn stroke(&mut self, cursor: &mut Cursor, stroke: Stroke) -> Result<bool, Refusal> {
        let has_changed = cursor.apply(stroke, &mut self.draft)?;
        if has_changed {
            self.safety = Safety::AtRisk;
        }
        Ok(has_changed)
    }

    pub fn rename(&mut self, name: Option<String>) {
        (self.name, self.replaces, self.safety) = (name, None, Safety::AtRisk);
    }

    /// Puts what has changed on the disk, if anything is being recorded.
    pub fn keep(&mut self, worth: Worth) -> Result<(), StoreError> {
        if [Safety::Untouched, Safety::OnDisk(Worth::Precious), Safety::OnDisk(worth)]
            .contains(&self.safety)
        {
            return Ok(());
        }
        let Some(drawing) = self.drawing() else {
            self.file.discard();
            return Ok(());
        };
        if self.file.keep(
            SavedDraft { drawing, name: self.name.clone(), replaces: self.replaces.clone() },
            worth,
        )? {
            self.safety = Safety::OnDisk(worth);
        }
        Ok(())
    }

    /// The map was saved, or the user cancelled.
    pub fn close(self) {
        self.file.discard();
    }

    /// Input has ended. A drawing that could not be kept is printed, as the last way not to lose it.
    pub fn leave(mut self, ui: &mut Ui) {
        ui.or_warn(self.keep(Worth::Precious));
        match (self.safety, self.drawing()) {
            (Safety::OnDisk(_), _) => ui.page.line(EditorText::DraftKept),
            (Safety::AtRisk, Some(drawing)) => {
                ui.page.line(EditorText::DraftNotKept);
                drawing.rows().iter().for_each(|row| ui.page.put(row).end_row());
            }
            (Safety::Untouched | Safety::AtRisk, _) => {}
        }
    }
}
