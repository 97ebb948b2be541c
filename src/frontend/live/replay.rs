//! A replay that is stepped through with the keys.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use crate::console::{Input, Key, Shortcuts};
use crate::frontend::chrome::Chrome;
use crate::frontend::page::{Page, Style};
use crate::frontend::pictures::glyph::{BOT, Glyph, PLAYER};
use crate::frontend::pictures::room::Scene;
use crate::frontend::pictures::{cell, painting};
use crate::frontend::transcript::replay as text;
use crate::frontend::ui::{Frame, store_nothing};
use crate::frontend::{Prompt, Ui};
use crate::game::{Bookmarks, FinishedGame, Replay, Standing};
use crate::grid::Direction::{self, East, North, South, West};
use crate::maze;
use crate::maze::explorer::review::Slip;
use crate::words::{KeyName, KeyUse, LiveText, ReportText};

const STEP_TIME: Duration = Duration::from_millis(220);
/// The rows under the board, for the caption of the step and, where there is room, the legend.
const CAPTION_ROWS: usize = 3;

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
        let draw = |page: &mut Page, _| {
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
        let length = if self.is_running {
            Duration::MAX
        } else {
            Duration::ZERO
        };
        let frame = Some(Frame::Moving {
            draw: &draw,
            length,
        });
        let input = ui.read(
            Prompt {
                text: Some(&LiveText::StepPrompt),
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
        let last_step = self.bookmarks.last_step();
        let is_running = self.is_running && step < last_step;
        let mut chrome = Chrome::new(
            page.lang,
            ReportText::ReplayOf {
                game: self.standing.name(),
            },
        );
        chrome.status(Style::Strong.on(LiveText::OutOf {
            part: step,
            whole: last_step,
        }));
        chrome.key(KeyName::LeftRight, KeyUse::Step);
        chrome.key(
            KeyName::Space,
            if is_running {
                KeyUse::Stop
            } else {
                KeyUse::Run
            },
        );
        if self.slip.is_some() {
            chrome.key("T", KeyUse::ToReview);
        }
        chrome.key(KeyName::UpDown, KeyUse::TenSteps);
        chrome.key(KeyName::HomeEnd, KeyUse::ToEnds);
        chrome.key(KeyName::Escape, KeyUse::Back);

        let replay = self.bookmarks.replay_at(step);
        chrome.draw(page, |body| {
            let mut footer = body.footer();
            text::caption(&mut footer, &replay, self.slip.as_ref());
            if footer.rows() < CAPTION_ROWS
                && let Replay::Maze(_) = replay
            {
                let mut legend = footer.part();
                cell::legend(&mut legend, &[PLAYER, BOT, Glyph::Watched, Glyph::Path]);
                while footer.rows() + legend.rows() < CAPTION_ROWS {
                    footer.blank();
                }
                if footer.rows() + legend.rows() == CAPTION_ROWS {
                    footer.append(legend);
                }
            }
            body.with_footer(footer, CAPTION_ROWS, |pane| paint(pane, &replay));
        });
    }
}

fn paint(pane: &mut Page, replay: &Replay) {
    match replay {
        Replay::Maze(maze::Replay { board, .. }) => {
            painting::fill(pane, board.area(), board.player(), |pos| {
                text::with_bot_view(board, pos).into()
            });
        }
        Replay::HotCold(replay) => Scene::revealed(&replay.room).paint(pane),
    }
}
