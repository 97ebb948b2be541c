//! The names of the files in `maps/`, such as `la-celda-f993141a.5b1c07e2.ron`.
//!
//! The first part comes from the first name of the map, and is safe on every file system. The second
//! is a hash of the contents. So two files of one name hold the same map, and a merge destroys none.

use std::path::{Path, PathBuf};

use crate::{chance, text};

const HASH_DIGITS: usize = 8;

/// For a new map.
pub fn new(folder: &Path, name: &str, contents: &str) -> PathBuf {
    free_path(folder, &first_part(name), contents)
}

/// For the map in `old`, after a change. A file that the user named keeps its name.
pub fn after_change(old: &Path, contents: &str) -> PathBuf {
    let name = old.file_name().unwrap_or_default().to_string_lossy();
    let first_part = match name.split('.').collect::<Vec<_>>()[..] {
        [first_part, hash, "ron"] if is_hash(hash) => first_part,
        // Before format 3, a name had only the first part.
        [first_part, "ron"] if first_part.rsplit('-').next().is_some_and(is_hash) => first_part,
        _ => return old.to_owned(),
    };
    let folder = old.parent().unwrap_or(old);
    if path(folder, first_part, hash(contents)) == old {
        return old.to_owned();
    }
    free_path(folder, first_part, contents)
}

/// Whether `name` was the first name of the map in `file`.
pub fn is_named_after(file: &Path, name: &str) -> bool {
    file.file_name()
        .is_some_and(|file| file.to_string_lossy().starts_with(&first_part(name)))
}

fn first_part(name: &str) -> String {
    let key = text::key(name);
    let words = key
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    let letters: String = words.map(|word| format!("{word}-")).collect();
    format!("{letters:.32}{:08x}", hash(&key))
}

/// A file that has been edited by hand may stand in the way.
fn free_path(folder: &Path, first_part: &str, contents: &str) -> PathBuf {
    let mut hash = hash(contents);
    while path(folder, first_part, hash).exists() {
        hash = hash.wrapping_add(1);
    }
    path(folder, first_part, hash)
}

fn path(folder: &Path, first_part: &str, hash: u32) -> PathBuf {
    folder.join(format!("{first_part}.{hash:08x}.ron"))
}

fn hash(text: &str) -> u32 {
    chance::fingerprint(text.bytes()) as u32
}

fn is_hash(text: &str) -> bool {
    text.len() == HASH_DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
