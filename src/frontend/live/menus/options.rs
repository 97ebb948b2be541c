//! The options, each with its value.

use std::path::Path;

use super::MenuScreen;
use super::list::List;
use crate::frontend::chrome::Chrome;
use crate::frontend::live::menus::draw_list_and_notes;
use crate::frontend::page::{Definition, Markup, Style};
use crate::frontend::{MenuItem, Page};
use crate::maze::BotKind;
use crate::words::{KeyName, KeyUse, Label, ListText, MenuText};

pub struct Options<'a> {
    pub bot: BotKind,
    pub has_screen_reader: bool,
    pub prefers_scrolling: bool,
    pub folder: &'a Path,
}

/// What each option does, in the order of the list.
const NOTES: [ListText; 4] = [
    ListText::LanguageNote,
    ListText::BotNote,
    ListText::ScreenReaderNote,
    ListText::ScrollNote,
];

impl MenuScreen for Options<'_> {
    fn chrome(&self, page: &Page) -> Chrome {
        Chrome::new(page.lang, MenuText::OptionsTitle)
    }

    fn list(&self, page: &Page, items: &[MenuItem]) -> List {
        let options: [Definition; 4] = [
            (&ListText::Language, &ListText::LanguageName),
            (&Label::Bot, &self.bot),
            (&ListText::ScreenReader, &self.has_screen_reader),
            (&ListText::Scroll, &self.prefers_scrolling),
        ];
        let mut list = List::default();
        for (number, (name, value)) in (1_usize..).zip(options) {
            list.add(
                number,
                vec![
                    name.to_line(page.lang),
                    Style::Strong.on(value).to_line(page.lang),
                ],
            );
        }
        list.add_items(page.lang, items);
        list
    }

    fn add_keys(&self, chrome: &mut Chrome, _: &Page, list: &List) {
        chrome.key(KeyName::UpDown, KeyUse::Choose);
        if list.selected() < NOTES.len() {
            chrome.key(KeyName::Enter, KeyUse::Change);
        }
    }

    fn draw(&self, body: &mut Page, list: &List) {
        let mut folder = body.footer();
        folder.line(Style::Dim.on(MenuText::DataFolder));
        folder.line(self.folder);
        let mut note = body.footer();
        match NOTES.get(list.selected()) {
            Some(text) => note.line(Style::Dim.on(text)),
            None => note.line(""),
        }
        draw_list_and_notes(body, list, [note, folder]);
    }
}
