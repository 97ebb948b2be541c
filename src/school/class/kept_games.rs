//! `--keep`: a folder for each student, with their games and their result. The games never enter the history.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Seek, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::game::FinishedGame;
use crate::school::programs::Program;
use crate::store::{self, StoreError};

/// The games for `--keep`. A journal gives the seed away, so none is written while games are being played.
/// Until then they wait in a file that has no name.
pub struct KeptGames {
    folder: PathBuf,
    /// The start of each file's name: the seed, and a number if an earlier contest had that seed too.
    prefix: String,
    /// A list of JSON values. Each is a `Waiting`.
    waiting: File,
    first_error: Option<io::Error>,
}

#[derive(Serialize, Deserialize)]
struct Waiting {
    student: String,
    /// The main file of the program that played. It is absent from the student's text.
    program: Option<String>,
    name: String,
    text: String,
}

/// Whether `path` has a name that `--keep` gives.
pub fn is_kept_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let ends = [
        "-won.ron",
        "-lost.ron",
        ".stderr.txt",
        "-resultado.txt",
        "-result.txt",
    ];
    ends.iter().any(|end| name.ends_with(end))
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
        program: &Program,
        deal: usize,
        game: &FinishedGame,
        is_won: bool,
        errors: &str,
    ) -> PathBuf {
        let result = if is_won { "won" } else { "lost" };
        let stem = format!("{}{deal:03}-{result}", self.prefix);
        let journal = format!("{stem}.ron");
        let path = self.folder.join(&program.name).join(&journal);
        for (name, text) in [
            (format!("{stem}.stderr.txt"), errors.to_owned()),
            (journal, store::journal_text(game)),
        ] {
            self.add_file(&Waiting {
                student: program.name.clone(),
                program: Some(program.file.to_string_lossy().into_owned()),
                name,
                text,
            });
        }
        path
    }

    /// A text for the student, under the name `title`.
    pub fn add_text(&mut self, student: &str, title: &str, text: String) {
        self.add_file(&Waiting {
            student: student.to_owned(),
            program: None,
            name: format!("{}{title}.txt", self.prefix),
            text,
        });
    }

    fn add_file(&mut self, file: &Waiting) {
        if self.first_error.is_none() {
            let record = serde_json::to_vec(file).expect("texts serialise");
            self.first_error = self.waiting.write_all(&record).err();
        }
    }

    /// Writes the files, and never replaces one. Of each student's games, it takes those of the program
    /// that `counted` gives for their name.
    pub fn finish(mut self, counted: &HashMap<&str, &Path>) -> Result<(), StoreError> {
        self.waiting
            .rewind()
            .map_err(StoreError::writing(&self.folder))?;
        let records = serde_json::Deserializer::from_reader(BufReader::new(self.waiting));
        // After a failed write, the last record may be cut short.
        for file in records.into_iter::<Waiting>().map_while(Result::ok) {
            let program = file.program.as_deref().map(Path::new);
            if program.is_some() && program != counted.get(file.student.as_str()).copied() {
                continue;
            }
            let path = self.folder.join(file.student).join(file.name);
            File::create_new(&path)
                .and_then(|mut new| new.write_all(file.text.as_bytes()))
                .map_err(StoreError::writing(&path))?;
        }
        match self.first_error {
            Some(error) => Err(StoreError::writing(&self.folder)(error)),
            None => Ok(()),
        }
    }
}
