//! Maps to and from files outside the collection.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::choice::{self, BACK};
use super::{App, editor, new_map};
use crate::console::Shortcuts;
use crate::frontend::{Closed, Output, Ui, transcript};
use crate::map::read::{self, Letters};
use crate::map::{UncheckedMap, name};
use crate::store::{self, BadMap, MapEntry, MapFileError, Origin, ResolvedMap};
use crate::text;
use crate::words::MapText;

/// A map for the collection, and the file or name that it came from.
pub type Candidate = (PathBuf, ResolvedMap);

/// The files that `source` stands for: those in it, if it is a folder.
pub fn files_of(source: &Path) -> Result<Vec<PathBuf>, Box<BadMap>> {
    let files = if source.is_dir() { store::map_files_in(source) } else { vec![source.to_owned()] };
    if files.is_empty() {
        return Err(BadMap::missing(
            source,
            source.to_string_lossy().into(),
            MapFileError::EmptyFolder,
        ));
    }
    Ok(files)
}

/// Reads a file, or each in a folder. `relabel` overrides what they say.
pub fn read(
    source: &Path,
    letters: &Letters,
    relabel: impl Fn(&mut UncheckedMap),
) -> Vec<Candidate> {
    let read = |file: PathBuf| {
        let resolved = store::read_map_file(&file, letters).and_then(|mut map| {
            relabel(&mut map);
            check_new(&file, Origin::Outside, map)
        });
        (file, resolved)
    };
    match files_of(source) {
        Ok(files) => files.into_iter().map(read).collect(),
        Err(bad) => vec![(source.to_owned(), Err(bad))],
    }
}

pub fn check_new(source: &Path, origin: Origin, mut map: UncheckedMap) -> ResolvedMap {
    if name::check(&map.name).is_ok() {
        map.errors.extend(name::check_new(&map.name).err());
    }
    MapEntry::check(source, origin, map)
}

/// Saves the usable maps together. With `replaces`, the first of each name takes the place of the
/// user's map of that name.
fn save(app: &App, maps: Vec<Candidate>, replaces: bool) -> Vec<ResolvedMap> {
    let own = if replaces { app.store.collection().maps } else { Vec::new() };
    let mut files: HashMap<String, &Path> = own
        .iter()
        .rev()
        .filter_map(|entry| Some((text::key(entry.map.name()), entry.origin.file()?)))
        .collect();
    let usable = maps.iter().filter_map(|(_, resolved)| resolved.as_ref().ok());
    let usable: Vec<_> =
        usable.map(|entry| (&entry.map, files.remove(&text::key(entry.map.name())))).collect();
    let mut results = new_map::add(&app.store, &usable, app.bot).into_iter();
    let finish = |(source, resolved): Candidate| {
        let entry = resolved?;
        match results.next().expect("each usable map has a result") {
            Ok(()) => Ok(entry),
            Err(error) => Err(BadMap::unsaved(source, entry, error)),
        }
    };
    maps.into_iter().map(finish).collect()
}

/// Saves the usable maps, and tells of each in turn. Returns whether all were saved.
pub fn add(app: &mut App, maps: Vec<Candidate>, replaces: bool) -> bool {
    let (results, ratings) = (save(app, maps, replaces), app.store.ratings());
    for result in &results {
        app.show(match result {
            Ok(entry) => {
                Output::MapAdded { entry, difficulty: ratings.difficulty(&entry.map, app.bot) }
            }
            Err(bad) => Output::MapRefused { bad, command: "map import" },
        });
    }
    results.iter().all(Result::is_ok)
}

/// Imports from the menu. A person is offered each way out that the command line has a flag for.
pub fn import(app: &mut App) -> Result<(), Closed> {
    let Some(source) = ask_path(&mut app.ui, MapText::AskImport)? else { return Ok(()) };
    let mut letters = Letters::default();
    let mut maps = read(&source, &letters, |_| {});
    while let ([(file, Err(bad))], true) = (&maps[..], app.ui.is_interactive()) {
        transcript::maps::faults(&mut app.ui.page, bad);
        if let Some(likely) = bad.map.likely_letters.as_ref().filter(|&likely| *likely != letters) {
            app.ui.page.line(MapText::LikelyLetters);
            transcript::maps::letters(&mut app.ui.page, likely);
            if choice::confirm(&mut app.ui, MapText::ReadItSo)? {
                letters = likely.clone();
                maps = read(file, &letters, |_| {});
                continue;
            }
        } else if bad.can_be_mended() && choice::confirm(&mut app.ui, MapText::MendItNow)? {
            editor::mend(app, file, bad.map.clone())?;
        }
        return Ok(());
    }
    let replaces = match &maps[..] {
        [(_, Ok(MapEntry { map, .. }))] if app.ui.is_interactive() => {
            let collection = app.store.collection();
            collection.find(map.name()).is_some_and(|other| other.origin.file().is_some())
                && choice::confirm(&mut app.ui, MapText::ConfirmReplace { name: map.name() })?
        }
        _ => false,
    };
    add(app, maps, replaces);
    Ok(())
}

/// Exports from the menu, where the file's extension tells the format.
pub fn ask_and_export(app: &mut App, entry: &MapEntry) -> Result<(), Closed> {
    let Some(path) = ask_path(&mut app.ui, MapText::AskExport)? else { return Ok(()) };
    let is_text = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
    export(app, entry, is_text, Some(&std::path::absolute(&path).unwrap_or(path)))
}

/// To `path`, or else to the output.
pub fn export(
    app: &mut App,
    entry: &MapEntry,
    is_text: bool,
    path: Option<&Path>,
) -> Result<(), Closed> {
    let text = &if is_text { read::to_text(&entry.map) } else { read::to_ron(&entry.map) };
    let Some(path) = path else {
        app.show(Output::MapExported { entry, text });
        return Ok(());
    };
    if path.is_file()
        && !choice::confirm(&mut app.ui, MapText::ConfirmOverwrite { path: &path.to_owned() })?
    {
        app.ui.page.line(MapText::NotExported);
        return Ok(());
    }
    match store::write_map_file(path, text) {
        Ok(()) => app.show(Output::MapWritten { entry, path }),
        Err(error) => app.ui.fail(error),
    }
    Ok(())
}

/// A path as a terminal writes a file that is dragged onto it, or as it is typed in a shell.
fn ask_path(ui: &mut Ui, question: MapText) -> Result<Option<PathBuf>, Closed> {
    ui.page.line(question);
    let line = ui.ask(MapText::FilePrompt, &Shortcuts::default())?;
    let path = line.trim().trim_matches(['"', '\'']).replace("\\ ", " ");
    let in_home = path.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    Ok(choice::keyed(&line, &[BACK]).is_none().then(|| in_home.unwrap_or(path.into())))
}
