//! Shows a text that is taller than the window from its top, a window at a time.

use std::io;

use crate::console::{Console, Input, Key, Shortcuts};
use crate::frontend::page::Line;
use crate::grid::Direction::South;
use crate::spelling::Lang;
use crate::words::MenuText;

#[derive(Default)]
pub struct Pager {
    /// The rows that were written since the user last pressed a key.
    unread: usize,
    /// Whether the user wants the rest at once.
    is_skipping: bool,
    /// A line that is typed at the pager is meant for the prompt that follows the text.
    answer: Option<Input>,
}

impl Pager {
    /// Whether `line` can be written without asking the user first.
    pub fn admit(&mut self, line: &Line, console: &Console) -> bool {
        let size = console.size();
        let rows = line.width().div_ceil(size.columns.max(1)).max(1);
        let is_window_full = self.unread > 0 && self.unread + rows >= size.rows;
        let may_stop = !self.is_skipping && !console.is_pasting() && !console.has_input_ended();
        if is_window_full && may_stop {
            return false;
        }
        self.unread += rows;
        true
    }

    pub fn wait(&mut self, console: &mut Console, lang: Lang) -> io::Result<()> {
        let bare_keys = vec![
            Key::Space,
            Key::Enter,
            Key::Arrow(South),
            Key::Leap(South),
            Key::Escape,
        ];
        let shortcuts = Shortcuts {
            bare_keys,
            is_quiet: true,
            ..Shortcuts::default()
        };
        match console.wait(&lang.text(MenuText::More), &shortcuts, None) {
            Input::Key(Key::Escape) => self.is_skipping = true,
            Input::Key(_) => self.unread = 0,
            Input::Line(line) if line.is_empty() => {}
            answer => {
                self.is_skipping = true;
                self.answer = Some(answer);
            }
        }
        console.erase_prompt()
    }

    /// The text is over, and a prompt is next. Returns its answer, if that was typed already.
    pub fn restart(&mut self) -> Option<Input> {
        std::mem::take(self).answer
    }
}
