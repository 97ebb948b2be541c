//! `laberinto map …`

use std::path::{Path, PathBuf};

use super::args::{Labels, MapCommand};
use crate::frontend::{Closed, Output, transcript};
use crate::map::generator;
use crate::map::read::Letters;
use crate::maze::BotKind;
use crate::screens::{App, collection, editor, map_files};
use crate::store::{MapEntry, Origin, ResolvedMap, STANDARD_STREAM};
use crate::words::{MapText, Menu};

/// `bot` is the one asked for by a flag: a rating does not depend on the stored options.
pub fn run(
    app: &mut App,
    command: MapCommand,
    letters: &Letters,
    bot: Option<BotKind>,
) -> Result<(), Closed> {
    let resolve = |app: &App, source: &Path| app.store.collection().resolve(source, letters);
    match command {
        MapCommand::List => {
            let collection = app.store.collection();
            collection::list(app, &collection);
            app.ui.fail_if(!collection.broken.is_empty());
        }
        MapCommand::Show { map, .. } => {
            if let Some(entry) = or_refuse(app, resolve(app, &map), "map show") {
                app.show(Output::MapShown(&entry));
            }
        }
        MapCommand::Check { maps, .. } => check(app, &maps, letters),
        MapCommand::Help { .. } => unreachable!("help is shown before anything is set up"),
        MapCommand::Create => editor::create(app)?,
        MapCommand::Edit { map, .. } => match resolve(app, &map) {
            Ok(entry) if entry.origin == Origin::Outside => {
                editor::mend(app, &map, entry.map.into())?
            }
            Ok(entry) => editor::edit(app, &entry)?,
            Err(bad) if bad.map.drawing.is_some() => editor::mend(app, &map, bad.map)?,
            Err(bad) => _ = or_refuse(app, Err(bad), "map edit"),
        },
        MapCommand::Rename { old, new } => rename(app, &old, &new),
        MapCommand::Delete { name } => {
            if let Some(entry) = listed(app, &name) {
                collection::delete(app, &entry)?;
            }
        }
        MapCommand::Import { files, labels: Labels { name, gold }, replace, .. } => {
            let read = |file: &PathBuf| {
                map_files::read(file, letters, |map| map.relabel(name.as_deref(), gold))
            };
            let are_saved = map_files::add(app, files.iter().flat_map(read).collect(), replace);
            app.ui.fail_if(!are_saved);
        }
        MapCommand::Export { map, text, output, .. } => {
            if let Some(entry) = or_refuse(app, resolve(app, &map), "map export") {
                let path = output.as_deref().filter(|&path| path != STANDARD_STREAM);
                map_files::export(app, &entry, text, path)?;
            }
        }
        MapCommand::Generate { width, height, labels } => {
            generate(app, width.into(), height.into(), labels)?
        }
        MapCommand::Rate { map, simulated, .. } => {
            if let Some(entry) = require(app, resolve(app, &map), "map rate") {
                collection::rate(app, &entry, bot.unwrap_or_default(), simulated);
            }
        }
    }
    Ok(())
}

/// The map, or nothing once `command` has failed for lack of it.
fn or_refuse(app: &mut App, resolved: ResolvedMap, command: &str) -> Option<MapEntry> {
    app.ui.fail_if(resolved.is_err());
    resolved.map_err(|bad| app.show(Output::MapRefused { bad: &bad, command })).ok()
}

/// The same for a `command` that describes no map, and so has no JSON for a bad one.
pub fn require(app: &mut App, resolved: ResolvedMap, command: &str) -> Option<MapEntry> {
    app.ui.fail_if(resolved.is_err());
    resolved
        .map_err(|bad| app.ui.complain(|page| transcript::maps::refusal(page, &bad, command)))
        .ok()
}

/// The map of that name or number. If there is none, the job fails.
fn listed(app: &mut App, name: &str) -> Option<MapEntry> {
    let collection = app.store.collection();
    let (entry, missing) = (collection.choose(name), MapText::NotInCollection { name });
    match (entry, collection.suggest(name)) {
        (Some(_), _) => {}
        (None, Some(other)) => app.ui.fail((missing, " ", Menu::DidYouMean { other: &other })),
        (None, None) => app.ui.fail(missing),
    }
    entry.cloned()
}

fn check(app: &mut App, sources: &[PathBuf], letters: &Letters) {
    let collection = app.store.collection();
    for source in sources {
        let files = match collection.find(&source.to_string_lossy()) {
            Some(_) => Ok(vec![source.clone()]),
            None => map_files::files_of(source),
        };
        let mut tell = |resolved: ResolvedMap| {
            app.show(Output::MapChecked(&resolved));
            app.ui.fail_if(resolved.is_err());
        };
        match files {
            Ok(files) => files.iter().for_each(|file| tell(collection.resolve(file, letters))),
            Err(bad) => tell(Err(bad)),
        }
    }
}

fn rename(app: &mut App, old: &str, new: &str) {
    let Some(entry) = listed(app, old) else { return };
    if entry.origin == Origin::Bundled {
        app.ui.fail(MapText::BundledKeepsName { name: entry.map.name() });
    } else if let Some(entry) = or_refuse(app, collection::rename(app, &entry, new), "map rename") {
        app.show(Output::MapRenamed(&entry));
    }
}

fn generate(app: &mut App, width: usize, height: usize, labels: Labels) -> Result<(), Closed> {
    let seed = app.next_seed();
    let maze = match generator::generate(width, height, labels.gold, seed) {
        Ok(maze) => maze,
        Err(refusal) => {
            app.ui.fail(refusal);
            return Ok(());
        }
    };
    let name = labels.name.clone().unwrap_or_else(|| format!("Laberinto {seed}"));
    let resolved =
        map_files::check_new(name.as_ref(), Origin::Generated { seed }, maze.named(&name));
    if labels.name.is_some() {
        let is_saved = map_files::add(app, vec![(name.into(), resolved)], false);
        app.ui.fail_if(!is_saved);
    } else if let Some(entry) = or_refuse(app, resolved, "map generate") {
        map_files::export(app, &entry, false, None)?;
    }
    Ok(())
}
