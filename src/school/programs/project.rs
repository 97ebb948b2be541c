//! The files that make up one program.

use std::path::{Path, PathBuf};

use super::code::Vocabulary;
use super::files::{self, Files, Limit};
use super::java_outline::Outline;
use super::{Language, Unfit};

/// Each game gets a copy of the project, so it must be small.
const LIMIT: Limit = Limit {
    files: 1000,
    megabytes: 50,
};
/// A larger file, such as a video of the game, is left out unless the code names it.
const LARGE_FILE_BYTES: u64 = 256 << 10;

pub struct Project {
    pub files: Files,
    /// One of the keys of `files`.
    pub main: PathBuf,
    pub language: Language,
}

impl Project {
    /// The program that `main` starts, among files that all belong to one student.
    pub fn among(mut files: Files, main: PathBuf) -> Result<Self, Unfit> {
        let language = Language::of(&files[&main]).expect("a main file has a language");

        let mut vocabulary = Vocabulary::default();
        for file in files.values().filter(|file| Language::is_source(file)) {
            vocabulary.add(&files::read_code(file));
        }
        files.retain(|inside, file| {
            let is_code = *inside == main || Language::by_extension(inside).is_some();
            is_code || files::size_of(file) <= LARGE_FILE_BYTES || vocabulary.names(inside)
        });
        Self::checked(files, main, language)
    }

    /// The program whose main file is `main`. Its folder may hold anything else, such as the user's
    /// documents. So a file belongs to the program only if the code names it, and it is none of `entrants`.
    pub fn around(main: &Path, language: Language, entrants: &[PathBuf]) -> Result<Self, Unfit> {
        let top = top_folder(main, language);
        let inside = |file: &Path| file.strip_prefix(top).unwrap_or(file).to_owned();
        let mut files = Files::from([(inside(main), main.to_owned())]);
        let mut vocabulary = Vocabulary::default();
        vocabulary.add(&files::read_code(main));
        // Code names another source file without its extension, and never names these folders.
        vocabulary.add("py js mjs cjs __init__ index src main java resources include");
        vocabulary.add(&inside(files::folder_of(main)).to_string_lossy());

        let mut left = files::entries(top)?;
        loop {
            let is_wanted =
                |path: &PathBuf| vocabulary.names(path) || is_compiled_with(main, language, path);
            let (wanted, others): (Vec<PathBuf>, _) = left.into_iter().partition(is_wanted);
            left = others;
            if wanted.is_empty() {
                return Self::checked(files, inside(main), language);
            }
            for path in wanted {
                if path.is_dir() && !path.is_symlink() {
                    left.extend(files::entries(&path).unwrap_or_default());
                } else if path.is_file() && !entrants.contains(&path) && !is_native_program(&path) {
                    if Language::is_source(&path) {
                        vocabulary.add(&files::read_code(&path));
                    }
                    files.insert(inside(&path), path);
                }
            }
            LIMIT.check(files.len(), 0)?;
        }
    }

    fn checked(files: Files, main: PathBuf, language: Language) -> Result<Self, Unfit> {
        LIMIT.check(
            files.len(),
            files.values().map(|file| files::size_of(file)).sum(),
        )?;
        Ok(Self {
            files,
            main,
            language,
        })
    }

    /// The files that a game needs a copy of. A compiled program does not need its sources.
    pub fn files_for_a_game(&self) -> Files {
        let is_script = matches!(self.language, Language::Python | Language::JavaScript);
        let mut files = self.files.clone();
        files.retain(|file, _| is_script || (*file != self.main && !Language::is_source(file)));
        files
    }

    /// Where the program starts: the nearest folder to its main file that has data in it or below it.
    pub fn start_folder(&self) -> &Path {
        let is_data = |file: &&PathBuf| {
            let is_resource = file.iter().any(|part| part == "resources");
            **file != self.main && !Language::is_source(file) && !is_resource
        };
        let has_data = |folder: &&Path| {
            let mut data = self.files.keys().filter(is_data);
            data.any(|file| file.starts_with(folder))
        };
        let mut folders = self.main.ancestors().skip(1);
        folders.find(has_data).unwrap_or(Path::new(""))
    }
}

/// The top of a project: the folder of its main file, or the folder that holds its packages or its `src`.
fn top_folder(main: &Path, language: Language) -> &Path {
    let mut folder = files::folder_of(main);
    let mut layouts = vec![PathBuf::from("src/main/java"), PathBuf::from("src")];
    if language == Language::Java {
        layouts.insert(0, Outline::of(&files::read_code(main)).package_folder());
    }
    for layout in layouts {
        if folder.ends_with(&layout) {
            folder = folder
                .ancestors()
                .nth(layout.iter().count())
                .unwrap_or(folder);
        }
    }
    folder
}

/// Java and C use the other sources in their folder without naming the files.
fn is_compiled_with(main: &Path, language: Language, path: &Path) -> bool {
    let is_same_family = matches!(
        (language, Language::by_extension(path)),
        (Language::Java, Some(Language::Java))
            | (
                Language::C | Language::Cpp,
                Some(Language::C | Language::Cpp)
            )
    );
    is_same_family && path.parent() == main.parent()
}

/// This game's own program is often beside a student's file, whose comments name it.
fn is_native_program(file: &Path) -> bool {
    Language::of(file) == Some(Language::Other) && files::size_of(file) > LARGE_FILE_BYTES
}
