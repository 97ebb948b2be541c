//! The maps on offer: the bundled ones, and the user's own in `maps/`.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::files::{self, Durability};
use super::{
    BadMap, MapEntry, MapFileError, Origin, OwnFile, ResolvedMap, STANDARD_STREAM, Store,
    StoreError, map_file_names, read_map_file, users_files_in,
};
use crate::map::read::{self, Letters};
use crate::map::{Map, UncheckedMap, Warning, bundled};
use crate::{spelling, text};

#[derive(Debug, Default)]
pub struct Collection {
    /// The bundled maps in their order, then the user's by name.
    pub maps: Vec<MapEntry>,
    pub broken: Vec<BadMap>,
}

impl Collection {
    /// Case, accents and extra spaces do not matter. Plain digits are always a number in the list,
    /// even if an old map has a name such as `²`.
    pub fn find(&self, name: &str) -> Option<&MapEntry> {
        if name.trim().bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let key = text::key(name);
        self.maps
            .iter()
            .find(|entry| text::key(entry.map.name()) == key)
    }

    /// A name comes before a number.
    pub fn choose(&self, name_or_number: &str) -> Option<&MapEntry> {
        self.find(name_or_number)
            .or_else(|| text::numbered(name_or_number, &self.maps))
    }

    /// The name nearest to one that was not found.
    pub fn suggest(&self, name: &str) -> Option<&str> {
        let wanted = text::key(name);
        let names: Vec<&str> = self.maps.iter().map(|entry| entry.map.name()).collect();
        let keys: Vec<String> = names.iter().map(|name| text::key(name)).collect();
        if wanted.len() > 2
            && let Some(index) = keys.iter().position(|key| key.contains(&wanted))
        {
            return Some(names[index]);
        }
        spelling::nearest(&wanted, keys.iter().map(String::as_str).zip(names))
    }

    /// `source` is a name, a file or a number in the list, tried in that order.
    pub fn resolve(&self, source: &Path, letters: &Letters) -> ResolvedMap {
        let name = source.to_string_lossy();
        let is_file =
            source.exists() || source.components().count() > 1 || source == STANDARD_STREAM;
        let listed = if is_file {
            self.find(&name)
        } else {
            self.choose(&name)
        };
        match listed {
            Some(entry) => Ok(entry.clone()),
            None if is_file => {
                MapEntry::check(source, Origin::Outside, read_map_file(source, letters)?)
            }
            None => {
                let suggestion = self.suggest(&name).map(str::to_owned);
                Err(BadMap::missing(
                    source,
                    name.into(),
                    MapFileError::NotFound { suggestion },
                ))
            }
        }
    }

    /// `file` as the collection knows it, if it is one of its files, usable or not.
    pub fn own_file(&self, file: &Path) -> Option<&OwnFile> {
        if !file.is_file() {
            return None;
        }
        let usable = self.maps.iter().map(|entry| &entry.origin);
        let broken = self.broken.iter().map(|bad| &bad.origin);
        let mut own_files = usable.chain(broken).filter_map(Origin::file);
        own_files.find(|own| same_file::is_same_file(&own.path, file).unwrap_or(false))
    }

    pub fn count_own(&self) -> usize {
        self.maps
            .iter()
            .filter(|entry| entry.origin != Origin::Bundled)
            .count()
    }
}

#[derive(Clone, Copy)]
pub struct MapToSave<'a> {
    pub map: &'a Map,
    /// The file of the collection that it takes the place of.
    pub replaces: Option<&'a OwnFile>,
}

/// The names that are in use. A key is a name as `text::key` gives it.
#[derive(Default)]
struct Names {
    name_by_key: HashMap<String, String>,
    key_by_file: HashMap<PathBuf, String>,
}

impl Names {
    fn of(collection: Collection) -> Self {
        let mut names = Self::default();
        for MapEntry { map, origin } in collection.maps {
            let key = text::key(map.name());
            names
                .name_by_key
                .entry(key.clone())
                .or_insert(map.name().to_owned());
            if let Origin::Own(file) = origin {
                names.key_by_file.insert(file.path, key);
            }
        }
        names
    }
}

impl Store {
    pub(super) fn maps_folder(&self) -> PathBuf {
        self.root.join("maps")
    }

    pub fn collection(&self) -> Collection {
        let mut collection = Collection::default();
        let mut own = Vec::new();
        for path in users_files_in(&self.maps_folder()) {
            let origin = Origin::Own(OwnFile::at(path.clone()));
            let check =
                |map: UncheckedMap| MapEntry::check(&path, origin, map.with_blanks_as_wall());
            match read_map_file(&path, &Letters::default()).and_then(check) {
                Ok(entry) => own.push(entry),
                Err(bad) => collection.broken.push(*bad),
            }
        }
        own.sort_by_cached_key(|entry| text::key(entry.map.name()));
        for bundled in &bundled::MAPS {
            collection.maps.push(MapEntry {
                map: bundled.map(),
                origin: Origin::Bundled,
            });
        }
        collection.maps.extend(own);
        let mut keys = HashSet::new();
        for MapEntry { map, .. } in &mut collection.maps {
            if !keys.insert(text::key(map.name())) {
                map.warnings.push(Warning::SharedName {
                    name: map.name().to_owned(),
                });
            }
        }
        collection
    }

    /// Adds maps to the collection, and gives a result for each.
    pub fn save_maps(&self, maps: &[MapToSave]) -> Vec<Result<(), MapFileError>> {
        // If the folder cannot be made, writing each map fails below, and says why.
        _ = files::make_folder(&self.maps_folder());
        let _lock = self.lock();
        let mut names = Names::of(self.collection());
        maps.iter()
            .map(|map| self.save_map(map, &mut names))
            .collect()
    }

    fn save_map(&self, to_save: &MapToSave, names: &mut Names) -> Result<(), MapFileError> {
        let MapToSave { map, replaces } = *to_save;
        if replaces.is_some_and(OwnFile::has_changed) {
            return Err(MapFileError::ChangedMeanwhile);
        }
        let replaces = replaces.map(|file| file.path.as_path());
        let key = text::key(map.name());
        // A file may keep its name, even if a copy of that file has the same name.
        let keeps_its_name = replaces.is_some_and(|path| names.key_by_file.get(path) == Some(&key));
        if !keeps_its_name && let Some(name) = names.name_by_key.get(&key) {
            return Err(MapFileError::NameInUse { name: name.clone() });
        }
        let text = read::to_ron(map);
        let path = match replaces {
            Some(old) => map_file_names::after_change(old, &text),
            None => map_file_names::new(&self.maps_folder(), map.name(), &text),
        };
        let write = || match replaces {
            // At no moment are there two maps, or none.
            Some(old) => files::write_atomically(old, Durability::Synced, text.as_bytes())
                .and_then(|()| files::rename(old, &path)),
            None => files::write_atomically(&path, Durability::Synced, text.as_bytes()),
        };
        write().map_err(|error| MapFileError::Unwritable {
            path: path.clone(),
            cause: error.kind(),
        })?;
        names.name_by_key.insert(key, map.name().to_owned());
        Ok(())
    }

    pub fn delete_map(&self, path: &Path) -> Result<(), StoreError> {
        fs::remove_file(path).map_err(StoreError::writing(path))?;
        files::sync_folder(&self.maps_folder());
        Ok(())
    }
}
