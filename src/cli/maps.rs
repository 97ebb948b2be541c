//! `laberinto map …`

use std::path::Path;

use super::args::{Labels, MapCommand};
use crate::frontend::{Closed, Output, transcript};
use crate::map::{UncheckedMap, generator, name};
use crate::maze::BotKind;
use crate::maze::explorer::rating::Rating;
use crate::screens::{App, collection, editor, new_map};
use crate::store::{self, BadMap, MapEntry, Origin, ResolvedMap};
use crate::words::{MapText, Menu};

/// `bot` is the one asked for by a flag: a rating does not depend on the stored options.
pub fn run(app: &mut App, command: MapCommand, bot: Option<BotKind>) -> Result<(), Closed> {
    match command {
        MapCommand::List => {
            let collection = app.store.collection();
            collection::list(app, &collection);
            app.ui.fail_if(!collection.broken.is_empty());
        }
        MapCommand::Show { map } => {
            show(app, app.store.collection().resolve(&map), |entry| Output::MapShown(entry))
        }
        MapCommand::Check { maps } => {
            let collection = app.store.collection();
            for resolved in maps.iter().map(|source| collection.resolve(source)) {
                app.show(Output::MapChecked(&resolved));
                app.ui.fail_if(resolved.is_err());
            }
        }
        MapCommand::Create => editor::run(app, None)?,
        MapCommand::Edit { name } => {
            with_entry(app, &name, |app, entry| editor::run(app, Some(entry)))?
        }
        MapCommand::Delete { name } => with_entry(app, &name, collection::delete)?,
        MapCommand::Import { files, labels } => {
            add(app, files.iter().map(|path| (path.as_path(), read(path, &labels))).collect())
        }
        MapCommand::Export { map } => {
            show(app, app.store.collection().resolve(&map), |entry| Output::MapExported(entry))
        }
        MapCommand::Generate { width, height, labels } => {
            generate(app, width.into(), height.into(), labels)
        }
        MapCommand::Rate { map, simulated } => rate(app, &map, bot.unwrap_or_default(), simulated),
    }
    Ok(())
}

fn show(app: &mut App, resolved: ResolvedMap, output: fn(&MapEntry) -> Output) {
    app.show(resolved.as_ref().map_or_else(|bad| Output::MapRefused(bad), output));
    app.ui.fail_if(resolved.is_err());
}

/// The map that `source` names, for a job that describes no map. If there is none, the job fails.
pub fn require(app: &mut App, source: &Path) -> Option<MapEntry> {
    let resolved = app.store.collection().resolve(source);
    app.ui.fail_if(resolved.is_err());
    resolved.map_err(|bad| app.ui.complain(|page| transcript::maps::refusal(page, &bad))).ok()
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

fn read(path: &Path, labels: &Labels) -> ResolvedMap {
    let mut map = store::read_map_file(path)?;
    map.relabel(labels.name.as_deref(), labels.gold);
    check_new(path, Origin::Outside, map)
}

fn check_new(source: &Path, origin: Origin, mut map: UncheckedMap) -> ResolvedMap {
    if name::check(&map.name).is_ok() {
        map.errors.extend(name::check_new(&map.name).err());
    }
    MapEntry::check(source, origin, map)
}

/// Saves the usable maps together, and then tells of each in turn.
fn add(app: &mut App, maps: Vec<(&Path, ResolvedMap)>) {
    let usable = maps.iter().filter_map(|(_, resolved)| Some((&resolved.as_ref().ok()?.map, None)));
    let mut results = new_map::add(&app.store, &usable.collect::<Vec<_>>(), app.bot).into_iter();
    let ratings = app.store.ratings();
    for (source, resolved) in maps {
        let added = resolved.and_then(|entry| {
            match results.next().expect("each usable map has a result") {
                Ok(()) => Ok(entry),
                Err(error) => {
                    let (source, origin, map) = (source.to_owned(), entry.origin, entry.map.into());
                    Err(Box::new(BadMap { source, origin, map, file_error: Some(error) }))
                }
            }
        });
        match &added {
            Ok(entry) => app.show(Output::MapAdded {
                entry,
                difficulty: ratings.difficulty(&entry.map, app.bot),
            }),
            Err(bad) => app.show(Output::MapRefused(bad)),
        }
        app.ui.fail_if(added.is_err());
    }
}

fn generate(app: &mut App, width: usize, height: usize, labels: Labels) {
    let seed = app.next_seed();
    let maze = match generator::generate(width, height, labels.gold, seed) {
        Ok(maze) => maze,
        Err(refusal) => return app.ui.fail(refusal),
    };
    let name = labels.name.clone().unwrap_or_else(|| format!("Laberinto {seed}"));
    let resolved = check_new(name.as_ref(), Origin::Generated { seed }, maze.named(&name));
    match labels.name {
        Some(_) => add(app, vec![(name.as_ref(), resolved)]),
        None => show(app, resolved, |entry| Output::MapExported(entry)),
    }
}

fn rate(app: &mut App, source: &Path, bot: BotKind, games: u32) {
    let Some(MapEntry { map, origin, .. }) = require(app, source) else { return };
    let (seed, bar) = (app.next_seed(), app.frontend.progress_bar(games.into()));
    let rating = Rating::measure(&map, bot, games as usize, seed, || bar.inc(1));
    bar.finish_and_clear();
    app.show(Output::MapRated { map: &map, bot, seed, rating: &rating });
    if matches!(origin, Origin::Own(_)) {
        app.store.keep_ratings(&[(&map, bot, rating)]);
    }
}
