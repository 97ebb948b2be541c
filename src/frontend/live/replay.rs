//! A replay that is stepped through with the keys.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use crate::console::{Input, Key, Shortcuts};
use crate::frontend::transcript::replay as text;
use crate::frontend::{Page, Ui};
use crate::game::{Film, Moment, Reel};
use crate::grid::Direction::{East, North, South, West};
use crate::maze::explorer::review::Slip;
use crate::words::{ReportText, Style};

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
    (Key::Space, RUN),
    (Key::Letter('q'), QUIT),
    (Key::Escape, QUIT),
];

pub fn browse(ui: &mut Ui, film: &Film) {
    let (mut keys, slip) = (Vec::from(KEYS.map(|(key, line)| (key, line.to_owned()))), film.slip());
    keys.extend(slip.as_ref().map(|slip| (Key::Letter('t'), slip.turn.to_string())));
    let (shortcuts, reel) = (Shortcuts { keys, ..Shortcuts::default() }, Reel::new(film));
    let (last, mut step, mut is_running) = (reel.last_step(), 0, false);
    loop {
        let (started, shown) = (Instant::now(), AtomicUsize::new(step));
        let frame = |page: &mut Page| {
            let steps_run =
                if is_running { started.elapsed().div_duration_f64(STEP_TIME) } else { 0.0 };
            let step = last.min(step + steps_run as usize);
            shown.store(step, Ordering::Relaxed);
            draw(page, &reel.moment(step), slip.as_ref(), step, last);
        };
        let input = if is_running {
            ui.watch(&shortcuts, &frame)
        } else {
            ui.read(None, &shortcuts, Some(&frame), &mut || Ok(()))
        };
        step = shown.into_inner();
        let was_running = std::mem::take(&mut is_running) && step < last;
        let line = match input {
            Input::Line(line) => line,
            Input::Skipped(_) => continue,
            Input::End => return,
        };
        match (line.trim(), line.trim().parse::<isize>()) {
            (QUIT, _) => return,
            (RUN, _) if was_running => {}
            (RUN, _) => (is_running, step) = (true, if step < last { step } else { 0 }),
            (line, Ok(number)) => {
                let from = if line.starts_with(['+', '-']) { step } else { 0 };
                step = from.saturating_add_signed(number).min(last);
            }
            (_, Err(_)) => {}
        }
    }
}

fn draw(page: &mut Page, moment: &Moment, slip: Option<&Slip>, step: usize, steps: usize) {
    let (mut footer, mut caption) = (page.scratch(), page.scratch());
    text::legend(&mut footer, moment);
    footer.line(ReportText::ReplayKeys);
    if let Some(slip) = slip {
        footer.line(ReportText::SlipKey { turn: slip.turn });
    }
    text::caption(&mut caption, moment, slip);
    let standing = moment.playback.standing();
    let game = standing.name();
    page.line(Style::Strong.on(ReportText::ReplayTitle { game, step, steps }));
    // The title, two lines of caption, a note if the picture is cropped, and two for the cursor.
    let around = footer.rows() + caption.rows().max(2) + 4;
    text::picture(page, moment, page.size.rows.saturating_sub(around));
    page.put_verbatim(footer.text()).put_verbatim(caption.text());
}
