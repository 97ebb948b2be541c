//! A map with where it came from, or with why it cannot be used.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::files;
use crate::map::{Map, UncheckedMap, name, read};

pub type ResolvedMap = Result<MapEntry, Box<BadMap>>;

#[derive(Clone, Debug)]
pub struct MapEntry {
    pub map: Map,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Bundled,
    /// A file in the user's collection.
    Own(PathBuf),
    /// A file anywhere else, or the editor.
    Outside,
    Generated {
        seed: u64,
    },
}

#[derive(Debug)]
pub struct BadMap {
    /// The file or name that the user gave.
    pub source: PathBuf,
    pub origin: Origin,
    /// As far as it was read, with what is wrong in it.
    pub map: UncheckedMap,
    pub file_error: Option<MapFileError>,
}

/// Why a map could not be found, read or stored.
#[derive(Debug)]
pub enum MapFileError {
    NotFound { suggestion: Option<String> },
    Unreadable { cause: ErrorKind },
    Unwritable { path: PathBuf, cause: ErrorKind },
    NameInUse { name: String },
}

impl MapEntry {
    pub fn check(source: &Path, origin: Origin, map: UncheckedMap) -> ResolvedMap {
        match map.check() {
            Ok(map) => Ok(Self { map, origin }),
            Err(map) => Err(Box::new(BadMap {
                source: source.to_owned(),
                origin,
                map: *map,
                file_error: None,
            })),
        }
    }
}

impl BadMap {
    pub fn missing(source: &Path, name: String, error: MapFileError) -> Box<Self> {
        let (source, map) = (source.to_owned(), UncheckedMap { name, ..UncheckedMap::default() });
        Box::new(Self { source, origin: Origin::Outside, map, file_error: Some(error) })
    }
}

/// Reads a map file from anywhere, in either format.
pub fn read_map_file(path: &Path) -> Result<UncheckedMap, Box<BadMap>> {
    let name = name::from_file_stem(&path.file_stem().unwrap_or_default().to_string_lossy());
    match File::open(path).and_then(|file| files::read_at_most(file, read::MAX_BYTES + 1)) {
        Ok(bytes) => Ok(read::from_bytes(&bytes, &name)),
        Err(error) => {
            Err(BadMap::missing(path, name, MapFileError::Unreadable { cause: error.kind() }))
        }
    }
}
