//! The line editor.

use std::collections::VecDeque;
use std::io;

use crossterm::cursor::MoveUp;
use crossterm::execute;
use crossterm::style::Print;
use rustyline::config::{BellStyle, Configurer};
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Editor, Event, EventHandler};

use super::platform::Hold;
use super::shortcuts::{Assistant, Pressed};
use super::{Input, MAX_LINE_BYTES, Shortcuts};
use crate::text;

/// How long a lone Esc waits to become part of a key's code, in milliseconds.
const ESCAPE_TIMEOUT: u16 = 50;

pub struct Terminal {
    editor: Editor<Assistant, MemHistory>,
    assistant: Assistant,
    /// The rest of a paste of several lines.
    pasted: VecDeque<Input>,
    hold: Hold,
}

impl Terminal {
    pub fn open() -> rustyline::Result<Self> {
        let config = Config::builder()
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true);
        let config =
            config.bell_style(BellStyle::None).keyseq_timeout(Some(ESCAPE_TIMEOUT)).build();
        let mut editor = Editor::with_history(config, MemHistory::new())?;
        let assistant = Assistant::default();
        editor.set_helper(Some(assistant.clone()));
        editor.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(assistant.clone())));
        Ok(Self { editor, assistant, pasted: VecDeque::new(), hold: Hold::begin()? })
    }

    pub fn is_pasting(&self) -> bool {
        !self.pasted.is_empty()
    }

    pub fn take_pasted(&mut self) -> Option<Input> {
        self.pasted.pop_front()
    }

    /// Ctrl-C, Ctrl-D and a terminal that has gone away are all the end of input.
    pub fn read(&mut self, prompt: &str, shortcuts: &Shortcuts) -> Input {
        let is_in_frames = super::is_in_frames();
        self.assistant.state().shortcuts = shortcuts.clone();
        // Among frames, pasted keys must act one by one.
        self.editor.enable_bracketed_paste(!is_in_frames);
        let typed = match self.editor.readline(prompt) {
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

/// Bytes that are not UTF-8 cost the line that they were typed on, and no more.
fn is_bad_text(error: &rustyline::error::ReadlineError) -> bool {
    matches!(error, rustyline::error::ReadlineError::Io(error) if error.kind() == io::ErrorKind::InvalidData)
}
