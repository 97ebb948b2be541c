//! One student's files, and the programs among them.

use std::collections::{BTreeSet, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use super::code::{self, Vocabulary};
use super::files::{self, Files, Limit};
use super::language::without_txt;
use super::{Language, Unfit, can_start};

/// Each game gets a copy of the project, so it must be small.
pub(super) const LIMIT: Limit = Limit {
    files: 1000,
    megabytes: 50,
};
/// A larger file, such as a video of the game, is left out unless the code names it.
pub const LARGE_FILE_BYTES: u64 = 256 << 10;

pub struct Project {
    pub files: Files,
    /// The keys of `files` that each start a program.
    pub mains: Vec<PathBuf>,
}

impl Project {
    pub fn new(mut files: Files, mains: Vec<PathBuf>) -> Result<Self, Unfit> {
        let mut vocabulary = Vocabulary::default();
        for (inside, file) in files.clone() {
            if Language::is_source(&inside) {
                vocabulary.add(&files::read_code(&file));
                add_second_name(&mut files, without_txt(&inside), &file);
            }
        }
        files.retain(|inside, file| {
            let is_code = mains.contains(inside) || Language::by_extension(inside).is_some();
            let is_needed =
                is_code || files::size_of(file) <= LARGE_FILE_BYTES || vocabulary.names(inside);
            is_needed && !files::is_compiled(inside)
        });
        let bytes = files.values().map(|file| files::size_of(file)).sum();
        LIMIT.check(files.len(), bytes)?;
        Ok(Self { files, mains })
    }

    pub(super) fn copy_to(&self, folder: &Path) -> io::Result<Self> {
        Ok(Self {
            files: files::copy(&self.files, folder)?,
            mains: self.mains.clone(),
        })
    }

    /// The files that a game needs a copy of. It needs no other program, and a compiled one needs no sources.
    pub(super) fn files_for_a_game(&self, main: &Path) -> Files {
        let is_script = Language::of_main(main).is_script();
        let mut files = self.files.clone();
        files.retain(|file, _| (is_script && Language::is_source(file)) || self.is_data(file));
        files
    }

    fn is_data(&self, file: &PathBuf) -> bool {
        !Language::is_source(file) && !self.mains.contains(file)
    }

    /// Where a program starts: the nearest folder to its main file that has data in it or below it.
    pub(super) fn start_folder<'a>(&self, main: &'a Path) -> &'a Path {
        let is_resource = |file: &Path| file.iter().any(|part| part == "resources");
        let has_data = |folder: &&Path| {
            let mut data = self
                .files
                .keys()
                .filter(|file| self.is_data(file) && !is_resource(file));
            data.any(|file| file.starts_with(folder))
        };
        main.ancestors()
            .skip(1)
            .find(has_data)
            .unwrap_or(Path::new(""))
    }

    /// The shapes of the sources that make up the program of `main`. Two students' main files may well
    /// be alike, if each only calls a helper.
    pub(super) fn shapes(&self, main: &Path) -> BTreeSet<u64> {
        let language = Language::of_main(main);
        let mut unused: Vec<(&PathBuf, &PathBuf)> = self.files.iter().collect();
        unused.retain(|(inside, _)| Language::is_source(inside));
        let mut imported: HashSet<String> = HashSet::new();
        let mut shapes = BTreeSet::new();
        loop {
            let is_used = |&(inside, file): &(&PathBuf, &PathBuf)| {
                let is_helper = if language.is_script() {
                    imported.contains(&files::stem_of(inside))
                } else {
                    !can_start(inside, file)
                };
                inside == main || is_helper
            };
            let Some(index) = unused.iter().position(is_used) else {
                return shapes;
            };
            let code = files::read_code(unused.swap_remove(index).1);
            imported.extend(code::imports(&code).map(str::to_owned));
            shapes.insert(code::shape(&code, language));
        }
    }
}

/// Code can load a file by its second name too. A compiler is given its files, and would get this one twice.
pub fn add_second_name(files: &mut Files, name: PathBuf, file: &Path) {
    let is_compiled = matches!(
        Language::by_extension(&name),
        Some(Language::C | Language::Cpp | Language::Java)
    );
    if !is_compiled {
        files.entry(name).or_insert(file.to_owned());
    }
}
