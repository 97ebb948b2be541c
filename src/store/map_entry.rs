//! A map with where it came from, or with why it cannot be used.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::files;
use crate::chance;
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
    Own(OwnFile),
    /// A file anywhere else, or the editor.
    Outside,
    Generated {
        seed: u64,
    },
}

/// A file of the collection, as it was when it was read.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnFile {
    pub path: PathBuf,
    /// A hash of its bytes.
    pub(super) contents: u64,
}

impl OwnFile {
    pub(super) fn at(path: PathBuf) -> Self {
        let bytes = files::read_start(&path, read::MAX_BYTES).unwrap_or_default();
        Self {
            path,
            contents: chance::fingerprint(bytes),
        }
    }

    /// Whether someone has changed or removed it since.
    pub(super) fn has_changed(&self) -> bool {
        Self::at(self.path.clone()) != *self
    }
}

impl Origin {
    /// Its file in the collection.
    pub fn file(&self) -> Option<&OwnFile> {
        if let Self::Own(file) = self {
            Some(file)
        } else {
            None
        }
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
    NotFound {
        suggestion: Option<String>,
    },
    EmptyFolder,
    Unreadable {
        cause: ErrorKind,
    },
    Unwritable {
        path: PathBuf,
        cause: ErrorKind,
    },
    NotExported {
        path: PathBuf,
        cause: ErrorKind,
    },
    NameInUse {
        name: String,
    },
    /// Saving it would undo what another window has done to the same map.
    ChangedMeanwhile,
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
        self.map.is_read() && self.file_error.is_none() && self.source.is_file()
    }

    pub fn unsaved(
        source: PathBuf,
        MapEntry { map, origin }: MapEntry,
        error: MapFileError,
    ) -> Box<Self> {
        Box::new(Self {
            source,
            origin,
            map: map.into(),
            file_error: Some(error),
        })
    }

    pub fn missing(source: &Path, name: String, error: MapFileError) -> Box<Self> {
        let source = source.to_owned();
        let map = UncheckedMap {
            name,
            ..UncheckedMap::default()
        };
        Box::new(Self {
            source,
            origin: Origin::Outside,
            map,
            file_error: Some(error),
        })
    }
}

/// Reads a map file from anywhere, in either format. `-` is standard input.
pub fn read_map_file(path: &Path, letters: &Letters) -> Result<UncheckedMap, Box<BadMap>> {
    // One byte more than the limit shows that a file is too large.
    let limit = read::MAX_BYTES + 1;
    let is_stdin = path == STANDARD_STREAM;
    let bytes = if is_stdin {
        files::read_at_most(io::stdin(), limit)
    } else {
        File::open(path).and_then(|file| files::read_at_most(file, limit))
    };
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = name::from_file_stem(if is_stdin { "" } else { &stem });
    match bytes {
        Ok(bytes) => Ok(read::from_bytes(&bytes, &name, letters)),
        Err(error) => Err(BadMap::missing(
            path,
            name,
            MapFileError::Unreadable {
                cause: error.kind(),
            },
        )),
    }
}

pub fn write_map_file(path: &Path, text: &str) -> Result<(), MapFileError> {
    files::write_users_file(path, text.as_bytes()).map_err(|error| MapFileError::NotExported {
        path: path.to_owned(),
        cause: error.kind(),
    })
}

/// Every file in `folder`, sorted by name, except those that editors and file managers leave behind.
pub fn users_files_in(folder: &Path) -> Vec<PathBuf> {
    let is_litter = |name: &str| {
        name.starts_with(['.', '~'])
            || name.ends_with('~')
            || ["Thumbs.db", "desktop.ini"].contains(&name)
    };
    let mut paths = Vec::new();
    for name in files::all_names_in(folder) {
        let path = folder.join(&name);
        if path.is_file() && !is_litter(&name.to_string_lossy()) {
            paths.push(path);
        }
    }
    paths.sort();
    paths
}
