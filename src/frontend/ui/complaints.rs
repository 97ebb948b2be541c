//! What goes to standard error. A frame would cover it, so a frame shows it too.

use std::collections::HashSet;

use crate::console::Console;
use crate::frontend::Page;
use crate::store::StoreError;

#[derive(Default)]
pub struct Complaints {
    /// The lines that have not been written yet. They wait while frames are on the screen.
    waiting: Vec<String>,
    /// The first few lines that a frame has to show.
    unread: Vec<String>,
    told: HashSet<StoreError>,
    has_told_of_writing: bool,
}

impl Complaints {
    pub fn add(&mut self, complaint: &Page) {
        let most_unread = complaint.size.rows / 4;
        for line in complaint.lines() {
            if self.unread.len() < most_unread {
                self.unread.push(line.text().to_owned());
            }
            self.waiting.push(line.text().to_owned());
        }
    }

    /// Each error is told once. Of all the writes that fail, only the first is told.
    pub fn is_news(&mut self, error: &StoreError) -> bool {
        if let StoreError::Write { .. } = error {
            let is_first = !self.has_told_of_writing;
            self.has_told_of_writing = true;
            is_first
        } else {
            self.told.insert(error.clone())
        }
    }

    pub fn print(&mut self, console: &mut Console) {
        if !console.is_in_frames() {
            for line in self.waiting.drain(..) {
                console.write_error(&format!("{line}\n"));
            }
        }
    }

    /// A prompt is next. Returns the lines that the user would miss if that prompt has a frame.
    ///
    /// A line that is still waiting to be written stays on every frame, until `dismiss`.
    pub fn take_covered(&mut self, console: &Console) -> Vec<String> {
        if console.is_in_frames() {
            self.unread.clone()
        } else {
            std::mem::take(&mut self.unread)
        }
    }

    pub fn dismiss(&mut self) {
        self.unread.clear();
    }
}
