//! Text on its way to the screen, wrapped to the window.

use textwrap::core::display_width;

use super::drawn::Drawn;
use super::medium::{Definition, Medium, Table};
use super::picture::Picture;
use crate::console::Size;
use crate::words::{Label, Localize, Style, Voice};

/// Prose is hard to read in longer lines, however wide the window.
const MOST_PROSE_COLUMNS: usize = 100;

pub struct Page {
    pub voice: Voice,
    pub size: Size,
    pub(super) medium: &'static dyn Medium,
    text: String,
    /// Where the line being written begins.
    line_start: usize,
}

impl Page {
    pub fn new(voice: Voice, size: Size) -> Self {
        Self { voice, size, medium: &Drawn, text: String::new(), line_start: 0 }
    }

    /// An empty page like this one, on which to lay out a part of it.
    pub fn scratch(&self) -> Self {
        Self { text: String::new(), line_start: 0, ..*self }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn width_of(&self, value: impl Localize) -> usize {
        display_width(&self.voice.text(value))
    }

    pub fn rows(&self) -> usize {
        self.text.lines().count()
    }

    /// An empty page for a part of this one that is `columns` wide.
    pub(super) fn column(&self, columns: usize) -> Self {
        Self { size: Size { columns, ..self.size }, ..self.scratch() }
    }

    /// Adds `rows` lines of two parts side by side, the second after the first's columns.
    pub(super) fn put_beside(&mut self, left: &Self, right: &Self, rows: usize) {
        let (mut lefts, mut rights) = (left.text.lines(), right.text.lines());
        for _ in 0..rows {
            let line = lefts.next().unwrap_or_default();
            let gap = " ".repeat(left.size.columns.saturating_sub(display_width(line)));
            self.put_verbatim(line)
                .put_verbatim(&gap)
                .put_verbatim(rights.next().unwrap_or_default())
                .end_row();
        }
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.line_start = 0;
    }

    /// Adds to the current line.
    pub fn put(&mut self, value: impl Localize) -> &mut Self {
        value.localize(self.voice, &mut self.text).expect("a string takes any text");
        self
    }

    /// Adds text that the program itself has laid out, colours and newlines included.
    pub fn put_verbatim(&mut self, text: &str) -> &mut Self {
        self.text.push_str(text);
        if text.ends_with('\n') {
            self.line_start = self.text.len();
        }
        self
    }

    /// Adds printable ASCII symbols to the current line, with or without a space after each.
    pub(super) fn put_symbols(&mut self, symbols: impl Iterator<Item = u8>, is_spaced: bool) {
        for symbol in symbols {
            self.text.push(char::from(symbol & 0x7f));
            if is_spaced {
                self.text.push(' ');
            }
        }
    }

    /// Adds to the current line, after a space unless it is empty or ends in one.
    pub fn then(&mut self, value: impl Localize) -> &mut Self {
        if self.text.len() > self.line_start && !self.text.ends_with(' ') {
            self.text.push(' ');
        }
        self.put(value)
    }

    /// Ends the current line as it stands, less its trailing spaces.
    pub fn end_row(&mut self) {
        while self.text.len() > self.line_start && self.text.ends_with(' ') {
            self.text.pop();
        }
        self.text.push('\n');
        self.line_start = self.text.len();
    }

    /// Ends the current line, wrapping it.
    pub fn end(&mut self) {
        self.end_hanging(0);
    }

    pub fn end_if_begun(&mut self) {
        if self.text.len() > self.line_start {
            self.end();
        }
    }

    pub(super) fn end_hanging(&mut self, indent: usize) {
        let width = self.size.columns.min(MOST_PROSE_COLUMNS);
        if self.text.len() - self.line_start > width {
            let (line, indent) =
                (self.text.split_off(self.line_start), " ".repeat(indent.min(width / 2)));
            let style = textwrap::Options::new(width).subsequent_indent(&indent);
            let style = style.word_splitter(textwrap::WordSplitter::NoHyphenation);
            // Each row keeps its own colours, so that it can be set beside another.
            let mut open = String::new();
            for (index, row) in textwrap::wrap(&line, style).iter().enumerate() {
                let row = open + row;
                open = Style::left_open(&row);
                let end = if open.is_empty() { String::new() } else { anstyle::Reset.to_string() };
                self.text.extend([if index > 0 { "\n" } else { "" }, &row, &end]);
            }
        }
        self.end_row();
    }

    pub fn line(&mut self, value: impl Localize) {
        self.put(value).end();
    }

    pub fn blank(&mut self) {
        self.end_row();
    }

    pub fn title(&mut self, value: impl Localize) {
        self.blank();
        self.line(Style::Strong.on(value));
    }

    /// An indented line, under which its wrapped part lines up.
    pub fn item(&mut self, value: impl Localize) {
        self.put_verbatim("  ").put(value).end_hanging(4);
    }

    pub fn glossary<'a>(&mut self, entries: impl IntoIterator<Item = Definition<'a>>) {
        self.medium.glossary(self, &Vec::from_iter(entries));
    }

    pub(super) fn facts(&mut self, facts: &[Definition]) {
        self.medium.facts(self, facts);
    }

    /// `names` is the one column whose text may wrap.
    pub(super) fn table(&mut self, header: &[Label], names: usize, rows: Vec<Vec<String>>) {
        self.medium.table(self, &Table { header: header.to_vec(), rows, names });
    }

    /// Cells have no colour: a table would count its codes as text.
    pub(super) fn cells(&self, values: &[&dyn Localize]) -> Vec<String> {
        values.iter().map(|value| self.voice.without_color().text(value)).collect()
    }

    pub(super) fn picture(&mut self, picture: Picture) {
        self.medium.picture(self, picture);
    }

    /// Something that only repeats what the text says.
    pub(super) fn illustrate(&mut self, draw: impl Fn(&mut Self)) {
        self.medium.illustration(self, &draw);
    }

    /// Short items side by side, with none split between two lines.
    pub fn flow(&mut self, items: impl IntoIterator<Item = impl Localize>) {
        self.flow_indented("", items);
    }

    pub fn flow_indented(&mut self, indent: &str, items: impl IntoIterator<Item = impl Localize>) {
        let gap = self.medium.gap();
        let mut used = 0;
        for item in items {
            let item = self.voice.text(item);
            let width = display_width(&item);
            if used > 0 && used + gap.len() + width > self.size.columns {
                self.end();
                used = 0;
            }
            let before = if used > 0 { gap } else { indent };
            self.put_verbatim(before).put_verbatim(&item);
            used += before.len() + width;
        }
        self.end();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_that_wraps_is_closed_and_opened_again() {
        let mut page =
            Page::new(Voice { has_color: true, ..Voice::default() }, Size { columns: 8, rows: 9 });
        page.line((Style::Strong.on("uno dos tres"), " y"));
        assert_eq!(page.text(), "\x1b[1muno dos\x1b[0m\n\x1b[1mtres\x1b[0m y\n");
    }
}
