//! A student's files, without the litter that tools leave among them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use unicode_normalization::UnicodeNormalization;

use super::Unfit;
use crate::text;

const LITTER_NAMES: [&str; 8] = [
    "__MACOSX",
    "__pycache__",
    "CMakeFiles",
    "desktop.ini",
    "node_modules",
    "site-packages",
    "Thumbs.db",
    "venv",
];
/// No source file is longer than this.
const MOST_CODE_BYTES: u64 = 4 << 20;

/// From the path of each file inside the project, to the place where the file is now.
pub type Files = BTreeMap<PathBuf, PathBuf>;

#[derive(Clone, Copy)]
pub struct Limit {
    pub files: usize,
    pub megabytes: u64,
}

impl Limit {
    pub fn check(self, files: usize, bytes: u64) -> Result<(), Unfit> {
        if files > self.files || bytes > self.megabytes << 20 {
            return Err(Unfit::TooLarge {
                most_files: self.files,
                most_megabytes: self.megabytes,
            });
        }
        Ok(())
    }
}

pub fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

pub fn stem_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}

/// In small letters. It is empty if the file has none.
pub fn extension_of(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}

/// The folder of a file inside a project. It is empty for a file at the top.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

pub fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '~']) || name.ends_with('~') || LITTER_NAMES.contains(&name)
}

/// The files and folders in `folder` that are not litter, in the order of their names.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if !is_litter(&name_of(&path)) {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

/// What a compiler has left behind. A stale one could be taken for the source beside it.
pub fn is_compiled(file: &Path) -> bool {
    ["class", "o", "obj", "pyc"].contains(&extension_of(file).as_str())
}

/// Accents are joined to their letters, as they are in code. macOS stores them apart.
pub fn composed(name: &str) -> String {
    name.nfc().collect()
}

/// It is larger for files that share more of their folders.
pub fn nearness(one: &Path, other: &Path) -> usize {
    let pairs = folder_of(one).iter().zip(folder_of(other));
    let shared = pairs.take_while(|(one, other)| one == other).count();
    // Of two files under the same folders, the one that is not in a further subfolder is nearer.
    2 * shared + usize::from(folder_of(one) == folder_of(other))
}

pub fn size_of(file: &Path) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

/// The text of a source file. It is empty if the file cannot be one.
pub fn read_code(file: &Path) -> String {
    if size_of(file) > MOST_CODE_BYTES {
        return String::new();
    }
    text::decode(&fs::read(file).unwrap_or_default()).into_owned()
}

/// Copies `files` into `folder`, and returns the copies.
pub fn copy(files: &Files, folder: &Path) -> io::Result<Files> {
    let mut copies = Files::new();
    for (inside, file) in files {
        let copy = folder.join(inside);
        fs::create_dir_all(folder_of(&copy))?;
        fs::copy(file, &copy)?;
        copies.insert(inside.clone(), copy);
    }
    Ok(copies)
}
