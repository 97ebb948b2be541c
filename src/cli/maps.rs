//! `laberinto map …`

use std::path::{Path, PathBuf};

use super::args::{Labels, MapCommand};
use crate::frontend::{Closed, MapOutput, MapProblem};
use crate::map::generator;
use crate::map::read::Letters;
use crate::maze::BotKind;
use crate::screens::collection::{self, Listing};
use crate::screens::map_files::{self, Candidate, IfNameIsTaken, MapFormat, Overrides};
use crate::screens::{App, editor, legend};
use crate::store::{BadMap, MapEntry, Origin, ResolvedMap, STANDARD_STREAM};
use crate::words::{MapText, MenuText};

/// `bot` is the one asked for by a flag: a rating does not depend on the stored options.
pub fn run(
    app: &mut App,
    command: MapCommand,
    letters: &Letters,
    bot: Option<BotKind>,
) -> Result<(), Closed> {
    match command {
        MapCommand::List => {
            let listing = Listing::read(app);
            app.show_map(MapOutput::List(listing.list()));
            if !listing.collection.broken.is_empty() {
                app.ui.set_failed();
            }
        }
        MapCommand::Show { map, .. } => {
            if let Some(entry) = usable(app, &map, letters)? {
                app.show_map(MapOutput::Shown(&entry));
            }
        }
        MapCommand::Check { maps, .. } => check(app, &maps, letters)?,
        MapCommand::Help { .. } => unreachable!("help is shown before anything is set up"),
        MapCommand::Create => editor::create(app)?,
        MapCommand::Edit { map, .. } => match resolve(app, &map, letters)? {
            Ok(entry) if entry.origin == Origin::Outside => {
                editor::mend(app, &map, entry.map.into())?
            }
            Ok(entry) => editor::edit(app, &entry)?,
            Err(bad) if bad.map.is_read() => editor::mend(app, &map, bad.map)?,
            Err(bad) => refuse(app, &bad),
        },
        MapCommand::Rename { old, new } => rename(app, &old, &new),
        MapCommand::Delete { name } => {
            if let Some(entry) = listed(app, &name) {
                collection::delete(app, &entry)?;
            }
        }
        MapCommand::Import {
            files,
            labels: Labels { name, gold },
            replace,
            ..
        } => {
            let overrides = Overrides {
                letters,
                name: name.as_deref(),
                gold,
            };
            let mut candidates = Vec::new();
            for file in &files {
                candidates.extend(map_files::read(app, file, overrides)?);
            }
            let if_taken = if replace {
                IfNameIsTaken::Replace
            } else {
                IfNameIsTaken::Refuse
            };
            add(app, candidates, if_taken);
        }
        MapCommand::Export {
            map, text, output, ..
        } => {
            if let Some(entry) = usable(app, &map, letters)? {
                let path = output.as_deref().filter(|&path| path != STANDARD_STREAM);
                let format = if text {
                    MapFormat::Text
                } else {
                    MapFormat::Ron
                };
                map_files::export(app, &entry, format, path, &[map])?;
            }
        }
        MapCommand::Generate {
            width,
            height,
            labels,
        } => generate(app, width.into(), height.into(), labels)?,
        MapCommand::Rate { map, simulated, .. } => {
            if let Some(entry) = require(app, &map, letters)? {
                collection::rate(app, &entry, bot.unwrap_or_default(), simulated);
            }
        }
    }
    Ok(())
}

fn resolve(app: &mut App, source: &Path, letters: &Letters) -> Result<ResolvedMap, Closed> {
    legend::resolve(app, &app.store.collection(), source, letters)
}

fn refuse(app: &mut App, bad: &BadMap) {
    app.ui.set_failed();
    app.show_map(MapOutput::Refused(bad));
}

/// The map, or nothing once the job has failed for lack of it.
fn or_refuse(app: &mut App, resolved: ResolvedMap) -> Option<MapEntry> {
    if let Err(bad) = &resolved {
        refuse(app, bad);
    }
    resolved.ok()
}

fn usable(app: &mut App, source: &Path, letters: &Letters) -> Result<Option<MapEntry>, Closed> {
    let resolved = resolve(app, source, letters)?;
    Ok(or_refuse(app, resolved))
}

/// Like `usable`, for a command whose result is no map. It has no JSON for a bad map.
pub fn require(
    app: &mut App,
    source: &Path,
    letters: &Letters,
) -> Result<Option<MapEntry>, Closed> {
    let resolved = resolve(app, source, letters)?;
    if let Err(bad) = &resolved {
        app.ui.set_failed();
        app.show_map_problem(MapProblem::Unusable(bad));
    }
    Ok(resolved.ok())
}

/// The map of that name or number. If there is none, the job fails.
fn listed(app: &mut App, name: &str) -> Option<MapEntry> {
    let collection = app.store.collection();
    if let Some(entry) = collection.choose(name) {
        return Some(entry.clone());
    }
    let missing = MapText::NotInCollection { name };
    match collection.suggest(name) {
        Some(other) => app
            .ui
            .fail((missing, " ", MenuText::DidYouMean { other: &other })),
        None => app.ui.fail(missing),
    }
    None
}

fn check(app: &mut App, sources: &[PathBuf], letters: &Letters) -> Result<(), Closed> {
    let collection = app.store.collection();
    for source in sources {
        // The name of a map comes before a folder of the same name.
        let files = match collection.find(&source.to_string_lossy()) {
            Some(_) => Ok(vec![source.clone()]),
            None => map_files::files_of(source),
        };
        match files {
            Ok(files) => {
                for file in files {
                    let checked = legend::resolve(app, &collection, &file, letters)?;
                    tell_result(app, &checked);
                }
            }
            Err(bad) => tell_result(app, &Err(bad)),
        }
    }
    Ok(())
}

fn tell_result(app: &mut App, checked: &ResolvedMap) {
    app.show_map(MapOutput::Checked(checked));
    if checked.is_err() {
        app.ui.set_failed();
    }
}

fn add(app: &mut App, candidates: Vec<Candidate>, if_taken: IfNameIsTaken) {
    let are_all_saved = map_files::add(app, candidates, if_taken);
    if !are_all_saved {
        app.ui.set_failed();
    }
}

fn rename(app: &mut App, old: &str, new: &str) {
    let Some(entry) = listed(app, old) else {
        return;
    };
    if entry.origin == Origin::Bundled {
        app.ui.fail(MapText::BundledKeepsName {
            name: entry.map.name(),
        });
        return;
    }
    let renamed = collection::rename(app, &entry, new);
    if let Some(entry) = or_refuse(app, renamed) {
        app.show_map(MapOutput::Renamed(&entry));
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
    let name = labels
        .name
        .clone()
        .unwrap_or_else(|| format!("Laberinto {seed}"));
    let resolved =
        map_files::check_new(name.as_ref(), Origin::Generated { seed }, maze.named(&name));
    if labels.name.is_some() {
        add(
            app,
            vec![Candidate {
                source: name.into(),
                map: resolved,
                has_legend: false,
            }],
            IfNameIsTaken::Refuse,
        );
    } else if let Some(entry) = or_refuse(app, resolved) {
        map_files::export(app, &entry, MapFormat::Ron, None, &[])?;
    }
    Ok(())
}
