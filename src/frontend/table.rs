//! Tables that fit the window, or become lines of text where they cannot.

use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, presets};

use super::Page;
use crate::words::{ABSENT, Localize, Style};

/// The narrowest that a column of names is still worth reading.
const LEAST_NAME_COLUMNS: usize = 12;

pub struct Table {
    header: Vec<String>,
    rows: Vec<Vec<String>>,
    /// The one column whose text may wrap.
    names: usize,
}

/// Cells have no colour: the table would count its codes as text.
pub fn cells(page: &Page, values: &[&dyn Localize]) -> Vec<String> {
    values.iter().map(|value| page.voice.without_color().text(value)).collect()
}

impl Table {
    pub fn new(page: &Page, header: &[&dyn Localize], names: usize) -> Self {
        Self { header: cells(page, header), rows: Vec::new(), names }
    }

    pub fn row(&mut self, page: &Page, values: &[&dyn Localize]) {
        self.rows.push(cells(page, values));
    }

    pub fn draw(self, page: &mut Page) {
        let mut table = boxed(&self.rows);
        table.set_header(&self.header);
        for (index, column) in
            table.column_iter_mut().enumerate().filter(|&(index, _)| index != self.names)
        {
            column.set_constraint(ColumnConstraint::ContentWidth);
            if self.rows.iter().all(|row| !row[index].starts_with(char::is_alphabetic)) {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }
        let names = usize::from(table.column_max_content_widths()[self.names]);
        if !page.is_spoken
            && natural_width(&table) - names.saturating_sub(LEAST_NAME_COLUMNS) <= page.size.columns
        {
            return print(page, table);
        }
        self.rows.iter().for_each(|row| self.write_as_text(page, row));
    }

    /// A sentence a cell for a screen reader; otherwise the name, with the figures under it.
    fn write_as_text(&self, page: &mut Page, row: &[String]) {
        let first = if page.is_spoken { 0 } else { self.names + 1 };
        let present = self.header.iter().zip(row).skip(first).filter(|&(_, value)| value != ABSENT);
        let labelled = present.map(|(label, value)| (label, ": ", value));
        if page.is_spoken {
            labelled.for_each(|fact| _ = page.put((fact, ". ")));
            page.end();
        } else {
            page.line(Style::Strong.on(row[..first].join("  ")));
            page.flow_indented("  ", labelled);
        }
    }
}

/// Labelled values: two to a row if they fit.
pub fn facts(page: &mut Page, facts: &[(&dyn Localize, &dyn Localize)]) {
    let rows: Vec<Vec<String>> =
        facts.iter().map(|&(label, value)| cells(page, &[label, value])).collect();
    if page.is_spoken || page.size.columns < 2 * LEAST_NAME_COLUMNS {
        return rows.iter().for_each(|row| page.line((&row[0], ": ", (&row[1], "."))));
    }
    let (left, right) = rows.split_at(rows.len().div_ceil(2));
    let beside = |(index, row): (usize, &Vec<String>)| {
        row.iter().chain(right.get(index).into_iter().flatten()).cloned().collect()
    };
    let doubled = boxed(&left.iter().enumerate().map(beside).collect::<Vec<_>>());
    print(page, if natural_width(&doubled) <= page.size.columns { doubled } else { boxed(&rows) });
}

fn boxed(rows: &[Vec<String>]) -> comfy_table::Table {
    let mut table = comfy_table::Table::new();
    table.load_style(presets::UTF8_FULL_CONDENSED).add_rows(rows);
    table
}

fn natural_width(table: &comfy_table::Table) -> usize {
    table.column_max_content_widths().iter().map(|&width| usize::from(width) + 3).sum::<usize>() + 1
}

fn print(page: &mut Page, mut table: comfy_table::Table) {
    table.set_content_arrangement(ContentArrangement::Dynamic).set_width(page.size.columns as u16);
    table.lines().for_each(|line| page.put_verbatim(&line).end_row());
}
