//! A list of entries, one of which is selected.

use crate::frontend::Page;
use crate::frontend::menu::Entry;
use crate::frontend::page::{Line, Markup, Style};
use crate::words::{ABSENT, Label};

const GAP: usize = 2;
/// The names are cut down to this width before any other column is left out.
const LEAST_NAME_COLUMNS: usize = 22;

pub struct List<'a> {
    /// The labels of the columns, if they have any.
    header: &'a [Label],
    entries: Vec<&'a Entry>,
    selected: usize,
}

/// How wide each column is, and whether it holds numbers, which line up on the right.
struct Column {
    width: usize,
    has_numbers: bool,
}

impl<'a> List<'a> {
    /// The entries that a page key moves by.
    pub const LEAP: usize = 10;

    pub fn new(header: &'a [Label], entries: Vec<&'a Entry>) -> Self {
        Self {
            header,
            entries,
            selected: 0,
        }
    }

    /// The rows that it takes if it does not scroll.
    pub fn rows(&self) -> usize {
        let gaps = self
            .entries
            .iter()
            .filter(|entry| entry.ends_a_group)
            .count();
        self.entries.len() + gaps + usize::from(!self.header.is_empty())
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn selected_entry(&self) -> Option<&'a Entry> {
        self.entries.get(self.selected).copied()
    }

    pub fn selected_key(&self) -> Option<&'a str> {
        Some(&self.selected_entry()?.key)
    }

    /// Selects the entry at `index`, or else the nearest one before it that is available.
    pub fn select(&mut self, index: usize) {
        let candidates = &self.entries[..self.entries.len().min(index + 1)];
        self.selected = candidates
            .iter()
            .rposition(|entry| entry.is_available)
            .unwrap_or(0);
    }

    /// Moves one entry up or down, past those that are not available. After the last comes the first.
    pub fn move_by(&mut self, step: isize) {
        let count = self.entries.len() as isize;
        for _ in 0..count {
            self.selected = (self.selected as isize + step).rem_euclid(count) as usize;
            if self.entries[self.selected].is_available {
                return;
            }
        }
    }

    /// The list on a page like `model`, in at most `rows`. If it is longer, it scrolls.
    pub fn draw(&self, model: &Page, rows: usize) -> Page {
        let mut page = model.part();
        let header: Vec<Line> = self
            .header
            .iter()
            .map(|label| label.short().to_line(model.lang))
            .collect();
        let key_width = self
            .entries
            .iter()
            .map(|entry| entry.key.len())
            .max()
            .unwrap_or(0);
        // The sign of the selection and a space stand before the key, and one more space ends the row.
        let columns = self.columns(
            &header,
            model.size.columns.saturating_sub(key_width + GAP + 3),
        );
        let row = |sign: char, key: &str, cells: &[Line]| {
            let mut row = Line::plain(format!("{sign} "));
            row.push(Style::Strong, &format!("{key:>key_width$}"));
            add_cells(&mut row, cells, &columns);
            row
        };

        if !header.is_empty() && rows > 2 {
            page.add_row(row(' ', "", &header).restyled(|_| Style::Dim));
        }
        let shown = rows
            .saturating_sub(page.rows())
            .max(1)
            .min(self.entries.len());
        let first = self
            .selected
            .saturating_sub(shown / 2)
            .min(self.entries.len() - shown);
        for (index, entry) in self.entries.iter().enumerate().skip(first).take(shown) {
            let sign = if index == self.selected {
                '→'
            } else if index == first && first > 0 {
                '▲'
            } else if index + 1 == first + shown && index + 1 < self.entries.len() {
                '▼'
            } else {
                ' '
            };
            page.add_row(
                row(sign, &entry.key, &entry.cells).restyled(|style| match style {
                    _ if index == self.selected => Style::Selected,
                    _ if !entry.is_available => Style::Dim,
                    style => style,
                }),
            );
            if entry.ends_a_group && self.rows() <= rows {
                page.blank();
            }
        }
        page
    }

    /// The columns that fit in `room`.
    fn columns(&self, header: &[Line], room: usize) -> Vec<Column> {
        let mut columns: Vec<Column> = Vec::new();
        for cells in self.entries.iter().map(|entry| &entry.cells) {
            for (index, cell) in cells.iter().enumerate() {
                if index == columns.len() {
                    let width = header.get(index).map_or(0, Line::width);
                    columns.push(Column {
                        width,
                        has_numbers: true,
                    });
                }
                columns[index].width = columns[index].width.max(cell.width());
                columns[index].has_numbers &=
                    cell.text() == ABSENT || cell.text().parse::<u64>().is_ok();
            }
        }

        let Some((names, others)) = columns.split_first_mut() else {
            return columns;
        };
        let mut room_for_names = room;
        let mut kept = 1;
        for column in others {
            if room_for_names < names.width.min(LEAST_NAME_COLUMNS) + GAP + column.width {
                break;
            }
            room_for_names -= GAP + column.width;
            kept += 1;
        }
        names.width = names.width.min(room_for_names);
        columns.truncate(kept);
        columns
    }
}

fn add_cells(row: &mut Line, cells: &[Line], columns: &[Column]) {
    for (index, column) in columns.iter().enumerate() {
        let mut cell = cells.get(index).cloned().unwrap_or_default();
        cell.cut_to(column.width);
        let end = row.width() + GAP + column.width;
        row.pad_to(if column.has_numbers {
            end - cell.width()
        } else {
            end - column.width
        });
        row.append(&cell);
        row.pad_to(end);
    }
    row.push_char(Style::Plain, ' ');
}
