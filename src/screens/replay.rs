//! Finding a finished game, to watch it, review it or play it again.

use std::path::Path;

use super::App;
use super::reports::{self, LAST};
use crate::frontend::Closed;
use crate::game::{Film, Opening, Play};
use crate::store::{Recording, StoreError};
use crate::words::{Localize, StoreText};

/// `source` is `last`, an ID or a file, tried in that order. If there is no such game, the job fails.
pub fn find(app: &mut App, source: &Path) -> Option<Film> {
    let id = source.to_string_lossy();
    if id == LAST {
        let id = reports::find(app, LAST)?.id?;
        return stored(app, &id);
    }
    let is_unknown = || matches!(app.store.locate(&id), Err(StoreError::NoSuchGame { .. }));
    if (source.exists() || source.extension().is_some()) && is_unknown() {
        let mut plays = Vec::new();
        let recording = Recording::open(source, |play| plays.push(play));
        film(app, recording, plays, &StoreText::JournalNotOver)
    } else {
        stored(app, &id)
    }
}

pub fn stored(app: &mut App, id: &str) -> Option<Film> {
    let mut plays = Vec::new();
    let recording = app.store.recording(id, |play| plays.push(play));
    film(app, recording, plays, &StoreError::NotOver { id: id.to_owned() })
}

/// An unfinished game is refused, with `if_unfinished`: its replay would give the maze away.
fn film(
    app: &mut App,
    recording: Result<Recording, StoreError>,
    plays: Vec<Play>,
    if_unfinished: &dyn Localize,
) -> Option<Film> {
    let recording = app.ui.or_fail(recording)?;
    let Some(report) = recording.report() else {
        app.ui.fail(if_unfinished);
        return None;
    };
    Some(Film { opening: recording.opening, plays, report })
}

/// Plays on from just before `turn`, unrecorded.
pub fn play_from(
    app: &mut App,
    opening: Opening,
    plays: &[Play],
    turn: usize,
) -> Result<(), Closed> {
    let before: Vec<Play> =
        plays.iter().copied().filter(|play| play.turn().is_some()).take(turn - 1).collect();
    app.go_on(None, opening.repeated(), Some(&before), None)
}
