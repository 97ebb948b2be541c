//! Any menu, as text that scrolls.

use super::drawing;
use crate::console::Shortcuts;
use crate::frontend::menu::{Entry, Picture};
use crate::frontend::page::{Page, Style, Table};
use crate::frontend::{Closed, Menu, Showing, Ui};
use crate::words::{Label, ReviewText};

pub fn ask(ui: &mut Ui, menu: &Menu, showing: Showing) -> Result<String, Closed> {
    let page = &mut ui.page;
    match showing {
        Showing::First => {
            heading(page, menu);
            write_body(page, menu);
        }
        Showing::AfterDetour => {
            page.blank();
            table(page, menu);
            remind(page, menu);
        }
        Showing::AfterMistake => remind(page, menu),
        Showing::AfterCommand => {
            how_to_play_on(page, menu);
            return Err(Closed);
        }
    }
    let shortcuts = Shortcuts::completing(menu.completions.clone());
    ui.ask(menu.prompt, &shortcuts)
}

fn heading(page: &mut Page, menu: &Menu) {
    page.blank();
    page.put(Style::Strong.on(&menu.title));
    if !menu.subtitle.is_empty() {
        page.put((" (", &menu.subtitle, ")"));
    }
    if !menu.status.is_empty() {
        page.put(("  ", &menu.status));
    }
    page.end();
}

/// All of the menu but its heading.
pub fn write_body(page: &mut Page, menu: &Menu) {
    match menu.picture {
        Some(Picture::Drawing(drawing)) => drawing::with_legend(page, drawing),
        // The game has printed its own ending.
        Some(Picture::Logo | Picture::Ending(..) | Picture::Challenge(_)) | None => {}
    }
    page.put(&menu.caption).end_if_begun();
    if !menu.facts.is_empty() {
        page.facts(&menu.facts);
    }
    page.append_indented(&menu.details, 0);
    table(page, menu);
    for entry in rows_outside_a_table(menu) {
        if entry.is_available {
            describe(page, entry);
        }
        if entry.ends_a_group {
            page.blank();
        }
    }
    for note in &menu.notes {
        page.line(note);
    }
    flow(page, &menu.items);
}

/// Only the keys and names, in a line or two, which leave the last screen in view.
fn remind(page: &mut Page, menu: &Menu) {
    flow(page, rows_outside_a_table(menu));
    flow(page, &menu.items);
}

fn rows_outside_a_table<'a>(menu: &'a Menu) -> &'a [Entry] {
    if menu.header.is_empty() {
        &menu.rows
    } else {
        &[]
    }
}

fn table(page: &mut Page, menu: &Menu) {
    if menu.header.is_empty() || menu.rows.is_empty() {
        return;
    }
    let mut table = Table::keyed(Label::Number, &menu.header);
    for entry in &menu.rows {
        table.add_keyed_row(&entry.key, &entry.cells);
    }
    page.table(&table);
}

fn describe(page: &mut Page, entry: &Entry) {
    page.put(("  ", Style::Strong.on(&entry.key), " "));
    page.put(entry.name());
    for (index, cell) in entry.cells[1..].iter().enumerate() {
        page.put((if index == 0 { ": " } else { ", " }, cell));
    }
    if !entry.note.is_empty() {
        page.put((". ", &entry.note));
    }
    page.end_hanging(4);
}

pub fn flow(page: &mut Page, entries: &[Entry]) {
    if entries.is_empty() {
        return;
    }
    let available = entries.iter().filter(|entry| entry.is_available);
    page.flow(available.map(|entry| (Style::Strong.on(&entry.key), " ", entry.name())));
}

fn how_to_play_on(page: &mut Page, menu: &Menu) {
    if let Some(Picture::Ending(ending, _)) = menu.picture
        && let Some(slip) = ending.slip()
        && let Some(id) = &ending.game.report.id
    {
        page.line(ReviewText::PlayOn {
            turn: slip.turn,
            id,
        });
    }
}
