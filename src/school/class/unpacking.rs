//! Puts one student's files on the disk, with those of their inner zips.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::Obstacle;
use super::listing::{self, Entry, Folder, Zip};
use crate::school::programs::LARGE_FILE_BYTES;
use crate::school::programs::files::{self, Files, Limit};

const STUDENT_LIMIT: Limit = Limit {
    files: 5000,
    megabytes: 200,
};
/// It covers every student and every inner zip of one run.
const DOWNLOAD_LIMIT: Limit = Limit {
    files: 200_000,
    megabytes: 1024,
};
/// A student's zip may hold another, and that one a third.
const MOST_ZIP_LAYERS: usize = 3;
/// No program reads these, so a large one is not unpacked.
const MEDIA: [&str; 14] = [
    "avi", "docx", "gif", "jpeg", "jpg", "mkv", "mov", "mp3", "mp4", "pdf", "png", "pptx", "wav",
    "webm",
];

#[derive(Clone, Copy, Default)]
struct Amount {
    files: usize,
    bytes: u64,
}

impl Amount {
    fn plus(self, other: Self) -> Self {
        Self {
            files: self.files + other.files,
            bytes: self.bytes.saturating_add(other.bytes),
        }
    }
}

/// The files of one student.
#[derive(Default)]
pub struct Unpacked {
    pub files: Files,
    /// The large documents, which were left in their zip.
    pub passed_over: Vec<PathBuf>,
    pub obstacles: Vec<Obstacle>,
    amount: Amount,
}

pub struct Unpacker {
    /// Each file here is named after its number, so no name of a student's can be a bad one.
    folder: PathBuf,
    amount: Amount,
    written: usize,
}

impl Unpacker {
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            amount: Amount::default(),
            written: 0,
        }
    }

    /// `zip` is the one that `folder` is listed from, if there is one.
    pub fn unpack(&mut self, folder: &Folder, zip: Option<&mut Zip>) -> Result<Unpacked, Obstacle> {
        let mut unpacked = Unpacked::default();
        self.add(&mut unpacked, Path::new(""), folder, zip, 0)?;
        Ok(unpacked)
    }

    /// Adds the files of `folder` under `path`. That folder is inside so many `layers` of the student's zips.
    fn add(
        &mut self,
        unpacked: &mut Unpacked,
        path: &Path,
        folder: &Folder,
        mut zip: Option<&mut Zip>,
        layers: usize,
    ) -> Result<(), Obstacle> {
        let mut wanted = Vec::new();
        let mut amount = Amount::default();
        for (name, entry) in listing::files_in(folder) {
            let name = path.join(name);
            let bytes = if let Entry::InZip { bytes, .. } = *entry {
                bytes
            } else {
                0
            };
            if listing::is_other_archive(&name)
                || (listing::is_zip(&name) && layers == MOST_ZIP_LAYERS)
            {
                unpacked.obstacles.push(Obstacle::Unopened { file: name });
            } else if bytes > LARGE_FILE_BYTES
                && MEDIA.contains(&files::extension_of(&name).as_str())
            {
                unpacked.passed_over.push(name);
            } else {
                amount = amount.plus(Amount { files: 1, bytes });
                wanted.push((name, entry));
            }
        }
        self.reserve(unpacked, amount)?;

        for (name, entry) in wanted {
            let file = match (entry, zip.as_deref_mut()) {
                (Entry::OnDisk(file), _) => Some(file.clone()),
                (&Entry::InZip { index, .. }, Some(zip)) => self.extract(zip, index)?,
                (&Entry::Unreadable(cause), _) => return Err(Obstacle::of_computer(cause)),
                (Entry::Folder(_) | Entry::InZip { .. }, _) => None,
            };
            match file {
                Some(file) if !listing::is_zip(&name) => _ = unpacked.files.insert(name, file),
                Some(file) if let Ok((mut inner_zip, inner)) = listing::of_zip(&file) => {
                    self.add(unpacked, &name, &inner, Some(&mut inner_zip), layers + 1)?;
                }
                Some(_) | None => unpacked.obstacles.push(Obstacle::Damaged { file: name }),
            }
        }
        Ok(())
    }

    /// The sizes are checked before anything is written.
    fn reserve(&mut self, unpacked: &mut Unpacked, more: Amount) -> Result<(), Obstacle> {
        let student = unpacked.amount.plus(more);
        let download = self.amount.plus(more);
        STUDENT_LIMIT.check(student.files, student.bytes)?;
        if DOWNLOAD_LIMIT
            .check(download.files, download.bytes)
            .is_err()
        {
            return Err(Obstacle::DownloadTooLarge {
                most_megabytes: DOWNLOAD_LIMIT.megabytes,
            });
        }
        unpacked.amount = student;
        self.amount = download;
        Ok(())
    }

    /// Gives nothing if the entry cannot be unpacked. An error is one of this computer's disk.
    fn extract(&mut self, zip: &mut Zip, index: usize) -> io::Result<Option<PathBuf>> {
        let Ok(entry) = zip.by_index(index) else {
            return Ok(None);
        };
        let mode = entry.unix_mode().unwrap_or(0);
        let size = entry.size();
        let mut bytes = Vec::new();
        // The checksum is tried on reading past the end. An entry that lies about its size is cut there.
        let read = entry.take(size + 1).read_to_end(&mut bytes);
        if read.ok() != Some(size as usize) {
            return Ok(None);
        }
        self.written += 1;
        let path = self.folder.join(self.written.to_string());
        create(&path, mode)?.write_all(&bytes)?;
        Ok(Some(path))
    }
}

/// Of the file's `mode`, only the right to run it is kept. Windows has no such right.
#[cfg_attr(windows, expect(unused_variables))]
fn create(path: &Path, mode: u32) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600 | (mode & 0o100));
    options.write(true).create_new(true).open(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_of_the_download_covers_all_its_students() {
        let home = tempfile::tempdir().unwrap();
        let mut unpacker = Unpacker::new(home.path());
        let entry = Entry::InZip {
            index: 0,
            bytes: 150 << 20,
        };
        let folder = Folder::from([("a.dat".to_owned(), entry)]);
        let refusals: Vec<_> = (0..7)
            .map(|_| unpacker.unpack(&folder, None).err())
            .collect();
        assert_eq!(
            refusals[5..],
            [
                None,
                Some(Obstacle::DownloadTooLarge {
                    most_megabytes: 1024
                })
            ]
        );
    }
}
