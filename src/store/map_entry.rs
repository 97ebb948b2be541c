//! A map with where it came from, or with why it cannot be used.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::files;
use crate::map::read::{self, Letters};
use crate::map::{Map, UncheckedMap, name};

/// In place of a file, it stands for standard input or output.
pub const STANDARD_STREAM: &str = "-";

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

impl Origin {
    /// Its file in the collection.
    pub fn file(&self) -> Option<&Path> {
        if let Self::Own(path) = self { Some(path) } else { None }
    }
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
    EmptyFolder,
    Unreadable { cause: ErrorKind },
    Unwritable { path: PathBuf, cause: ErrorKind },
    NotExported { path: PathBuf, cause: ErrorKind },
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
    /// Whether its file has a grid that the editor can open.
    pub fn can_be_mended(&self) -> bool {
        self.map.drawing.is_some() && self.file_error.is_none() && self.source.is_file()
    }

    pub fn unsaved(
        source: PathBuf,
        MapEntry { map, origin }: MapEntry,
        error: MapFileError,
    ) -> Box<Self> {
        Box::new(Self { source, origin, map: map.into(), file_error: Some(error) })
    }

    pub fn missing(source: &Path, name: String, error: MapFileError) -> Box<Self> {
        let (source, map) = (source.to_owned(), UncheckedMap { name, ..UncheckedMap::default() });
        Box::new(Self { source, origin: Origin::Outside, map, file_error: Some(error) })
    }
}

/// Reads a map file from anywhere, in either format. `-` is standard input.
pub fn read_map_file(path: &Path, letters: &Letters) -> Result<UncheckedMap, Box<BadMap>> {
    let (stem, bytes) = if path == STANDARD_STREAM {
        ("".into(), files::read_at_most(io::stdin(), read::MAX_BYTES + 1))
    } else {
        let bytes =
            File::open(path).and_then(|file| files::read_at_most(file, read::MAX_BYTES + 1));
        (path.file_stem().unwrap_or_default().to_string_lossy(), bytes)
    };
    let name = name::from_file_stem(&stem);
    match bytes {
        Ok(bytes) => Ok(read::from_bytes(&bytes, &name, letters)),
        Err(error) => {
            Err(BadMap::missing(path, name, MapFileError::Unreadable { cause: error.kind() }))
        }
    }
}

pub fn write_map_file(path: &Path, text: &str) -> Result<(), MapFileError> {
    fs::write(path, text)
        .map_err(|error| MapFileError::NotExported { path: path.to_owned(), cause: error.kind() })
}

/// Every file in `folder`, by name, but those that editors and file managers leave about.
pub fn map_files_in(folder: &Path) -> Vec<PathBuf> {
    let is_litter = |name: &str| {
        name.starts_with(['.', '~'])
            || name.ends_with('~')
            || ["Thumbs.db", "desktop.ini"].contains(&name)
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let wanted = entries.filter(|entry| !is_litter(&entry.file_name().to_string_lossy()));
    let mut paths: Vec<PathBuf> =
        wanted.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    paths.sort();
    paths
}
