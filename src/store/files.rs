//! The ways in which the store touches files: atomic writes, and bounded reads that cannot hang.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::fs::{self, File, OpenOptions};
use std::io::{self, BufRead, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::StoreError;
use crate::text;
use crate::versioned::{self, Unread};

/// Room for the first line of a journal of the largest map.
const MOST_LINE_BYTES: u64 = 1 << 20;
const MOST_DOCUMENT_BYTES: usize = 16 << 20;

/// Opens a data file. Anything but a plain file is refused, since a pipe would be waited on for ever.
pub fn open(path: &Path, options: &OpenOptions) -> io::Result<File> {
    match fs::metadata(path) {
        Ok(other) if other.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(other) if !other.is_file() => Err(ErrorKind::NotSeekable.into()),
        _ => options.open(path),
    }
}

pub fn open_to_read(path: &Path) -> io::Result<File> {
    open(path, File::options().read(true))
}

/// Whether `file` is still the one at `path`.
pub fn is_at(file: &File, path: &Path) -> bool {
    let handle = |file: io::Result<File>| file.and_then(same_file::Handle::from_file).ok();
    handle(file.try_clone()).is_some_and(|ours| Some(ours) == handle(open_to_read(path)))
}

/// Makes the names in `folder` outlive a power cut, on the systems that can be asked to.
pub fn sync_folder(folder: &Path) {
    _ = File::open(folder).and_then(|folder| folder.sync_all());
}

pub fn make_folder(folder: &Path) -> io::Result<()> {
    let new = folder.ancestors().take_while(|folder| !folder.is_dir()).count();
    if new > 0 {
        fs::create_dir_all(folder)?;
        folder
            .ancestors()
            .skip(1)
            .take(new)
            .for_each(|parent| sync_folder(&Path::new(".").join(parent)));
    }
    Ok(())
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
    make_folder(folder)?;
    let new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    let mut writer = BufWriter::new(new.as_file());
    fill(&mut writer)?;
    let file = writer.into_inner()?;
    if worth == Worth::Precious {
        file.sync_all()?;
    }
    new.persist(path)?;
    if worth == Worth::Precious {
        sync_folder(folder);
    }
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
    let bytes = open_to_read(path)
        .and_then(|file| read_at_most(file, MOST_DOCUMENT_BYTES))
        .map_err(StoreError::reading(path))?;
    versioned::parse(&text::decode(&bytes), newest, version_of).map_err(|unread| match unread {
        Unread::Newer(version) => StoreError::Newer { path: path.to_owned(), version },
        Unread::Malformed(error) => {
            StoreError::Damaged { path: path.to_owned(), line: error.span.start.line }
        }
    })
}

pub fn read_at_most(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Adds `value` to `lines` as one line of RON.
pub fn push_line(lines: &mut Vec<u8>, value: &impl Serialize) {
    lines.extend(ron::to_string(value).expect("plain records serialise").bytes());
    lines.push(b'\n');
}

/// Reads the next line into `line`, and returns whether there was one. An unterminated last line
/// is none; one that is too long to be ours comes back in pieces, which no parser accepts.
pub fn read_line(reader: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    reader.take(MOST_LINE_BYTES).read_until(b'\n', line)?;
    Ok(line.ends_with(b"\n") || line.len() as u64 == MOST_LINE_BYTES)
}

/// The name of each RON file in `folder`, in no order.
pub fn names_in(folder: &Path) -> impl Iterator<Item = OsString> + use<> {
    let names = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
    // macOS leaves a `._` twin beside each file that it copies to a memory stick.
    names.filter(|name| {
        name.as_encoded_bytes().ends_with(b".ron") && !name.as_encoded_bytes().starts_with(b".")
    })
}

/// The same files, the last written first.
pub fn newest_first(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = names_in(folder).map(|name| folder.join(name)).collect();
    paths.sort_by_cached_key(|path| Reverse((modified(path), path.clone())));
    paths
}

pub fn modified(path: &Path) -> Timestamp {
    let time = fs::metadata(path).and_then(|metadata| metadata.modified());
    time.ok().and_then(|time| Timestamp::try_from(time).ok()).unwrap_or_default()
}
