//! The collection: choosing a map from it, and looking after its maps.

use super::choice::{self, BACK, Choice};
use super::{App, editor, map_files, new_map};
use crate::console::Shortcuts;
use crate::frontend::{Closed, Output, Ui, transcript};
use crate::map::UncheckedMap;
use crate::maze::BotKind;
use crate::maze::explorer::rating::Rating;
use crate::store::{BadMap, Collection, MapEntry, Origin, ResolvedMap};
use crate::words::{EditorText, Item, MapText, Menu};

/// Unless the user asks for another number.
pub const GAMES_RATED: u32 = 1000;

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
    const OTHERS: [Choice; 2] = [("I", Item::Import), BACK];
    loop {
        let collection = app.store.collection();
        app.ui.page.title(MapText::CollectionTitle);
        list(app, &collection);
        app.ui.page.put((MapText::PickToManage, "   "));
        choice::flow(&mut app.ui.page, &OTHERS);
        match pick(&mut app.ui, &collection, &OTHERS)? {
            Picked::Map(entry) => manage(app, entry)?,
            Picked::Other(Item::Import) => map_files::import(app)?,
            Picked::Other(_) => return Ok(()),
        }
    }
}

/// Shows a map, and stays with it until it changes or the user goes back.
fn manage(app: &mut App, entry: &MapEntry) -> Result<(), Closed> {
    const ACTIONS: [Choice; 6] = [
        ("1", Item::Edit),
        ("2", Item::Delete),
        ("3", Item::Rename),
        ("4", Item::Export),
        ("5", Item::Rate),
        BACK,
    ];
    transcript::maps::show(&mut app.ui.page, &entry.map);
    let (name, is_bundled) = (entry.map.name(), entry.origin == Origin::Bundled);
    loop {
        match choice::offer(&mut app.ui, &ACTIONS)? {
            Item::Edit => return editor::edit(app, entry),
            Item::Delete if is_bundled => {
                app.ui.page.line(MapText::BundledStays { name });
                return Ok(());
            }
            Item::Delete => return delete(app, entry),
            Item::Rename if is_bundled => app.ui.page.line(MapText::BundledKeepsName { name }),
            Item::Rename => return ask_and_rename(app, entry),
            Item::Export => map_files::ask_and_export(app, entry)?,
            Item::Rate => rate(app, entry, app.bot, GAMES_RATED),
            _ => return Ok(()),
        }
    }
}

fn ask_and_rename(app: &mut App, entry: &MapEntry) -> Result<(), Closed> {
    app.ui.page.line(MapText::AskNewName);
    loop {
        let line = app.ui.ask(EditorText::NamePrompt, &Shortcuts::default())?;
        if choice::keyed(&line, &[BACK]).is_some() {
            return Ok(());
        }
        match rename(app, entry, &line) {
            Ok(entry) => {
                app.show(Output::MapRenamed(&entry));
                return Ok(());
            }
            Err(bad) => transcript::maps::errors(&mut app.ui.page, &bad),
        }
    }
}

/// Gives one of the user's maps another name. Its bests and stars belong to its drawing, and so follow it.
pub fn rename(app: &App, MapEntry { map, origin }: &MapEntry, name: &str) -> ResolvedMap {
    let renamed = UncheckedMap::new(name, Some(map.required_gold()), map.drawing().clone());
    let entry = map_files::check_new(name.as_ref(), origin.clone(), renamed)?;
    match app.store.save_maps(&[(&entry.map, origin.file())]).remove(0) {
        Ok(()) => Ok(entry),
        Err(error) => Err(BadMap::unsaved(name.into(), entry, error)),
    }
}

pub fn rate(app: &mut App, MapEntry { map, origin }: &MapEntry, bot: BotKind, games: u32) {
    let (seed, meter) = (app.next_seed(), app.frontend.meter(games.into()));
    let rating = Rating::measure(map, bot, games as usize, seed, || meter.step());
    drop(meter);
    app.show(Output::MapRated { map, bot, seed, rating: &rating });
    if origin.file().is_some() {
        app.store.keep_ratings([(map, bot, rating)]);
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
