//! The file of a journal. It only grows, and it notices when someone else has changed it.

use std::fs::File;
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::SystemTime;

use super::files;

pub struct JournalFile {
    file: File,
    /// The bytes that the file should have.
    length: u64,
    /// What a full disk has kept from being written. The next write begins with it.
    unwritten: Vec<u8>,
    /// Whether the file's name has been put on the disk.
    is_name_synced: bool,
}

impl JournalFile {
    /// Fails if there is a file at `path` already.
    pub fn create(path: &Path) -> io::Result<Self> {
        Ok(Self::new(File::create_new(path)?, 0))
    }

    /// Goes on after the first `length` bytes of a file. What follows them is cut off.
    pub fn open(path: &Path, length: u64) -> io::Result<Self> {
        let file = files::open(path, File::options().read(true).write(true))?;
        if file.metadata()?.len() > length {
            file.set_len(length)?;
        }
        Ok(Self::new(file, length))
    }

    fn new(file: File, length: u64) -> Self {
        Self {
            file,
            length,
            unwritten: Vec::new(),
            is_name_synced: false,
        }
    }

    /// Whether the file is still at `path`, and nobody else has changed its length.
    pub fn is_intact(&self, path: &Path) -> bool {
        let has_its_length = self
            .file
            .metadata()
            .is_ok_and(|metadata| metadata.len() == self.length);
        has_its_length && files::is_at(&self.file, path)
    }

    pub fn is_behind(&self) -> bool {
        !self.unwritten.is_empty()
    }

    /// Even if this fails, `text` is kept, and must not be given again.
    pub fn append(&mut self, text: &str) -> io::Result<()> {
        self.unwritten.extend(text.as_bytes());
        self.file.seek(SeekFrom::Start(self.length))?;
        // `write_all` would not tell how much it wrote before it failed.
        while self.is_behind() {
            match self.file.write(&self.unwritten) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Ok(count) => {
                    self.unwritten.drain(..count);
                    self.length += count as u64;
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        // The system's own stamp is too coarse to tell which of two quick games was played last.
        _ = self.file.set_modified(SystemTime::now());
        Ok(())
    }

    /// Puts the file on the disk, and its name in `folder` too.
    pub fn sync(&mut self, folder: &Path) -> io::Result<()> {
        self.file.sync_data()?;
        if !self.is_name_synced {
            files::sync_folder(folder);
            self.is_name_synced = true;
        }
        Ok(())
    }
}
