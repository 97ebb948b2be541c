//! Lines on their way to the screen, wrapped to the window.

mod format;
mod line;
mod lists;
mod markup;
mod panes;
mod style;
mod table;

pub use format::format;
pub use line::Line;
pub use lists::Definition;
pub use markup::Markup;
pub use style::Style;
pub use table::{Heading, Table};

use crate::console::Size;
use crate::spelling::Lang;

/// Prose is hard to read in longer lines, however wide the window is.
const MOST_PROSE_COLUMNS: usize = 100;

/// How the page shows whatever is not a plain sentence.
#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    /// As grids, boxes and columns.
    Drawn,
    /// As sentences, for a screen reader.
    Spoken,
}

pub struct Page {
    pub lang: Lang,
    pub size: Size,
    pub has_color: bool,
    /// Whether single keys work, so that a text may offer them.
    pub(super) has_keys: bool,
    pub(super) medium: Medium,
    lines: Vec<Line>,
    /// The line that is being written.
    current: Line,
}

impl Page {
    pub fn new(lang: Lang, size: Size, has_color: bool) -> Self {
        Self {
            lang,
            size,
            has_color,
            has_keys: false,
            medium: Medium::Drawn,
            lines: Vec::new(),
            current: Line::default(),
        }
    }

    /// An empty page like this one, on which to lay out a part of it.
    pub fn part(&self) -> Self {
        Self {
            medium: self.medium,
            has_keys: self.has_keys,
            ..Self::new(self.lang, self.size, self.has_color)
        }
    }

    /// The same, for a part that is only `columns` wide.
    pub(super) fn column(&self, columns: usize) -> Self {
        Self {
            size: Size {
                columns,
                ..self.size
            },
            ..self.part()
        }
    }

    /// The lines that have been ended.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn rows(&self) -> usize {
        self.lines.len()
    }

    /// Removes the lines that have been ended, and hands them over.
    pub(super) fn drain_lines(&mut self) -> impl Iterator<Item = Line> {
        self.lines.drain(..)
    }

    /// Removes the line that has been begun and not ended.
    pub(super) fn take_current(&mut self) -> Line {
        std::mem::take(&mut self.current)
    }

    pub(super) fn width_of(&self, text: impl Markup) -> usize {
        text.to_line(self.lang).width()
    }

    /// Adds to the current line.
    pub fn put(&mut self, text: impl Markup) -> &mut Self {
        text.add_to(&mut self.current, self.lang);
        self
    }

    /// Adds to the current line, after a space unless the line is empty or ends in one.
    pub fn then(&mut self, text: impl Markup) -> &mut Self {
        if !self.current.is_empty() && !self.current.text().ends_with(' ') {
            self.put(" ");
        }
        self.put(text)
    }

    /// Ends the current line, and wraps it if it is too long.
    pub fn end(&mut self) {
        self.end_hanging(0);
    }

    pub(super) fn end_if_begun(&mut self) {
        if !self.current.is_empty() {
            self.end();
        }
    }

    /// Like `end`, but the wrapped part is indented.
    pub fn end_hanging(&mut self, indent: usize) {
        let columns = self.size.columns.min(MOST_PROSE_COLUMNS);
        let line = std::mem::take(&mut self.current);
        if line.text().len() <= columns {
            self.add_row(line);
        } else {
            for row in line.wrap(columns, indent.min(columns / 2)) {
                self.add_row(row);
            }
        }
    }

    /// Ends the current line, and never wraps it. It is for pictures, paths and commands.
    pub fn end_row(&mut self) {
        let row = std::mem::take(&mut self.current);
        self.add_row(row);
    }

    /// Adds a whole line, less its trailing spaces. The current line must not have been begun.
    pub fn add_row(&mut self, mut row: Line) {
        row.trim_end();
        self.lines.push(row);
    }

    /// Adds text in a format for programs, exactly as it is. It must be safe to print.
    pub fn add_verbatim(&mut self, text: &str) {
        self.lines.extend(text.lines().map(Line::plain));
    }

    pub fn append(&mut self, part: Self) {
        self.lines.extend(part.lines);
    }

    pub(super) fn prepend(&mut self, lines: Vec<Line>) {
        self.lines.splice(..0, lines);
    }
    /// Adds two parts side by side.
    pub(super) fn append_beside(&mut self, left: &Self, right: &Self) {
        for index in 0..left.rows().max(right.rows()) {
            let mut row = left.lines.get(index).cloned().unwrap_or_default();
            row.cut_to(left.size.columns);
            row.pad_to(left.size.columns);
            if let Some(line) = right.lines.get(index) {
                row.append(line);
            }
            self.add_row(row);
        }
    }

    pub fn line(&mut self, text: impl Markup) {
        self.put(text).end();
    }

    pub fn blank(&mut self) {
        self.end_row();
    }

    pub fn title(&mut self, text: impl crate::words::Localize) {
        self.blank();
        self.line(Style::Strong.on(text));
    }

    /// An indented line, under which its wrapped part lines up.
    pub fn item(&mut self, text: impl Markup) {
        self.put("  ").put(text).end_hanging(4);
    }

    /// For a picture that only repeats what the text says. A screen reader is spared it.
    pub fn if_drawn(&mut self, draw: impl FnOnce(&mut Self)) {
        if self.medium == Medium::Drawn {
            draw(self);
        }
    }

    /// For words that only repeat what a picture shows. Only a screen reader gets them.
    pub fn if_spoken(&mut self, say: impl FnOnce(&mut Self)) {
        if self.medium == Medium::Spoken {
            say(self);
        }
    }

    /// All the text, without its styles.
    pub fn text(&self) -> String {
        self.lines
            .iter()
            .map(|line| format!("{}\n", line.text()))
            .collect()
    }
}
