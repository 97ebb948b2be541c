//! Short items side by side, and terms with their meanings.

use super::{Markup, Medium, Page, Style};
use crate::words::Localize;

/// A term, and what it means.
pub type Definition<'a> = (&'a dyn Localize, &'a dyn Localize);

impl Page {
    /// Short items side by side. No item is split between two lines.
    pub fn flow(&mut self, items: impl IntoIterator<Item = impl Markup>) {
        self.flow_indented("", items);
    }

    pub fn flow_indented(&mut self, indent: &str, items: impl IntoIterator<Item = impl Markup>) {
        let gap = match self.medium {
            Medium::Drawn => "   ",
            Medium::Spoken => ". ",
        };
        let mut used = 0;
        for item in items {
            let item = item.to_line(self.lang);
            if used > 0 && used + gap.len() + item.width() > self.size.columns {
                self.end_flow_row(used);
                used = 0;
            }
            let before = if used > 0 { gap } else { indent };
            self.put(before).put(&item);
            used += before.len() + item.width();
        }
        self.end_flow_row(used);
    }

    /// Unlike prose, a row of items may take the whole window. Only an item that is wider still is wrapped.
    fn end_flow_row(&mut self, width: usize) {
        if width <= self.size.columns {
            self.end_row()
        } else {
            self.end()
        }
    }

    /// The meanings stand in a column of their own, if there is room for one.
    pub fn glossary<'a>(&mut self, entries: impl IntoIterator<Item = Definition<'a>>) {
        let entries: Vec<Definition> = entries.into_iter().collect();
        let widest_term = entries
            .iter()
            .map(|&(term, _)| self.width_of(term))
            .max()
            .unwrap_or(0);
        let term_columns = widest_term + 2;
        let has_columns = self.medium == Medium::Drawn && 3 * term_columns <= self.size.columns;
        for (term, meaning) in entries {
            let mut term = Style::Strong.on(term).to_line(self.lang);
            if has_columns {
                term.pad_to(term_columns);
                self.put(("  ", term, meaning))
                    .end_hanging(term_columns + 2);
            } else {
                self.item((term, ": ", meaning));
            }
        }
    }
}
