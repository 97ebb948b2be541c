//! `--keep`: a folder for each student, with their games and their result. The games never enter the history.

use std::fs::{self, File};
use std::io::{self, BufReader, Seek, Write};
use std::path::{Path, PathBuf};

use crate::game::FinishedGame;
use crate::store::{self, StoreError};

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
            let entries = fs::read_dir(&own_folder).map_err(StoreError::writing(&own_folder))?;
            earlier_files.extend(entries.flatten().map(|entry| entry.file_name()));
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
        self.add_file(&journal, &store::journal_text(game));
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
