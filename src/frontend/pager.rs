//! Shows a text that is taller than the window from its top, a window at a time.

use std::io;

use textwrap::core::display_width;

use crate::console::{Console, Input, Key, Shortcuts};
use crate::grid::Direction::South;
use crate::words::{Menu, Voice};

const NEXT: &str = "+";
const REST: &str = "++";

#[derive(Default)]
pub struct Pager {
    /// The rows written since the user last pressed a key.
    unread: usize,
    /// Whether the rest is wanted at once.
    is_skipping: bool,
    /// A line typed at the pager is meant for the prompt that follows the text.
    answer: Option<Input>,
}

impl Pager {
    /// What can be written before the user must be asked, and the rest.
    pub fn split<'a>(&mut self, text: &'a str, console: &Console) -> (&'a str, &'a str) {
        let (size, mut end) = (console.size(), 0);
        for line in text.split_inclusive('\n') {
            let rows = display_width(line).div_ceil(size.columns.max(1)).max(1);
            let is_full = self.unread > 0 && self.unread + rows >= size.rows;
            if is_full && !self.is_skipping && !console.is_pasting() {
                break;
            }
            (self.unread, end) = (self.unread + rows, end + line.len());
        }
        text.split_at(end)
    }

    pub fn wait(&mut self, console: &mut Console, voice: Voice) -> io::Result<()> {
        let next = [Key::Space, Key::Enter, Key::Arrow(South), Key::Leap(South)];
        let keys =
            next.map(|key| (key, NEXT.into())).into_iter().chain([(Key::Escape, REST.into())]);
        let shortcuts = Shortcuts { keys: keys.collect(), is_quiet: true, ..Shortcuts::default() };
        match console.wait(&voice.text(Menu::More), &shortcuts, None) {
            Input::Line(line) if line == NEXT => self.unread = 0,
            Input::Line(line) if line.is_empty() => {}
            Input::Line(line) if line == REST => self.is_skipping = true,
            answer => (self.is_skipping, self.answer) = (true, Some(answer)),
        }
        console.erase_prompt()
    }

    /// The text is over and a prompt is next. Gives its answer, if that was typed already.
    pub fn restart(&mut self) -> Option<Input> {
        std::mem::take(self).answer
    }
}
