//! `DIBUJAR`: the editor's drawing under a cursor.

use super::App;
use super::editor_state::EditorState;
use crate::editor::command::Change;
use crate::editor::cursor::Cursor;
use crate::frontend::canvas::{Canvas, View};
use crate::frontend::{Closed, EditorOutput};
use crate::map::generator::{DEFAULT_HEIGHT, DEFAULT_WIDTH};
use crate::store::Durability;
use crate::words::EditorText;

/// With no drawing yet, it begins with an empty room.
pub fn run(app: &mut App, state: &mut EditorState) -> Result<(), Closed> {
    if !app.ui.has_keys() {
        app.say(EditorText::DrawNeedsKeys);
        return Ok(());
    }
    if state.drawing().is_none() {
        let room = Change::New {
            rows: DEFAULT_HEIGHT,
            columns: DEFAULT_WIDTH,
        };
        state
            .apply(room, || app.next_seed())
            .expect("the default size is allowed");
    }
    let mut previous = None;
    let mut cursor = Cursor::new(state.draft());
    let mut refusal = None;
    // The checks are run again only when the drawing changes.
    while let Some(drawing) = state.drawing() {
        let canvas = &Canvas::new(&drawing);
        loop {
            let view = View {
                canvas,
                cursor,
                refusal,
                previous: previous.as_ref(),
            };
            refusal = None;
            // A key does not wait for the disk. The editor's prompt does, afterwards.
            let keep_draft = &mut || state.keep(Durability::Unsynced);
            let Some(stroke) = app.frontend.read_stroke(&mut app.ui, view, keep_draft)? else {
                app.show_editor(EditorOutput::Changed {
                    drawing: &drawing,
                    at: cursor.at,
                });
                app.say(EditorText::AfterDrawing);
                return Ok(());
            };
            previous = Some(view.summary());
            match state.stroke(&mut cursor, stroke) {
                Ok(true) => break,
                Ok(false) => {}
                Err(why) => refusal = Some(why),
            }
        }
    }
    Ok(())
}
