//! `laberinto map …`

use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use super::args::{Labels, MapCommand};
use super::found::{ResolvedMap, find, find_in};
use crate::frontend::{self, Closed, Page, json};
use crate::map::{Map, MapError, Warning, generator, read};
use crate::maze::explorer::rating::Rating;
use crate::record::BotKind;
use crate::screens::{App, collection, editor};
use crate::store::{self, MapEntry, StoreError};
use crate::words::{MapText, Menu};

/// `bot` is the one asked for by a flag: a rating does not depend on the stored options.
pub fn run(app: &mut App, command: MapCommand, bot: Option<BotKind>) -> Result<(), Closed> {
    match command {
        MapCommand::List => list(app),
        MapCommand::Show { map } => find(app, &map).present(&mut app.ui, frontend::maps::show),
        MapCommand::Check { maps } => check(app, &maps),
        MapCommand::Create => editor::run(app, None)?,
        MapCommand::Edit { name } => {
            with_entry(app, &name, |app, entry| editor::run(app, Some(entry)))?
        }
        MapCommand::Delete { name } => with_entry(app, &name, collection::delete)?,
        MapCommand::Import { files, labels } => {
            files.iter().for_each(|path| import(app, path, &labels))
        }
        MapCommand::Export { map } => find(app, &map).present(&mut app.ui, export),
        MapCommand::Generate { width, height, labels } => {
            generate(app, width.into(), height.into(), labels)
        }
        MapCommand::Rate { map, simulated } => rate(app, &map, bot.unwrap_or_default(), simulated),
    }
    Ok(())
}

fn list(app: &mut App) {
    let collection = app.store.collection();
    if app.ui.is_json {
        collection
            .maps
            .iter()
            .for_each(|entry| _ = ResolvedMap::listed(entry).usable(&mut app.ui, true));
    } else {
        frontend::maps::list(&mut app.ui.page, &collection, &app.store.bests(), app.level);
    }
    for (path, review) in collection.broken {
        ResolvedMap::new(&path, review).usable(&mut app.ui, true);
    }
}

/// The faults are what was asked for, so they go to stdout.
fn check(app: &mut App, sources: &[PathBuf]) {
    let collection = app.store.collection();
    for found in sources.iter().map(|source| find_in(&collection, source)) {
        if found.review.map.is_none() && !app.ui.is_json {
            found.write_faults(&mut app.ui.page);
            app.ui.mark_failed();
        } else {
            found.present(&mut app.ui, frontend::maps::approval);
        }
    }
}

fn with_entry(
    app: &mut App,
    name: &str,
    act: impl FnOnce(&mut App, &MapEntry) -> Result<(), Closed>,
) -> Result<(), Closed> {
    let collection = app.store.collection();
    if let Some(entry) = collection.choose(name) {
        return act(app, entry);
    }
    let missing = MapText::NotInCollection { name };
    match collection.suggest(name) {
        Some(other) => app.ui.fail((missing, " ", Menu::DidYouMean { other: &other })),
        None => app.ui.fail(missing),
    }
    Ok(())
}

fn export(page: &mut Page, map: &Map, _: &[Warning]) {
    page.put_verbatim(&read::to_ron(map));
}

fn import(app: &mut App, path: &Path, labels: &Labels) {
    let mut sheet = store::read_map_file(path);
    sheet.relabel(labels.name.as_deref(), labels.gold);
    save(app, ResolvedMap::new(path, sheet.review()));
}

fn save(app: &mut App, mut found: ResolvedMap) {
    match found.review.map.as_ref().map(|map| collection::add(app, map, false)) {
        Some(Err(StoreError::NameInUse { name })) => {
            found.review.reject(MapError::NameInUse { name })
        }
        Some(Err(StoreError::Write { path, cause })) => {
            found.review.reject(MapError::Unwritable { path, cause })
        }
        _ => {}
    }
    if let Some((_, warnings)) = found.usable(&mut app.ui, true).filter(|_| !app.ui.is_json) {
        app.ui.complain(|page| frontend::maps::warnings(page, &warnings));
    }
}

fn generate(app: &mut App, width: usize, height: usize, labels: Labels) {
    let seed = app.next_seed();
    let maze = match generator::generate(width, height, labels.gold, seed) {
        Ok(maze) => maze,
        Err(refusal) => return app.ui.fail(refusal),
    };
    let name = labels.name.clone().unwrap_or_else(|| format!("Laberinto {seed}"));
    let mut found = ResolvedMap::new(Path::new(&name), maze.sheet(&name).review());
    found.seed = Some(seed);
    if labels.name.is_none() {
        return found.present(&mut app.ui, export);
    }
    if !app.ui.is_json {
        app.ui.page.line(MapText::GeneratedWith { seed });
    }
    save(app, found);
}

fn rate(app: &mut App, source: &Path, level: BotKind, games: u32) {
    let found = find(app, source);
    let is_own = found.is_own;
    let Some((map, _)) = found.usable(&mut app.ui, false) else { return };
    let seed = app.next_seed();
    // The bar hides itself unless stderr is a terminal.
    let bar =
        if app.ui.page.is_spoken { ProgressBar::hidden() } else { ProgressBar::new(games.into()) };
    let rating = Rating::measure(&map, level, games as usize, seed, || bar.inc(1));
    bar.finish_and_clear();
    if is_own && level == BotKind::Classic {
        app.store.keep_rating(&map, &rating);
    }
    let write = if app.ui.is_json { json::maps::rating } else { frontend::maps::rating };
    write(&mut app.ui.page, &map, level, seed, &rating);
}
