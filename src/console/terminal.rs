//! The line editor.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crossterm::cursor::{MoveUp, RestorePosition, SavePosition};
use crossterm::execute;
use crossterm::style::Print;
use rustyline::config::{BellStyle, Configurer};
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Editor, Event, EventHandler};

use super::assistant::{Assistant, Pressed};
use super::platform::Hold;
use super::{Frame, Input, Key, MAX_LINE_BYTES, Shortcuts, Size, frames};
use crate::text;

/// How long a lone Esc waits to become part of a key's code, in milliseconds.
const ESCAPE_TIMEOUT: u16 = 50;
const RESIZE_CHECK: Duration = Duration::from_millis(80);

pub struct Terminal {
    editor: Editor<Assistant, MemHistory>,
    assistant: Assistant,
    /// The rest of a paste of several lines.
    pasted: VecDeque<Input>,
    hold: Hold,
}

impl Terminal {
    pub fn open(has_color: bool) -> rustyline::Result<Self> {
        let assistant = Assistant::default();
        assistant.state().has_color = has_color;
        let editor = editor(&assistant, MemHistory::new())?;
        Ok(Self { editor, assistant, pasted: VecDeque::new(), hold: Hold::begin()? })
    }

    pub fn stop_held_key(&self) {
        self.assistant.state().brake.apply();
    }

    /// Only a new editor is rid of the keys that the old one has read ahead.
    pub fn forget_keys(&mut self) {
        self.pasted.clear();
        if let Ok(editor) = editor(&self.assistant, std::mem::take(self.editor.history_mut())) {
            self.editor = editor;
        }
    }

    pub fn is_pasting(&self) -> bool {
        !self.pasted.is_empty()
    }

    pub fn take_pasted(&mut self) -> Option<Input> {
        self.pasted.pop_front()
    }

    /// Ctrl-C, Ctrl-D and a terminal that has gone away are all the end of input.
    pub fn read(&mut self, prompt: &str, shortcuts: &Shortcuts, frame: Option<Frame>) -> Input {
        let is_in_frames = frame.is_some();
        self.assistant.state().shortcuts = shortcuts.clone();
        self.assistant.state().typed = Default::default();
        // Where a letter is a key, pasted letters must act one by one.
        self.editor.enable_bracketed_paste(
            !shortcuts.keys.iter().any(|(key, _)| matches!(key, Key::Letter(_))),
        );
        let typed = match self.read_line(prompt, frame) {
            Ok(typed) => typed,
            Err(error) if is_bad_text(&error) => String::new(),
            Err(_) => return Input::End,
        };
        let pressed = self.assistant.state().pressed.take();
        match pressed {
            Some(Pressed::Shortcut(line)) if is_in_frames || shortcuts.is_quiet => {
                Input::Line(line)
            }
            Some(Pressed::Shortcut(line)) => {
                // The editor has moved on to the next row: show what the key stood for on the last.
                _ = execute!(io::stdout(), MoveUp(1), Print(format_args!("{prompt}{line}\n")));
                Input::Line(line)
            }
            Some(Pressed::Suspend) => {
                self.hold.suspend();
                Input::Line(String::new())
            }
            None => self.accept(&typed),
        }
    }

    /// The line editor keeps resizes to itself, so while it waits, a thread watches the window.
    fn read_line(&mut self, prompt: &str, frame: Option<Frame>) -> rustyline::Result<String> {
        let Some(frame) = frame else { return self.editor.readline(prompt) };
        let (mut size, assistant) = (Size::of_window(), &self.assistant);
        frames::draw(frame, size)?;
        std::thread::scope(|scope| {
            let (_reading, done) = mpsc::channel::<()>();
            // Without the thread, the next key redraws the frame.
            _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                while done.recv_timeout(RESIZE_CHECK) == Err(RecvTimeoutError::Timeout) {
                    if std::mem::replace(&mut size, Size::of_window()) != size {
                        let (before, after) = assistant.state().typed.clone();
                        let (before, after) =
                            (Print(text::clean(&before)), Print(text::clean(&after)));
                        _ = frames::draw(frame, size).and_then(|()| {
                            execute!(
                                io::stdout(),
                                Print(prompt),
                                before,
                                SavePosition,
                                after,
                                RestorePosition
                            )
                        });
                    }
                }
            });
            self.editor.readline(prompt)
        })
    }

    fn accept(&mut self, typed: &str) -> Input {
        for line in typed.trim_end().split(['\n', '\r']) {
            self.pasted.push_back(if line.len() > MAX_LINE_BYTES {
                Input::TooLong
            } else {
                _ = self.editor.add_history_entry(text::clean(line));
                Input::Line(line.to_owned())
            });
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
    editor.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(assistant.clone())));
    Ok(editor)
}

/// Bytes that are not UTF-8 cost the line that they were typed on, and no more.
fn is_bad_text(error: &rustyline::error::ReadlineError) -> bool {
    matches!(error, rustyline::error::ReadlineError::Io(error) if error.kind() == io::ErrorKind::InvalidData)
}
