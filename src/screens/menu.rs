//! The main menu.

use super::choice::{self, Choice};
use super::{App, collection, editor, options, picker, reports, resume};
use crate::frontend::Closed;
use crate::words::{Item, Menu, Style};

/// Scripts rely on these numbers: a new item takes a new one.
const ITEMS: [Choice; 8] = [
    ("1", Item::Play),
    ("2", Item::Create),
    ("3", Item::Reports),
    ("4", Item::Quit),
    ("5", Item::HotCold),
    ("6", Item::Maps),
    ("7", Item::Options),
    ("8", Item::Resume),
];

pub fn run(app: &mut App) -> Result<(), Closed> {
    let mut is_whole = true;
    loop {
        app.store.retry();
        let can_resume = app.store.has_unfinished(&mut |error| app.ui.warn(error));
        let items = &ITEMS[..ITEMS.len() - usize::from(!can_resume)];
        let page = &mut app.ui.page;
        page.blank();
        if is_whole {
            page.put(Style::Strong.on(Menu::Title)).put("  ").line(Menu::Tagline);
            choice::list(page, items);
        } else {
            // Two lines, which leave the last screen in view.
            choice::flow(page, items);
        }
        let item = choice::ask(&mut app.ui, items)?;
        is_whole = item == Item::Options;
        match item {
            Item::Play => picker::run(app)?,
            Item::Create => editor::run(app, None)?,
            Item::Reports => reports::browse(app)?,
            Item::HotCold => app.play_hotcold(None)?,
            Item::Maps => collection::browse(app)?,
            Item::Options => options::run(app)?,
            Item::Resume => resume::choose(app)?,
            _ => {
                app.ui.page.line(Menu::Goodbye);
                return Ok(());
            }
        }
    }
}
