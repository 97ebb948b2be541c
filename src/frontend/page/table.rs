//! Tables that fit the window, or that a screen reader can read.

use comfy_table::{
    CellAlignment, ColumnConstraint, ContentArrangement, ContentLineStyle, LineStyle, TableStyle,
    presets,
};

use super::{Line, Medium, Page, Style};
use crate::spelling::Lang;
use crate::words::{ABSENT, Label, Localize};

/// A column of names is not worth reading if it is narrower than this.
const LEAST_NAME_COLUMNS: usize = 12;
/// Single lines only, which every console has.
const BOX: TableStyle = TableStyle::new()
    .top_border(LineStyle::new('┌', '─', '┬', '┐'))
    .header_lines(ContentLineStyle::new('│', '│', '│'))
    .header_separator(LineStyle::new('├', '─', '┼', '┤'))
    .content_lines(ContentLineStyle::new('│', '│', '│'))
    .bottom_border(LineStyle::new('└', '─', '┴', '┘'));

/// The label of a column. A screen reader gets it whole.
pub trait Heading: Localize {
    /// What stands at the head of a drawn column.
    fn drawn(&self, lang: Lang) -> String {
        lang.text(self)
    }
}

impl Heading for Label {
    fn drawn(&self, lang: Lang) -> String {
        lang.text(self.short())
    }
}

/// Its cells are plain text, with no styles.
pub struct Table {
    header: Vec<Box<dyn Heading>>,
    rows: Vec<Vec<String>>,
    /// The index of the one column whose text may wrap.
    name_column: usize,
}

impl Table {
    pub fn new(labels: &[impl Heading + Copy + 'static], name_column: usize) -> Self {
        let mut header: Vec<Box<dyn Heading>> = Vec::new();
        for &label in labels {
            header.push(Box::new(label));
        }
        Self {
            header,
            rows: Vec::new(),
            name_column,
        }
    }

    /// A table whose first column tells its rows apart, and whose second holds their names.
    pub fn keyed(key: Label, header: &[Label]) -> Self {
        Self::new(&[&[key], header].concat(), 1)
    }

    pub fn add_row(&mut self, page: &Page, cells: &[&dyn Localize]) {
        self.rows
            .push(cells.iter().map(|cell| page.lang.text(cell)).collect());
    }

    pub fn add_keyed_row(&mut self, key: impl ToString, cells: &[Line]) {
        let mut row = vec![key.to_string()];
        row.extend(cells.iter().map(|cell| cell.text().to_owned()));
        self.rows.push(row);
    }
}

impl Page {
    pub fn table(&mut self, table: &Table) {
        match self.medium {
            Medium::Drawn => self.draw_table(table),
            Medium::Spoken => self.speak_table(table),
        }
    }

    /// Labelled values. Two share a row if they fit.
    pub fn facts(&mut self, facts: &[(Label, String)]) {
        if self.medium == Medium::Spoken || self.size.columns < 2 * LEAST_NAME_COLUMNS {
            for (label, value) in facts {
                self.put((label, ": ", value)).line(".");
            }
            return;
        }
        let cells = |(label, value): &(Label, String)| vec![self.lang.text(label), value.clone()];
        let one_a_row: Vec<Vec<String>> = facts.iter().map(cells).collect();
        let (left, right) = one_a_row.split_at(one_a_row.len().div_ceil(2));
        let mut two_a_row = left.to_vec();
        for (row, right_half) in two_a_row.iter_mut().zip(right) {
            row.extend_from_slice(right_half);
        }
        let two_fit = boxed_width(&boxed(&two_a_row)) <= self.size.columns;
        let rows = if two_fit { two_a_row } else { one_a_row };
        self.add_laid_out(boxed(&rows));
    }

    fn speak_table(&mut self, table: &Table) {
        for row in &table.rows {
            for (label, cell) in table.header.iter().zip(row) {
                if *cell != ABSENT {
                    self.put((label, ": ", cell)).put(". ");
                }
            }
            self.end();
        }
    }

    /// With a box if that fits, then without one, and as a list if no table fits at all.
    fn draw_table(&mut self, table: &Table) {
        let header: Vec<String> = table
            .header
            .iter()
            .map(|label| label.drawn(self.lang))
            .collect();
        let mut layout = boxed(&table.rows);
        layout.set_header(&header);
        for (index, column) in layout.column_iter_mut().enumerate() {
            if index != table.name_column {
                column.set_constraint(ColumnConstraint::ContentWidth);
                let has_words = table
                    .rows
                    .iter()
                    .any(|row| row[index].starts_with(char::is_alphabetic));
                if !has_words {
                    column.set_cell_alignment(CellAlignment::Right);
                }
            }
        }
        let names_width = content_widths(&layout)[table.name_column];
        let saved_by_wrapping = names_width.saturating_sub(LEAST_NAME_COLUMNS);
        if boxed_width(&layout) - saved_by_wrapping <= self.size.columns {
            self.add_laid_out(layout);
            return;
        }

        remove_box(&mut layout, &header);
        let widths = content_widths(&layout);
        let bare_width = widths.iter().sum::<usize>() + widths.len() - 1;
        let saved_by_wrapping = widths[table.name_column].saturating_sub(LEAST_NAME_COLUMNS - 2);
        if bare_width - saved_by_wrapping <= self.size.columns {
            self.add_laid_out(layout);
        } else {
            self.list_table(table, &header);
        }
    }

    /// Each name has a line, and its figures stand under it.
    fn list_table(&mut self, table: &Table, header: &[String]) {
        let first_figure = table.name_column + 1;
        for row in &table.rows {
            self.line(Style::Strong.on(row[..first_figure].join("  ")));
            let figures = header.iter().zip(row).skip(first_figure);
            let present = figures.filter(|(_, cell)| *cell != ABSENT);
            self.flow_indented("  ", present.map(|(label, cell)| (label, ": ", cell)));
        }
    }

    fn add_laid_out(&mut self, mut layout: comfy_table::Table) {
        layout
            .set_content_arrangement(ContentArrangement::Dynamic)
            .set_width(self.size.columns as u16);
        for text in layout.lines() {
            self.add_row(Line::plain(text));
        }
    }
}

fn boxed(rows: &[Vec<String>]) -> comfy_table::Table {
    let mut layout = comfy_table::Table::new();
    layout.load_style(BOX).add_rows(rows);
    layout
}

/// Leaves one space between the columns, and puts each word of the header on a row of its own.
fn remove_box(layout: &mut comfy_table::Table, header: &[String]) {
    layout.load_style(presets::NOTHING);
    layout.set_header(header.iter().map(|label| label.replace(' ', "\n")));
    for (index, column) in layout.column_iter_mut().enumerate() {
        let left_padding = if index == 0 { 0 } else { 1 };
        column.set_padding((left_padding, 0));
    }
}

fn content_widths(layout: &comfy_table::Table) -> Vec<usize> {
    layout
        .column_max_content_widths()
        .into_iter()
        .map(usize::from)
        .collect()
}

/// Each column has a space on either side and a rule on its left. One more rule closes the box.
fn boxed_width(layout: &comfy_table::Table) -> usize {
    content_widths(layout)
        .iter()
        .map(|width| width + 3)
        .sum::<usize>()
        + 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::Size;
    use crate::spelling::Lang;

    #[test]
    fn a_long_name_wraps_and_the_columns_line_up() {
        let mut page = Page::new(
            Lang::Es,
            Size {
                columns: 24,
                rows: 9,
            },
            true,
        );
        let mut table = Table::new(&[Label::Map, Label::Gold], 0);
        table.add_row(&page, &[&"Un nombre que no cabe", &"1 金!"]);
        table.add_row(&page, &[&"Otro", &0]);
        page.table(&table);
        assert!(
            page.lines().iter().all(|line| line.width() == 24),
            "{}",
            page.text()
        );
    }
}
