//! Any menu, as a live screen.

use super::list::List;
use super::logo;
use crate::frontend::chrome::Chrome;
use crate::frontend::live::ending;
use crate::frontend::menu::{Entry, Picture};
use crate::frontend::page::Style;
use crate::frontend::pictures::glyph::Glyph;
use crate::frontend::pictures::{cell, painting};
use crate::frontend::prose::drawing::pieces_in;
use crate::frontend::{Menu, Page};
use crate::grid::Pos;
use crate::map::Drawing;
use crate::words::{KeyName, KeyUse};

/// In a small window, the facts above a list leave it this many rows.
const LEAST_LIST_ROWS: usize = 4;

/// The entries that the arrows move through. Beside an ending there is room only for its offers.
pub fn list<'a>(menu: &'a Menu) -> List<'a> {
    let mut entries: Vec<&Entry> = menu.rows.iter().collect();
    if !is_an_ending(menu) {
        entries.extend(&menu.items);
    }
    let header = if menu.rows.is_empty() {
        &[]
    } else {
        &menu.header[..]
    };
    let mut list = List::new(header, entries);
    list.select(menu.selected);
    list
}

pub fn is_an_ending(menu: &Menu) -> bool {
    matches!(
        menu.picture,
        Some(Picture::Ending(..) | Picture::Challenge(_))
    )
}

/// Whether the menu has more to show than a screen is sure to hold.
pub fn has_more(menu: &Menu) -> bool {
    let has_drawing = matches!(menu.picture, Some(Picture::Drawing(_)));
    has_drawing || !menu.facts.is_empty() || menu.details.rows() > 0
}

/// The bars, with the keys that come before Esc and `?`.
pub fn chrome(page: &Page, menu: &Menu, list: &List) -> Chrome {
    let mut chrome = Chrome::new(page.lang, &menu.title);
    chrome.subtitle(&menu.subtitle);
    chrome.status(&menu.status);
    if is_an_ending(menu) {
        ending::add_keys(&mut chrome, list);
    } else {
        let is_on_a_row = list.selected() < menu.rows.len();
        chrome.key(KeyName::UpDown, KeyUse::Choose);
        chrome.key(
            KeyName::Enter,
            if is_on_a_row { menu.verb } else { KeyUse::Open },
        );
    }
    chrome
}

pub fn draw(body: &mut Page, menu: &Menu, list: &List) {
    match menu.picture {
        Some(Picture::Ending(ending, stars)) => ending::draw(body, ending, stars, list),
        Some(Picture::Challenge(scene)) => ending::draw_challenge(body, scene, list),
        Some(Picture::Drawing(drawing)) => beside_a_drawing(body, menu, list, drawing),
        Some(Picture::Logo) => {
            let rows_needed = above_the_list(body, menu).rows() + list.rows();
            if rows_needed + logo::ROWS <= body.size.rows {
                logo::draw(body);
            }
            let mut rest = body.pane(body.size.columns, body.rows_left());
            in_the_middle(&mut rest, menu, list);
            body.append(rest);
        }
        None => in_the_middle(body, menu, list),
    }
}

fn beside_a_drawing(body: &mut Page, menu: &Menu, list: &List, drawing: &Drawing) {
    let paint = |pane: &mut Page| {
        painting::fill(pane, drawing.area(), Pos::default(), |pos| {
            Glyph::Piece(drawing[pos]).into()
        })
    };
    body.with_panel(body.usual_panel_columns(), paint, |pane| {
        let mut caption = pane.part();
        caption.line(&menu.caption);
        let mut legend = pane.part();
        cell::legend(&mut legend, &pieces_in(drawing));
        let list = list.draw(pane, pane.size.rows.saturating_sub(caption.rows()));
        pane.append_spaced(vec![caption, list, legend]);
    });
}

/// A note that does not fit under the list is left out.
fn in_the_middle(body: &mut Page, menu: &Menu, list: &List) {
    let above = above_the_list(body, menu);
    let drawn_list = list.draw(body, body.size.rows.saturating_sub(above.rows()));
    let mut rows = above.rows() + drawn_list.rows();
    let mut parts = vec![body.centred(&above), body.centred(&drawn_list)];

    let mut own_note = body.within_margins();
    if let Some(entry) = list.selected_entry() {
        own_note
            .put(entry.note.clone().restyled(|_| Style::Dim))
            .end_if_begun();
    }
    let mut notes = body.within_margins();
    for note in &menu.notes {
        notes.line(note.clone().restyled(|_| Style::Dim));
    }
    for note in [own_note, notes] {
        if rows + note.rows() <= body.size.rows {
            rows += note.rows();
            parts.push(body.centred(&note));
        }
    }
    body.append_spaced(parts);
}

fn above_the_list(body: &Page, menu: &Menu) -> Page {
    let mut page = body.within_margins();
    page.put(&menu.caption).end_if_begun();
    page.figures(&menu.facts);
    page.size.rows = body.size.rows.saturating_sub(LEAST_LIST_ROWS);
    page.crop();
    page
}
