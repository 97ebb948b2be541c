//! All that is on the screen, and all that the keys do, while the program waits for input.

use crate::console::{Row, Shortcuts, Size};
use crate::frontend::page::{Page, Style, format};
use crate::words::Localize;

#[derive(Clone, Copy)]
pub struct Prompt<'a> {
    /// What stands before the cursor.
    pub text: Option<&'a dyn Localize>,
    pub shortcuts: &'a Shortcuts,
    /// Absent where the text scrolls.
    pub frame: Option<Frame<'a>>,
}

/// Draws the whole screen above a prompt. It is called again whenever the window changes size.
pub type Draw<'a> = &'a (dyn Fn(&mut Page) + Sync);

#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub draw: Draw<'a>,
    /// Whether it changes with time.
    pub is_moving: bool,
}

impl<'a> Prompt<'a> {
    pub fn new(text: &'a dyn Localize, shortcuts: &'a Shortcuts) -> Self {
        Self {
            text: Some(text),
            shortcuts,
            frame: None,
        }
    }

    /// Nothing stands before the cursor, and what is read is not shown.
    pub fn silent(shortcuts: &'a Shortcuts) -> Self {
        Self {
            text: None,
            shortcuts,
            frame: None,
        }
    }

    pub fn under(self, draw: Draw<'a>) -> Self {
        Self {
            frame: Some(Frame {
                draw,
                is_moving: false,
            }),
            ..self
        }
    }
}

impl Frame<'_> {
    /// Draws it on a page like `model`, below the complaints that it would otherwise cover.
    pub(super) fn rows(self, model: &Page, size: Size, complaints: &[String]) -> Vec<Row> {
        let mut top = model.part();
        top.size = size;
        for complaint in complaints {
            top.line(Style::Alarm.on(complaint));
        }
        let mut rest = top.part();
        rest.size.rows = size.rows.saturating_sub(top.rows());
        (self.draw)(&mut rest);
        let mut rows = Vec::new();
        for line in top.lines().iter().chain(rest.lines()) {
            let mut text = String::new();
            format(line, model.has_color, &mut text);
            // Without colour, the formatter may have left out some spaces at the end.
            let width = if model.has_color {
                line.width()
            } else {
                textwrap::core::display_width(&text)
            };
            rows.push(Row { text, width });
        }
        rows
    }
}
