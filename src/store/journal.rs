//! Writes the journal of a game that is being played.
//!
//! The game keeps its own plays, and shows them to the journal whenever it is to be written. The
//! journal adds the lines that its file lacks. If the file has been removed, replaced or cut short,
//! the journal writes all of it again.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::files::{self, Durability};
use super::format::{Entry, Header};
use super::journal_file::JournalFile;
use super::locks::Claim;
use super::{JournalContents, StoreError, ids};
use crate::game::{Opening, PlayedGame, Plays, Report, Trace};

/// Its lines are the header, perhaps `Saved`, the plays, and perhaps `End`.
pub struct Journal {
    header: Header,
    /// Whether the game was saved before its first play.
    is_saved_unplayed: bool,
    end: Option<Report>,
    claim: Claim,
    path: PathBuf,
    /// Absent until it could be made.
    file: Option<JournalFile>,
    /// How many lines have been given to `file`.
    lines_in_file: usize,
    was_resumed: bool,
}

impl Journal {
    /// Nothing is written until the first flush.
    pub(super) fn new(id: String, claim: Claim, folder: &Path, opening: &Opening) -> Self {
        Self {
            path: ids::path(folder, &id),
            header: Header::new(id, Timestamp::now(), opening),
            is_saved_unplayed: false,
            end: None,
            claim,
            file: None,
            lines_in_file: 0,
            was_resumed: false,
        }
    }

    /// Goes on with `contents`, which were read from `path`. A torn last line is cut off.
    ///
    /// If the file cannot be written, each flush tries to write the whole journal, and says why it cannot.
    pub(super) fn reopen(claim: Claim, path: &Path, contents: &JournalContents) -> Self {
        let mut journal = Self {
            header: contents.header.clone(),
            is_saved_unplayed: contents.is_saved_unplayed,
            end: contents.end.clone(),
            claim,
            path: path.to_owned(),
            file: JournalFile::open(path, contents.length).ok(),
            lines_in_file: 0,
            was_resumed: true,
        };
        journal.lines_in_file = journal.count_lines(contents.played.plays());
        journal
    }

    pub fn id(&self) -> &str {
        &self.header.id
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the game had been saved, so that another computer may have a copy of it.
    pub(super) fn was_resumed(&self) -> bool {
        self.was_resumed
    }

    /// Whether the game was neither played nor saved, so that there is nothing to keep.
    pub fn is_blank(&self, plays: Plays) -> bool {
        self.count_lines(plays) == 1
    }

    pub(super) fn end(&self) -> Option<&Report> {
        self.end.as_ref()
    }

    /// Adds the last line. It is written with the next flush.
    pub(super) fn set_end(&mut self, report: Report) {
        self.end = Some(report);
    }

    /// Keeps the game even if nothing has been played.
    pub fn save(&mut self, plays: Plays) -> Result<(), StoreError> {
        if plays.count() == 0 {
            self.is_saved_unplayed = true;
        }
        self.sync(plays)
    }

    /// Hands every line to the system, where it outlives this process.
    pub fn flush(&mut self, plays: Plays) -> Result<(), StoreError> {
        let has_written_all = self.file.as_ref().is_some_and(|file| !file.is_behind());
        if has_written_all && self.lines_in_file == self.count_lines(plays) {
            return Ok(());
        }
        match self.write(plays) {
            Ok(_) => Ok(()),
            Err(error) => Err(StoreError::writing(&self.path)(error)),
        }
    }

    /// Puts every line on the disk, where it outlives a power cut.
    pub fn sync(&mut self, plays: Plays) -> Result<(), StoreError> {
        let folder = self.folder().to_owned();
        let synced = self.write(plays).and_then(|file| file.sync(&folder));
        synced.map_err(StoreError::writing(&self.path))
    }

    /// Writes the journal again, in a new file, with the opening that `played` has now.
    pub(super) fn rewrite(&mut self, played: &PlayedGame) -> Result<(), StoreError> {
        let path = self.spare_path();
        self.rewrite_as(self.id().to_owned(), path, played)
    }

    /// The same, but the game also gets another ID.
    pub(super) fn fork(
        &mut self,
        id: String,
        claim: Claim,
        played: &PlayedGame,
    ) -> Result<(), StoreError> {
        let path = ids::path(self.folder(), &id);
        self.claim = claim;
        self.rewrite_as(id, path, played)
    }

    fn rewrite_as(
        &mut self,
        id: String,
        path: PathBuf,
        played: &PlayedGame,
    ) -> Result<(), StoreError> {
        self.header = Header::new(id, self.header.started_at, &played.opening());
        self.file = None;
        let old_path = std::mem::replace(&mut self.path, path);
        self.sync(played.plays())?;
        _ = fs::remove_file(old_path);
        Ok(())
    }

    pub(super) fn move_to(&mut self, path: &Path) -> Result<(), StoreError> {
        files::rename(&self.path, path).map_err(StoreError::writing(path))?;
        self.path = path.to_owned();
        files::sync_folder(self.folder());
        Ok(())
    }

    pub fn delete(self) -> Result<(), StoreError> {
        fs::remove_file(&self.path).map_err(StoreError::writing(&self.path))
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    fn spare_path(&self) -> PathBuf {
        ids::spare_path(self.folder(), self.id())
    }

    fn lines_before_plays(&self) -> usize {
        if self.is_saved_unplayed { 2 } else { 1 }
    }

    fn count_lines(&self, plays: Plays) -> usize {
        self.lines_before_plays() + plays.count() + usize::from(self.end.is_some())
    }

    /// The text of the journal from line `first` on, counting from 0.
    fn text_from(&self, first: usize, plays: Plays) -> String {
        let mut text = String::new();
        for line in first..self.count_lines(plays) {
            if line == 0 {
                files::push_line(&mut text, &self.header);
            } else if line < self.lines_before_plays() {
                files::push_line(&mut text, &Entry::Saved);
            } else if let Some(entry) = Entry::of_play(plays, line - self.lines_before_plays()) {
                files::push_line(&mut text, &entry);
            } else if let Some(report) = &self.end {
                files::push_line(&mut text, &Entry::End(Box::new(report.into())));
            }
        }
        text
    }

    /// Brings the file up to date, and returns it.
    fn write(&mut self, plays: Plays) -> io::Result<&mut JournalFile> {
        let file = match self.file.take() {
            Some(file) if file.is_intact(&self.path) => file,
            _ => self.create_file(plays)?,
        };
        let text = self.text_from(self.lines_in_file, plays);
        self.lines_in_file = self.count_lines(plays);
        let file = self.file.insert(file);
        file.append(&text)?;
        Ok(file)
    }

    /// A file that stands in the way is replaced only if it is an earlier copy of this journal.
    /// Any other file is left alone, and the journal takes another name.
    fn create_file(&mut self, plays: Plays) -> io::Result<JournalFile> {
        files::make_folder(self.folder())?;
        self.lines_in_file = 0;
        loop {
            match JournalFile::create(&self.path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                created => return created,
            }
            let text = self.text_from(0, plays);
            let other = files::read_start(&self.path, text.len() + 1);
            if other.is_ok_and(|other| text.as_bytes().starts_with(&other)) {
                files::write_atomically(&self.path, Durability::Synced, text.as_bytes())?;
                self.lines_in_file = self.count_lines(plays);
                return JournalFile::open(&self.path, text.len() as u64);
            }
            self.path = self.spare_path();
        }
    }
}

/// All the text of the journal of a game that is over. `report` gives it its ID and its time.
pub(super) fn whole_text(played: &PlayedGame, traces: &[Trace], report: &Report) -> String {
    let id = report.id.clone().unwrap_or_default();
    let mut text = String::new();
    files::push_line(
        &mut text,
        &Header::new(id, report.finished_at, &played.opening()),
    );
    for entry in (0..).map_while(|index| Entry::of_play(played.plays(), index)) {
        files::push_line(&mut text, &entry);
    }
    for entry in traces.iter().flat_map(Entry::of_trace) {
        files::push_line(&mut text, &entry);
    }
    files::push_line(&mut text, &Entry::End(Box::new(report.into())));
    text
}
