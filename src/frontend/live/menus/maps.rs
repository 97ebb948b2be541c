//! The menus about maps: the list to play from or to look after, one map, and a draft.

use super::list::List;
use super::main::star_count;
use super::{MenuScreen, draw_list_and_note};
use crate::frontend::chrome::Chrome;
use crate::frontend::page::{Line, Markup, Style};
use crate::frontend::pictures::glyph::Glyph;
use crate::frontend::pictures::{cell, painting};
use crate::frontend::transcript::{map_faults, maps as text};
use crate::frontend::{MapList, MenuItem, Page, StarCount};
use crate::game::Stars;
use crate::grid::Pos;
use crate::map::{Drawing, Map};
use crate::store::MapEntry;
use crate::words::{EditorText, Label, ListText, Localize, MapText, Noun};

pub struct Maps<'a> {
    pub maps: MapList<'a>,
    pub is_for_playing: bool,
}

impl MenuScreen for Maps<'_> {
    fn chrome(&self, page: &Page) -> Chrome {
        let MapList {
            collection,
            progress,
            bot,
            ..
        } = self.maps;
        let mut chrome = if self.is_for_playing {
            Chrome::new(page.lang, ListText::PickTitle)
        } else {
            Chrome::new(page.lang, MapText::CollectionTitle)
        };
        chrome.subtitle_against(bot);
        chrome.status(star_count(StarCount::of(collection, progress)));
        chrome
    }

    fn list(&self, page: &Page, items: &[MenuItem]) -> List {
        let MapList {
            collection,
            progress,
            ratings,
            bot,
        } = self.maps;
        let lang = page.lang;
        let mut list = List::with_header(
            lang,
            &[
                Label::Map,
                Label::Stars,
                Label::Difficulty,
                Label::Best,
                Label::Size,
                Label::Gold,
            ],
        );
        for (number, MapEntry { map, .. }) in (1_usize..).zip(&collection.maps) {
            let area = map.drawing().area();
            let best = progress.best(map, bot).map(|turns| Noun::Turn.count(turns));
            list.add(
                number,
                vec![
                    map.name().to_line(lang),
                    stars(progress.stars(map)),
                    ratings.difficulty(map, bot).to_line(lang),
                    best.to_line(lang),
                    format!("{}×{}", area.height, area.width).to_line(lang),
                    map.required_gold().to_line(lang),
                ],
            );
        }
        list.add_items(lang, items);

        let first_not_won = collection
            .maps
            .iter()
            .position(|entry| !progress.stars(&entry.map).won);
        if self.is_for_playing {
            list.select(first_not_won.unwrap_or(0));
        }
        list
    }

    fn draw(&self, body: &mut Page, list: &List) {
        if self.is_for_playing {
            draw_list_and_note(body, list, ListText::WhatStarsAreFor);
        } else {
            draw_list_and_note(body, list, MapText::PickToManage);
        }
    }
}

fn stars(stars: Stars) -> Line {
    let mut line = Line::default();
    for is_won in stars.all() {
        if is_won {
            line.push(Style::Star, "* ");
        } else {
            line.push(Style::Dim, "· ");
        }
    }
    line
}

pub struct OneMap<'a> {
    pub map: &'a Map,
}

impl MenuScreen for OneMap<'_> {
    fn chrome(&self, page: &Page) -> Chrome {
        Chrome::new(page.lang, self.map.name())
    }

    fn draw(&self, body: &mut Page, list: &List) {
        draw_beside_drawing(body, list, self.map.drawing(), text::summary(self.map));
    }

    fn write_details(&self, page: &mut Page) {
        page.line(text::summary(self.map));
        map_faults::warnings(page, &self.map.warnings);
        text::whole(page, self.map.drawing());
    }
}

pub struct Draft<'a> {
    pub drawing: &'a Drawing,
}

impl MenuScreen for Draft<'_> {
    fn chrome(&self, page: &Page) -> Chrome {
        Chrome::new(page.lang, EditorText::Title)
    }

    fn draw(&self, body: &mut Page, list: &List) {
        draw_beside_drawing(body, list, self.drawing, EditorText::DraftFound);
    }
}

fn draw_beside_drawing(body: &mut Page, list: &List, drawing: &Drawing, caption: impl Localize) {
    let paint = |pane: &mut Page| {
        painting::fill(pane, drawing.area(), Pos::default(), |pos| {
            Glyph::Mark(drawing[pos]).into()
        })
    };
    body.with_panel(body.usual_panel_columns(), paint, |pane| {
        let mut words = pane.part();
        words.line(caption);
        let mut legend = pane.part();
        cell::legend(&mut legend, &text::marks_in(drawing));
        let list = list.draw(pane, pane.size.rows.saturating_sub(words.rows()));
        pane.append_spaced(vec![words, list, legend]);
    });
}
