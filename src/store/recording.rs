//! Reads a journal, and checks every line against the rules: it may be someone else's.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use jiff::Timestamp;

use super::{Trouble, files};
use crate::playback::Playback;
use crate::record::{self, Entry, Header, Impossible, Report, possible};
use crate::text;
use crate::versioned::{self, Unread};

/// What a journal holds, apart from the plays themselves.
#[derive(Debug)]
pub struct Recording {
    pub header: Header,
    /// The game as the last line left it.
    pub playback: Playback,
    pub modified: Timestamp,
    /// Whether there is any line after the first.
    pub is_played: bool,
    /// The report on the last line.
    pub(super) end: Option<Report>,
    /// The bytes of its whole lines.
    pub(super) length: u64,
}

impl Recording {
    /// Reads a journal of any game, finished or not, handing each play to `visit`.
    pub fn open(path: &Path, visit: impl FnMut(Entry)) -> Result<Self, Trouble> {
        let file = File::open(path).map_err(Trouble::reading(path))?;
        Self::read(file, path, visit)?.ok_or(Trouble::Damaged { path: path.to_owned(), line: 1 })
    }

    /// Gives nothing if not even the first line is whole.
    pub(super) fn read(
        source: impl Read,
        path: &Path,
        mut visit: impl FnMut(Entry),
    ) -> Result<Option<Self>, Trouble> {
        let damaged = |line: usize| Trouble::Damaged { path: path.to_owned(), line };
        let (mut reader, mut line) = (BufReader::new(source), Vec::new());
        let mut next = |line: &mut Vec<u8>| {
            files::read_line(&mut reader, line).map_err(Trouble::reading(path))
        };
        if !next(&mut line)? {
            return Ok(None);
        }
        let header = versioned::parse(&text::decode(&line), record::VERSION, |header: &Header| {
            header.version
        })
        .map_err(|unread| match unread {
            Unread::Newer(version) => Trouble::Newer { path: path.to_owned(), version },
            Unread::Malformed(_) => damaged(1),
        })?;
        let playback = Playback::new(&header.opening).map_err(|Impossible| damaged(1))?;
        let (modified, length) = (files::modified(path), line.len() as u64);
        let mut recording =
            Self { header, playback, modified, is_played: false, end: None, length };
        let mut number = 1;
        while next(&mut line)? {
            number += 1;
            recording.length += line.len() as u64;
            if !line.trim_ascii().is_empty() {
                let entry = ron::de::from_bytes(&line).map_err(|_| damaged(number))?;
                recording.take(entry, &mut visit).map_err(|Impossible| damaged(number))?;
            }
        }
        Ok(Some(recording))
    }

    fn take(&mut self, entry: Entry, visit: impl FnOnce(Entry)) -> Result<(), Impossible> {
        possible(self.end.is_none())?;
        self.is_played = true;
        match entry {
            Entry::Saved => {}
            Entry::End(report) => {
                self.playback.confirm(&report.score)?;
                possible(report.version == self.header.version)?;
                self.end = Some(*report);
            }
            play => {
                self.playback.play(&play)?;
                visit(play);
            }
        }
        Ok(())
    }

    /// The report of a game that is over, even if the journal was cut off just before it.
    pub fn report(&self) -> Option<Report> {
        let rebuilt = || {
            Some(Report::new(Some(self.header.id.clone()), self.modified, self.playback.score()?))
        };
        self.end.clone().or_else(rebuilt)
    }
}
