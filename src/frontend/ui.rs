//! The conversation with the user: a page of output, the console under it, and the exit status.

use std::collections::HashSet;
use std::io::{self, ErrorKind};
use std::process::ExitCode;

use super::Page;
use super::pager::Pager;
use crate::console::{self, Console, Input, Shortcuts, Size};
use crate::store::StoreError;
use crate::text;
use crate::words::{Localize, StoreText, Style, Voice};

/// While input is waiting, output is written in batches of about this size.
const BATCH_BYTES: usize = 1 << 16;

/// Input has ended, or nobody is reading the output: every screen gives way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Closed;

/// Puts on the disk whatever the user is about to be told.
pub type Record<'a> = &'a mut dyn FnMut() -> Result<(), StoreError>;
/// Draws the whole screen above a prompt.
pub type Frame<'a> = &'a (dyn Fn(&mut Page) + Sync);

pub struct Ui {
    pub page: Page,
    pub(super) console: Console,
    /// Absent where long texts simply scroll.
    pub(super) pager: Option<Pager>,
    /// For stderr. They wait here while a frame would cover them.
    complaints: String,
    /// The start of what has gone to stderr since the last prompt, which a first frame would cover too.
    unseen: Vec<String>,
    told: HashSet<StoreError>,
    has_told_of_writing: bool,
    is_output_closed: bool,
    has_input_ended: bool,
    /// A game has just been lost to keys that may still be coming.
    is_typing_stale: bool,
    is_frame_moving: bool,
    has_failed: bool,
}

impl Ui {
    pub fn new(console: Console, voice: Voice) -> Self {
        Self {
            page: Page::new(voice, console.size()),
            console,
            has_input_ended: false,
            is_typing_stale: false,
            pager: None,
            complaints: String::new(),
            unseen: Vec::new(),
            told: HashSet::new(),
            has_told_of_writing: false,
            is_output_closed: false,
            is_frame_moving: false,
            has_failed: false,
        }
    }

    pub fn is_interactive(&self) -> bool {
        self.console.is_interactive()
    }

    /// Whether single keys can be read.
    pub fn has_keys(&self) -> bool {
        self.console.has_line_editor()
    }

    pub fn is_pasting(&self) -> bool {
        self.console.is_pasting()
    }

    /// The next line that is not blank or a comment. `record` runs before any output is written,
    /// so what the user has been told is never ahead of what is stored.
    pub(super) fn read(
        &mut self,
        prompt: Option<&dyn Localize>,
        shortcuts: &Shortcuts,
        frame: Option<Frame>,
        record: Record,
    ) -> Input {
        // The line editor shows the prompt itself.
        let shown = if self.has_keys() { None } else { prompt };
        loop {
            let waiting = if self.is_typing_stale { None } else { self.console.take_waiting() };
            let is_writing = waiting.is_none() || self.page.text().len() >= BATCH_BYTES;
            if is_writing {
                self.or_warn(record());
            }
            if let Some(prompt) = shown {
                self.page.put(prompt);
            }
            if is_writing {
                self.show(frame.is_some());
            }
            if self.is_output_closed {
                return Input::End;
            }
            let input = waiting.unwrap_or_else(|| self.wait(prompt, shortcuts, frame));
            // A terminal has shown what was typed, but nothing for the end of input.
            if shown.is_some() && (!self.is_interactive() || input == Input::End) {
                match &input {
                    Input::Line(line) => self.page.put(line).end_row(),
                    Input::Skipped(_) => self.page.put("…").end_row(),
                    Input::End => self.page.end_row(),
                }
            }
            if !matches!(&input, Input::Line(line) if text::is_nothing(line)) {
                return input;
            }
        }
    }

    fn wait(
        &mut self,
        prompt: Option<&dyn Localize>,
        shortcuts: &Shortcuts,
        frame: Option<Frame>,
    ) -> Input {
        let prompt = prompt.map(|prompt| self.page.voice.text(prompt)).unwrap_or_default();
        let unseen = std::mem::take(&mut self.unseen);
        let input = match (self.pager.as_mut().and_then(Pager::restart), frame) {
            _ if self.has_input_ended => Input::End,
            (Some(Input::Line(line)), None) => {
                self.page.put((prompt, &line)).end_row();
                Input::Line(line)
            }
            (Some(input), _) => input,
            (None, None) => self.console.wait(&prompt, shortcuts, None),
            (None, Some(frame)) => {
                let covered =
                    if console::is_in_frames() { &self.complaints } else { &unseen.join("\n") };
                let text = &for_any_size(frame, &self.page, covered);
                let frame = console::Frame { text, is_moving: self.is_frame_moving };
                self.console.wait(&prompt, shortcuts, Some(frame))
            }
        };
        self.page.size = self.console.size();
        self.has_input_ended = input == Input::End;
        input
    }

    /// Drops what a person types ahead of what is about to be shown.
    pub(super) fn drop_typing(&mut self) {
        self.is_typing_stale = self.is_interactive();
    }

    /// A line for a screen that has nothing to record.
    pub fn ask(&mut self, prompt: impl Localize, shortcuts: &Shortcuts) -> Result<String, Closed> {
        self.ask_recording(prompt, shortcuts, &mut || Ok(()))
    }

    /// Like `read`, but asks again after a line that was skipped.
    pub fn ask_recording(
        &mut self,
        prompt: impl Localize,
        shortcuts: &Shortcuts,
        record: Record,
    ) -> Result<String, Closed> {
        loop {
            match self.read(Some(&prompt), shortcuts, None, record) {
                Input::Line(line) => return Ok(line),
                Input::Skipped(flaw) => self.page.line(flaw),
                Input::End => return Err(Closed),
            }
        }
    }

    /// Like `read`, under a frame that changes with time.
    pub(super) fn watch(&mut self, shortcuts: &Shortcuts, frame: Frame) -> Input {
        self.is_frame_moving = true;
        let input = self.read(None, shortcuts, Some(frame), &mut || Ok(()));
        self.is_frame_moving = false;
        input
    }

    /// Keeps a long output in bounded memory. Returns whether anyone is still reading it.
    pub(super) fn flush_if_full(&mut self) -> bool {
        if self.page.text().len() >= BATCH_BYTES {
            self.flush();
        }
        !self.is_output_closed
    }

    /// Writes the page, which takes leaving the screen of frames.
    fn show(&mut self, is_frame_next: bool) {
        if !is_frame_next {
            console::leave_frames();
        }
        self.flush();
    }

    fn flush(&mut self) {
        let written = if self.page.text().is_empty() || self.is_output_closed {
            Ok(())
        } else {
            self.write()
        };
        self.page.clear();
        if let Err(error) = written {
            self.is_output_closed = true;
            if error.kind() != ErrorKind::BrokenPipe {
                self.fail(StoreText::OutputFailed { cause: error.kind() });
            }
        }
        if !console::is_in_frames() {
            self.console.write_error(&std::mem::take(&mut self.complaints));
        }
    }

    fn write(&mut self) -> io::Result<()> {
        console::leave_frames();
        let mut rest = self.page.text();
        let mut pager = if self.has_input_ended { None } else { self.pager.as_mut() };
        while !rest.is_empty() {
            let now;
            (now, rest) =
                pager.as_mut().map_or((rest, ""), |pager| pager.split(rest, &self.console));
            self.console.write(now)?;
            if std::mem::take(&mut self.is_typing_stale) {
                self.console.drop_typing();
            }
            if let (Some(pager), false) = (&mut pager, rest.is_empty()) {
                pager.wait(&mut self.console, self.page.voice)?;
            }
        }
        Ok(())
    }

    /// Sends what `write` writes to stderr, after all that is on the page.
    pub fn complain(&mut self, write: impl FnOnce(&mut Page)) {
        let mut page = self.page.scratch();
        page.voice.has_color = false;
        write(&mut page);
        let room = (self.page.size.rows / 4).saturating_sub(self.unseen.len());
        self.unseen.extend(page.text().lines().take(room).map(str::to_owned));
        self.complaints += page.text();
        self.flush();
    }

    /// Says why the job cannot be done. Lines with paths and commands are left whole.
    pub fn fail(&mut self, why: impl Localize) {
        self.has_failed = true;
        self.complain(|page| page.put(why).end_row());
    }

    /// For a failure that has been explained already.
    pub fn fail_if(&mut self, has_failed: bool) {
        self.has_failed |= has_failed;
    }

    /// Tells of an error that the program goes on in spite of: each once, and of failed writes only the first.
    pub fn warn(&mut self, error: StoreError) {
        if matches!(error, StoreError::Write { .. }) {
            if !std::mem::replace(&mut self.has_told_of_writing, true) {
                self.fail((&error, " ", StoreText::PlayGoesOn));
            }
        } else if self.told.insert(error.clone()) {
            self.complain(|page| page.put(&error).end_row());
        }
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
        self.show(false);
        ExitCode::from(u8::from(self.has_failed))
    }
}

/// `frame` on a page like `model`, under any `complaints` that it would otherwise hide.
fn for_any_size(frame: Frame, model: &Page, complaints: &str) -> impl Fn(Size) -> String + Sync {
    move |size| {
        let mut page = model.scratch();
        page.size = size;
        complaints.lines().for_each(|line| page.line(Style::Alarm.on(line)));
        page.size.rows = size.rows.saturating_sub(page.rows());
        frame(&mut page);
        page.text().to_owned()
    }
}
