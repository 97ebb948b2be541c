//! The maps on offer: the bundled ones, and the user's own in `maps/`.

use std::fs;
use std::path::{Path, PathBuf};

use super::files::{self, Worth};
use super::{Store, StoreError};
use crate::chance;
use crate::map::{Map, MapError, Review, UncheckedMap, Warning, bundled, name, read};
use crate::maze::explorer::rating::Difficulty;
use crate::{spelling, text};

#[derive(Clone, Debug)]
pub struct MapEntry {
    pub map: Map,
    pub warnings: Vec<Warning>,
    /// Absent for a bundled map.
    pub path: Option<PathBuf>,
    /// Absent until the map has been rated.
    pub difficulty: Option<Difficulty>,
}

#[derive(Debug, Default)]
pub struct Collection {
    /// The bundled maps in their order, then the user's by name.
    pub maps: Vec<MapEntry>,
    pub broken: Vec<(PathBuf, Review)>,
}

impl Collection {
    /// Case, accents and extra spaces do not matter.
    pub fn find(&self, name: &str) -> Option<&MapEntry> {
        let key = text::key(name);
        self.maps.iter().find(|entry| text::key(entry.map.name()) == key)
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

    pub fn count_own(&self) -> usize {
        self.maps.iter().filter(|entry| entry.path.is_some()).count()
    }
}

/// Reads a map file from anywhere, in either format.
pub fn read_map_file(path: &Path) -> UncheckedMap {
    let name = name::from_file_stem(&path.file_stem().unwrap_or_default().to_string_lossy());
    match files::read_at_most(path, read::MAX_BYTES + 1) {
        Ok(bytes) => read::from_bytes(&bytes, &name),
        Err(error) => UncheckedMap::unreadable(&name, MapError::Unreadable { cause: error.kind() }),
    }
}

impl Store {
    fn maps_folder(&self) -> PathBuf {
        self.root.join("maps")
    }

    pub fn collection(&self) -> Collection {
        let mut collection = Collection::default();
        let ratings = self.ratings();
        for path in self.map_files() {
            match read_map_file(&path).review() {
                Review { sheet, map: Some(map) } => {
                    let difficulty = ratings.as_ref().and_then(|ratings| ratings.difficulty(&map));
                    collection.maps.push(MapEntry {
                        map,
                        warnings: sheet.warnings,
                        path: Some(path),
                        difficulty,
                    });
                }
                review => collection.broken.push((path, review)),
            }
        }
        collection.maps.sort_by_cached_key(|entry| text::key(entry.map.name()));
        let bundled = bundled::all().map(|(map, won)| {
            let difficulty = Some(Difficulty::of(won, 100));
            MapEntry { map, warnings: Vec::new(), path: None, difficulty }
        });
        collection.maps.splice(0..0, bundled);
        let mut keys = std::collections::HashSet::new();
        for entry in
            collection.maps.iter_mut().filter(|entry| !keys.insert(text::key(entry.map.name())))
        {
            entry.warnings.push(Warning::SharedName { name: entry.map.name().to_owned() });
        }
        collection
    }

    /// Every file but those that editors and file managers leave about.
    fn map_files(&self) -> Vec<PathBuf> {
        let is_litter = |name: &str| {
            name.starts_with(['.', '~'])
                || name.ends_with('~')
                || ["Thumbs.db", "desktop.ini"].contains(&name)
        };
        let entries = fs::read_dir(self.maps_folder()).into_iter().flatten().flatten();
        let wanted = entries.filter(|entry| !is_litter(&entry.file_name().to_string_lossy()));
        let mut paths: Vec<PathBuf> =
            wanted.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
        paths.sort();
        paths
    }

    /// Adds a map to the collection. With `may_replace`, it takes the place of the user's map of that name.
    pub fn save_map(&self, map: &Map, may_replace: bool) -> Result<(), StoreError> {
        let folder = self.maps_folder();
        let _lock = fs::create_dir_all(&folder)
            .and_then(|()| self.lock())
            .map_err(StoreError::writing(&folder))?;
        let path = match self.collection().find(map.name()) {
            Some(MapEntry { path: Some(path), .. }) if may_replace => path.clone(),
            Some(other) => return Err(StoreError::NameInUse { name: other.map.name().to_owned() }),
            None => free_path(&folder, map.name()),
        };
        files::write_atomically(&path, Worth::Precious, |out| {
            out.write_all(read::to_ron(map).as_bytes())
        })
    }

    pub fn delete_map(&self, path: &Path) -> Result<(), StoreError> {
        fs::remove_file(path).map_err(StoreError::writing(path))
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
