//! Grids, boxes and columns that fit the window.

use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, presets};
use textwrap::core::display_width;

use super::Page;
use super::medium::{Definition, Medium, Table};
use super::picture::{self, Picture};
use super::room::Scene;
use crate::game::Stars;
use crate::grid::Pos;
use crate::map::Drawing;
use crate::maze::Sight;
use crate::words::{ABSENT, Style, Voice};

/// The narrowest that a column of names is still worth reading.
const LEAST_NAME_COLUMNS: usize = 12;
const BAR_CELLS: usize = 10;

pub struct Drawn;

impl Medium for Drawn {
    fn glossary(&self, page: &mut Page, entries: &[Definition]) {
        let voice = page.voice;
        let width = |term| display_width(&voice.text(term));
        let column = entries.iter().map(|&(term, _)| width(term)).max().unwrap_or(0) + 2;
        for &(term, meaning) in entries {
            if 3 * column > page.size.columns {
                page.item((Style::Strong.on(term), ": ", meaning));
            } else {
                let gap = " ".repeat(column - width(term));
                page.put(("  ", Style::Strong.on(term), (gap, meaning))).end_hanging(column + 2);
            }
        }
    }

    fn gap(&self) -> &'static str {
        "   "
    }

    /// Where no box fits, it goes without one; where that does not either, each name has its figures under it.
    fn table(&self, page: &mut Page, Table { header, rows, names }: &Table) {
        let header: Vec<String> =
            header.iter().map(|label| page.voice.text(label.short())).collect();
        let mut table = boxed(rows);
        table.set_header(&header);
        for (index, column) in
            table.column_iter_mut().enumerate().filter(|(index, _)| index != names)
        {
            column.set_constraint(ColumnConstraint::ContentWidth);
            if rows.iter().all(|row| !row[index].starts_with(char::is_alphabetic)) {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }
        let slack = |table: &comfy_table::Table, least| {
            usize::from(table.column_max_content_widths()[*names]).saturating_sub(least)
        };
        if natural_width(&table) - slack(&table, LEAST_NAME_COLUMNS) <= page.size.columns {
            return print(page, table);
        }
        table
            .load_style(presets::NOTHING)
            .set_header(header.iter().map(|label| label.replace(' ', "\n")));
        table
            .column_iter_mut()
            .enumerate()
            .for_each(|(index, column)| _ = column.set_padding((u16::from(index > 0), 0)));
        let width = table
            .column_max_content_widths()
            .iter()
            .map(|&width| usize::from(width) + 1)
            .sum::<usize>()
            - 1;
        if width - slack(&table, LEAST_NAME_COLUMNS - 2) <= page.size.columns {
            return print(page, table);
        }
        for row in rows {
            page.line(Style::Strong.on(row[..=*names].join("  ")));
            let present =
                header.iter().zip(row).skip(names + 1).filter(|&(_, value)| value != ABSENT);
            page.flow_indented("  ", present.map(|(label, value)| (label, ": ", value)));
        }
    }

    /// Two to a row if they fit.
    fn facts(&self, page: &mut Page, facts: &[Definition]) {
        if page.size.columns < 2 * LEAST_NAME_COLUMNS {
            return facts.iter().for_each(|&(label, value)| page.line((label, ": ", (value, "."))));
        }
        let rows: Vec<Vec<String>> =
            facts.iter().map(|&(label, value)| page.cells(&[label, value])).collect();
        let (left, right) = rows.split_at(rows.len().div_ceil(2));
        let beside = |(index, row): (usize, &Vec<String>)| {
            row.iter().chain(right.get(index).into_iter().flatten()).cloned().collect()
        };
        let doubled = boxed(&left.iter().enumerate().map(beside).collect::<Vec<_>>());
        print(
            page,
            if natural_width(&doubled) <= page.size.columns { doubled } else { boxed(&rows) },
        );
    }

    fn share(&self, part: usize, whole: usize) -> String {
        let out_of = |scale: usize| (scale * part + whole / 2) / whole;
        format!("{:░<BAR_CELLS$} {:3} %", "█".repeat(out_of(BAR_CELLS)), out_of(100))
    }

    fn stars(&self, _: Voice, stars: Stars) -> String {
        stars.all().map(|is_won| if is_won { '★' } else { '☆' }).into_iter().collect()
    }

    fn vignette(&self, page: &mut Page, picture: Picture, text: &dyn Fn(&mut Page)) {
        let columns = 2 * picture.area.width as usize + 2;
        let (mut left, mut right) =
            (page.column(columns), page.column(page.size.columns.saturating_sub(columns).max(1)));
        picture.draw(&mut left);
        text(&mut right);
        page.put_beside(&left, &right, left.rows().max(right.rows()));
    }

    fn picture(&self, page: &mut Page, picture: Picture) {
        picture.draw(page);
    }

    fn view(&self, page: &mut Page, sight: &Sight) {
        picture::put_view(page, sight);
    }

    fn example(&self, page: &mut Page, rows: &[&str]) {
        page.end();
        rows.iter().for_each(|row| page.item(row));
    }

    fn change(&self, page: &mut Page, drawing: &Drawing, focus: Pos) {
        super::transcript::editor::around(page, drawing, focus);
    }

    fn room(&self, page: &mut Page, scene: Scene, rows: usize) {
        scene.draw(page, rows);
    }

    fn illustration(&self, page: &mut Page, draw: &dyn Fn(&mut Page)) {
        draw(page);
    }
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
