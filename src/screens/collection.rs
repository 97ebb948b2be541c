//! The collection: choosing a map from it, and adding, viewing and deleting maps.

use super::choice::{self, BACK, Choice};
use super::{App, editor};
use crate::console::Shortcuts;
use crate::frontend::{self, Closed, Ui, json};
use crate::map::Map;
use crate::maze::explorer::rating::Rating;
use crate::record::BotKind;
use crate::store::{Collection, MapEntry, StoreError};
use crate::words::{Item, MapText, Menu, Style};

/// A new map is rated on the spot, for the picker, if that takes no more than a moment.
const MOST_TILES_RATED_AT_ONCE: usize = 500;
const GAMES_RATED_AT_ONCE: usize = 200;

/// Reports the files that are broken, which hide no other.
pub fn load(app: &mut App) -> Collection {
    let collection = app.store.collection();
    for (path, review) in &collection.broken {
        app.ui.complain(|page| frontend::maps::faults(page, path, &review.sheet));
    }
    collection
}

pub enum Picked<'a> {
    Map(&'a MapEntry),
    Other(Item),
}

/// Asks for a map, by number or name, or for one of `others`.
pub fn pick<'a>(
    ui: &mut Ui,
    collection: &'a Collection,
    others: &[Choice],
) -> Result<Picked<'a>, Closed> {
    let shortcuts =
        Shortcuts::completing(collection.maps.iter().map(|entry| entry.map.name().to_owned()));
    loop {
        let line = ui.ask(Menu::MapPrompt, &shortcuts)?;
        let map = collection.choose(&line);
        if let Some(picked) =
            map.map(Picked::Map).or_else(|| choice::named(&line, others).map(Picked::Other))
        {
            return Ok(picked);
        }
        match collection.suggest(&line) {
            Some(name) => {
                ui.page.put(Menu::NoSuchMap).then(Menu::DidYouMean { other: &name }).end()
            }
            None => ui.page.put(Menu::NoSuchMap).then(Menu::NumberOrName).end(),
        }
    }
}

pub fn browse(app: &mut App) -> Result<(), Closed> {
    loop {
        let collection = load(app);
        app.ui.page.title(MapText::CollectionTitle);
        frontend::maps::list(&mut app.ui.page, &collection, &app.store.bests(), app.level);
        app.ui.page.line(MapText::PickToManage);
        let Picked::Map(entry) = pick(&mut app.ui, &collection, &[BACK])? else { return Ok(()) };
        frontend::maps::show(&mut app.ui.page, &entry.map, &entry.warnings);
        match choice::offer(&mut app.ui, &[("1", Item::Edit), ("2", Item::Delete), BACK])? {
            Item::Edit => editor::run(app, Some(entry))?,
            Item::Delete if entry.path.is_none() => {
                app.ui.page.line(MapText::BundledStays { name: entry.map.name() })
            }
            Item::Delete => delete(app, entry)?,
            _ => {}
        }
    }
}

pub fn delete(app: &mut App, entry: &MapEntry) -> Result<(), Closed> {
    let (ui, name) = (&mut app.ui, entry.map.name());
    match &entry.path {
        None => ui.fail(MapText::BundledStays { name }),
        Some(_) if !choice::confirm(ui, MapText::ConfirmDelete { name })? => {
            ui.page.line(MapText::Kept)
        }
        Some(path) => match app.store.delete_map(path) {
            Ok(()) if ui.is_json => json::maps::deleted(&mut ui.page, name),
            Ok(()) => ui.page.line(MapText::Deleted { name }),
            Err(error) => ui.fail(error),
        },
    }
    Ok(())
}

/// Saves a map and, except in JSON, says so.
pub fn add(app: &mut App, map: &Map, may_replace: bool) -> Result<(), StoreError> {
    app.store.save_map(map, may_replace)?;
    let is_quick = map.drawing().count_open() <= MOST_TILES_RATED_AT_ONCE;
    let rating = is_quick.then(|| {
        Rating::measure(map, BotKind::Classic, GAMES_RATED_AT_ONCE, map.fingerprint(), || {})
    });
    rating.iter().for_each(|rating| app.store.keep_rating(map, rating));
    if !app.ui.is_json {
        let page = app.ui.page.put(Style::Good.on(MapText::Saved { name: map.name() }));
        if let Some(rating) = rating {
            page.then(MapText::Estimated { difficulty: rating.difficulty() });
        }
        page.end();
    }
    Ok(())
}
