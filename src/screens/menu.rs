//! The main menu.

use super::choice::{self, Choice};
use super::{App, collection, daily, editor, next, options, picker, reports, resume};
use crate::frontend::Closed;
use crate::words::{Item, Menu, Style};

/// Scripts rely on these numbers: a new item takes a new one.
const ITEMS: [Choice; 9] = [
    ("1", Item::Play),
    ("2", Item::Create),
    ("3", Item::Reports),
    ("4", Item::Quit),
    ("5", Item::HotCold),
    ("6", Item::Maps),
    ("7", Item::Options),
    ("8", Item::Resume),
    ("9", Item::Dailies),
];

pub fn run(app: &mut App) -> Result<(), Closed> {
    let mut is_whole = true;
    loop {
        app.store.retry();
        let can_resume = app.store.has_unfinished(&mut |error| app.ui.warn(error));
        let mut items: Vec<Choice> =
            ITEMS.into_iter().filter(|&(_, item)| can_resume || item != Item::Resume).collect();
        let (page, ended) = (&mut app.ui.page, app.ended.take());
        let offers = ended.as_ref().map(next::choices).unwrap_or_default();
        if offers.is_empty() {
            page.blank();
        } else {
            choice::flow(page, &offers);
        }
        if is_whole {
            page.put(Style::Strong.on(Menu::Title)).put("  ").line(Menu::Tagline);
            choice::list(page, &items);
        } else {
            // Two lines, which leave the last screen in view.
            choice::flow(page, &items);
        }
        items.extend(offers);
        let item = choice::ask(&mut app.ui, &items)?;
        is_whole = item == Item::Options;
        match (item, ended) {
            (Item::Play, _) => picker::run(app)?,
            (Item::Create, _) => editor::create(app)?,
            (Item::Reports, _) => reports::browse(app)?,
            (Item::HotCold, _) => app.play_hotcold(None)?,
            (Item::Maps, _) => collection::browse(app)?,
            (Item::Options, _) => options::run(app)?,
            (Item::Resume, _) => resume::choose(app)?,
            (Item::Dailies, _) => daily::choose(app)?,
            (Item::Quit, _) | (_, None) => {
                app.ui.page.line(Menu::Goodbye);
                return Ok(());
            }
            (offer, Some(ending)) => next::run(app, ending, offer)?,
        }
    }
}
