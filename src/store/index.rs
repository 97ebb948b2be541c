//! `history.ron`: a line for each finished game, so that the journals need not all be opened.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use super::StoreError;
use super::files::{self, Durability};
use super::format::{self, HistoryLine};
use crate::stats::StoredGame;
use crate::versioned::{self, Unread};

/// It remembers how far it has read, so that no line is read twice.
pub struct Index {
    path: PathBuf,
    bytes_read: u64,
    /// If this line is no longer where it was, the file has been replaced.
    last_line: Vec<u8>,
    /// Whether the file lacks a game, or has a line that is damaged, repeated, out of order or old.
    pub is_stale: bool,
    /// Why the file must stay as it is, if it must.
    pub untouchable: Option<StoreError>,
}

impl Index {
    pub fn unread(path: PathBuf) -> Self {
        Self {
            path,
            bytes_read: 0,
            last_line: Vec::new(),
            is_stale: false,
            untouchable: None,
        }
    }

    /// Whether the lines that have been read are no longer the start of the file.
    pub fn was_replaced(&self) -> bool {
        let line_in_its_place = || {
            let mut file = files::open_to_read(&self.path)?;
            file.seek(SeekFrom::Start(
                self.bytes_read - self.last_line.len() as u64,
            ))?;
            files::read_at_most(file, self.last_line.len())
        };
        line_in_its_place().unwrap_or_default() != self.last_line
    }

    /// Calls `visit` with each line that has been added since the last call.
    pub fn read_new(&mut self, visit: impl FnMut(HistoryLine)) {
        if let Err(error) = self
            .read_lines(visit)
            .map_err(StoreError::reading(&self.path))
            && !error.is_absence()
        {
            self.untouchable = Some(error);
        }
    }

    fn read_lines(&mut self, mut visit: impl FnMut(HistoryLine)) -> io::Result<()> {
        let mut reader = BufReader::new(files::open_to_read(&self.path)?);
        reader.seek(SeekFrom::Start(self.bytes_read))?;
        let mut bytes = Vec::new();
        while files::read_line(&mut reader, &mut bytes)? {
            let text = str::from_utf8(&bytes).unwrap_or_default();
            match versioned::parse(text, format::VERSION, |line: &HistoryLine| line.version) {
                Ok(line) => visit(line),
                Err(Unread::Newer(version)) => {
                    let path = self.path.clone();
                    self.untouchable = Some(StoreError::Newer { path, version });
                }
                Err(Unread::Malformed(_)) => self.is_stale = true,
            }
            self.bytes_read += bytes.len() as u64;
            self.last_line.clone_from(&bytes);
        }
        Ok(())
    }

    /// The caller holds the lock.
    pub fn append(&self, game: &StoredGame) -> Result<(), StoreError> {
        let append = || {
            let mut file = files::open_or_create(&self.path)?;
            // A line that a crash cut short must not swallow this one.
            let separator = if has_torn_end(&mut file)? { "\n" } else { "" };
            file.write_all(format!("{separator}{}", line_of(game)).as_bytes())
        };
        append().map_err(StoreError::writing(&self.path))
    }

    /// The caller holds the lock.
    pub fn rewrite<'a>(&mut self, games: impl Iterator<Item = &'a StoredGame>) -> io::Result<()> {
        let text: String = games.map(line_of).collect();
        files::write_atomically(&self.path, Durability::Synced, text.as_bytes())?;
        self.bytes_read = text.len() as u64;
        self.last_line = text
            .split_inclusive('\n')
            .next_back()
            .unwrap_or_default()
            .into();
        self.is_stale = false;
        Ok(())
    }
}

fn line_of(game: &StoredGame) -> String {
    let mut line = String::new();
    files::push_line(&mut line, &HistoryLine::from(game));
    line
}

/// It leaves the file at its end.
fn has_torn_end(file: &mut File) -> io::Result<bool> {
    let mut last_byte = *b"\n";
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last_byte)?;
    }
    Ok(last_byte != *b"\n")
}
