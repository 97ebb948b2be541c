//! One line of output: a list of spans, each with its style.

use std::fmt;
use std::ops::Range;

use super::Style;

/// The spans share one string. That lets the whole text be measured and wrapped as plain text.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    text: String,
    /// In order. The text between them is plain.
    styled: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq)]
struct Span {
    bytes: Range<usize>,
    style: Style,
}

impl Default for Line {
    /// An empty line, with room for a usual row.
    fn default() -> Self {
        Self::plain(String::with_capacity(80))
    }
}

impl Line {
    pub fn plain(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            styled: Vec::new(),
        }
    }

    /// Without its styles.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// The columns that it takes on a terminal.
    pub fn width(&self) -> usize {
        textwrap::core::display_width(&self.text)
    }

    /// All its text, piece by piece, each with its style.
    pub fn spans(&self) -> Vec<(Style, &str)> {
        let mut spans = Vec::new();
        let mut done = 0;
        for Span { bytes, style } in &self.styled {
            spans.push((Style::Plain, &self.text[done..bytes.start]));
            spans.push((*style, &self.text[bytes.clone()]));
            done = bytes.end;
        }
        spans.push((Style::Plain, &self.text[done..]));
        spans.retain(|(_, text)| !text.is_empty());
        spans
    }

    pub fn ends_with_style(&self) -> bool {
        self.styled
            .last()
            .is_some_and(|span| span.bytes.end == self.text.len())
    }

    /// `text` must be safe to print. `Markup` makes any text safe.
    pub fn push(&mut self, style: Style, text: &str) {
        let start = self.text.len();
        self.text.push_str(text);
        self.style_from(start, style);
    }

    pub fn push_char(&mut self, style: Style, symbol: char) {
        let start = self.text.len();
        self.text.push(symbol);
        self.style_from(start, style);
    }

    /// Gives `style` to the text from byte `start` on. Neighbours with one style become one span.
    fn style_from(&mut self, start: usize, style: Style) {
        let end = self.text.len();
        if style == Style::Plain || start == end {
            return;
        }
        match self.styled.last_mut() {
            Some(last) if last.style == style && last.bytes.end == start => last.bytes.end = end,
            _ => self.styled.push(Span {
                bytes: start..end,
                style,
            }),
        }
    }

    pub fn append(&mut self, other: &Self) {
        for (style, text) in other.spans() {
            self.push(style, text);
        }
    }

    /// Adds spaces until the line is `columns` wide.
    pub fn pad_to(&mut self, columns: usize) {
        let missing = columns.saturating_sub(self.width());
        self.push(Style::Plain, &" ".repeat(missing));
    }

    /// Shortens the line to `columns`, with an ellipsis in place of what is lost.
    pub fn cut_to(&mut self, columns: usize) {
        if self.width() <= columns {
            return;
        }
        let mut width = 0;
        let mut end = 0;
        for symbol in self.text.chars() {
            width += textwrap::core::display_width(symbol.encode_utf8(&mut [0; 4]));
            if width >= columns {
                break;
            }
            end += symbol.len_utf8();
        }
        *self = self.slice(0..end);
        if columns > 0 {
            let style = self
                .spans()
                .last()
                .map_or(Style::Plain, |&(style, _)| style);
            self.push_char(style, '…');
        }
    }

    /// The same text, with each style replaced.
    pub fn restyled(&self, replace: impl Fn(Style) -> Style) -> Self {
        let mut line = Self::default();
        for (style, text) in self.spans() {
            line.push(replace(style), text);
        }
        line
    }
    /// Removes the spaces at the end, unless they have a style.
    pub fn trim_end(&mut self) {
        let end_of_styles = self.styled.last().map_or(0, |span| span.bytes.end);
        let end_of_text = self.text.trim_end_matches(' ').len();
        self.text.truncate(end_of_text.max(end_of_styles));
    }

    /// Breaks the line between words. Every row after the first is indented by `indent`.
    pub fn wrap(&self, columns: usize, indent: usize) -> Vec<Self> {
        let indent = " ".repeat(indent);
        let options = textwrap::Options::new(columns)
            .subsequent_indent(&indent)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        let mut rows = Vec::new();
        let mut done = 0;
        for row_text in textwrap::wrap(&self.text, options) {
            let mut row = if rows.is_empty() {
                Self::default()
            } else {
                Self::plain(&indent)
            };
            let words = row_text.strip_prefix(row.text()).unwrap_or(&row_text);
            // Wrapping drops the spaces between two rows, so the row may begin a little further on.
            let start = done + self.text[done..].find(words).unwrap_or(0);
            done = start + words.len();
            row.append(&self.slice(start..done));
            rows.push(row);
        }
        rows
    }

    fn slice(&self, bytes: Range<usize>) -> Self {
        let mut slice = Self::plain(&self.text[bytes.clone()]);
        for span in &self.styled {
            let start = span.bytes.start.max(bytes.start);
            let end = span.bytes.end.min(bytes.end);
            if start < end {
                slice.styled.push(Span {
                    bytes: start - bytes.start..end - bytes.start,
                    style: span.style,
                });
            }
        }
        slice
    }
}

/// Adds plain text.
impl fmt::Write for Line {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.text.push_str(text);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_that_wraps_keeps_its_style_on_both_rows() {
        let mut line = Line::default();
        line.push(Style::Strong, "uno dos tres");
        line.push(Style::Plain, " y");
        let rows = line.wrap(8, 1);
        assert_eq!(rows[0].spans(), [(Style::Strong, "uno dos")]);
        assert_eq!(
            rows[1].spans(),
            [
                (Style::Plain, " "),
                (Style::Strong, "tres"),
                (Style::Plain, " y")
            ]
        );
    }
}
