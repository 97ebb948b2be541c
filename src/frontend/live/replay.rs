//! A replay that is stepped through with the keys.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use crate::console::{Input, Key, Shortcuts};
use crate::frontend::page::{Page, Style};
use crate::frontend::transcript::replay as text;
use crate::frontend::ui::{Frame, store_nothing};
use crate::frontend::{Prompt, Ui};
use crate::game::{Bookmarks, FinishedGame, Standing};
use crate::grid::Direction::{self, East, North, South, West};
use crate::maze::explorer::review::Slip;
use crate::words::ReportText;

const STEP_TIME: Duration = Duration::from_millis(220);

struct Viewer<'a> {
    bookmarks: Bookmarks<'a>,
    standing: Standing,
    slip: Option<Slip>,
    step: usize,
    is_running: bool,
}

pub fn browse(ui: &mut Ui, game: &FinishedGame) {
    let mut viewer = Viewer {
        bookmarks: Bookmarks::new(&game.played),
        standing: game.played.standing(),
        slip: game.slip(),
        step: 0,
        is_running: false,
    };
    loop {
        let input = viewer.show_and_wait(ui);
        let was_running = viewer.is_running && viewer.step < viewer.bookmarks.last_step();
        viewer.is_running = false;
        match input {
            Input::End | Input::Key(Key::Escape | Key::Letter('q')) => return,
            Input::Key(Key::Space) if was_running => {}
            Input::Key(Key::Space) => viewer.run(),
            Input::Key(key) => viewer.press(key),
            Input::Line(line) => viewer.go_to_typed(line.trim()),
            Input::Skipped(_) => {}
        }
    }
}

impl Viewer<'_> {
    fn shortcuts(&self) -> Shortcuts {
        let mut bare_keys = vec![Key::Enter, Key::Space, Key::Escape, Key::Letter('q')];
        bare_keys.extend(Direction::ALL.map(Key::Arrow));
        bare_keys.extend(Direction::ALL.map(Key::Leap));
        if self.slip.is_some() {
            bare_keys.push(Key::Letter('t'));
        }
        Shortcuts {
            bare_keys,
            ..Shortcuts::default()
        }
    }

    /// If the replay is running, `step` is afterwards the step that was shown last.
    fn show_and_wait(&mut self, ui: &mut Ui) -> Input {
        let started = Instant::now();
        // While the line editor waits, another thread draws the frames.
        let shown = AtomicUsize::new(self.step);
        let draw = |page: &mut Page| {
            let steps_run = if self.is_running {
                started.elapsed().div_duration_f64(STEP_TIME)
            } else {
                0.0
            };
            let step = self
                .bookmarks
                .last_step()
                .min(self.step + steps_run as usize);
            shown.store(step, Ordering::Relaxed);
            self.draw(page, step);
        };
        let frame = Some(Frame {
            draw: &draw,
            is_moving: self.is_running,
        });
        let input = ui.read(
            Prompt {
                text: None,
                shortcuts: &self.shortcuts(),
                frame,
            },
            &mut store_nothing,
        );
        self.step = shown.into_inner();
        input
    }

    /// At the end, it runs again from the start.
    fn run(&mut self) {
        self.is_running = true;
        if self.step == self.bookmarks.last_step() {
            self.step = 0;
        }
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::Arrow(East) | Key::Enter => self.move_by(1),
            Key::Arrow(West) => self.move_by(-1),
            Key::Arrow(South) | Key::Leap(South) => self.move_by(10),
            Key::Arrow(North) | Key::Leap(North) => self.move_by(-10),
            Key::Leap(West) => self.step = 0,
            Key::Leap(East) => self.step = self.bookmarks.last_step(),
            Key::Letter('t') if let Some(slip) = &self.slip => self.step = slip.turn,
            _ => {}
        }
    }

    /// A number with a sign moves by that many steps. A bare number goes to that step.
    fn go_to_typed(&mut self, line: &str) {
        let Ok(number) = line.parse() else { return };
        if !line.starts_with(['+', '-']) {
            self.step = 0;
        }
        self.move_by(number);
    }

    fn move_by(&mut self, steps: isize) {
        self.step = self
            .step
            .saturating_add_signed(steps)
            .min(self.bookmarks.last_step());
    }

    fn draw(&self, page: &mut Page, step: usize) {
        let replay = self.bookmarks.replay_at(step);
        let mut footer = page.part();
        text::legend(&mut footer, &replay);
        footer.line(ReportText::ReplayKeys);
        if let Some(slip) = &self.slip {
            footer.line(ReportText::SlipKey { turn: slip.turn });
        }
        let mut caption = page.part();
        text::caption(&mut caption, &replay, self.slip.as_ref());
        let steps = self.bookmarks.last_step();
        page.line(Style::Strong.on(ReportText::ReplayTitle {
            game: self.standing.name(),
            step,
            steps,
        }));
        // The title, a note if the picture is cropped, and two rows for the cursor make four more.
        let rows_of_text = footer.rows() + caption.rows().max(2) + 4;
        text::picture(page, &replay, page.size.rows.saturating_sub(rows_of_text));
        page.append(footer);
        page.append(caption);
    }
}
