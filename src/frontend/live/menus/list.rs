//! A list of entries, one of which is selected.

use crate::frontend::page::{Line, Markup, Style};
use crate::frontend::{MenuItem, Page};
use crate::spelling::Lang;
use crate::words::{ABSENT, Label};

const GAP: usize = 2;
/// The names are cut down to this width before any other column is left out.
const LEAST_NAME_COLUMNS: usize = 22;

#[derive(Default)]
pub struct List {
    /// The labels of the columns, if they have any.
    header: Vec<Line>,
    entries: Vec<Entry>,
    selected: usize,
}

struct Entry {
    /// What is typed to choose it.
    key: String,
    /// Its name, and then the other columns, the most useful first.
    cells: Vec<Line>,
    is_available: bool,
}

/// How wide each column is, and whether it holds numbers, which line up on the right.
struct Column {
    width: usize,
    has_numbers: bool,
}

impl List {
    /// The entries that a page key moves by.
    pub const LEAP: usize = 10;

    pub fn of(lang: Lang, items: &[MenuItem]) -> Self {
        let mut list = Self::default();
        list.add_items(lang, items);
        list
    }

    pub fn with_header(lang: Lang, labels: &[Label]) -> Self {
        Self {
            header: labels
                .iter()
                .map(|label| label.short().to_line(lang))
                .collect(),
            ..Self::default()
        }
    }

    pub fn add(&mut self, key: impl ToString, cells: Vec<Line>) {
        self.entries.push(Entry {
            key: key.to_string(),
            cells,
            is_available: true,
        });
    }

    /// `notes` are the columns after the item's name.
    pub fn add_item(&mut self, lang: Lang, item: MenuItem, notes: Vec<Line>) {
        let mut cells = vec![item.name.to_line(lang)];
        cells.extend(notes);
        self.entries.push(Entry {
            key: item.key.to_owned(),
            cells,
            is_available: item.is_available,
        });
    }

    pub fn add_items(&mut self, lang: Lang, items: &[MenuItem]) {
        for &item in items {
            self.add_item(lang, item, Vec::new());
        }
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn selected_key(&self) -> Option<&str> {
        Some(&self.entries.get(self.selected)?.key)
    }

    pub fn selected_name(&self) -> Option<&str> {
        Some(self.entries.get(self.selected)?.cells.first()?.text())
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
        let key_width = self
            .entries
            .iter()
            .map(|entry| entry.key.len())
            .max()
            .unwrap_or(0);
        // The mark of the selection and a space stand before the key, and one more space ends the row.
        let columns = self.columns(model.size.columns.saturating_sub(key_width + GAP + 3));
        let row = |mark: char, key: &str, cells: &[Line]| {
            let mut row = Line::plain(format!("{mark} "));
            row.push(Style::Strong, &format!("{key:>key_width$}"));
            add_cells(&mut row, cells, &columns);
            row
        };

        if !self.header.is_empty() && rows > 2 {
            page.add_row(row(' ', "", &self.header).restyled(|_| Style::Dim));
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
            let mark = if index == self.selected {
                '→'
            } else if index == first && first > 0 {
                '▲'
            } else if index + 1 == first + shown && index + 1 < self.entries.len() {
                '▼'
            } else {
                ' '
            };
            page.add_row(
                row(mark, &entry.key, &entry.cells).restyled(|style| match style {
                    _ if index == self.selected => Style::Selected,
                    _ if !entry.is_available => Style::Dim,
                    style => style,
                }),
            );
        }
        page
    }

    /// The columns that fit in `room`.
    fn columns(&self, room: usize) -> Vec<Column> {
        let mut columns: Vec<Column> = Vec::new();
        for cells in self.entries.iter().map(|entry| &entry.cells) {
            for (index, cell) in cells.iter().enumerate() {
                if index == columns.len() {
                    let width = self.header.get(index).map_or(0, Line::width);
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
