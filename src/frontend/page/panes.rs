//! Pages of a fixed size, from which a live screen is put together.

use super::{Line, Markup, Page, Style};
use crate::console::Size;
use crate::words::Label;

/// A panel of this width, or less, has no room for a wide margin.
const TIGHT_PANEL_COLUMNS: usize = 27;

impl Page {
    /// An empty page like this one, for a part of the screen.
    pub fn pane(&self, columns: usize, rows: usize) -> Self {
        Self {
            size: Size { columns, rows },
            ..self.part()
        }
    }

    /// An empty page like this one, for text that has a margin of one column on either side.
    pub fn within_margins(&self) -> Self {
        self.column(self.size.columns.saturating_sub(2))
    }

    pub fn rows_left(&self) -> usize {
        self.size.rows.saturating_sub(self.rows())
    }

    pub fn remove_first_rows(&mut self, rows: usize) {
        self.lines.drain(..rows.min(self.lines.len()));
    }

    /// Removes whatever sticks out of the page.
    pub fn crop(&mut self) {
        self.lines.truncate(self.size.rows);
        for line in &mut self.lines {
            line.cut_to(self.size.columns);
        }
    }

    /// Crops the page, or adds blank rows, so that it has exactly its size.
    pub fn fill(&mut self) {
        self.crop();
        self.lines.resize(self.size.rows, Line::plain(""));
    }

    /// An empty page for the lines that `with_footer` puts at the foot of this one.
    pub fn footer(&self) -> Self {
        self.pane(self.size.columns.saturating_sub(2), self.size.rows / 2)
    }

    /// Fills the page with what `draw_body` draws, and `footer` under it. The footer takes at least
    /// `least_rows`, so that the body does not shift when a line comes or goes.
    pub fn with_footer(
        &mut self,
        mut footer: Self,
        least_rows: usize,
        draw_body: impl FnOnce(&mut Self),
    ) {
        footer.crop();
        let footer_rows = footer.rows().max(least_rows);
        let mut body = self.pane(
            self.size.columns,
            self.size.rows.saturating_sub(footer_rows),
        );
        draw_body(&mut body);
        body.fill();
        self.append(body);
        self.append_indented(&footer, 1);
    }

    /// A side panel is wider in a wide window.
    pub fn usual_panel_columns(&self) -> usize {
        (self.size.columns / 3).clamp(26, 36)
    }

    /// Fills the page with a picture, and a panel of `panel_columns` on its right.
    pub fn with_panel(
        &mut self,
        panel_columns: usize,
        draw_picture: impl FnOnce(&mut Self),
        draw_panel: impl FnOnce(&mut Self),
    ) {
        let mut picture = self.pane(
            self.size.columns.saturating_sub(panel_columns),
            self.size.rows,
        );
        draw_picture(&mut picture);
        picture.fill();

        let margin = if panel_columns > TIGHT_PANEL_COLUMNS {
            2
        } else {
            1
        };
        let mut text = self.pane(panel_columns.saturating_sub(margin + 1), self.size.rows);
        draw_panel(&mut text);
        text.crop();
        let mut panel = self.pane(panel_columns, self.size.rows);
        panel.append_indented(&text, margin);
        self.append_beside(&picture, &panel);
    }

    /// Adds `part`, with each of its rows `margin` columns further to the right.
    pub fn append_indented(&mut self, part: &Self, margin: usize) {
        for line in part.lines() {
            let mut row = Line::plain(" ".repeat(margin));
            row.append(line);
            self.add_row(row);
        }
    }

    /// `part` as one block, in the middle of this page's width.
    pub fn centred(&self, part: &Self) -> Self {
        let width = part.lines().iter().map(Line::width).max().unwrap_or(0);
        let mut centred = self.part();
        centred.append_indented(part, self.size.columns.saturating_sub(width) / 2);
        centred
    }

    /// Adds blocks of lines from the top, with a blank row between two as far as there is room.
    pub fn append_spaced(&mut self, mut blocks: Vec<Self>) {
        blocks.retain(|block| block.rows() > 0);
        let needed: usize = blocks.iter().map(Self::rows).sum();
        let spare = self.rows_left().saturating_sub(needed);
        let count = blocks.len();
        for (index, block) in blocks.into_iter().enumerate() {
            // The gaps nearest the bottom are the last to be given up.
            if count - index <= spare && (index > 0 || self.rows() == 0) {
                self.blank();
            }
            self.append(block);
        }
    }

    /// Labelled values, in two columns if they fit.
    pub fn figures(&mut self, figures: &[(Label, String)]) {
        const GAP: usize = 4;
        let width = |figures: &[(Label, String)]| {
            let widths = figures
                .iter()
                .map(|(label, value)| self.width_of((label, "  ", value)));
            widths.max().unwrap_or(0)
        };
        let column = |figures: &[(Label, String)], columns: usize| {
            let mut column = self.column(columns);
            for (label, value) in figures {
                if self.width_of((label, " ", value)) <= columns {
                    column.figure(label, Style::Strong.on(value));
                } else {
                    column
                        .put((label, "  ", Style::Strong.on(value)))
                        .end_hanging(2);
                }
            }
            column
        };
        let (left, right) = figures.split_at(figures.len().div_ceil(2));
        let room_on_right = self.size.columns.saturating_sub(width(left) + GAP);
        if width(right) <= room_on_right {
            let mut left = column(left, width(left));
            left.size.columns += GAP;
            let right = column(right, width(right));
            self.append_beside(&left, &right);
        } else {
            let all = column(figures, width(figures).min(self.size.columns));
            self.append(all);
        }
    }

    /// A label on the left, and its value against the right edge.
    pub fn figure(&mut self, label: impl Markup, value: impl Markup) {
        let mut row = label.to_line(self.lang);
        let mut value = value.to_line(self.lang);
        let least_for_label = row.width().min(self.size.columns / 2);
        value.cut_to(self.size.columns.saturating_sub(least_for_label + 1));
        let room = self.size.columns.saturating_sub(value.width() + 1);
        row.cut_to(room);
        row.pad_to(room);
        row.push_char(Style::Plain, ' ');
        row.append(&value);
        self.add_row(row);
    }
}
