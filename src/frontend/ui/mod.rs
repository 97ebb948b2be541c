//! The conversation with the user: output is gathered on a page, and written before each wait.

mod complaints;
mod pager;
mod printer;
mod prompt;

use std::io::ErrorKind;
use std::process::ExitCode;
use std::time::Duration;

use complaints::Complaints;
use printer::Printer;
pub use prompt::{Draw, Frame, Prompt};

use super::page::{Line, Markup, Page};
use crate::console::{self, Console, GentleStop, Input, Interruption, Key, Shortcuts};
use crate::spelling::Lang;
use crate::store::StoreError;
use crate::text;
use crate::words::{Localize, StoreText, Usage};

/// Input has ended, or nobody is reading the output. Every screen then returns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Closed;

/// Puts on the disk whatever the user is about to be told. It runs before any output is written.
pub type StoreFirst<'a> = &'a mut dyn FnMut() -> Result<(), StoreError>;

/// A `StoreFirst` for the screens that have nothing to store.
pub fn store_nothing() -> Result<(), StoreError> {
    Ok(())
}

pub struct Ui {
    pub page: Page,
    pub(super) console: Console,
    printer: Printer,
    complaints: Complaints,
    /// What is to stay in the terminal's scrollback. It waits until the frames are left.
    after_frames: Vec<Line>,
    /// A line that was typed over one screen, and is meant for the next.
    early_answer: Option<Input>,
    has_failed: bool,
}

impl Ui {
    pub fn new(console: Console, lang: Lang) -> Self {
        let mut page = Page::new(lang, console.size(), console.has_color());
        page.has_keys = console.has_line_editor();
        Self {
            page,
            after_frames: Vec::new(),
            early_answer: None,
            console,
            printer: Printer::default(),
            complaints: Complaints::default(),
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

    /// Whether the next line of a paste has arrived already, so that no frame is needed for it.
    pub fn is_line_waiting(&self) -> bool {
        self.console.is_line_waiting()
    }

    /// For a job that must tidy up if a signal ends the program.
    pub fn watch_signals(&mut self) -> Interruption {
        self.console.watch_signals()
    }

    /// Writes what is on the page, because a long job is next.
    pub fn begin_long_job(&mut self) -> GentleStop {
        self.leave_frames();
        self.flush();
        self.console.allow_gentle_stop()
    }

    /// Waits for a single key, with no prompt. Gives nothing as soon as `has_changed` says so.
    pub(super) fn watch(
        &mut self,
        draw: Option<Draw>,
        has_changed: &mut dyn FnMut() -> bool,
    ) -> Option<Input> {
        // While the pager waited, a save would go unnoticed.
        self.printer.gather_unpaged(&mut self.page);
        self.flush();
        if self.printer.is_closed() {
            return Some(Input::End);
        }
        self.early_answer = None;
        let covered = self.complaints.take_covered(&self.console);
        let input = match draw {
            Some(draw) => {
                let rows = &|size, time| Frame::Still(draw).rows(&self.page, size, time, &covered);
                self.console.watch(
                    Some(console::Frame {
                        rows,
                        moves_for: Duration::ZERO,
                    }),
                    has_changed,
                )
            }
            None => self.console.watch(None, has_changed),
        };
        self.dismiss_complaints();
        self.page.size = self.console.size();
        input
    }

    pub(super) fn set_paging(&mut self, is_paging: bool) {
        self.printer.set_paging(is_paging);
    }

    /// Drops what a person types before they can have read what is about to be shown.
    pub(super) fn drop_typing(&mut self) {
        self.printer.will_drop_typing = self.is_interactive();
    }

    /// Shows a frame for a moment, with no prompt. What the user types meanwhile is dropped.
    pub(super) fn hold(&mut self, draw: Draw, time: Duration) {
        self.printer.will_drop_typing = false;
        let rows = &|size, time| Frame::Still(draw).rows(&self.page, size, time, &[]);
        self.console.hold(
            console::Frame {
                rows,
                moves_for: Duration::ZERO,
            },
            time,
        );
    }

    pub(super) fn print_after_frames(&mut self, mut text: Page) {
        self.after_frames.extend(text.drain_lines());
    }

    fn leave_frames(&mut self) {
        self.console.leave_frames();
        self.page.prepend(std::mem::take(&mut self.after_frames));
    }

    /// Keeps `input` for the next prompt.
    pub(super) fn pass_on(&mut self, input: Input) {
        self.early_answer = Some(input);
    }

    /// The user has read the complaints that the frames show.
    pub(super) fn dismiss_complaints(&mut self) {
        self.complaints.dismiss();
    }

    /// The next key, or the next line that is not blank or a comment.
    pub(super) fn read(&mut self, prompt: Prompt, store_first: StoreFirst) -> Input {
        if let Some(input) = self.early_answer.take() {
            return input;
        }
        loop {
            match self.read_anything(prompt, store_first) {
                Input::Line(line) if text::is_nothing(&line) => {}
                input => return input,
            }
        }
    }

    fn read_anything(&mut self, prompt: Prompt, store_first: StoreFirst) -> Input {
        let waiting = self.take_waiting();
        if waiting.is_none() {
            self.write_up_to(prompt, store_first);
        } else {
            self.add_to_batch(prompt, store_first);
        }
        if self.printer.is_closed() {
            return Input::End;
        }
        let input = waiting.unwrap_or_else(|| self.wait(prompt));
        if self.text_on_the_page(prompt).is_some() {
            self.echo(&input);
        }
        input
    }

    /// The next input, if it has arrived already and is not about to be dropped.
    fn take_waiting(&mut self) -> Option<Input> {
        if self.printer.will_drop_typing {
            return None;
        }
        self.console.take_waiting()
    }

    /// A script runs ahead of its output, which is written a batch at a time.
    fn add_to_batch(&mut self, prompt: Prompt, store_first: StoreFirst) {
        self.printer.gather(&mut self.page);
        if self.printer.is_full(&self.page) {
            self.write_up_to(prompt, store_first);
        } else {
            self.put_prompt(prompt);
        }
    }

    /// Stores the game, and then writes all the output, with `prompt` at its end.
    fn write_up_to(&mut self, prompt: Prompt, store_first: StoreFirst) {
        self.or_warn(store_first());
        self.put_prompt(prompt);
        if prompt.frame.is_none() {
            self.leave_frames();
        }
        self.flush();
    }

    fn put_prompt(&mut self, prompt: Prompt) {
        if let Some(text) = self.text_on_the_page(prompt) {
            self.page.put(text);
        }
    }

    /// Absent where the line editor shows the prompt itself.
    fn text_on_the_page<'a>(&self, prompt: Prompt<'a>) -> Option<&'a dyn Localize> {
        if self.has_keys() { None } else { prompt.text }
    }

    fn wait(&mut self, prompt: Prompt) -> Input {
        let text = prompt
            .text
            .map(|text| self.page.lang.text(text))
            .unwrap_or_default();
        let covered = self.complaints.take_covered(&self.console);
        let input = match (self.printer.take_early_answer(), prompt.frame) {
            (Some(Input::Line(line)), None) => {
                self.page.put((text, &line)).end_row();
                Input::Line(line)
            }
            (Some(early_answer), _) => early_answer,
            (None, None) => self.console.wait(&text, prompt.shortcuts, None),
            (None, Some(frame)) => {
                let rows = &|size, time| frame.rows(&self.page, size, time, &covered);
                let frame = console::Frame {
                    rows,
                    moves_for: frame.length(),
                };
                self.console.wait(&text, prompt.shortcuts, Some(frame))
            }
        };
        self.page.size = self.console.size();
        input
    }

    /// Ends the line of a prompt. Through a pipe, it also shows what was read.
    fn echo(&mut self, input: &Input) {
        match input {
            Input::End => self.page.end_row(),
            // The terminal has shown what was typed.
            _ if self.is_interactive() => {}
            Input::Line(line) => self.page.put(line).end_row(),
            Input::Skipped(_) | Input::Key(_) => self.page.put("…").end_row(),
        }
    }

    /// A line for a screen that has nothing to store.
    pub fn ask(&mut self, prompt: impl Localize, shortcuts: &Shortcuts) -> Result<String, Closed> {
        self.ask_storing(prompt, shortcuts, &mut store_nothing)
    }

    /// Whether the user presses Enter. Where there are no keys, nothing is asked.
    pub fn offer_enter(&mut self, offer: impl Localize) -> bool {
        if !self.has_keys() {
            return false;
        }
        let shortcuts = Shortcuts {
            bare_keys: vec![Key::Enter, Key::Escape, Key::Letter('q')],
            ..Shortcuts::default()
        };
        self.read(Prompt::new(&offer, &shortcuts), &mut store_nothing) == Input::Key(Key::Enter)
    }

    /// Asks again after a line that had to be skipped.
    pub fn ask_storing(
        &mut self,
        prompt: impl Localize,
        shortcuts: &Shortcuts,
        store_first: StoreFirst,
    ) -> Result<String, Closed> {
        loop {
            match self.read(Prompt::new(&prompt, shortcuts), store_first) {
                Input::Line(line) => return Ok(line),
                Input::Key(_) => {}
                Input::Skipped(flaw) => self.page.line(flaw),
                Input::End => return Err(Closed),
            }
        }
    }

    /// Keeps a long output in bounded memory. Fails if nobody is reading it any more.
    pub(super) fn flush_if_full(&mut self) -> Result<(), Closed> {
        self.printer.gather(&mut self.page);
        if self.printer.is_full(&self.page) {
            self.flush();
        }
        if self.printer.is_closed() {
            Err(Closed)
        } else {
            Ok(())
        }
    }

    fn flush(&mut self) {
        if let Err(error) = self.printer.print(&mut self.page, &mut self.console)
            && error.kind() != ErrorKind::BrokenPipe
        {
            self.fail(StoreText::OutputFailed {
                cause: error.kind(),
            });
        }
        self.complaints.print(&mut self.console);
    }

    /// Sends what `write` writes to standard error, after all that is on the page.
    pub fn complain(&mut self, write: impl FnOnce(&mut Page)) {
        let mut complaint = self.page.part();
        write(&mut complaint);
        self.complaints.add(&complaint);
        if !self.console.is_in_frames() {
            self.flush();
        }
    }

    /// Says why the job cannot be done. It is not wrapped, so that paths and commands stay whole.
    pub fn fail(&mut self, why: impl Markup) {
        self.set_failed();
        let why = why.to_line(self.page.lang);
        self.complain(|page| page.add_verbatim(why.text()));
    }

    /// For a failure that has been explained already.
    pub fn set_failed(&mut self) {
        self.has_failed = true;
    }

    /// Tells of an error that does not stop the program.
    pub fn warn(&mut self, error: StoreError) {
        if !self.complaints.is_news(&error) {
            return;
        }
        if let StoreError::Write { .. } = error {
            self.fail((&error, " ", StoreText::PlayGoesOn));
        } else {
            self.complain(|page| page.put(&error).end_row());
        }
    }

    /// The value, or nothing after a warning.
    pub fn or_warn<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(error) => {
                self.warn(error);
                None
            }
        }
    }

    /// The value, or nothing after failing the job.
    pub fn or_fail<T>(&mut self, result: Result<T, impl Markup>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(error) => {
                self.fail(error);
                None
            }
        }
    }

    /// Gives a person time to read an error, if the window is about to close.
    pub fn keep_window_open(&mut self) {
        if self.console.closes_with_program() {
            self.drop_typing();
            let shortcuts = Shortcuts::default();
            let prompt = Prompt::new(&Usage::EnterCloses, &shortcuts);
            self.read_anything(prompt, &mut store_nothing);
        }
    }

    pub fn close(mut self) -> ExitCode {
        self.leave_frames();
        self.flush();
        if self.has_failed {
            self.keep_window_open();
            ExitCode::FAILURE
        } else {
            ExitCode::SUCCESS
        }
    }
}
