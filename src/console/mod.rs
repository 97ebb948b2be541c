//! Lines and keys in, bytes out: through a line editor on a capable terminal, and plainly otherwise.

mod assistant;
mod brake;
mod frames;
mod interruption;
mod lines;
mod meter;
mod paste;
mod shortcuts;
mod system;
mod terminal;

use std::io::{self, IsTerminal, Read, Write};
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use anstyle::Ansi256Color;
use crossterm::cursor::MoveUp;
use crossterm::execute;
use crossterm::terminal::{Clear, ClearType};
use frames::Frames;
pub use frames::{Frame, Row};
pub use interruption::{GentleStop, Interruption};
use lines::Lines;
pub use lines::MAX_LINE_BYTES;
pub use meter::Meter;
pub use shortcuts::{Key, Shortcuts, Warning};
use system::Window;
use terminal::Terminal;
use terminal_size::{Height, Width};

/// For quiet text. It reads on black, on white and on PowerShell's blue, which "faint" does not.
pub const GREY: Ansi256Color = Ansi256Color(243);
/// Typing that pauses for this long has stopped.
const PAUSE: Duration = Duration::from_millis(250);
/// How often `watch` looks for a change.
const WATCH_TIME: Duration = Duration::from_millis(40);
const CTRL_C: char = '\u{3}';
const CTRL_D: char = '\u{4}';
const CTRL_Z: char = '\u{1a}';
const DEFAULT_SIZE: Size = Size {
    columns: 80,
    rows: 24,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// It was typed, or a key stood for it.
    Line(String),
    /// One of the prompt's `bare_keys`.
    Key(Key),
    Skipped(Flaw),
    End,
}

/// Why a line was skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It is over `MAX_LINE_BYTES`.
    TooLong,
    /// The terminal sent bytes that are not UTF-8.
    NotText,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

impl Size {
    fn of_window() -> Self {
        match terminal_size::terminal_size_of(io::stdout()) {
            Some((Width(columns), Height(rows))) => Self {
                columns: columns.into(),
                rows: rows.into(),
            },
            None => DEFAULT_SIZE,
        }
    }
}

pub struct Console {
    lines: Lines<Box<dyn Read>>,
    output: Box<dyn Write>,
    errors: Box<dyn Write>,
    /// Opened at the first prompt, so that a command that asks nothing never touches the terminal.
    terminal: Option<Terminal>,
    frames: Frames,
    interruption: Interruption,
    has_line_editor: bool,
    is_interactive: bool,
    is_output_a_terminal: bool,
    /// Whether escape codes are obeyed, and not shown.
    takes_codes: bool,
    has_color: bool,
    has_input_ended: bool,
    /// Fields are dropped in order. This one is last, so that it outlives the line editor.
    window: Option<Window>,
}

impl Console {
    pub fn piped(
        input: impl Read + 'static,
        output: impl Write + 'static,
        errors: impl Write + 'static,
    ) -> Self {
        Self {
            lines: Lines::new(Box::new(input)),
            output: Box::new(output),
            errors: Box::new(errors),
            terminal: None,
            frames: Frames::default(),
            interruption: Interruption::default(),
            has_line_editor: false,
            is_interactive: false,
            is_output_a_terminal: false,
            takes_codes: true,
            has_color: false,
            has_input_ended: false,
            window: None,
        }
    }

    /// The process's own streams. `is_for_program` keeps the line editor away even from a terminal.
    pub fn standard(is_for_program: bool, color: ColorChoice) -> Self {
        let plain = Self::piped(system::stdin(), io::stdout(), io::stderr());
        let window = Window::open(plain.frames.clone(), plain.interruption.clone());
        let is_output_a_terminal = io::stdout().is_terminal();
        let is_interactive = is_output_a_terminal && io::stdin().is_terminal() && !is_for_program;
        let takes_codes = window.takes_codes();
        let has_color = match color {
            ColorChoice::Auto => {
                takes_codes && AutoStream::choice(&io::stdout()) != ColorChoice::Never
            }
            chosen => chosen != ColorChoice::Never,
        };
        Self {
            has_line_editor: is_interactive && window.has_keys() && !is_dumb(),
            is_interactive,
            is_output_a_terminal,
            takes_codes,
            has_color,
            window: Some(window),
            ..plain
        }
    }

    /// Whether a person is typing and reading.
    pub fn is_interactive(&self) -> bool {
        self.is_interactive
    }

    /// Whether the window will be gone as soon as the program ends.
    pub fn closes_with_program(&self) -> bool {
        self.is_interactive
            && self
                .window
                .as_ref()
                .is_some_and(Window::closes_with_program)
    }

    pub fn has_color(&self) -> bool {
        self.has_color
    }

    pub fn can_redraw(&self) -> bool {
        self.has_line_editor && self.takes_codes
    }

    /// Whether single keys work.
    pub fn has_line_editor(&self) -> bool {
        self.has_line_editor
    }

    /// The window as it is now. A pipe is always 80×24, so that transcripts are stable.
    pub fn size(&self) -> Size {
        if self.is_output_a_terminal {
            Size::of_window()
        } else {
            DEFAULT_SIZE
        }
    }

    /// Whether more lines of one paste are still to be read.
    pub fn is_pasting(&self) -> bool {
        self.terminal.as_ref().is_some_and(Terminal::is_pasting)
    }

    pub fn is_line_waiting(&self) -> bool {
        self.terminal
            .as_ref()
            .is_some_and(Terminal::is_line_waiting)
    }

    /// The next input, if it has arrived already.
    pub fn take_waiting(&mut self) -> Option<Input> {
        match &mut self.terminal {
            Some(terminal) => terminal.take_pasted(),
            None => self.lines.take(),
        }
    }

    pub fn has_input_ended(&self) -> bool {
        self.has_input_ended
    }

    /// Waits for input. Only the line editor shows `frame` and `prompt`. Without a line editor, the
    /// caller must have written the prompt.
    pub fn wait(&mut self, prompt: &str, shortcuts: &Shortcuts, frame: Option<Frame>) -> Input {
        if self.has_input_ended {
            return Input::End;
        }
        let input = match self.terminal() {
            Some(terminal) => terminal.read(prompt, shortcuts, frame),
            None => self.lines.wait(),
        };
        self.has_input_ended = input == Input::End;
        input
    }

    /// Waits for a single key, under `frame`. Gives nothing as soon as `has_changed` says so.
    ///
    /// The line editor cannot be woken, so the key is read without it.
    pub fn watch(
        &mut self,
        frame: Option<Frame>,
        has_changed: &mut dyn FnMut() -> bool,
    ) -> Option<Input> {
        if self.has_input_ended || self.terminal().is_none() {
            return Some(Input::End);
        }
        let Ok(mut screen) = frames::Screen::draw(&self.frames, "", frame) else {
            return Some(Input::End);
        };
        while !has_changed() {
            match system::read_key_within(WATCH_TIME) {
                Some(CTRL_C | CTRL_D) => {
                    self.has_input_ended = true;
                    return Some(Input::End);
                }
                Some(CTRL_Z) => system::Hold::suspend(),
                Some(character) => return Some(Input::Key(Key::of_character(character))),
                None => _ = screen.refresh(&frames::Typed::default(), None),
            }
        }
        None
    }

    /// If the last line came from a key that is being held down, ignores it until it is released.
    pub fn stop_held_key(&self) {
        if let Some(terminal) = &self.terminal {
            terminal.stop_held_key();
        }
    }

    /// Drops what a person has typed ahead, and goes on dropping it until they pause.
    pub fn drop_typing(&mut self) {
        if !self.is_interactive {
            return;
        }
        while self.lines.take().is_some() {}
        if let Some(terminal) = &mut self.terminal {
            terminal.forget_keys();
        }
        while system::drop_key_within(PAUSE) {}
    }

    /// Shows `frame` with no prompt. It stays while the user types on, and then for `time` or until
    /// a key is pressed. All those keys are dropped.
    pub fn hold(&mut self, frame: Frame, time: Duration) {
        if frames::Screen::draw(&self.frames, "", Some(frame)).is_ok() {
            self.drop_typing();
            system::drop_key_within(time);
        }
    }

    /// Whether a frame is on the screen, in place of the text that scrolls.
    pub fn is_in_frames(&self) -> bool {
        self.frames.is_shown()
    }

    pub fn leave_frames(&mut self) {
        self.frames.leave();
    }

    /// From now on, a signal goes through the returned value before it ends the program.
    pub fn watch_signals(&mut self) -> Interruption {
        if let Some(window) = &self.window {
            window.watch_signals();
        }
        self.interruption.clone()
    }

    /// For a long job that Ctrl-C may cut short. The line editor is closed, or it would take Ctrl-C for a key.
    pub fn allow_gentle_stop(&mut self) -> GentleStop {
        self.terminal = None;
        self.watch_signals().allow_gentle_stop()
    }

    /// Takes back the row of the last prompt.
    pub fn erase_prompt(&mut self) -> io::Result<()> {
        execute!(self.output, MoveUp(1), Clear(ClearType::CurrentLine))
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        self.output.write_all(text.as_bytes())?;
        self.output.flush()
    }

    /// With nowhere else to complain to, a failure here is dropped.
    pub fn write_error(&mut self, text: &str) {
        _ = self.errors.write_all(text.as_bytes());
    }

    fn terminal(&mut self) -> Option<&mut Terminal> {
        if self.has_line_editor
            && self.terminal.is_none()
            && let Some(window) = &self.window
        {
            self.terminal = Terminal::open(window, &self.frames, self.has_color).ok();
            self.has_line_editor = self.terminal.is_some();
        }
        self.terminal.as_mut()
    }
}

fn is_dumb() -> bool {
    let term = std::env::var("TERM").unwrap_or_default();
    ["dumb", "cons25", "emacs"]
        .iter()
        .any(|dumb| dumb.eq_ignore_ascii_case(&term))
}
