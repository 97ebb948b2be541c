//! All that is on the screen, and all that the keys do, while the program waits for input.

use std::time::Duration;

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
pub enum Frame<'a> {
    Still(Draw<'a>),
    /// `draw` is also given the time since the frame appeared. Any key skips to the end of `length`.
    Moving {
        draw: &'a (dyn Fn(&mut Page, Duration) + Sync),
        length: Duration,
    },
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
            frame: Some(Frame::Still(draw)),
            ..self
        }
    }
}

impl Frame<'_> {
    pub(super) fn length(self) -> Duration {
        match self {
            Self::Still(_) => Duration::ZERO,
            Self::Moving { length, .. } => length,
        }
    }

    /// Draws it on a page like `model`, below the complaints that it would otherwise cover.
    pub(super) fn rows(
        self,
        model: &Page,
        size: Size,
        time: Duration,
        complaints: &[String],
    ) -> Vec<Row> {
        let mut top = model.pane(size.columns, size.rows / 4);
        for complaint in complaints {
            top.line(Style::Alarm.on(complaint));
        }
        top.crop();
        // The last row is for the prompt.
        let mut rest = model.pane(size.columns, size.rows.saturating_sub(top.rows() + 1));
        match self {
            Self::Still(draw) => draw(&mut rest),
            Self::Moving { draw, .. } => draw(&mut rest, time),
        }
        rest.crop();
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
