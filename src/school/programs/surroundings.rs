//! The project of a file that the user names by itself.
//!
//! Its folder may hold anything else, such as the user's documents. So a file belongs to the program only
//! if the code names it.

use std::path::{Path, PathBuf};

use super::code::Vocabulary;
use super::files::{self, Files};
use super::java_outline::Outline;
use super::language::without_txt;
use super::project::{LARGE_FILE_BYTES, LIMIT, Project};
use super::{Language, Unfit};

/// None of `entrants` is taken into the project of `main`.
pub fn project_around(main: &Path, entrants: &[PathBuf]) -> Result<Project, Unfit> {
    let language = Language::of_main(main);
    let top = top_folder(main, language);
    let inside = |file: &Path| {
        let path = file.strip_prefix(top).unwrap_or(file);
        PathBuf::from(files::composed(&path.to_string_lossy()))
    };
    let mut files = Files::from([(inside(main), main.to_owned())]);
    let mut vocabulary = Vocabulary::default();
    vocabulary.add(&files::read_code(main));
    // Code names another source file without its extension, and never names these folders.
    vocabulary.add("py js mjs cjs __init__ index src main java resources include");
    vocabulary.add(&inside(files::folder_of(main)).to_string_lossy());

    let mut left = files::entries(top)?;
    loop {
        let is_wanted = |path: &PathBuf| {
            let name = if Language::is_source(path) {
                &without_txt(path)
            } else {
                path
            };
            vocabulary.names(name) || is_compiled_with(main, language, path)
        };
        let (wanted, others): (Vec<PathBuf>, _) = left.into_iter().partition(is_wanted);
        left = others;
        if wanted.is_empty() {
            return Project::new(files, vec![inside(main)]);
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
    Language::of(file, file) == Some(Language::Other) && files::size_of(file) > LARGE_FILE_BYTES
}
