//! Watching a finished game: stepping through it on a terminal, and as a transcript elsewhere.

use std::path::Path;
use std::time::Duration;

use super::App;
use crate::console::{Key, Shortcuts};
use crate::frontend::replay::Moment;
use crate::frontend::{self, Closed, Ui, json};
use crate::grid::Direction::{East, North, South, West};
use crate::playback::Playback;
use crate::record::{Entry, Report};
use crate::store::{Recording, StoreError};
use crate::words::{ReportText, StoreText};

const STEP_TIME: Duration = Duration::from_millis(220);
const RUN: &str = "run";
const QUIT: &str = "q";
/// A signed number moves by that many steps, and a bare one goes to that step.
const KEYS: [(Key, &str); 12] = [
    (Key::Arrow(East), "+1"),
    (Key::Enter, "+1"),
    (Key::Arrow(West), "-1"),
    (Key::Arrow(South), "+10"),
    (Key::Leap(South), "+10"),
    (Key::Arrow(North), "-10"),
    (Key::Leap(North), "-10"),
    (Key::Leap(West), "0"),
    (Key::Leap(East), "999999999"),
    (Key::Letter(' '), RUN),
    (Key::Letter('q'), QUIT),
    (Key::Escape, QUIT),
];

pub fn stored(app: &mut App, id: &str) -> Result<(), Closed> {
    let mut plays = Vec::new();
    let recording = app.store.recording(id, |entry| plays.push(entry));
    watch(&mut app.ui, recording, plays, &StoreError::NotOver { id: id.to_owned() })
}

pub fn file(app: &mut App, path: &Path) -> Result<(), Closed> {
    let mut plays = Vec::new();
    let recording = Recording::open(path, |entry| plays.push(entry));
    watch(&mut app.ui, recording, plays, &StoreText::JournalNotOver)
}

/// An unfinished game is refused, with `if_unfinished`: its replay would give the maze away.
fn watch(
    ui: &mut Ui,
    recording: Result<Recording, StoreError>,
    plays: Vec<Entry>,
    if_unfinished: &dyn crate::words::Localize,
) -> Result<(), Closed> {
    let Some(recording) = ui.or_fail(recording) else { return Ok(()) };
    let Some(report) = recording.report() else {
        ui.fail(if_unfinished);
        return Ok(());
    };
    let start = Playback::new(&recording.header.opening).expect("the journal was checked");
    let film = Film { start, steps: plays.split_inclusive(is_step).collect() };
    if ui.can_redraw() {
        let watched = film.browse(ui);
        ui.leave_frames();
        watched
    } else {
        film.transcribe(ui, &report)
    }
}

/// Hints, and walks between two questions, are passed over.
fn is_step(entry: &Entry) -> bool {
    !matches!(entry, Entry::Hint | Entry::Go(..))
}

struct Film<'a> {
    start: Playback,
    steps: Vec<&'a [Entry]>,
}

fn advance<'a>(playback: &mut Playback, step: &'a [Entry]) -> Option<&'a Entry> {
    step.iter().for_each(|entry| playback.play(entry).expect("the journal was checked"));
    step.last()
}

impl Film<'_> {
    fn transcribe(self, ui: &mut Ui, report: &Report) -> Result<(), Closed> {
        let mut playback = self.start;
        if !ui.is_json {
            ui.page.title(ReportText::ReplayOf { game: frontend::reports::progress(&playback).0 });
        }
        for step in [&[][..]].into_iter().chain(self.steps) {
            let entry = advance(&mut playback, step);
            let moment = Moment { playback: &playback, entry };
            if ui.is_json {
                json::replay::moment(&mut ui.page, moment)
            } else {
                moment.transcribe(&mut ui.page)
            }
            ui.flush_if_full()?;
        }
        if ui.is_json {
            json::replay::end(&mut ui.page, report)
        } else {
            frontend::reports::game(&mut ui.page, report)
        }
        Ok(())
    }

    fn browse(&self, ui: &mut Ui) -> Result<(), Closed> {
        let shortcuts = Shortcuts {
            keys: KEYS.map(|(key, line)| (key, line.to_owned())).into(),
            ..Shortcuts::default()
        };
        let (last, mut step, mut is_running) = (self.steps.len(), 0, false);
        loop {
            let mut playback = self.start.clone();
            let entry =
                self.steps[..step].iter().fold(None, |_, step| advance(&mut playback, step));
            ui.show_frame(|page| Moment { playback: &playback, entry }.frame(page, step, last));
            if is_running && step < last && !ui.has_key_within(STEP_TIME) {
                step += 1;
                continue;
            }
            let was_running = std::mem::take(&mut is_running) && step < last;
            let line = ui.ask("", &shortcuts)?;
            match (line.trim(), line.trim().parse::<isize>()) {
                (QUIT, _) => return Ok(()),
                (RUN, _) if was_running => {}
                (RUN, _) => (is_running, step) = (true, if step < last { step } else { 0 }),
                (line, Ok(number)) => {
                    let from = if line.starts_with(['+', '-']) { step } else { 0 };
                    step = from.saturating_add_signed(number).min(last);
                }
                _ => {}
            }
        }
    }
}
