//! The maps on offer: the bundled ones, and the user's own in `maps/`.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::files::{self, Worth};
use super::{
    BadMap, MapEntry, MapFileError, Origin, ResolvedMap, STANDARD_STREAM, Store, StoreError,
    map_files_in, read_map_file,
};
use crate::map::read::{self, Letters};
use crate::map::{Map, Warning, bundled};
use crate::{chance, spelling, text};

#[derive(Debug, Default)]
pub struct Collection {
    /// The bundled maps in their order, then the user's by name.
    pub maps: Vec<MapEntry>,
    pub broken: Vec<BadMap>,
}

impl Collection {
    /// Case, accents and extra spaces do not matter. No map is called by digits alone, not even one
    /// whose name folds into them.
    pub fn find(&self, name: &str) -> Option<&MapEntry> {
        let (key, is_number) =
            (text::key(name), name.trim().bytes().all(|byte| byte.is_ascii_digit()));
        self.maps.iter().find(|entry| !is_number && text::key(entry.map.name()) == key)
    }

    /// A name comes before a number.
    pub fn choose(&self, name_or_number: &str) -> Option<&MapEntry> {
        self.find(name_or_number).or_else(|| text::numbered(name_or_number, &self.maps))
    }

    /// The name nearest to one that was not found.
    pub fn suggest(&self, name: &str) -> Option<&str> {
        let keys: Vec<String> = self.maps.iter().map(|entry| text::key(entry.map.name())).collect();
        let names =
            || keys.iter().map(String::as_str).zip(self.maps.iter().map(|entry| entry.map.name()));
        let key = text::key(name);
        let containing = names().find(|(other, _)| key.len() > 2 && other.contains(&key));
        containing.map(|(_, name)| name).or_else(|| spelling::nearest(&key, names()))
    }

    /// `source` is a name, a file or a number in the list, tried in that order.
    pub fn resolve(&self, source: &Path, letters: &Letters) -> ResolvedMap {
        let name = source.to_string_lossy();
        let is_file =
            source.exists() || source.components().count() > 1 || source == STANDARD_STREAM;
        match if is_file { self.find(&name) } else { self.choose(&name) } {
            Some(entry) => Ok(entry.clone()),
            None if is_file => {
                MapEntry::check(source, Origin::Outside, read_map_file(source, letters)?)
            }
            None => {
                let suggestion = self.suggest(&name).map(str::to_owned);
                Err(BadMap::missing(source, name.into(), MapFileError::NotFound { suggestion }))
            }
        }
    }

    /// The collection's own path to `file`, if it is one of its files, usable or not.
    pub fn own_file(&self, file: &Path) -> Option<&Path> {
        let origins = self
            .maps
            .iter()
            .map(|entry| &entry.origin)
            .chain(self.broken.iter().map(|bad| &bad.origin));
        origins
            .filter_map(Origin::file)
            .find(|own| file.is_file() && same_file::is_same_file(own, file).unwrap_or(false))
    }

    pub fn count_own(&self) -> usize {
        self.maps.iter().filter(|entry| entry.origin != Origin::Bundled).count()
    }
}

impl Store {
    fn maps_folder(&self) -> PathBuf {
        self.root.join("maps")
    }

    pub fn collection(&self) -> Collection {
        let mut collection = Collection::default();
        for path in map_files_in(&self.maps_folder()) {
            let check = |map| MapEntry::check(&path, Origin::Own(path.clone()), map);
            match read_map_file(&path, &Letters::default()).and_then(check) {
                Ok(entry) => collection.maps.push(entry),
                Err(bad) => collection.broken.push(*bad),
            }
        }
        collection.maps.sort_by_cached_key(|entry| text::key(entry.map.name()));
        let bundled =
            bundled::MAPS.iter().map(|it| MapEntry { map: it.map(), origin: Origin::Bundled });
        collection.maps.splice(0..0, bundled);
        let mut keys = HashSet::new();
        for MapEntry { map, .. } in &mut collection.maps {
            if !keys.insert(text::key(map.name())) {
                map.warnings.push(Warning::SharedName { name: map.name().to_owned() });
            }
        }
        collection
    }

    /// Adds maps to the collection, each with its own result. A map that comes with a file takes its place.
    pub fn save_maps<'a>(
        &self,
        maps: &[(&'a Map, Option<&Path>)],
    ) -> Vec<Result<(), MapFileError>> {
        let folder = self.maps_folder();
        let _lock = files::make_folder(&folder).map(|()| self.lock());
        let mut taken = HashMap::new();
        let (collection, mut own) = (self.collection(), HashMap::new());
        for MapEntry { map, origin, .. } in &collection.maps {
            taken.entry(text::key(map.name())).or_insert(map.name());
            if let Origin::Own(path) = origin {
                own.insert(path.as_path(), text::key(map.name()));
            }
        }
        let save = |&(map, replaced): &(&'a Map, Option<&Path>)| {
            let key = text::key(map.name());
            // A file may keep its name even if a copy of it shares that.
            let keeps_its_name = replaced.is_some_and(|path| own.get(path) == Some(&key));
            if let (Some(other), false) = (taken.get(&key), keeps_its_name) {
                return Err(MapFileError::NameInUse { name: (*other).to_owned() });
            }
            let path = replaced.map_or_else(|| free_path(&folder, map.name()), Path::to_owned);
            files::write_atomically(&path, Worth::Precious, |out| {
                out.write_all(read::to_ron(map).as_bytes())
            })
            .map_err(|error| MapFileError::Unwritable { path, cause: error.kind() })?;
            taken.insert(key, map.name());
            Ok(())
        };
        maps.iter().map(save).collect()
    }

    pub fn delete_map(&self, path: &Path) -> Result<(), StoreError> {
        fs::remove_file(path).map_err(StoreError::writing(path))?;
        files::sync_folder(&self.maps_folder());
        Ok(())
    }
}

/// The name's plain letters and a hash: recognisable, and safe on every file system.
fn free_path(folder: &Path, name: &str) -> PathBuf {
    let key = text::key(name);
    let words = key.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let letters = words.fold(String::new(), |letters, word| letters + word + "-");
    let mut hash = chance::fingerprint(key.bytes()) as u32;
    loop {
        let path = folder.join(format!("{letters:.32}{hash:08x}.ron"));
        if !path.exists() {
            return path;
        }
        hash = hash.wrapping_add(1);
    }
}
