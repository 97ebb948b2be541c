//! The journals of a contest. They are for watching, and never enter the history.

use std::fs::{self, File};
use std::io::{self, BufReader, Seek, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::files::{self, Durability};
use super::{Store, StoreError, ids, journal};
use crate::game::{FinishedGame, PlayedGame, Report, Trace};

/// The games for `--keep`. A journal gives the seed away, so none is written while games are being played.
/// Until then they wait in a file that has no name.
pub struct KeptGames {
    folder: PathBuf,
    /// The start of each file's name: the seed, and a number if an earlier contest had that seed too.
    prefix: String,
    /// A list of JSON values. Each is the path of a file inside `folder`, and its text.
    waiting: File,
    first_error: Option<io::Error>,
}

impl KeptGames {
    /// Makes a folder for each of `students`, so that a mistake shows before the first game.
    pub fn begin(folder: &Path, students: &[&str], seed: u64) -> Result<Self, StoreError> {
        let mut earlier_files = Vec::new();
        for student in students {
            let own_folder = folder.join(student);
            fs::create_dir_all(&own_folder)
                .and_then(|()| tempfile::tempfile_in(&own_folder))
                .map_err(StoreError::writing(&own_folder))?;
            earlier_files.extend(files::all_names_in(&own_folder));
        }
        let is_taken = |prefix: &str| {
            earlier_files
                .iter()
                .any(|name| name.to_string_lossy().starts_with(prefix))
        };
        let mut prefix = format!("{seed}-");
        let mut number = 1;
        while is_taken(&prefix) {
            number += 1;
            prefix = format!("{seed}_{number}-");
        }
        Ok(Self {
            folder: folder.to_owned(),
            prefix,
            waiting: tempfile::tempfile_in(folder).map_err(StoreError::writing(folder))?,
            first_error: None,
        })
    }

    /// Returns the file that the journal will have. The program's standard error will stand beside it.
    pub fn add(
        &mut self,
        student: &str,
        deal: usize,
        game: &FinishedGame,
        is_won: bool,
        errors: &str,
    ) -> PathBuf {
        let result = if is_won { "won" } else { "lost" };
        let name = format!("{student}/{}{deal:03}-{result}", self.prefix);
        let journal = format!("{name}.ron");
        self.add_file(&format!("{name}.stderr.txt"), errors);
        self.add_file(
            &journal,
            &journal::whole_text(&game.played, &game.traces, &game.report),
        );
        Path::new(&journal)
            .iter()
            .fold(self.folder.clone(), |path, part| path.join(part))
    }

    /// A text for the student, under the name `title`.
    pub fn add_text(&mut self, student: &str, title: &str, text: &str) {
        self.add_file(&format!("{student}/{}{title}.txt", self.prefix), text);
    }

    fn add_file(&mut self, name: &str, text: &str) {
        if self.first_error.is_none() {
            let record = serde_json::to_vec(&(name, text)).expect("texts serialise");
            self.first_error = self.waiting.write_all(&record).err();
        }
    }

    /// Writes the files. It never replaces one.
    pub fn finish(mut self) -> Result<(), StoreError> {
        self.waiting
            .rewind()
            .map_err(StoreError::writing(&self.folder))?;
        let records = serde_json::Deserializer::from_reader(BufReader::new(self.waiting));
        // After a failed write, the last record may be cut short.
        for (name, text) in records
            .into_iter::<(String, String)>()
            .map_while(Result::ok)
        {
            let path = self.folder.join(name);
            File::create_new(&path)
                .and_then(|mut file| file.write_all(text.as_bytes()))
                .map_err(StoreError::writing(&path))?;
        }
        match self.first_error {
            Some(error) => Err(StoreError::writing(&self.folder)(error)),
            None => Ok(()),
        }
    }
}

impl Store {
    /// Keeps a game to watch, in place of the last contest's. `number` counts from 1.
    /// Gives nothing if nothing is recorded.
    pub fn keep_contest_loss(
        &self,
        game: &FinishedGame,
        number: usize,
    ) -> Result<Option<PathBuf>, StoreError> {
        if !self.is_recording {
            return Ok(None);
        }
        let name = if number == 1 {
            "lost.ron".to_owned()
        } else {
            format!("lost-{number}.ron")
        };
        let path = self.root.join("arena").join(name);
        let text = journal::whole_text(&game.played, &game.traces, &game.report);
        files::write_atomically(&path, Durability::Unsynced, text.as_bytes())
            .map_err(StoreError::writing(&path))?;
        Ok(Some(path))
    }
}

/// A contest's game, ready to be watched or kept. It is marked as practice, so it counts for nothing
/// if someone copies it among their own.
pub fn contest_game(played: &PlayedGame, traces: Vec<Trace>) -> FinishedGame {
    let played = played.as_practice();
    let report = Report {
        id: Some(ids::fresh()),
        finished_at: Timestamp::now(),
        score: played.score().expect("the game is over"),
    };
    FinishedGame {
        played,
        report,
        traces,
    }
}
