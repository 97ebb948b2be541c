//! What the editor is drawing, and the file that keeps it from being lost.

use super::{App, choice};
use crate::grid::Pos;
use crate::map::Drawing;
use crate::map::draft::{Draft, Refusal};
use crate::map::edit::Change;
use crate::store::{DraftFile, Listed, SavedDraft, Store, Trouble};
use crate::ui::{Closed, Ui};
use crate::view;
use crate::view::words::{Editing, Item};

#[derive(Clone, Copy, PartialEq)]
enum Safety {
    /// As it was opened, so there is nothing to lose.
    Untouched,
    AtRisk,
    OnDisk,
}

pub struct Work {
    draft: Draft,
    name: Option<String>,
    replaces: bool,
    file: DraftFile,
    safety: Safety,
}

impl Work {
    /// The user's own map keeps its name and is replaced; a bundled one is copied.
    pub fn begin(store: &Store, listed: Option<&Listed>) -> Self {
        let name = listed
            .filter(|listed| listed.path.is_some())
            .map(|listed| listed.map.name().to_owned());
        let draft = listed.map(|listed| Draft::of(listed.map.drawing())).unwrap_or_default();
        Self {
            draft,
            replaces: name.is_some(),
            name,
            file: store.new_draft_file(),
            safety: Safety::Untouched,
        }
    }

    /// Offers a person each drawing that was cut off.
    pub fn recover(app: &mut App) -> Result<Option<Self>, Closed> {
        if !app.ui.is_interactive() {
            return Ok(None);
        }
        for (file, SavedDraft { drawing, name, replaces }) in
            app.store.drafts(&mut |trouble| app.ui.warn(trouble))
        {
            app.ui.page.title(Editing::DraftFound);
            view::editor::around(&mut app.ui.page, &drawing, Pos::default());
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

    /// Whether saving replaces the map of this name.
    pub fn replaces(&self) -> bool {
        self.replaces
    }

    pub fn apply(&mut self, change: Change, seed: impl FnOnce() -> u64) -> Result<Pos, Refusal> {
        self.draft.apply(change, seed).inspect(|_| self.safety = Safety::AtRisk)
    }

    pub fn rename(&mut self, name: Option<String>) {
        (self.name, self.replaces, self.safety) = (name, false, Safety::AtRisk);
    }

    /// Puts what has changed on the disk, if anything is being recorded.
    pub fn keep(&mut self) -> Result<(), Trouble> {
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
            replaces: self.replaces,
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
            (Safety::OnDisk, _) => ui.page.line(Editing::DraftKept),
            (Safety::AtRisk, Some(drawing)) => {
                ui.page.line(Editing::DraftNotKept);
                drawing.rows().iter().for_each(|row| ui.page.put(row).end_row());
            }
            _ => {}
        }
    }
}
