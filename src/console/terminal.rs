//! The line editor.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crossterm::cursor::MoveUp;
use crossterm::execute;
use crossterm::style::Print;
use rustyline::config::{BellStyle, Configurer};
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Editor, Event, EventHandler};

use super::assistant::Assistant;
use super::frames::{Frames, Screen, Typed};
use super::system::{self, Hold, Window};
use super::{Flaw, Frame, Input, MAX_LINE_BYTES, Shortcuts};
use crate::text;

/// How long a lone Esc waits to become part of a key's code, in milliseconds.
const ESCAPE_TIMEOUT: u16 = 50;
const SCREEN_CHECK: Duration = Duration::from_millis(55);
const MOVING_SCREEN_CHECK: Duration = Duration::from_millis(16);
/// Keys that come this close together were pasted.
const BURST: Duration = Duration::from_millis(20);

pub struct Terminal {
    editor: Editor<Assistant, MemHistory>,
    assistant: Assistant,
    /// The rest of a paste of several lines.
    pasted: VecDeque<Input>,
    _hold: Hold,
}

impl Terminal {
    pub fn open(window: &Window, frames: &Frames, has_color: bool) -> rustyline::Result<Self> {
        let assistant = Assistant::default();
        assistant.state().has_color = has_color;
        assistant.state().frames = frames.clone();
        let editor = editor(&assistant, MemHistory::new())?;
        Ok(Self {
            editor,
            assistant,
            pasted: VecDeque::new(),
            _hold: window.hold()?,
        })
    }

    pub fn stop_held_key(&self) {
        self.assistant.state().brake.apply();
    }

    /// The line editor reads keys ahead. The only way to drop those is to make a new editor.
    pub fn forget_keys(&mut self) {
        self.pasted.clear();
        if let Ok(editor) = editor(&self.assistant, std::mem::take(self.editor.history_mut())) {
            self.editor = editor;
        }
    }

    pub fn is_line_waiting(&self) -> bool {
        !self.pasted.is_empty()
    }

    pub fn is_pasting(&self) -> bool {
        self.is_line_waiting() || self.assistant.state().paste.has_more_lines()
    }

    pub fn take_pasted(&mut self) -> Option<Input> {
        self.pasted.pop_front()
    }

    /// Ctrl-C, Ctrl-D and a terminal that has gone away are all the end of input.
    pub fn read(&mut self, prompt: &str, shortcuts: &Shortcuts, frame: Option<Frame>) -> Input {
        self.assistant.state().shortcuts = shortcuts.clone();
        self.assistant.state().typed = Typed::default();
        self.editor
            .enable_bracketed_paste(shortcuts.takes_pasted_text());
        let typed = loop {
            match self.read_line(prompt, frame) {
                Ok(typed) => break typed,
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    // The editor has dropped all that arrived together with the bad byte. So a pasted
                    // line is lost, and only a line that is being typed by hand can go on.
                    let mut state = self.assistant.state();
                    let was_pasted = state.last_key.is_some_and(|key| key.elapsed() < BURST);
                    if shortcuts.has_only_keys || was_pasted {
                        while system::drop_key_within(BURST) {}
                        return Input::Skipped(Flaw::NotText);
                    }
                    state.typed.before.push(char::REPLACEMENT_CHARACTER);
                }
                // Ctrl-V found no text in the clipboard, or half a character came.
                #[cfg(windows)]
                Err(ReadlineError::SystemError(_) | ReadlineError::Decode(_)) => {}
                Err(_) => return Input::End,
            }
            if frame.is_none() {
                _ = execute!(io::stdout(), MoveUp(1));
            }
        };
        let Some(pressed) = self.assistant.state().pressed.take() else {
            return self.accept(&typed);
        };
        if let Input::Line(line) = &pressed
            && frame.is_none()
            && !shortcuts.is_quiet
        {
            // The editor has moved on to the next row: show what the key stood for on the last.
            _ = execute!(
                io::stdout(),
                MoveUp(1),
                Print(format_args!("{prompt}{line}\n"))
            );
        }
        pressed
    }

    /// Goes on with what has been typed. While the line editor waits, a thread keeps the screen up to date.
    fn read_line(&mut self, prompt: &str, frame: Option<Frame>) -> rustyline::Result<String> {
        let frames = self.assistant.state().frames.clone();
        let mut screen = Screen::draw(&frames, prompt, frame)?;
        let assistant = &self.assistant;
        let Typed { before, after } = assistant.state().typed.clone();
        std::thread::scope(|scope| {
            // The thread stops when `_reading` is dropped, at the end of this closure.
            let (_reading, done) = mpsc::channel::<()>();
            // Without the thread, the next key redraws the frame.
            _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                loop {
                    let pause = if screen.is_moving() {
                        MOVING_SCREEN_CHECK
                    } else {
                        SCREEN_CHECK
                    };
                    if done.recv_timeout(pause) != Err(RecvTimeoutError::Timeout) {
                        break;
                    }
                    // While the state is locked, the line editor handles no key, and so writes nothing.
                    let state = assistant.state();
                    _ = screen.refresh(&state.typed, state.last_key);
                }
            });
            self.editor.readline_with_initial(prompt, (&before, &after))
        })
    }

    fn accept(&mut self, typed: &str) -> Input {
        for line in typed.trim_end().split(['\n', '\r']) {
            let input = if line.len() > MAX_LINE_BYTES {
                Input::Skipped(Flaw::TooLong)
            } else if line.contains(char::REPLACEMENT_CHARACTER) {
                Input::Skipped(Flaw::NotText)
            } else {
                _ = self.editor.add_history_entry(text::clean(line));
                Input::Line(line.to_owned())
            };
            self.pasted.push_back(input);
        }
        self.take_pasted().unwrap_or(Input::End)
    }
}

fn editor(
    assistant: &Assistant,
    history: MemHistory,
) -> rustyline::Result<Editor<Assistant, MemHistory>> {
    let config = Config::builder()
        .completion_type(CompletionType::List)
        .completion_show_all_if_ambiguous(true)
        .bell_style(BellStyle::None)
        .keyseq_timeout(Some(ESCAPE_TIMEOUT));
    let mut editor = Editor::with_history(config.build(), history)?;
    editor.set_helper(Some(assistant.clone()));
    editor.bind_sequence(
        Event::Any,
        EventHandler::Conditional(Box::new(assistant.clone())),
    );
    Ok(editor)
}
