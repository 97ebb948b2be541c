//! The conversation with the user: a page of output, the console under it, and the exit status.

use std::io::{self, ErrorKind};
use std::process::ExitCode;
use std::time::Duration;

use crate::console::{Console, Input, Shortcuts};
use crate::frontend::Page;
use crate::store::StoreError;
use crate::text;
use crate::words::{Localize, Menu, StoreText, Voice};

/// While input is waiting, output is written in batches of about this size.
const BATCH_BYTES: usize = 1 << 16;

/// Input has ended, or nobody is reading the output: every screen gives way.
#[derive(Clone, Copy, Debug)]
pub struct Closed;

pub struct Ui {
    pub page: Page,
    pub is_json: bool,
    console: Console,
    /// What is redrawn before each prompt, while the screen is one of frames.
    frame: Option<String>,
    /// For stderr. They wait here while a frame would cover them.
    complaints: String,
    told: Vec<StoreError>,
    is_output_closed: bool,
    has_failed: bool,
}

impl Ui {
    pub fn new(console: Console, voice: Voice, is_spoken: bool, is_json: bool) -> Self {
        Self {
            page: Page::new(voice, console.size(), is_spoken),
            is_json,
            console,
            frame: None,
            complaints: String::new(),
            told: Vec::new(),
            is_output_closed: false,
            has_failed: false,
        }
    }

    pub fn is_interactive(&self) -> bool {
        self.console.is_interactive()
    }

    pub fn can_redraw(&self) -> bool {
        self.console.has_line_editor() && !self.page.is_spoken
    }

    pub fn is_pasting(&self) -> bool {
        self.console.is_pasting()
    }

    /// The next line that is not blank or a comment. `record` runs before any output is written,
    /// so what the user has been told is never ahead of what is stored.
    pub fn read(
        &mut self,
        prompt: impl Localize,
        shortcuts: &Shortcuts,
        mut record: impl FnMut() -> Result<(), StoreError>,
    ) -> Input {
        loop {
            let waiting = self.console.take_waiting();
            let is_writing = waiting.is_none() || self.page.text().len() >= BATCH_BYTES;
            if is_writing {
                self.or_warn(record());
            }
            let shows_prompt = !self.is_json && !self.console.has_line_editor();
            if shows_prompt {
                self.page.put(&prompt);
            }
            if is_writing {
                self.flush();
            }
            if self.is_output_closed {
                return Input::End;
            }
            let input = waiting.unwrap_or_else(|| self.wait(&prompt, shortcuts));
            // A terminal has shown what was typed, but nothing for the end of input.
            if shows_prompt && (!self.is_interactive() || input == Input::End) {
                match &input {
                    Input::Line(line) => self.page.put(line).end_row(),
                    Input::TooLong => self.page.put("…").end_row(),
                    Input::End => self.page.end_row(),
                }
            }
            if !matches!(&input, Input::Line(line) if text::is_nothing(line)) {
                return input;
            }
        }
    }

    fn wait(&mut self, prompt: impl Localize, shortcuts: &Shortcuts) -> Input {
        let input = self.console.wait(&self.page.voice.text(prompt), shortcuts, self.can_redraw());
        self.page.size = self.console.size();
        input
    }

    /// A line for a screen that has nothing to record.
    pub fn ask(&mut self, prompt: impl Localize, shortcuts: &Shortcuts) -> Result<String, Closed> {
        self.ask_recording(prompt, shortcuts, || Ok(()))
    }

    /// Like `read`, but asks again after a line that is too long.
    pub fn ask_recording(
        &mut self,
        prompt: impl Localize,
        shortcuts: &Shortcuts,
        mut record: impl FnMut() -> Result<(), StoreError>,
    ) -> Result<String, Closed> {
        loop {
            match self.read(&prompt, shortcuts, &mut record) {
                Input::Line(line) => return Ok(line),
                Input::TooLong => self.page.line(Menu::LineTooLong),
                Input::End => return Err(Closed),
            }
        }
    }

    /// Shows what there is to show, and waits up to `time` for a key.
    pub fn has_key_within(&mut self, time: Duration) -> bool {
        self.flush();
        self.is_output_closed || self.console.has_key_within(time)
    }

    /// Makes what `draw` writes the whole screen, until `leave_frames`.
    pub fn show_frame(&mut self, draw: impl FnOnce(&mut Page)) {
        let mut frame = self.page.scratch();
        draw(&mut frame);
        let rows = frame.text().split_inclusive('\n').take(frame.size.rows.saturating_sub(2));
        self.frame = Some(rows.collect());
    }

    pub fn leave_frames(&mut self) {
        self.frame = None;
        self.console.leave_frames();
    }

    /// Keeps a long output in bounded memory.
    pub fn flush_if_full(&mut self) -> Result<(), Closed> {
        if self.page.text().len() >= BATCH_BYTES {
            self.flush();
        }
        if self.is_output_closed { Err(Closed) } else { Ok(()) }
    }

    pub fn flush(&mut self) {
        let written = if self.is_output_closed { Ok(()) } else { self.write() };
        self.page.clear();
        if let Err(error) = written {
            self.is_output_closed = true;
            if error.kind() != ErrorKind::BrokenPipe {
                self.fail(StoreText::OutputFailed { cause: error.kind() });
            }
        }
        if self.frame.is_none() && !self.complaints.is_empty() {
            self.console.write_error(&std::mem::take(&mut self.complaints));
        }
    }

    fn write(&mut self) -> io::Result<()> {
        self.console.write(self.page.text())?;
        self.frame.as_ref().map_or(Ok(()), |frame| self.console.draw_frame(frame))
    }

    /// Sends what `write` writes to stderr, after all that is on the page.
    pub fn complain(&mut self, write: impl FnOnce(&mut Page)) {
        let mut page = self.page.scratch();
        page.voice.has_color = false;
        write(&mut page);
        self.complaints += page.text();
        self.flush();
    }

    /// Says why the job cannot be done. Lines with paths and commands are left whole.
    pub fn fail(&mut self, why: impl Localize) {
        self.mark_failed();
        self.complain(|page| page.put(why).end_row());
    }

    pub fn mark_failed(&mut self) {
        self.has_failed = true;
    }

    /// Tells of a error that the program goes on in spite of: each once, and of failed writes only the first.
    pub fn warn(&mut self, error: StoreError) {
        let is_write = |error: &StoreError| matches!(error, StoreError::Write { .. });
        if self.told.iter().any(|told| *told == error || is_write(told) && is_write(&error)) {
            return;
        }
        if is_write(&error) {
            self.fail((&error, " ", StoreText::PlayGoesOn));
        } else {
            self.complain(|page| page.put(&error).end_row());
        }
        self.told.push(error);
    }

    /// The value, or nothing after a warning.
    pub fn or_warn<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        result.map_err(|error| self.warn(error)).ok()
    }

    /// The value, or nothing once the job has failed.
    pub fn or_fail<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        result.map_err(|error| self.fail(error)).ok()
    }

    pub fn close(mut self) -> ExitCode {
        self.leave_frames();
        self.flush();
        ExitCode::from(u8::from(self.has_failed))
    }
}
