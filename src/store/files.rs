//! The ways in which the store touches files: atomic writes, bounded reads, unique names, the lock.

use std::fs::{self, File};
use std::io::{self, BufRead, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use rand::RngExt;
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Store, StoreError};
use crate::text;
use crate::versioned::{self, Unread};

/// Room for the first line of a journal of the largest map.
const MOST_LINE_BYTES: u64 = 1 << 20;
const MOST_DOCUMENT_BYTES: usize = 16 << 20;
/// No letters that look like digits, and no vowels, so that an ID spells nothing.
const ID_LETTERS: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";

impl Store {
    /// Held while the history, the bests or the maps change. Dropping the file releases it.
    pub(super) fn lock(&self) -> io::Result<File> {
        let file = File::options().create(true).append(true).open(self.root.join("lock"))?;
        match file.lock() {
            Err(error) if error.kind() != ErrorKind::Unsupported => Err(error),
            _ => Ok(file),
        }
    }
}

/// Whether a file must survive a power cut, or can be worked out again.
#[derive(Clone, Copy, PartialEq)]
pub enum Worth {
    Precious,
    Cache,
}

/// Replaces `path` in one step, or not at all.
pub fn write_atomically(
    path: &Path,
    worth: Worth,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    let mut writer = BufWriter::new(new.as_file());
    fill(&mut writer)?;
    let file = writer.into_inner()?;
    if worth == Worth::Precious {
        file.sync_all()?;
    }
    new.persist(path)?;
    Ok(())
}

pub fn write_document(path: &Path, worth: Worth, value: &impl Serialize) -> Result<(), StoreError> {
    let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(2);
    let text = ron::ser::to_string_pretty(value, style).expect("plain records serialise");
    write_atomically(path, worth, |file| writeln!(file, "{text}"))
        .map_err(StoreError::writing(path))
}

/// Reads a file that holds one value, at version `newest` or earlier.
pub fn read_document<T: DeserializeOwned>(
    path: &Path,
    newest: u32,
    version_of: fn(&T) -> u32,
) -> Result<T, StoreError> {
    let bytes = read_at_most(path, MOST_DOCUMENT_BYTES).map_err(StoreError::reading(path))?;
    versioned::parse(&text::decode(&bytes), newest, version_of).map_err(|unread| match unread {
        Unread::Newer(version) => StoreError::Newer { path: path.to_owned(), version },
        Unread::Malformed(error) => {
            StoreError::Damaged { path: path.to_owned(), line: error.span.start.line }
        }
    })
}

pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Adds `value` to `lines` as one line of RON.
pub fn push_line(lines: &mut String, value: &impl Serialize) {
    ron::ser::to_writer(&mut *lines, value).expect("plain records serialise");
    lines.push('\n');
}

/// Reads the next line into `line`, and returns whether there was one. An unterminated last line
/// is none; one that is too long to be ours comes back in pieces, which no parser accepts.
pub fn read_line(reader: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    reader.take(MOST_LINE_BYTES).read_until(b'\n', line)?;
    Ok(line.ends_with(b"\n") || line.len() as u64 == MOST_LINE_BYTES)
}

/// The date and four random characters, such as `261225-k3fq`. The caller makes sure that it is free.
pub fn fresh_id() -> String {
    let letters = (0..4).map(|_| UnwrapErr(SysRng).random_range(..ID_LETTERS.len()));
    let letters: String = letters.map(|index| char::from(ID_LETTERS[index])).collect();
    format!("{}-{letters}", Timestamp::now().strftime("%y%m%d"))
}

/// The file for `id` in `folder`, unless `id` could name a file somewhere else.
pub fn path_of(folder: &Path, id: &str) -> Option<PathBuf> {
    is_id(id).then(|| folder.join(format!("{id}.ron")))
}

fn is_id(text: &str) -> bool {
    (1..=64).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

/// The ID of each file in `folder` that has one, in no order.
pub fn ids_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| {
        let mut name = entry.file_name().into_string().ok()?;
        name.truncate(name.strip_suffix(".ron").filter(|id| is_id(id))?.len());
        Some(name)
    })
}

/// The IDs in `folder` with their files, in no order.
pub fn files_in(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> {
    ids_in(folder).filter_map(|id| path_of(folder, &id).map(|path| (id, path)))
}

/// The same, the last written first.
pub fn newest_first(folder: &Path) -> Vec<(String, PathBuf)> {
    let mut files: Vec<_> = files_in(folder).collect();
    files.sort_by_cached_key(|(id, path)| std::cmp::Reverse((modified(path), id.clone())));
    files
}

pub fn modified(path: &Path) -> Timestamp {
    let time = fs::metadata(path).and_then(|metadata| metadata.modified());
    time.ok().and_then(|time| Timestamp::try_from(time).ok()).unwrap_or_default()
}
