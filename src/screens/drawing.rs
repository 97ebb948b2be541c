//! The editor's drawing under a cursor.

use super::App;
use super::editor_state::EditorState;
use super::judge::Judge;
use crate::editor::cursor::Cursor;
use crate::frontend::Closed;
use crate::frontend::canvas::{Answer, Canvas, Mode, View};
use crate::store::Durability;

/// Draws until the user enters a line, or presses Enter or Esc, which gives nothing.
/// With no drawing yet, it begins with an empty room.
pub fn run(
    app: &mut App,
    state: &mut EditorState,
    cursor: &mut Cursor,
    mode: Mode,
) -> Result<Option<String>, Closed> {
    let name = state.name().map(str::to_owned);
    let mut previous = None;
    let mut refusal = None;
    let judge = Judge::start();
    // The checks are run again only when the drawing changes.
    loop {
        let drawing = state.drawing_or_room();
        let verdict = judge.ask(&drawing);
        let canvas = &Canvas::new(&drawing, verdict.as_deref());
        cursor.at = drawing.area().nearest(cursor.at);
        loop {
            let view = View {
                canvas,
                name: name.as_deref(),
                mode,
                cursor: *cursor,
                refusal: refusal.take(),
                previous: previous.as_ref(),
            };
            // A typed line waits for the disk. A key does not.
            let durability = if previous.is_some() {
                Durability::Unsynced
            } else {
                Durability::Synced
            };
            let keep_draft = &mut || state.keep(durability);
            let stroke = match app.frontend.read_at_canvas(&mut app.ui, view, keep_draft)? {
                Answer::Stroke(stroke) => stroke,
                Answer::Line(line) => return Ok(Some(line)),
                Answer::Done => return Ok(None),
            };
            previous = Some(view.summary(app.ui.page.lang));
            match state.stroke(cursor, stroke) {
                Ok(true) => break,
                Ok(false) => {}
                Err(why) => refusal = Some(why),
            }
        }
    }
}
