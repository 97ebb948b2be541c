//! Unpacks a zip.

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;
use zip::result::ZipError;

use crate::school::programs::Unfit;
use crate::school::programs::files::{self, Limit};

/// Litter does not count, because it is not unpacked.
const LIMIT: Limit = Limit {
    files: 20_000,
    megabytes: 1024,
};

pub fn is_zip(path: &Path) -> bool {
    files::extension_of(path) == "zip"
}

pub fn is_other_archive(path: &Path) -> bool {
    ["rar", "7z", "tar", "gz", "tgz", "xz", "bz2"].contains(&files::extension_of(path).as_str())
}

impl From<ZipError> for Unfit {
    fn from(_: ZipError) -> Self {
        Self::BadZip
    }
}

/// The sizes are checked before anything is written.
pub fn unpack(zip: &Path, folder: &Path) -> Result<(), Unfit> {
    let mut archive = ZipArchive::new(BufReader::new(File::open(zip)?))?;
    let mut wanted: Vec<(usize, PathBuf)> = Vec::new();
    let mut bytes: u64 = 0;
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index)?;
        let goes_up = entry.name()?.split(['/', '\\']).any(|part| part == "..");
        // This form of the name has no root and no drive, and is valid on this system.
        let path = entry.mangled_name()?;
        if !goes_up && !entry.is_symlink() && !path.ancestors().any(files::is_litter) {
            bytes = bytes.saturating_add(entry.size());
            wanted.push((index, folder.join(path)));
            LIMIT.check(wanted.len(), bytes)?;
        }
    }

    for (index, path) in wanted {
        let entry = archive.by_index(index)?;
        let written = if entry.is_dir() {
            fs::create_dir_all(&path)
        } else {
            let mode = entry.unix_mode().unwrap_or(0);
            // The checksum is tried on reading past the end. An entry that lies about its size is cut there.
            let most_bytes = entry.size() + 1;
            write(&path, mode, entry.take(most_bytes))
        };
        match written {
            Err(error) if is_disk_full(&error) => return Err(error.into()),
            Err(error) if is_damage(&error) => return Err(Unfit::BadZip),
            // One entry with an impossible name must not stop the others.
            Err(_) | Ok(()) => {}
        }
    }
    Ok(())
}

fn is_disk_full(error: &io::Error) -> bool {
    use ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    matches!(error.kind(), StorageFull | QuotaExceeded | FileTooLarge)
}

fn is_damage(error: &io::Error) -> bool {
    use ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
    matches!(error.kind(), InvalidData | InvalidInput | UnexpectedEof)
}

/// Of the file's `mode`, only the right to run it is kept. Windows has no such right.
#[cfg_attr(windows, expect(unused_variables))]
fn write(path: &Path, mode: u32, mut contents: impl Read) -> io::Result<()> {
    fs::create_dir_all(files::folder_of(path))?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600 | (mode & 0o100));
    let mut file = options.write(true).create_new(true).open(path)?;
    io::copy(&mut contents, &mut file)?;
    Ok(())
}

#[cfg(test)]
pub(super) mod tests {
    use std::io::Write;

    use zip::ZipWriter;
    use zip::write::SimpleFileOptions;

    use super::*;

    pub fn zip_of(entries: &[(&str, &[u8])]) -> Vec<u8> {
        let mut writer = ZipWriter::new(io::Cursor::new(Vec::new()));
        for (name, bytes) in entries {
            writer
                .start_file(*name, SimpleFileOptions::default())
                .unwrap();
            writer.write_all(bytes).unwrap();
        }
        writer.finish().unwrap().into_inner()
    }

    /// Returns what is then in the folder, and beside it.
    fn unpacked(zip: &[u8]) -> Result<Vec<PathBuf>, Unfit> {
        let home = tempfile::tempdir().unwrap();
        let file = home.path().join(".zip");
        fs::write(&file, zip).unwrap();
        unpack(&file, &home.path().join("in"))?;
        let mut files = files::Files::new();
        files::add_folder(&mut files, Path::new(""), home.path()).unwrap();
        Ok(files.into_keys().collect())
    }

    #[test]
    fn no_entry_lands_outside_its_folder_or_stops_the_others() {
        let long = "x".repeat(300);
        let names = [
            "../a",
            r"..\b",
            "ana/../luis/c",
            "/d",
            r"eva\e",
            "f",
            "f/g",
            &long,
            "h",
        ];
        let zip = zip_of(&names.map(|name| (name, &b"1"[..])));
        assert_eq!(
            unpacked(&zip).unwrap(),
            ["in/d", "in/eva/e", "in/f", "in/h"].map(PathBuf::from)
        );
    }

    #[test]
    fn a_zip_past_a_limit_is_refused_and_litter_does_not_count() {
        let many = |folder: &str| {
            let mut writer = ZipWriter::new(io::Cursor::new(Vec::new()));
            for number in 0..=LIMIT.files {
                let name = format!("{folder}/{number}/");
                writer
                    .add_directory(name, SimpleFileOptions::default())
                    .unwrap();
            }
            unpacked(&writer.finish().unwrap().into_inner())
        };
        assert!(matches!(many("ana"), Err(Unfit::TooLarge { .. })));
        assert!(LIMIT.check(1, (1 << 30) + 1).is_err());
        assert_eq!(many("ana/venv").map_err(drop), Ok(vec![]));
    }

    #[test]
    fn damage_is_named() {
        let mut zip = zip_of(&[("a.py", b"print('MIRAR')")]);
        assert_eq!(unpacked(&zip[..zip.len() / 2]), Err(Unfit::BadZip));
        zip[38] ^= 1;
        assert_eq!(unpacked(&zip), Err(Unfit::BadZip));
    }
}
