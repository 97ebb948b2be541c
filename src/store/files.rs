//! The ways in which the store touches files: atomic writes, and bounded reads that cannot hang.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::fs::{self, File, OpenOptions};
use std::io::{self, BufRead, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::StoreError;
use crate::store::clock;
use crate::text;
use crate::versioned::{self, Unread};

/// Room for the first line of a journal of the largest map.
const MOST_LINE_BYTES: u64 = 1 << 20;
const MOST_DOCUMENT_BYTES: usize = 16 << 20;
/// In milliseconds.
const RETRY_PAUSES: [u64; 6] = [5, 15, 40, 90, 150, 300];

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

/// Opens a data file to read and write it. Windows cannot lock a file that is opened only to append.
pub fn open_or_create(path: &Path) -> io::Result<File> {
    open(
        path,
        File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false),
    )
}

/// Whether `file` is still the one at `path`.
pub fn is_at(file: &File, path: &Path) -> bool {
    let ours = file.try_clone().and_then(same_file::Handle::from_file);
    let theirs = open_to_read(path).and_then(same_file::Handle::from_file);
    matches!((ours, theirs), (Ok(ours), Ok(theirs)) if ours == theirs)
}

/// Makes the names in `folder` outlive a power cut, on the systems that can be asked to.
pub fn sync_folder(folder: &Path) {
    _ = File::open(folder).and_then(|folder| folder.sync_all());
}

pub fn make_folder(folder: &Path) -> io::Result<()> {
    let missing = folder
        .ancestors()
        .take_while(|folder| !folder.is_dir())
        .count();
    if missing > 0 {
        fs::create_dir_all(folder)?;
    }
    // Each new folder is a new name in its parent. The last parent of a relative path is empty.
    for parent in folder.ancestors().skip(1).take(missing) {
        sync_folder(&Path::new(".").join(parent));
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
pub enum Durability {
    /// Waits for the disk, so that the file survives a power cut.
    Synced,
    /// Quicker, and enough for a file that can be made again.
    Unsynced,
}

/// Replaces `path` in one step, or not at all.
pub fn write_atomically(path: &Path, durability: Durability, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    make_folder(folder)?;
    let new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(path) {
        // A file that the user has made private stays so. Some disks have no permissions to set.
        _ = new.as_file().set_permissions(old.permissions());
    }
    new.as_file().write_all(bytes)?;
    if durability == Durability::Synced {
        new.as_file().sync_all()?;
    }
    let mut new = new.into_temp_path();
    rename(&new, path)?;
    new.disable_cleanup(true);
    if durability == Durability::Synced {
        sync_folder(folder);
    }
    Ok(())
}

/// Writes a file that the user has named. If that fails, an earlier file there stays whole.
pub fn write_users_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.is_file() {
        // A rename would replace even a file that the user may not write.
        File::options().append(true).open(path)?;
        // Through a link, it is the file itself that is replaced.
        write_atomically(&path.canonicalize()?, Durability::Synced, bytes)
    } else if path.symlink_metadata().is_ok() {
        // It is a device or a pipe, which must not be replaced.
        fs::write(path, bytes)
    } else {
        fs::write(path, bytes).inspect_err(|_| _ = fs::remove_file(path))
    }
}

/// On Windows, an antivirus or an indexer may hold a file for a moment, and a rename fails meanwhile.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    const ERROR_ACCESS_DENIED: i32 = 5;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    let is_held = |error: &io::Error| {
        cfg!(windows)
            && matches!(
                error.raw_os_error(),
                Some(ERROR_ACCESS_DENIED | ERROR_SHARING_VIOLATION)
            )
    };
    retry_while(is_held, || fs::rename(from, to))
}

fn retry_while(
    is_passing: impl Fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for milliseconds in RETRY_PAUSES {
        match attempt() {
            Err(error) if is_passing(&error) => thread::sleep(Duration::from_millis(milliseconds)),
            result => return result,
        }
    }
    attempt()
}

pub fn write_document(
    path: &Path,
    durability: Durability,
    value: &impl Serialize,
) -> Result<(), StoreError> {
    write_atomically(path, durability, document_text(value).as_bytes())
        .map_err(StoreError::writing(path))
}

pub fn document_text(value: &impl Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(2);
    ron::ser::to_string_pretty(value, style).expect("plain records serialise") + "\n"
}

/// Reads a file that holds one value, at version `newest` or earlier.
pub fn read_document<T: DeserializeOwned>(
    path: &Path,
    newest: u32,
    version_of: fn(&T) -> u32,
) -> Result<T, StoreError> {
    let bytes = read_start(path, MOST_DOCUMENT_BYTES).map_err(StoreError::reading(path))?;
    match versioned::parse(&text::decode(&bytes), newest, version_of) {
        Ok(value) => Ok(value),
        Err(Unread::Newer(version)) => Err(StoreError::Newer {
            path: path.to_owned(),
            version,
        }),
        Err(Unread::Malformed(error)) => Err(StoreError::damaged(path, error.span.start.line)),
    }
}

/// The first `limit` bytes of a data file, or all of it if it is shorter.
pub fn read_start(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    read_at_most(open_to_read(path)?, limit)
}

pub fn read_end(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut file = open_to_read(path)?;
    let length = file.metadata()?.len();
    file.seek(SeekFrom::Start(length.saturating_sub(limit)))?;
    read_at_most(file, limit as usize)
}

pub fn read_at_most(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Adds `value` to `lines` as one line of RON.
pub fn push_line(lines: &mut String, value: &impl Serialize) {
    ron::ser::to_writer(&mut *lines, value).expect("plain records serialise");
    lines.push('\n');
}

/// Reads the next line into `line`, and returns whether there was one. A last line with no line end
/// does not count. A line that is too long to be ours comes back in pieces, which no parser accepts.
pub fn read_line(reader: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    reader.take(MOST_LINE_BYTES).read_until(b'\n', line)?;
    Ok(line.ends_with(b"\n") || line.len() as u64 == MOST_LINE_BYTES)
}

/// The name of everything in `folder`, in no order. A folder that cannot be read counts as empty.
pub fn all_names_in(folder: &Path) -> Vec<OsString> {
    let Ok(entries) = fs::read_dir(folder) else {
        return Vec::new();
    };
    entries
        .filter_map(Result::ok)
        .map(|entry| entry.file_name())
        .collect()
}

/// The name of each RON file in `folder`, in no order.
pub fn names_in(folder: &Path) -> Vec<OsString> {
    let mut names = all_names_in(folder);
    names.retain(|name| {
        let name = name.to_string_lossy();
        // macOS leaves a `._` twin beside each file that it copies to a memory stick.
        name.ends_with(".ron") && !name.starts_with('.')
    });
    names
}

pub fn paths_in(folder: &Path) -> Vec<PathBuf> {
    names_in(folder)
        .iter()
        .map(|name| folder.join(name))
        .collect()
}

/// The same files, the last written first.
pub fn newest_first(folder: &Path) -> Vec<PathBuf> {
    let mut paths = paths_in(folder);
    paths.sort_by_cached_key(|path| Reverse((clock::believed(modified(path)), path.clone())));
    paths
}

pub fn modified(path: &Path) -> Timestamp {
    match fs::metadata(path).and_then(|metadata| metadata.modified()) {
        Ok(time) => Timestamp::try_from(time).unwrap_or_default(),
        Err(_) => Timestamp::default(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_passing_error_is_tried_again_but_not_for_ever() {
        let count_attempts = |failures: usize, kind: ErrorKind| {
            let mut attempts = 0;
            let result = retry_while(
                |error| error.kind() == ErrorKind::PermissionDenied,
                || {
                    attempts += 1;
                    if attempts <= failures {
                        Err(kind.into())
                    } else {
                        Ok(())
                    }
                },
            );
            (result.is_ok(), attempts)
        };
        assert_eq!(count_attempts(2, ErrorKind::PermissionDenied), (true, 3));
        assert_eq!(count_attempts(99, ErrorKind::PermissionDenied), (false, 7));
        assert_eq!(count_attempts(99, ErrorKind::NotFound), (false, 1));
    }
}
