//! What the editor is drawing, and the file that keeps it from being lost.

use super::App;
use super::choice::{self, Choice, choice};
use crate::editor::command::Change;
use crate::editor::cursor::{Cursor, Stroke};
use crate::editor::draft::{Changed, Draft, Refusal};
use crate::frontend::{Closed, EditorOutput, Showing, menus};
use crate::map::Drawing;
use crate::store::{DraftFile, Durability, OwnFile, SavedDraft, Store, StoreError};
use crate::words::{EditorText, Item};

#[derive(Clone, Copy, PartialEq)]
enum Safety {
    /// As it was opened, so there is nothing to lose.
    Untouched,
    AtRisk,
    OnDisk(Durability),
}

#[derive(Clone, Copy)]
enum DraftAction {
    Recover,
    Discard,
    Later,
}

const DRAFT_ACTIONS: [Choice<DraftAction>; 3] = [
    choice("1", Item::Recover, DraftAction::Recover),
    choice("2", Item::Discard, DraftAction::Discard),
    choice("0", Item::Later, DraftAction::Later),
];

/// What the editor opens.
#[derive(Default)]
pub struct Start {
    pub drawing: Option<Drawing>,
    /// Asked for at the end, if it is absent.
    pub name: Option<String>,
    /// The file in the collection that saving replaces.
    pub replaces: Option<OwnFile>,
}

pub struct EditorState {
    draft: Draft,
    /// Whether the drawing is still the empty room that the cursor began in. A typed row replaces it.
    is_first_room: bool,
    name: Option<String>,
    replaces: Option<OwnFile>,
    file: DraftFile,
    safety: Safety,
}

impl EditorState {
    pub fn begin(store: &Store, start: Start) -> Self {
        let Start {
            drawing,
            name,
            replaces,
        } = start;
        let draft = drawing.as_ref().map(Draft::of).unwrap_or_default();
        Self {
            draft,
            is_first_room: false,
            replaces,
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
        let drafts = app.store.drafts(&mut |error| app.ui.warn(error));
        for (file, saved) in drafts {
            let SavedDraft {
                drawing,
                name,
                replaces,
            } = saved;
            let menu = menus::draft(&app.ui.page, &drawing, &choice::items(&DRAFT_ACTIONS));
            match choice::ask(app, &menu, &DRAFT_ACTIONS, Showing::First)? {
                DraftAction::Recover => {
                    let draft = Draft::of(&drawing);
                    let safety = Safety::OnDisk(Durability::Synced);
                    return Ok(Some(Self {
                        draft,
                        is_first_room: false,
                        name,
                        replaces,
                        file,
                        safety,
                    }));
                }
                DraftAction::Discard => file.discard(),
                DraftAction::Later => {}
            }
        }
        Ok(None)
    }

    pub fn drawing(&self) -> Option<Drawing> {
        self.draft.drawing()
    }

    /// With no drawing yet, it begins an empty room. That is no work to lose.
    pub fn drawing_or_room(&mut self) -> Drawing {
        self.drawing().unwrap_or_else(|| {
            let room = Draft::empty_room();
            self.draft = Draft::of(&room);
            self.is_first_room = true;
            room
        })
    }

    /// Whether leaving now would lose some work.
    pub fn has_changes(&self) -> bool {
        self.safety != Safety::Untouched && !self.is_first_room && self.draft.area().height > 0
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The file that was opened, which saving replaces.
    pub fn replaces(&self) -> Option<&OwnFile> {
        self.replaces.as_ref()
    }

    pub fn apply(
        &mut self,
        change: Change,
        seed: impl FnOnce() -> u64,
    ) -> Result<Changed, Refusal> {
        if self.is_first_room && matches!(change, Change::AddRow(_)) {
            self.draft = Draft::default();
        }
        let changed = self.draft.apply(change, seed)?;
        self.is_first_room = false;
        self.safety = Safety::AtRisk;
        Ok(changed)
    }

    /// Returns whether the drawing has changed.
    pub fn stroke(&mut self, cursor: &mut Cursor, stroke: Stroke) -> Result<bool, Refusal> {
        let has_changed = cursor.apply(stroke, &mut self.draft)?;
        if has_changed {
            self.is_first_room = false;
            self.safety = Safety::AtRisk;
        }
        Ok(has_changed)
    }

    pub fn rename(&mut self, name: Option<String>) {
        self.name = name;
        self.replaces = None;
        self.safety = Safety::AtRisk;
    }

    /// Puts what has changed on the disk, if anything is being recorded.
    pub fn keep(&mut self, durability: Durability) -> Result<(), StoreError> {
        let is_safe_enough = match self.safety {
            Safety::Untouched | Safety::OnDisk(Durability::Synced) => true,
            Safety::OnDisk(Durability::Unsynced) => durability == Durability::Unsynced,
            Safety::AtRisk => false,
        };
        if is_safe_enough {
            return Ok(());
        }
        let Some(drawing) = self.drawing() else {
            self.file.discard();
            return Ok(());
        };
        let draft = SavedDraft {
            drawing,
            name: self.name.clone(),
            replaces: self.replaces.clone(),
        };
        let is_on_disk = self.file.keep(draft, durability)?;
        if is_on_disk {
            self.safety = Safety::OnDisk(durability);
        }
        Ok(())
    }

    /// The map was saved, or the user cancelled.
    pub fn close(self) {
        self.file.discard();
    }

    /// Input has ended. A drawing that could not be kept is printed, as the last way not to lose it.
    pub fn leave(mut self, app: &mut App) {
        app.ui.or_warn(self.keep(Durability::Synced));
        match (self.safety, self.drawing()) {
            (Safety::OnDisk(_), _) => app.say(EditorText::DraftKept),
            (Safety::AtRisk, Some(drawing)) => app.show_editor(EditorOutput::NotKept(&drawing)),
            (Safety::Untouched | Safety::AtRisk, _) => {}
        }
    }
}
