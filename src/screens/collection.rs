//! The collection: choosing a map from it, and looking after its maps.

use super::choice::{self, Choice, ONLY_BACK, back, choice};
use super::{App, editor, map_files, new_map};
use crate::frontend::{Closed, MapList, MapOutput, MapProblem, Menu, RatedMap, Showing, menus};
use crate::map::UncheckedMap;
use crate::maze::BotKind;
use crate::maze::explorer::rating::Rating;
use crate::stats::Progress;
use crate::store::{
    BadMap, Collection, MapEntry, MapFileError, MapToSave, Origin, Ratings, ResolvedMap,
};
use crate::words::{EditorText, Item, MapText, MenuText};

/// Unless the user asks for another number.
pub const GAMES_RATED: u32 = 1000;

/// All that a list of the maps shows, as it was when it was read from the store.
pub struct Listing {
    pub collection: Collection,
    progress: Progress,
    ratings: Ratings,
    bot: BotKind,
}

impl Listing {
    pub fn read(app: &App) -> Self {
        let collection = app.store.collection();
        let ratings = new_map::ratings_for_list(&app.store, &collection, app.bot);
        Self {
            collection,
            progress: app.store.read_progress(),
            ratings,
            bot: app.bot,
        }
    }

    pub fn list(&self) -> MapList<'_> {
        let Self {
            collection,
            progress,
            ratings,
            bot,
        } = self;
        MapList {
            collection,
            progress,
            ratings,
            bot: *bot,
        }
    }
}

pub enum Picked<'a, A> {
    Map(&'a MapEntry),
    Other(A),
}

/// Asks for a map, by number or name, or for one of `others`.
pub fn pick<'a, A: Copy>(
    app: &mut App,
    menu: &Menu,
    collection: &'a Collection,
    others: &[Choice<A>],
    mut showing: Showing,
) -> Result<Picked<'a, A>, Closed> {
    if showing == Showing::First {
        for bad in &collection.broken {
            app.show_map_problem(MapProblem::Unusable(bad));
        }
    }
    loop {
        let line = app.ask_menu(menu, showing)?;
        // A key comes before a map that is called like it. That map still has its number.
        if let Some(action) = choice::keyed(&line, others) {
            return Ok(Picked::Other(action));
        }
        if let Some(entry) = collection.choose(&line) {
            return Ok(Picked::Map(entry));
        }
        if let Some(action) = choice::named(&line, others) {
            return Ok(Picked::Other(action));
        }
        match collection.suggest(&line) {
            Some(name) => app.say((
                MenuText::NoSuchMap,
                " ",
                MenuText::DidYouMean { other: &name },
            )),
            None => app.say((MenuText::NoSuchMap, " ", MenuText::NumberOrName)),
        }
        showing = Showing::AfterMistake;
    }
}

#[derive(Clone, Copy)]
enum ListAction {
    Import,
    Back,
}

pub fn browse(app: &mut App) -> Result<(), Closed> {
    let others = [
        choice("I", Item::Import, ListAction::Import),
        back(ListAction::Back),
    ];
    loop {
        let listing = Listing::read(app);
        let menu = menus::collection(&app.ui.page, listing.list(), &choice::items(&others));
        match pick(app, &menu, &listing.collection, &others, Showing::First)? {
            Picked::Map(entry) => manage(app, entry)?,
            Picked::Other(ListAction::Import) => map_files::import(app)?,
            Picked::Other(ListAction::Back) => return Ok(()),
        }
        // The main menu shows the ending of a game.
        if app.ended.is_some() {
            return Ok(());
        }
    }
}

#[derive(Clone, Copy)]
enum MapAction {
    Play,
    Edit,
    Delete,
    Rename,
    Export,
    Rate,
    Back,
}

const MAP_ACTIONS: [Choice<MapAction>; 7] = [
    choice("J", Item::Play, MapAction::Play),
    choice("1", Item::Edit, MapAction::Edit),
    choice("2", Item::Delete, MapAction::Delete),
    choice("3", Item::Rename, MapAction::Rename),
    choice("4", Item::Export, MapAction::Export),
    choice("5", Item::Rate, MapAction::Rate),
    back(MapAction::Back),
];

/// Shows a map, and stays with it until it changes or the user goes back.
fn manage(app: &mut App, entry: &MapEntry) -> Result<(), Closed> {
    let name = entry.map.name();
    let is_bundled = entry.origin == Origin::Bundled;
    let menu = menus::one_map(&app.ui.page, &entry.map, &choice::items(&MAP_ACTIONS));
    let mut showing = Showing::First;
    loop {
        match choice::ask(app, &menu, &MAP_ACTIONS, showing)? {
            MapAction::Play => return app.play_map(&entry.map),
            MapAction::Edit => return editor::edit(app, entry),
            MapAction::Delete if is_bundled => {
                app.say(MapText::BundledStays { name });
                return Ok(());
            }
            MapAction::Delete => return delete(app, entry),
            MapAction::Rename if is_bundled => app.say(MapText::BundledKeepsName { name }),
            MapAction::Rename => return ask_and_rename(app, entry),
            MapAction::Export => map_files::ask_and_export(app, entry)?,
            MapAction::Rate => rate(app, entry, app.bot, GAMES_RATED),
            MapAction::Back => return Ok(()),
        }
        showing = Showing::AfterDetour;
    }
}

fn ask_and_rename(app: &mut App, entry: &MapEntry) -> Result<(), Closed> {
    app.say(MapText::AskNewName);
    loop {
        let line = app.ask_line(EditorText::NamePrompt)?;
        if choice::keyed(&line, &ONLY_BACK).is_some() {
            return Ok(());
        }
        match rename(app, entry, &line) {
            Ok(entry) => {
                app.show_map(MapOutput::Renamed(&entry));
                return Ok(());
            }
            Err(bad) => {
                app.show_map_problem(MapProblem::NotRenamed(&bad));
                if let Some(MapFileError::ChangedMeanwhile) = bad.file_error {
                    return Ok(());
                }
            }
        }
    }
}

/// Gives one of the user's maps another name. It keeps its games, its bests and its stars.
pub fn rename(app: &mut App, MapEntry { map, origin }: &MapEntry, name: &str) -> ResolvedMap {
    let renamed = UncheckedMap::new(name, Some(map.required_gold()), map.drawing().clone());
    let entry = map_files::check_new(name.as_ref(), origin.clone(), renamed)?;
    let to_save = MapToSave {
        map: &entry.map,
        replaces: origin.file(),
    };
    match app.store.save_maps(&[to_save]).remove(0) {
        Ok(()) => {
            app.ui
                .or_fail(app.store.note_rename(map.name(), &entry.map));
            Ok(entry)
        }
        Err(error) => Err(BadMap::unsaved(name.into(), entry, error)),
    }
}

pub fn rate(app: &mut App, MapEntry { map, origin }: &MapEntry, bot: BotKind, games: u32) {
    let seed = app.next_seed();
    let meter = app.frontend.meter(games.into());
    let rating = Rating::measure(map, bot, games as usize, seed, || meter.step());
    drop(meter);
    app.show_map(MapOutput::Rated(RatedMap {
        map,
        bot,
        seed,
        rating: &rating,
    }));
    if origin.file().is_some() {
        app.store.keep_ratings(bot, &[(map, rating)]);
    }
}

pub fn delete(app: &mut App, entry: &MapEntry) -> Result<(), Closed> {
    let name = entry.map.name();
    let Some(file) = entry.origin.file() else {
        app.ui.fail(MapText::BundledStays { name });
        return Ok(());
    };
    if !choice::confirm(app, MapText::ConfirmDelete { name })? {
        app.say(MapText::Kept);
        return Ok(());
    }
    match app.store.delete_map(&file.path) {
        Ok(()) => app.show_map(MapOutput::Deleted { name }),
        Err(error) => app.ui.fail(error),
    }
    Ok(())
}
