//! From the files and folders that a user names to a list of programs, each with a name of its own.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};

use super::{Language, ProgramError};
use crate::store;

pub struct Source {
    pub name: String,
    /// As the user wrote it.
    pub path: PathBuf,
    pub language: Language,
}

#[derive(Default)]
pub struct Found {
    pub sources: Vec<Source>,
    /// The files in a folder that are no programs.
    pub skipped: Vec<PathBuf>,
}

impl Source {
    pub fn of_file(path: &Path) -> Result<Self, ProgramError> {
        let path = path.to_owned();
        match path.metadata() {
            Ok(metadata) if metadata.is_dir() => Err(ProgramError::NotOneFile { path }),
            Ok(metadata) => match Language::of(&path) {
                Some(language) if metadata.is_file() => Ok(Self {
                    name: file_name(&path),
                    path,
                    language,
                }),
                _ => Err(ProgramError::UnknownKind { path }),
            },
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Err(ProgramError::Missing { path })
            }
            Err(error) => Err(ProgramError::Unreadable {
                path,
                cause: error.kind(),
            }),
        }
    }
}

pub fn find(paths: &[PathBuf]) -> Result<Found, ProgramError> {
    let mut found = Found::default();
    for path in paths {
        if path.is_dir() {
            add_folder(&mut found, path)?;
        } else {
            found.sources.push(Source::of_file(path)?);
        }
    }
    tell_names_apart(&mut found.sources);
    Ok(found)
}

fn add_folder(found: &mut Found, folder: &Path) -> Result<(), ProgramError> {
    let sources_before = found.sources.len();
    for file in store::users_files_in(folder) {
        match Source::of_file(&file) {
            Ok(source) => found.sources.push(source),
            Err(_) => found.skipped.push(file),
        }
    }
    if found.sources.len() == sources_before {
        return Err(ProgramError::NoneInFolder {
            path: folder.to_owned(),
        });
    }
    Ok(())
}

/// Two files of one name are told apart by their folders, and if need be by a number. Case makes no
/// difference, because `--keep` makes a folder of each name.
fn tell_names_apart(sources: &mut [Source]) {
    let names: Vec<String> = sources
        .iter()
        .map(|source| source.name.to_lowercase())
        .collect();
    let mut taken = HashSet::new();
    for (source, name) in sources.iter_mut().zip(&names) {
        if names.iter().filter(|&other| other == name).count() > 1 {
            let whole_path = path::absolute(&source.path).unwrap_or_default();
            let folder = file_name(whole_path.parent().unwrap_or(&whole_path));
            source.name = format!("{} ({folder})", source.name);
        }
        let plain_name = source.name.clone();
        let mut number = 1;
        while !taken.insert(source.name.to_lowercase()) {
            number += 1;
            source.name = format!("{plain_name} {number}");
        }
    }
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn every_program_gets_a_name_of_its_own_and_other_files_are_listed() {
        let class = tempfile::tempdir().unwrap();
        for file in [
            "ana/main.py",
            "ana/notas.txt",
            "ana/.oculto.py",
            "luis/Main.PY",
            "luis/b.c",
        ] {
            let path = class.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, "").unwrap();
        }
        let found =
            find(&["ana", "luis", "ana/main.py"].map(|path| class.path().join(path))).unwrap();
        let names: Vec<&str> = found
            .sources
            .iter()
            .map(|source| source.name.as_str())
            .collect();
        assert_eq!(
            names,
            ["main.py (ana)", "Main.PY (luis)", "b.c", "main.py (ana) 2"]
        );
        assert_eq!(found.skipped, [class.path().join("ana").join("notas.txt")]);
    }
}
