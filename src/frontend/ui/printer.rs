//! Writes pages to standard output, in batches or a window at a time.

use std::io;

use super::pager::Pager;
use crate::console::{Console, Input};
use crate::frontend::page::{Line, Page, format};

/// While more input is waiting, output is written in batches of about this size. The journal is
/// checked and written before each batch. Doing that for every line makes a script ten times slower.
const BATCH_BYTES: usize = 1 << 16;
/// The same for the pager, which needs the lines themselves and so leaves them on the page.
const BATCH_ROWS: usize = 1000;

#[derive(Default)]
pub struct Printer {
    /// What has been formatted, and not written yet.
    batch: String,
    /// Absent where long texts simply scroll.
    pager: Option<Pager>,
    is_closed: bool,
    /// Whether to drop what the user has typed ahead, once the next page is on the screen.
    pub will_drop_typing: bool,
}

impl Printer {
    pub fn set_paging(&mut self, is_paging: bool) {
        self.pager = is_paging.then(Pager::default);
    }

    /// Whether a write has failed. Nothing is written after that.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Moves the lines of `page` to the batch, unless the pager needs them.
    pub fn gather(&mut self, page: &mut Page) {
        if self.pager.is_none() {
            self.gather_unpaged(page);
        }
    }

    pub fn gather_unpaged(&mut self, page: &mut Page) {
        let has_color = page.has_color;
        for line in page.drain_lines() {
            self.add_line(&line, has_color);
        }
    }

    /// Whether so much is waiting that it should be written now.
    pub fn is_full(&self, page: &Page) -> bool {
        self.batch.len() >= BATCH_BYTES || page.rows() >= BATCH_ROWS
    }

    fn add_line(&mut self, line: &Line, has_color: bool) {
        format(line, has_color, &mut self.batch);
        self.batch.push('\n');
    }

    /// Writes the batch and all of `page`. A line that has not been ended is a prompt.
    pub fn print(&mut self, page: &mut Page, console: &mut Console) -> io::Result<()> {
        let lines: Vec<Line> = page.drain_lines().collect();
        let prompt = page.take_current();
        let has_nothing = self.batch.is_empty() && lines.is_empty() && prompt.is_empty();
        if self.is_closed || has_nothing {
            return Ok(());
        }
        console.leave_frames();
        let printed = self.print_lines(&lines, &prompt, page, console);
        self.is_closed = printed.is_err();
        printed
    }

    fn print_lines(
        &mut self,
        lines: &[Line],
        prompt: &Line,
        page: &Page,
        console: &mut Console,
    ) -> io::Result<()> {
        for line in lines {
            while self
                .pager
                .as_mut()
                .is_some_and(|pager| !pager.admit(line, console))
            {
                self.write_batch(console)?;
                if let Some(pager) = &mut self.pager {
                    pager.wait(console, page.lang)?;
                }
            }
            self.add_line(line, page.has_color);
        }
        format(prompt, page.has_color, &mut self.batch);
        self.write_batch(console)
    }

    fn write_batch(&mut self, console: &mut Console) -> io::Result<()> {
        console.write(&self.batch)?;
        self.batch.clear();
        if self.will_drop_typing {
            self.will_drop_typing = false;
            console.drop_typing();
        }
        Ok(())
    }

    /// A prompt is next. Returns its answer, if the user has typed that at the pager already.
    pub fn take_early_answer(&mut self) -> Option<Input> {
        self.pager.as_mut()?.restart()
    }
}
