//! The options, each with its value.

use std::path::Path;

use crate::frontend::menu::Entry;
use crate::frontend::page::{Markup, Style};
use crate::frontend::{Menu, MenuItem, Page};
use crate::maze::BotKind;
use crate::words::{KeyUse, Localize, OptionText};

pub struct Options<'a> {
    pub bot: BotKind,
    pub has_screen_reader: bool,
    pub prefers_scrolling: bool,
    /// The data folder.
    pub folder: &'a Path,
}

pub fn options(page: &Page, options: Options, items: &[MenuItem]) -> Menu<'static> {
    use OptionText::*;
    let lang = page.lang;
    let rows: [(OptionText, &dyn Localize, OptionText); 4] = [
        (Language, &LanguageName, LanguageNote),
        (Bot, &options.bot, BotNote),
        (ScreenReader, &options.has_screen_reader, ScreenReaderNote),
        (Scroll, &options.prefers_scrolling, ScrollNote),
    ];
    let mut menu = Menu::new(page, Title, items);
    menu.verb = KeyUse::Change;
    for (number, (name, value, note)) in (1..).zip(rows) {
        let cells = vec![name.to_line(lang), Style::Strong.on(value).to_line(lang)];
        menu.rows.push(Entry {
            note: note.to_line(lang),
            ..Entry::new(number, cells)
        });
    }
    menu.notes = vec![DataFolder.to_line(lang), options.folder.to_line(lang)];
    menu
}
