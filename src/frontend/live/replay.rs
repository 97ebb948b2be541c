//! A replay that is stepped through with the keys.
//!
//! A person's game shows the board after each turn. A program's shows the board before each turn,
//! because that is what its line and its markers are about.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use super::{overlay, thought};
use crate::console::{Input, Key, Shortcuts};
use crate::frontend::chrome::Chrome;
use crate::frontend::page::{Page, Style};
use crate::frontend::pictures::glyph::{BOT, Glyph, PLAYER};
use crate::frontend::pictures::room::Scene;
use crate::frontend::pictures::{cell, painting};
use crate::frontend::prose::{self, replay as text};
use crate::frontend::ui::{Frame, store_nothing};
use crate::frontend::{Prompt, Ui};
use crate::game::TracedProgram;
use crate::game::{Bookmarks, FinishedGame, Replay, Role, Standing};
use crate::grid::Direction::{self, East, North, South, West};
use crate::maze;
use crate::spelling::Lang;
use crate::words::{AdviceText, KeyName, KeyUse, LiveText, ReportText};

const STEP_TIME: Duration = Duration::from_millis(220);
/// The rows under the board, for the caption of the step and, where there is room, the legend.
const CAPTION_ROWS: usize = 3;
/// In a lower window, the board needs the row that would explain it.
const LEAST_ROWS_FOR_HOW_TO_READ: usize = 14;

struct Viewer<'a> {
    bookmarks: Bookmarks<'a>,
    standing: Standing,
    narrator: text::Narrator<'a>,
    /// The programs that played. The first is the one in view.
    programs: Vec<TracedProgram<'a>>,
    /// How many turns have been played on the board.
    step: usize,
    is_running: bool,
}

/// It opens just before `turn`.
pub fn browse(ui: &mut Ui, game: &FinishedGame, turn: usize) {
    let mut viewer = Viewer {
        bookmarks: Bookmarks::new(game),
        standing: game.played.standing(),
        narrator: text::Narrator::new(game),
        programs: TracedProgram::all_of(game),
        step: 0,
        is_running: false,
    };
    viewer.go_before(turn);
    loop {
        let input = viewer.show_and_wait(ui);
        // Any key stops a replay that is running.
        let was_running = viewer.is_running_at(viewer.step);
        viewer.is_running = false;
        match input {
            Input::End | Input::Key(Key::Escape | Key::Letter('q')) => return,
            Input::Key(Key::Space) => {
                if !was_running {
                    viewer.run();
                }
            }
            Input::Key(Key::Letter('v')) => viewer.show_whole_thought(ui),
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
        bare_keys.push(Key::Letter('t'));
        if !self.programs.is_empty() {
            bare_keys.extend([Key::Letter('n'), Key::Letter('v'), Key::Tab]);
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
            Key::Letter('t') => self.go_to_mistake(),
            Key::Letter('n') => self.go_to_next_note(),
            Key::Tab => self.programs.reverse(),
            _ => {}
        }
    }

    fn go_before(&mut self, turn: usize) {
        self.step = turn.saturating_sub(1).min(self.bookmarks.last_step());
    }

    fn go_to_mistake(&mut self) {
        if let Some((trace, finding)) = self.narrator.finding {
            self.programs
                .sort_by_key(|program| program.trace.role != trace.role);
            self.go_before(finding.turn);
        } else if let Some(slip) = &self.narrator.slip {
            if self.programs.is_empty() {
                self.step = slip.turn;
            } else {
                self.go_before(slip.turn);
            }
        }
    }

    /// After the last note comes the first.
    fn go_to_next_note(&mut self) {
        let program = &self.programs[0];
        if let Some(turn) = program.next_note(self.step + 1).or(program.next_note(0)) {
            self.go_before(turn);
        }
    }

    fn show_whole_thought(&self, ui: &mut Ui) {
        let program = &self.programs[0];
        let thought = program.thought(self.step + 1, &self.bookmarks.replay_at(self.step));
        let write = |page: &mut Page| prose::thought::write(page, program, &thought);
        let shortcuts = Shortcuts::default();
        let prompt = Prompt::new(&LiveText::StepPrompt, &shortcuts);
        overlay::show(ui, &program.trace.name, &write, prompt, &mut store_nothing);
    }

    /// A number with a sign moves by that many steps. A bare number goes to that step.
    fn go_to_typed(&mut self, line: &str) {
        let Ok(number) = line.parse() else { return };
        if line.starts_with(['+', '-']) {
            self.move_by(number);
        } else if self.programs.is_empty() {
            self.step = 0;
            self.move_by(number);
        } else {
            self.go_before(number.unsigned_abs());
        }
    }

    fn move_by(&mut self, steps: isize) {
        self.step = self
            .step
            .saturating_add_signed(steps)
            .min(self.bookmarks.last_step());
    }

    fn draw(&self, page: &mut Page, step: usize) {
        match self.programs.first() {
            Some(program) => self.draw_program(page, program, step),
            None => self.draw_person(page, step),
        }
    }

    fn is_running_at(&self, step: usize) -> bool {
        self.is_running && step < self.bookmarks.last_step()
    }

    fn add_run_key(&self, chrome: &mut Chrome, step: usize) {
        let does = if self.is_running_at(step) {
            KeyUse::Stop
        } else {
            KeyUse::Run
        };
        chrome.key(KeyName::Space, does);
    }

    /// Whom `program` plays against. Absent if it plays alone.
    fn rival_of(&self, program: &TracedProgram, replay: &Replay, lang: Lang) -> Option<String> {
        if program.trace.role == Role::Bot {
            return Some(lang.text(self.narrator.player));
        }
        if self.programs.len() > 1 {
            return Some(lang.text(self.narrator.bot));
        }
        let Replay::Maze(maze::Replay { board, .. }) = replay else {
            return None;
        };
        let has_bot = board.bot().is_some();
        has_bot.then(|| lang.text(LiveText::against(board.deal().bot)))
    }

    fn draw_program(&self, page: &mut Page, program: &TracedProgram, step: usize) {
        let turn = step + 1;
        let last = self.bookmarks.last_step();
        let name = &program.trace.name;
        let before = self.bookmarks.replay_at(step);
        let mut chrome = match &self.rival_of(program, &before, page.lang) {
            Some(other) => Chrome::new(page.lang, AdviceText::Against { one: name, other }),
            None => Chrome::new(page.lang, name),
        };
        chrome.subtitle(self.standing.name());
        chrome.status(Style::Strong.on(if turn > last {
            AdviceText::TheEnd
        } else {
            AdviceText::TurnOf { turn, last }
        }));
        chrome.key(KeyName::LeftRight, KeyUse::Step);
        if self.narrator.finding.is_some() {
            chrome.key("T", KeyUse::ToMistake);
        }
        if program.next_note(0).is_some() {
            chrome.key("N", KeyUse::ToNote);
        }
        if self.programs.len() > 1 {
            chrome.key(KeyName::Tab, KeyUse::OtherSide);
        }
        self.add_run_key(&mut chrome, step);
        chrome.key(KeyName::UpDown, KeyUse::TenSteps);
        chrome.key(KeyName::Escape, KeyUse::Back);

        chrome.draw(page, |body| {
            let mut footer = body.footer();
            self.narrator.point_out(&mut footer, turn);
            if footer.rows() == 0 {
                self.narrator
                    .caption(&mut footer, &self.bookmarks.replay_at(turn.min(last)));
            }
            let has_spare_row = footer.rows() < CAPTION_ROWS;
            if has_spare_row && body.size.rows >= LEAST_ROWS_FOR_HOW_TO_READ {
                footer.line(Style::Dim.on(AdviceText::HowToRead));
            }
            let least_rows = CAPTION_ROWS.min(body.size.rows / 6);
            body.with_footer(footer, least_rows, |pane| {
                thought::draw(pane, program, turn, &before)
            });
        });
    }

    fn draw_person(&self, page: &mut Page, step: usize) {
        let mut chrome = Chrome::new(
            page.lang,
            ReportText::ReplayOf {
                game: self.standing.name(),
            },
        );
        chrome.status(Style::Strong.on(LiveText::OutOf {
            part: step,
            whole: self.bookmarks.last_step(),
        }));
        chrome.key(KeyName::LeftRight, KeyUse::Step);
        self.add_run_key(&mut chrome, step);
        if self.narrator.slip.is_some() {
            chrome.key("T", KeyUse::ToReview);
        }
        chrome.key(KeyName::UpDown, KeyUse::TenSteps);
        chrome.key(KeyName::HomeEnd, KeyUse::ToEnds);
        chrome.key(KeyName::Escape, KeyUse::Back);

        let replay = self.bookmarks.replay_at(step);
        chrome.draw(page, |body| {
            let mut footer = body.footer();
            self.narrator.caption(&mut footer, &replay);
            if let Replay::Maze(_) = replay {
                add_legend(&mut footer);
            }
            body.with_footer(footer, CAPTION_ROWS, |pane| paint(pane, &replay));
        });
    }
}

/// The legend takes the footer's last rows, if the caption has left them free.
fn add_legend(footer: &mut Page) {
    let mut legend = footer.part();
    cell::legend(&mut legend, &[PLAYER, BOT, Glyph::Watched, Glyph::Path]);
    let Some(spare_rows) = CAPTION_ROWS.checked_sub(footer.rows() + legend.rows()) else {
        return;
    };
    for _ in 0..spare_rows {
        footer.blank();
    }
    footer.append(legend);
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
