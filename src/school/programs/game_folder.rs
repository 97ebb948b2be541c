//! The new folder in which one game's process runs, with a copy of its student's files.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use super::installed::Installed;
use super::limits::{FILE_MEGABYTES, FOLDER_ENTRIES, FOLDER_MEGABYTES};
use super::process::Process;
use super::{Place, TemporaryFolder};
use crate::text;

/// A watched program looks for a file of this name in its `TMPDIR`. See `helpers/sitecustomize.py`.
const QUESTION: &str = ".laberinto-where";
/// It then writes this one, with a line `NUMBER FILE` for each call that it is in, the innermost first.
const ANSWER: &str = ".laberinto-here";
const TIME_TO_ANSWER: Duration = Duration::from_millis(500);

pub struct GameFolder {
    folder: TemporaryFolder,
    installed: Arc<Installed>,
    is_watched: bool,
}

impl GameFolder {
    pub fn start(installed: &Arc<Installed>, is_watched: bool) -> io::Result<(Process, Self)> {
        let folder = Self {
            folder: TemporaryFolder::inside(installed.workshop().folder(), "game-")?,
            installed: installed.clone(),
            is_watched: is_watched && installed.can_be_watched(),
        };
        let process = installed.start_in(folder.path(), folder.is_watched)?;
        Ok((process, folder))
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Whether one file has reached its limit, or all of them together have.
    pub fn is_too_full(&self) -> bool {
        let mut folders = vec![self.path().to_owned()];
        let mut entries = 0;
        let mut bytes = 0;
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                let Ok(metadata) = entry.metadata() else {
                    continue;
                };
                if metadata.is_dir() {
                    folders.push(entry.path());
                }
                entries += 1;
                bytes += metadata.len();
                if entries > FOLDER_ENTRIES
                    || metadata.len() >= FILE_MEGABYTES << 20
                    || bytes > FOLDER_MEGABYTES << 20
                {
                    return true;
                }
            }
        }
        false
    }

    /// The line of its own code at which a watched program is now.
    pub fn ask_for_place(&self) -> Option<Place> {
        if !self.is_watched {
            return None;
        }
        // The program may have put a link here, so nothing is written or read through one.
        fs::create_dir(self.path().join(QUESTION)).ok()?;
        let answer = self.path().join(ANSWER);
        let deadline = Instant::now() + TIME_TO_ANSWER;
        while !answer.exists()
            && Instant::now() < deadline
            && !self.installed.workshop().is_asked_to_stop()
        {
            thread::sleep(Duration::from_millis(5));
        }
        answer
            .symlink_metadata()
            .ok()
            .filter(|file| file.is_file())?;
        text::decode(&fs::read(answer).ok()?)
            .lines()
            .find_map(|call| {
                let (line, file) = call.split_once(' ')?;
                let file = Path::new(file);
                self.installed.place(
                    file.strip_prefix(self.path()).unwrap_or(file),
                    line.parse().ok()?,
                )
            })
    }
}
