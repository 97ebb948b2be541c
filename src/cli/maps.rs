//! `laberinto map …`

use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};

use super::args::{Labels, MapCommand};
use super::found::{Found, find, find_in};
use crate::map::{Fault, Map, Warning, file, generator};
use crate::maze::rating::Rating;
use crate::record::Level;
use crate::screens::{App, collection, editor};
use crate::store::{self, Listed, Trouble};
use crate::ui::Closed;
use crate::view::words::{Mapping, Menu};
use crate::view::{self, Page, json};

/// `bot` is the one asked for by a flag: a rating does not depend on the stored options.
pub fn run(app: &mut App, command: MapCommand, bot: Option<Level>) -> Result<(), Closed> {
    match command {
        MapCommand::List => list(app),
        MapCommand::Show { map } => find(app, &map).present(&mut app.ui, view::maps::show),
        MapCommand::Check { maps } => check(app, &maps),
        MapCommand::Create => editor::run(app, None)?,
        MapCommand::Edit { listed } => {
            with_listed(app, &listed, |app, listed| editor::run(app, Some(listed)))?
        }
        MapCommand::Delete { listed } => with_listed(app, &listed, collection::delete)?,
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
            .for_each(|listed| _ = Found::listed(listed).usable(&mut app.ui, true));
    } else {
        view::maps::list(&mut app.ui.page, &collection, &app.store.bests(), app.level);
    }
    for (path, review) in collection.broken {
        Found::new(&path, review).usable(&mut app.ui, true);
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
            found.present(&mut app.ui, view::maps::approval);
        }
    }
}

fn with_listed(
    app: &mut App,
    name: &str,
    act: impl FnOnce(&mut App, &Listed) -> Result<(), Closed>,
) -> Result<(), Closed> {
    let collection = app.store.collection();
    if let Some(listed) = collection.choose(name) {
        return act(app, listed);
    }
    let missing = Mapping::NotInCollection { name };
    match collection.suggest(name) {
        Some(other) => app.ui.fail((missing, " ", Menu::DidYouMean { other: &other })),
        None => app.ui.fail(missing),
    }
    Ok(())
}

fn export(page: &mut Page, map: &Map, _: &[Warning]) {
    page.put_verbatim(&file::write(map));
}

fn import(app: &mut App, path: &Path, labels: &Labels) {
    let mut sheet = store::read_map_file(path);
    sheet.relabel(labels.name.as_deref(), labels.gold);
    save(app, Found::new(path, sheet.review()));
}

fn save(app: &mut App, mut found: Found) {
    match found.review.map.as_ref().map(|map| collection::add(app, map, false)) {
        Some(Err(Trouble::NameInUse { name })) => found.review.reject(Fault::NameInUse { name }),
        Some(Err(Trouble::Write { path, cause })) => {
            found.review.reject(Fault::Unwritable { path, cause })
        }
        _ => {}
    }
    if let Some((_, warnings)) = found.usable(&mut app.ui, true).filter(|_| !app.ui.is_json) {
        app.ui.complain(|page| view::maps::warnings(page, &warnings));
    }
}

fn generate(app: &mut App, width: usize, height: usize, labels: Labels) {
    let seed = app.next_seed();
    let maze = match generator::generate(width, height, labels.gold, seed) {
        Ok(maze) => maze,
        Err(refusal) => return app.ui.fail(refusal),
    };
    let name = labels.name.clone().unwrap_or_else(|| format!("Laberinto {seed}"));
    let mut found = Found::new(Path::new(&name), maze.sheet(&name).review());
    found.seed = Some(seed);
    if labels.name.is_none() {
        return found.present(&mut app.ui, export);
    }
    if !app.ui.is_json {
        app.ui.page.line(Mapping::GeneratedWith { seed });
    }
    save(app, found);
}

fn rate(app: &mut App, source: &Path, level: Level, games: u32) {
    let found = find(app, source);
    let is_own = found.is_own;
    let Some((map, _)) = found.usable(&mut app.ui, false) else { return };
    let seed = app.next_seed();
    // The bar hides itself unless stderr is a terminal.
    let bar =
        if app.ui.page.is_spoken { ProgressBar::hidden() } else { ProgressBar::new(games.into()) };
    bar.set_style(
        ProgressStyle::with_template("{wide_bar} {pos}/{len}")
            .unwrap_or_else(|_| ProgressStyle::default_bar()),
    );
    let rating = Rating::measure(&map, level, games as usize, seed, || bar.inc(1));
    bar.finish_and_clear();
    if is_own && level == Level::Classic {
        app.store.keep_rating(&map, &rating);
    }
    let write = if app.ui.is_json { json::maps::rating } else { view::maps::rating };
    write(&mut app.ui.page, &map, level, seed, &rating);
}
