//! The names in a folder or a zip, as a tree. Nothing is unpacked here.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind};
use std::path::{Path, PathBuf};

use yore::code_pages::CP850;
use zip::ZipArchive;
use zip::result::ZipResult;

use crate::school::programs::files;
use crate::text;

/// A folder that has more files than this is no class. It may be the user's whole disk.
pub const MOST_ENTRIES: usize = 200_000;
/// Deeper folders become part of their file's name.
const MOST_DEPTH: usize = 40;

pub type Zip = ZipArchive<BufReader<File>>;

/// What a folder holds, by name. It has no litter.
pub type Folder = BTreeMap<String, Entry>;

pub enum Entry {
    Folder(Folder),
    OnDisk(PathBuf),
    InZip { index: usize, bytes: u64 },
    Unreadable(ErrorKind),
}

impl Entry {
    pub fn as_folder(&self) -> Option<&Folder> {
        match self {
            Self::Folder(folder) => Some(folder),
            Self::OnDisk(_) | Self::InZip { .. } | Self::Unreadable(_) => None,
        }
    }
}

/// Each file in `folder` and below it, with its path from there.
pub fn files_in(folder: &Folder) -> Vec<(PathBuf, &Entry)> {
    let mut files = Vec::new();
    add_files(&mut files, Path::new(""), folder);
    files
}

fn add_files<'a>(files: &mut Vec<(PathBuf, &'a Entry)>, path: &Path, folder: &'a Folder) {
    // A virtual environment of Python can be in any folder, even beside the student's own code.
    let has_environment = folder.contains_key("pyvenv.cfg");
    for (name, entry) in folder {
        match entry {
            _ if has_environment
                && ["bin", "Scripts", "share", "pyvenv.cfg"].contains(&name.as_str()) => {}
            Entry::Folder(inner) => add_files(files, &path.join(name), inner),
            file => files.push((path.join(name), file)),
        }
    }
}

pub fn is_zip(name: impl AsRef<Path>) -> bool {
    files::extension_of(name.as_ref()) == "zip"
}

pub fn is_other_archive(name: impl AsRef<Path>) -> bool {
    let extension = files::extension_of(name.as_ref());
    ["rar", "7z", "tar", "gz", "tgz", "xz", "bz2"].contains(&extension.as_str())
}

/// A name that can be a file's on this system, and that steers no terminal.
pub fn safe_name(name: &str) -> String {
    let is_unsafe = |c: char| {
        text::is_unprintable(c)
            || matches!(c, '/' | '\\')
            || (cfg!(windows) && "<>:\"|?*".contains(c))
    };
    files::composed(name).replace(is_unsafe, "_")
}

/// Two names may have become one. The later then gets a number, so that neither is lost.
pub fn add(folder: &mut Folder, name: &str, entry: Entry) {
    let mut free_name = name.to_owned();
    for number in 2.. {
        if !folder.contains_key(&free_name) {
            break;
        }
        free_name = format!("({number}) {name}");
    }
    folder.insert(free_name, entry);
}

/// Gives nothing if the folder has more than `MOST_ENTRIES`.
pub fn of_folder(path: &Path) -> io::Result<Option<Folder>> {
    let mut room = MOST_ENTRIES;
    let folder = read_folder(path, 0, &mut room)?;
    Ok((room > 0).then_some(folder))
}

fn read_folder(path: &Path, depth: usize, room: &mut usize) -> io::Result<Folder> {
    let mut folder = Folder::new();
    for path in files::entries(path)? {
        if *room == 0 {
            break;
        }
        *room -= 1;
        // A link among the students is the teacher's. One in a student's work could lead to a classmate's.
        let metadata = if depth == 0 {
            fs::metadata(&path)
        } else {
            fs::symlink_metadata(&path)
        };
        let entry = match metadata {
            Ok(metadata) if metadata.is_dir() && depth < MOST_DEPTH => {
                match read_folder(&path, depth + 1, room) {
                    Ok(inner) => Entry::Folder(inner),
                    Err(error) => Entry::Unreadable(error.kind()),
                }
            }
            Ok(metadata) if metadata.is_file() => Entry::OnDisk(path.clone()),
            Ok(_) => continue,
            Err(error) => Entry::Unreadable(error.kind()),
        };
        add(&mut folder, &safe_name(&files::name_of(&path)), entry);
    }
    Ok(folder)
}

pub fn of_zip(path: &Path) -> ZipResult<(Zip, Folder)> {
    let zip = ZipArchive::new(BufReader::new(File::open(path)?))?;
    let mut top = Folder::new();
    for index in 0..zip.len() {
        let data = zip.by_index_data(index)?;
        // Windows in Spanish writes the names in its console's code page.
        let path = match str::from_utf8(data.name_raw()) {
            Ok(path) => path.into(),
            Err(_) => CP850.decode(data.name_raw()),
        };
        let is_file = !data.is_dir() && !data.is_symlink();
        let file = is_file.then(|| Entry::InZip {
            index,
            bytes: data.size(),
        });
        add_path(&mut top, &path, file);
    }
    Ok((zip, top))
}

/// Adds the folders of `path` as far as the first litter, and then its file, if it has one.
fn add_path(top: &mut Folder, path: &str, file: Option<Entry>) {
    let mut parts: Vec<&str> = path.splitn(MOST_DEPTH, ['/', '\\']).collect();
    let last = parts.pop().unwrap_or_default();
    // With no `..`, no entry can land outside its student's folder.
    parts.retain(|part| !["", ".", ".."].contains(part));
    let mut folder = top;
    for part in parts {
        if files::is_litter(part) {
            return;
        }
        match folder
            .entry(safe_name(part))
            .or_insert(Entry::Folder(Folder::new()))
        {
            Entry::Folder(inner) => folder = inner,
            // No system has a file and a folder of one name.
            _ => return,
        }
    }
    if let Some(file) = file
        && !files::is_litter(last)
    {
        add(folder, &safe_name(last), file);
    }
}
