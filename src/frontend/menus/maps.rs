//! The menus about maps: the list to play from or to look after, one map, and a draft.

use crate::frontend::menu::Picture;
use crate::frontend::page::Markup;
use crate::frontend::prose::{map_faults, maps as text};
use crate::frontend::{MapList, Menu, MenuItem, Page, StarCount};
use crate::map::{Drawing, Map};
use crate::words::{EditorText, Item, LiveText, MapText, MenuText};

/// The next pair of map and bot is the natural choice.
pub fn picker(page: &Page, maps: MapList, items: &[MenuItem]) -> Menu<'static> {
    let mut menu = list(page, MenuText::PickTitle, maps, items);
    menu.notes.push(MapText::WhatStarsAreFor.to_line(page.lang));
    if let Some(index) = items
        .iter()
        .position(|item| matches!(item.name, Item::NextPair { .. }))
    {
        menu.selected = menu.rows.len() + index;
    }
    menu
}

pub fn collection(page: &Page, maps: MapList, items: &[MenuItem]) -> Menu<'static> {
    let mut menu = list(page, MapText::CollectionTitle, maps, items);
    menu.notes.push(MapText::PickToManage.to_line(page.lang));
    menu
}

fn list(page: &Page, title: impl Markup, maps: MapList, items: &[MenuItem]) -> Menu<'static> {
    let mut menu = Menu::new(page, title, items);
    menu.subtitle = LiveText::against(maps.bot).to_line(page.lang);
    menu.status = text::star_count(page, StarCount::of(maps.collection, maps.progress));
    menu.prompt = MenuText::MapPrompt;
    menu.header = text::LIST_HEADER.to_vec();
    menu.completions.clear();
    for entry in &maps.collection.maps {
        menu.add_row(text::list_row(page, maps, &entry.map));
        menu.completions.push(entry.map.name().to_owned());
    }
    menu
}

pub fn one_map<'a>(page: &Page, map: &'a Map, items: &[MenuItem]) -> Menu<'a> {
    let mut menu = Menu::new(page, map.name(), items);
    menu.picture = Some(Picture::Drawing(map.drawing()));
    menu.caption = text::summary(map).to_line(page.lang);
    map_faults::warnings(&mut menu.details, &map.warnings);
    menu
}

/// A drawing that was cut off.
pub fn draft<'a>(page: &Page, drawing: &'a Drawing, items: &[MenuItem]) -> Menu<'a> {
    let mut menu = Menu::new(page, EditorText::Title, items);
    menu.picture = Some(Picture::Drawing(drawing));
    menu.caption = EditorText::DraftFound.to_line(page.lang);
    menu
}

/// What can be done with the editor's drawing.
pub fn editor<'a>(page: &Page, drawing: &'a Drawing, items: &[MenuItem]) -> Menu<'a> {
    let mut menu = Menu::new(page, EditorText::Title, items);
    menu.picture = Some(Picture::Drawing(drawing));
    menu
}
