//! Watching a finished game.

use std::path::Path;

use super::App;
use crate::frontend::Output;
use crate::game::{Film, Play, Playback};
use crate::store::{Recording, StoreError};
use crate::words::{Localize, StoreText};

pub fn stored(app: &mut App, id: &str) {
    let mut plays = Vec::new();
    let recording = app.store.recording(id, |play| plays.push(play));
    watch(app, recording, plays, &StoreError::NotOver { id: id.to_owned() });
}

pub fn file(app: &mut App, path: &Path) {
    let mut plays = Vec::new();
    let recording = Recording::open(path, |play| plays.push(play));
    watch(app, recording, plays, &StoreText::JournalNotOver);
}

/// An unfinished game is refused, with `if_unfinished`: its replay would give the maze away.
fn watch(
    app: &mut App,
    recording: Result<Recording, StoreError>,
    plays: Vec<Play>,
    if_unfinished: &dyn Localize,
) {
    let Some(recording) = app.ui.or_fail(recording) else { return };
    let Some(report) = recording.report() else { return app.ui.fail(if_unfinished) };
    let start = Playback::new(recording.opening).expect("the journal was checked");
    app.show(Output::Replay(&Film { start, plays, report }));
}
