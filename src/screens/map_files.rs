//! Maps to and from files outside the collection.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::choice;
use super::{App, editor, legend, new_map, paths};
use crate::frontend::{Closed, MapOutput, MapProblem};
use crate::map::read::{self, Letters};
use crate::map::{UncheckedMap, name};
use crate::store::{self, BadMap, MapEntry, MapFileError, MapToSave, Origin, OwnFile, ResolvedMap};
use crate::text;
use crate::words::MapText;

/// A map for the collection.
pub struct Candidate {
    /// The file or name that it came from.
    pub source: PathBuf,
    pub map: ResolvedMap,
    /// Whether it was read with letters that the user gave, and has not been shown yet.
    pub has_legend: bool,
}

/// What to do with a new map that has the name of one of the user's maps.
#[derive(Clone, Copy, PartialEq)]
pub enum IfNameIsTaken {
    Refuse,
    Replace,
}

#[derive(Clone, Copy)]
pub enum MapFormat {
    Ron,
    Text,
}

/// The files in `source` if it is a folder, and otherwise `source` itself.
pub fn files_of(source: &Path) -> Result<Vec<PathBuf>, Box<BadMap>> {
    let files = if source.is_dir() {
        store::users_files_in(source)
    } else {
        vec![source.to_owned()]
    };
    if files.is_empty() {
        let name = source.to_string_lossy().into_owned();
        return Err(BadMap::missing(source, name, MapFileError::EmptyFolder));
    }
    Ok(files)
}

/// What the user says of a file, in place of what the file itself says.
#[derive(Clone, Copy)]
pub struct Overrides<'a> {
    pub letters: &'a Letters,
    pub name: Option<&'a str>,
    pub gold: Option<usize>,
}

/// Reads a file, or each file in a folder. A person is asked about the letters that are in doubt.
pub fn read(app: &mut App, source: &Path, overrides: Overrides) -> Result<Vec<Candidate>, Closed> {
    let files = match files_of(source) {
        Ok(files) => files,
        Err(bad) => {
            return Ok(vec![Candidate {
                source: source.to_owned(),
                map: Err(bad),
                has_legend: false,
            }]);
        }
    };
    let mut candidates = Vec::new();
    for file in files {
        candidates.push(read_file(app, file, overrides)?);
    }
    Ok(candidates)
}

fn read_file(app: &mut App, file: PathBuf, overrides: Overrides) -> Result<Candidate, Closed> {
    let check = |mut map: UncheckedMap| {
        map.relabel(overrides.name, overrides.gold);
        check_new(&file, Origin::Outside, map)
    };
    let read_with = |letters: &Letters| store::read_map_file(&file, letters).and_then(check);
    Ok(Candidate {
        map: legend::settle(app, overrides.letters, read_with)?,
        source: file,
        has_legend: !overrides.letters.is_empty(),
    })
}

/// Checks a map that is about to be stored under its name for the first time.
pub fn check_new(source: &Path, origin: Origin, mut map: UncheckedMap) -> ResolvedMap {
    // Any other fault of the name is found by `MapEntry::check`.
    if name::check(&map.name).is_ok()
        && let Err(error) = name::check_new(&map.name)
    {
        map.errors.push(error);
    }
    MapEntry::check(source, origin, map)
}

/// Saves the usable maps together, and gives a result for every candidate.
fn save(app: &App, candidates: Vec<Candidate>, if_taken: IfNameIsTaken) -> Vec<ResolvedMap> {
    let mut replaceable: HashMap<String, OwnFile> = HashMap::new();
    if if_taken == IfNameIsTaken::Replace {
        for MapEntry { map, origin } in app.store.collection().maps {
            if let Origin::Own(file) = origin {
                replaceable.entry(text::key(map.name())).or_insert(file);
            }
        }
    }
    let mut to_save: Vec<MapToSave> = Vec::new();
    let mut replaced = std::collections::HashSet::new();
    for MapEntry { map, .. } in candidates
        .iter()
        .filter_map(|candidate| candidate.map.as_ref().ok())
    {
        // Of two new maps with one name, only the first replaces the old one.
        let file = replaceable
            .get(&text::key(map.name()))
            .filter(|&file| replaced.insert(&file.path));
        to_save.push(MapToSave {
            map,
            replaces: file,
        });
    }
    let mut saves = new_map::add(&app.store, &to_save, app.bot).into_iter();
    let result_for = |Candidate { source, map, .. }| {
        let entry = map?;
        match saves.next().expect("each usable map has a result") {
            Ok(()) => Ok(entry),
            Err(error) => Err(BadMap::unsaved(source, entry, error)),
        }
    };
    candidates.into_iter().map(result_for).collect()
}

/// Saves the usable maps, and tells of each in turn. Returns whether all were saved.
pub fn add(app: &mut App, candidates: Vec<Candidate>, if_taken: IfNameIsTaken) -> bool {
    let has_legend: Vec<bool> = candidates
        .iter()
        .map(|candidate| candidate.has_legend)
        .collect();
    let results = save(app, candidates, if_taken);
    let ratings = app.store.ratings();
    for (result, has_legend) in results.iter().zip(has_legend) {
        app.show_map(match result {
            Ok(entry) => MapOutput::Added {
                entry,
                difficulty: ratings.difficulty(&entry.map, app.bot),
                has_legend,
            },
            Err(bad) => MapOutput::Refused(bad),
        });
    }
    results.iter().all(Result::is_ok)
}

/// Imports from the menu. For a single file, a person is asked what the command line has flags for.
pub fn import(app: &mut App) -> Result<(), Closed> {
    let Some(source) = paths::ask(app, MapText::AskImport)? else {
        return Ok(());
    };
    let overrides = Overrides {
        letters: &Letters::default(),
        name: None,
        gold: None,
    };
    let candidates = read(app, &source, overrides)?;
    let mut if_taken = IfNameIsTaken::Refuse;
    if app.ui.is_interactive()
        && let [only] = &candidates[..]
    {
        match &only.map {
            Ok(entry) => if_taken = ask_if_replacing(app, entry.map.name())?,
            Err(bad) => return offer_the_editor(app, bad),
        }
    }
    add(app, candidates, if_taken);
    Ok(())
}

fn offer_the_editor(app: &mut App, bad: &BadMap) -> Result<(), Closed> {
    app.show_map_problem(MapProblem::NotImported(bad));
    if bad.can_be_mended() && choice::confirm(app, MapText::MendItNow)? {
        editor::mend(app, &bad.source, bad.map.clone())?;
    }
    Ok(())
}

fn ask_if_replacing(app: &mut App, name: &str) -> Result<IfNameIsTaken, Closed> {
    let is_users_map = app
        .store
        .collection()
        .find(name)
        .is_some_and(|other| other.origin.file().is_some());
    if is_users_map && choice::confirm(app, MapText::ConfirmReplace { name })? {
        Ok(IfNameIsTaken::Replace)
    } else {
        Ok(IfNameIsTaken::Refuse)
    }
}

/// Exports from the menu, where the file's extension tells the format.
pub fn ask_and_export(app: &mut App, entry: &MapEntry) -> Result<(), Closed> {
    let Some(path) = paths::ask(app, MapText::AskExport)? else {
        return Ok(());
    };
    let is_text = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
    let format = if is_text {
        MapFormat::Text
    } else {
        MapFormat::Ron
    };
    let path = std::path::absolute(&path).unwrap_or(path);
    export(app, entry, format, Some(&path), &[])
}

/// To `path`, or else to the output.
pub fn export(
    app: &mut App,
    entry: &MapEntry,
    format: MapFormat,
    path: Option<&Path>,
    inputs: &[PathBuf],
) -> Result<(), Closed> {
    let text = &match format {
        MapFormat::Ron => read::to_ron(&entry.map),
        MapFormat::Text => read::to_text(&entry.map),
    };
    let Some(path) = path else {
        app.show_map(MapOutput::Exported { entry, text });
        return Ok(());
    };
    if !paths::may_write_to(app, path, inputs)? {
        return Ok(());
    }
    match store::write_map_file(path, text) {
        Ok(()) => app.show_map(MapOutput::Written { entry, path }),
        Err(error) => app.ui.fail(error),
    }
    Ok(())
}
