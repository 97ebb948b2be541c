//! The collection: choosing a map from it, and viewing and deleting maps.

use super::choice::{self, BACK, Choice};
use super::{App, editor, new_map};
use crate::console::Shortcuts;
use crate::frontend::{Closed, Output, Ui, transcript};
use crate::store::{Collection, MapEntry, Origin};
use crate::words::{Item, MapText, Menu};

/// Also reports the files that are broken, which hide no other.
pub fn list(app: &mut App, collection: &Collection) {
    let progress = &app.store.progress();
    let ratings = &new_map::ratings_for_list(&app.store, collection, app.bot);
    app.show(Output::MapList { collection, progress, ratings, bot: app.bot });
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
        // A key comes before a map that is called like it, which still has its number.
        let picked = choice::keyed(&line, others)
            .map(Picked::Other)
            .or_else(|| collection.choose(&line).map(Picked::Map));
        if let Some(picked) = picked.or_else(|| choice::named(&line, others).map(Picked::Other)) {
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
        let collection = app.store.collection();
        app.ui.page.title(MapText::CollectionTitle);
        list(app, &collection);
        app.ui.page.line(MapText::PickToManage);
        let Picked::Map(entry) = pick(&mut app.ui, &collection, &[BACK])? else { return Ok(()) };
        transcript::maps::show(&mut app.ui.page, &entry.map);
        match choice::offer(&mut app.ui, &[("1", Item::Edit), ("2", Item::Delete), BACK])? {
            Item::Edit => editor::run(app, Some(entry))?,
            Item::Delete if entry.origin == Origin::Bundled => {
                app.ui.page.line(MapText::BundledStays { name: entry.map.name() })
            }
            Item::Delete => delete(app, entry)?,
            _ => {}
        }
    }
}

pub fn delete(app: &mut App, entry: &MapEntry) -> Result<(), Closed> {
    let name = entry.map.name();
    match &entry.origin {
        Origin::Own(_) if !choice::confirm(&mut app.ui, MapText::ConfirmDelete { name })? => {
            app.ui.page.line(MapText::Kept)
        }
        Origin::Own(path) => match app.store.delete_map(path) {
            Ok(()) => app.show(Output::MapDeleted { name }),
            Err(error) => app.ui.fail(error),
        },
        _ => app.ui.fail(MapText::BundledStays { name }),
    }
    Ok(())
}
