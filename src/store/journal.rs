//! The journal of a game being played. It is written in batches, and written again whole whenever
//! its file turns out to be missing, replaced or cut short.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::Timestamp;

use super::files::{self, Worth};
use super::format::{Entry, Header};
use super::locks::Claim;
use super::{Recording, StoreError, ids};
use crate::game::{Opening, Play};
use crate::text;

/// Some thousands of turns. A longer journal's start is left to its file alone.
const MOST_KEPT_BYTES: usize = 128 << 10;

pub struct Journal {
    id: String,
    _claim: Claim,
    path: PathBuf,
    /// Absent until it could be made.
    file: Option<File>,
    /// The journal from byte `forgotten` on.
    text: Vec<u8>,
    forgotten: u64,
    /// How many bytes the file has. After a failed write, the next flush goes on from here.
    written: u64,
    is_played: bool,
    /// Whether the file's name has been put on the disk.
    is_name_synced: bool,
}

impl Journal {
    /// Nothing is written until the first flush.
    pub(super) fn new(id: String, claim: Claim, folder: &Path, opening: Opening) -> Self {
        let (path, mut text) = (ids::path(folder, &id), Vec::new());
        files::push_line(&mut text, &Header::new(id.clone(), Timestamp::now(), opening));
        Self {
            id,
            _claim: claim,
            path,
            file: None,
            text,
            forgotten: 0,
            written: 0,
            is_played: false,
            is_name_synced: false,
        }
    }

    /// Goes on with `recording`, which was read from `path`. A torn last line is cut off.
    pub(super) fn reopen(claim: Claim, path: &Path, recording: &Recording) -> io::Result<Self> {
        let file = files::open(path, File::options().read(true).write(true))?;
        if file.metadata()?.len() > recording.length {
            file.set_len(recording.length)?;
        }
        let mut journal = Self {
            id: recording.id.clone(),
            _claim: claim,
            path: path.to_owned(),
            file: Some(file),
            text: Vec::new(),
            forgotten: recording.length,
            written: recording.length,
            is_played: recording.is_played,
            is_name_synced: false,
        };
        if recording.length <= MOST_KEPT_BYTES as u64 {
            journal.recall()?;
        }
        Ok(journal)
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn is_played(&self) -> bool {
        self.is_played
    }

    pub fn record(&mut self, play: Play) {
        self.append(&play.into());
    }

    /// Keeps the game even if nothing has been played.
    pub fn save(&mut self) -> Result<(), StoreError> {
        if !self.is_played {
            self.append(&Entry::Saved);
        }
        self.sync()
    }

    pub(super) fn append(&mut self, entry: &Entry) {
        self.is_played = true;
        entry.write(&mut self.text);
    }

    /// Hands every line to the system, where it outlives this process.
    pub fn flush(&mut self) -> Result<(), StoreError> {
        if self.written == self.length() {
            return Ok(());
        }
        self.write().map(drop).map_err(StoreError::writing(&self.path))
    }

    /// Puts every line on the disk, where it outlives a power cut.
    pub fn sync(&mut self) -> Result<(), StoreError> {
        self.write().and_then(File::sync_data).map_err(StoreError::writing(&self.path))?;
        if !std::mem::replace(&mut self.is_name_synced, true) {
            files::sync_folder(self.folder());
        }
        Ok(())
    }

    /// Makes it the journal of a game with the same plays and `opening`: of another game, if `new` has its ID.
    pub(super) fn restart(
        &mut self,
        opening: Opening,
        new: Option<(String, Claim)>,
    ) -> Result<(), StoreError> {
        self.recall().map_err(StoreError::reading(&self.path))?;
        let first = self.text.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
        let header: Header =
            ron::from_str(&text::decode(first)).expect("the first line was read or written before");
        let (id, mut text) = (new.as_ref().map_or(&self.id, |(id, _)| id), Vec::new());
        files::push_line(&mut text, &header.with(id.clone(), opening));
        text.extend(&self.text[first.len()..]);
        let path = ids::path(
            self.folder(),
            &new.as_ref().map_or_else(|| format!("{id}_{}", ids::fresh()), |(id, _)| id.clone()),
        );
        let old = std::mem::replace(&mut self.path, path);
        (self.text, self.file, self.written) = (text, None, 0);
        if let Some(new) = new {
            (self.id, self._claim) = new;
        }
        self.sync()?;
        _ = fs::remove_file(old);
        Ok(())
    }

    pub(super) fn move_to(&mut self, path: &Path) -> Result<(), StoreError> {
        fs::rename(&self.path, path).map_err(StoreError::writing(path))?;
        path.clone_into(&mut self.path);
        files::sync_folder(self.folder());
        Ok(())
    }

    pub fn delete(self) -> Result<(), StoreError> {
        fs::remove_file(&self.path).map_err(StoreError::writing(&self.path))
    }

    fn length(&self) -> u64 {
        self.forgotten + self.text.len() as u64
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    fn write(&mut self) -> io::Result<&File> {
        let is_intact = |file: &File| {
            file.metadata().is_ok_and(|it| it.len() == self.written)
                && files::is_at(file, &self.path)
        };
        let file = match self.file.take() {
            Some(file) if is_intact(&file) => file,
            old => {
                self.file = old;
                self.recall()?;
                self.create()?
            }
        };
        let (length, mut file) = (self.length(), &*self.file.insert(file));
        file.seek(SeekFrom::Start(self.written))?;
        while self.written < length {
            match file.write(&self.text[(self.written - self.forgotten) as usize..]) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Ok(count) => self.written += count as u64,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        // The system's own stamp is too coarse to tell which of two quick games was played last.
        _ = file.set_modified(SystemTime::now());
        if length > MOST_KEPT_BYTES as u64 {
            self.text.clear();
            self.forgotten = length;
        }
        Ok(file)
    }

    /// Reads back what was left to the file, which is still open even if it has lost its name.
    fn recall(&mut self) -> io::Result<()> {
        if let (Some(file), 1..) = (&mut self.file, self.forgotten) {
            let mut start = vec![0; self.forgotten as usize];
            file.rewind()?;
            file.read_exact(&mut start)?;
            self.text.splice(0..0, start);
            self.forgotten = 0;
        }
        Ok(())
    }

    /// A file that stands in the way is replaced only if it is an earlier copy of this one.
    fn create(&mut self) -> io::Result<File> {
        files::make_folder(self.folder())?;
        let mut options = File::options();
        options.read(true).write(true);
        self.is_name_synced = false;
        loop {
            match options.clone().create_new(true).open(&self.path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                created => return created.inspect(|_| self.written = 0),
            }
            let other = files::open_to_read(&self.path)
                .and_then(|file| files::read_at_most(file, self.text.len() + 1));
            if other.is_ok_and(|other| self.text.starts_with(&other)) {
                files::write_atomically(&self.path, Worth::Precious, |out| {
                    out.write_all(&self.text)
                })?;
                return options.open(&self.path).inspect(|_| self.written = self.length());
            }
            self.path = ids::path(self.folder(), &format!("{}_{}", self.id, ids::fresh()));
        }
    }
}
