//! Writes pages to standard output.

use std::io;

use super::pager::Pager;
use crate::console::{self, Console, Input};
use crate::frontend::page::{Line, Page, format};

#[derive(Default)]
pub struct Printer {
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

    /// Empties `page` onto the console.
    pub fn print(&mut self, page: &mut Page, console: &mut Console) -> io::Result<()> {
        let (lines, prompt) = page.take();
        if self.is_closed || (lines.is_empty() && prompt.is_empty()) {
            return Ok(());
        }
        console::leave_frames();
        let printed = self.print_lines(&lines, &prompt, page, console);
        self.is_closed = printed.is_err();
        printed
    }

    /// `prompt` follows the lines, and has no line end.
    fn print_lines(
        &mut self,
        mut lines: &[Line],
        prompt: &Line,
        page: &Page,
        console: &mut Console,
    ) -> io::Result<()> {
        loop {
            let count = match &mut self.pager {
                Some(pager) if !console.has_input_ended() => pager.admit(lines, console),
                _ => lines.len(),
            };
            let mut text = String::new();
            for line in &lines[..count] {
                format(line, page.has_color, &mut text);
                text.push('\n');
            }
            lines = &lines[count..];
            if lines.is_empty() {
                format(prompt, page.has_color, &mut text);
            }
            console.write(&text)?;
            if self.will_drop_typing {
                self.will_drop_typing = false;
                console.drop_typing();
            }
            match &mut self.pager {
                Some(pager) if !lines.is_empty() => pager.wait(console, page.lang)?,
                _ => return Ok(()),
            }
        }
    }

    /// A prompt is next. Returns its answer, if the user has typed that at the pager already.
    pub fn take_early_answer(&mut self) -> Option<Input> {
        self.pager.as_mut()?.restart()
    }
}
