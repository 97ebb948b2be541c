//! Divides what was handed in among the students, and gives each one a name of their own.

use std::collections::{BTreeMap, HashMap};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::{archive, main_file, platforms, work};
use crate::map::name;
use crate::school::programs::files::{self, Files};
use crate::school::programs::{
    Janitor, Language, Program, ProgramError, Project, TemporaryFolder, Tools, Unfit, Workshop,
};

/// The work of all the entrants of a contest.
pub struct HandedIn {
    works: Vec<Work>,
    /// The files and folders that it all comes from.
    sources: Vec<PathBuf>,
    /// Where the zips are unpacked.
    unpacked: TemporaryFolder,
    janitor: Janitor,
}

/// What one student handed in.
struct Work {
    pub name: String,
    /// It is added to the name if another student has the same one.
    origin: String,
    /// Present if the user named this file, and not a class that holds it.
    pub named_file: Option<PathBuf>,
    pub project: Result<Project, Unfit>,
}

impl HandedIn {
    /// Each of `paths` is a class, or the main file of one program. `bot` comes last among the works.
    pub fn find(
        paths: &[PathBuf],
        bot: Option<&Path>,
        janitor: &Janitor,
    ) -> Result<Self, ProgramError> {
        let mut handed_in = Self {
            works: Vec::new(),
            sources: Vec::new(),
            unpacked: TemporaryFolder::new(janitor).map_err(ProgramError::no_temporary_folder)?,
            janitor: janitor.clone(),
        };
        let named = paths.iter().map(PathBuf::as_path).chain(bot);
        let named: Vec<PathBuf> = named.filter_map(|path| path.canonicalize().ok()).collect();
        for path in paths {
            if is_class(path) {
                handed_in.add_class(path)?;
            } else {
                handed_in.add_main_file(path, &named)?;
            }
        }
        tell_names_apart(&mut handed_in.works);
        if let Some(path) = bot {
            handed_in.add_main_file(path, &named)?;
        }
        Ok(handed_in)
    }

    /// Every file that was read.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let projects = self.works.iter().flat_map(|work| &work.project);
        let files = projects.flat_map(|project| project.files.values());
        self.sources.iter().chain(files).cloned().collect()
    }

    /// A program for each work, in the same order.
    pub fn build(self) -> Result<Vec<Program>, ProgramError> {
        let workshop = Workshop::new(self.sources, &self.janitor);
        let workshop = Arc::new(workshop.map_err(ProgramError::no_temporary_folder)?);
        let mut tools = Tools::default();
        let mut programs = Vec::new();
        for work in self.works {
            let install = |project| Program::install(&work.name, &project, &workshop, &mut tools);
            programs.push(match (work.project.and_then(install), work.named_file) {
                (Ok(program), _) => program,
                (Err(why), None) => Program::unfit(&work.name, why),
                (Err(why), Some(path)) => return Err(ProgramError::Unfit { path, why }),
            });
        }
        // The unpacked zips are removed before any student's code is run.
        drop(self.unpacked);
        programs.par_iter_mut().for_each(Program::compile);
        Ok(programs)
    }

    fn add_main_file(&mut self, path: &Path, named: &[PathBuf]) -> Result<(), ProgramError> {
        let metadata = path.metadata().map_err(ProgramError::reading(path))?;
        let path = path.to_owned();
        if metadata.is_dir() {
            return Err(ProgramError::NotOneFile { path });
        }
        if archive::is_other_archive(&path) {
            let file = files::name_of(&path).into();
            let why = Unfit::OtherArchive { file };
            return Err(ProgramError::Unfit { path, why });
        }
        let Some(language) = Language::of(&path).filter(|_| metadata.is_file()) else {
            return Err(ProgramError::UnknownKind { path });
        };
        let file = path.canonicalize().map_err(ProgramError::reading(&path))?;
        self.works.push(Work {
            name: files::name_of(&path),
            origin: files::name_of(files::folder_of(&file)),
            project: Project::around(&file, language, named),
            named_file: Some(path),
        });
        self.sources.push(file);
        Ok(())
    }

    fn add_class(&mut self, path: &Path) -> Result<(), ProgramError> {
        path.metadata().map_err(ProgramError::reading(path))?;
        let mut top = path::absolute(path).map_err(ProgramError::reading(path))?;
        let is_zip = !path.is_dir();
        if is_zip {
            self.sources.push(top);
            let folder = self.sources.len().to_string();
            // The folder has the zip's name, as it would if the teacher had unpacked it.
            top = self.unpacked.path().join(folder).join(files::stem_of(path));
            archive::unpack(path, &top).map_err(|why| ProgramError::Unfit {
                path: path.to_owned(),
                why,
            })?;
        }
        let class = find_class(&top, is_zip);
        let mut entries = files::entries(&class).unwrap_or_default();
        // A sheet among the students is the teacher's own.
        entries.retain(|entry| {
            files::extension_of(entry) != "csv"
                || platforms::label(&files::name_of(entry)).is_some()
        });
        if entries.is_empty() {
            let path = path.to_owned();
            return Err(ProgramError::Empty { path });
        }
        for student in students(&class, &entries) {
            let files = student.files();
            self.works.push(Work {
                project: files.and_then(|files| work::project(files, self.unpacked.path())),
                name: student.name,
                origin: student.origin,
                named_file: None,
            });
        }
        self.sources.extend(entries);
        Ok(())
    }
}

/// Whether `path` holds the work of a class, and is not the main file of one program.
pub fn is_class(path: &Path) -> bool {
    path.is_dir() || archive::is_zip(path)
}

/// The folder that has an entry for each student. It may be wrapped in other folders.
fn find_class(top: &Path, is_zip: bool) -> PathBuf {
    let entries = files::entries(top).unwrap_or_default();
    let is_teams_class = |path: &&PathBuf| platforms::is_teams_class(&files::name_of(path));
    if let Some(class) = entries.iter().find(is_teams_class) {
        return class.clone();
    }
    let [only] = entries.as_slice() else {
        return top.to_owned();
    };
    let name = files::name_of(only);
    if !only.is_dir() || only.is_symlink() || platforms::label(&name).is_some() {
        return top.to_owned();
    }
    let inner = find_class(only, false);
    let inner_name = files::name_of(&inner);
    let is_wrapper = name == files::name_of(top)
        || platforms::is_teams_class(&inner_name)
        || platforms::classroom_prefix(&inner_name).is_some()
        || (is_zip && has_several_programs(only));
    if is_wrapper { inner } else { top.to_owned() }
}

fn has_several_programs(folder: &Path) -> bool {
    let mut files = Files::new();
    _ = files::add_folder(&mut files, Path::new(""), folder);
    let zips = files.keys().filter(|file| archive::is_zip(file)).count();
    main_file::candidates(&files).len() + zips > 1
}

struct Student {
    name: String,
    origin: String,
    /// The entries of the class that are theirs, each with the name that the student gave it.
    parts: Vec<(PathBuf, PathBuf)>,
}

impl Student {
    fn files(&self) -> Result<Files, Unfit> {
        let mut files = Files::new();
        for (own_name, entry) in &self.parts {
            if entry.is_dir() {
                files::add_folder(&mut files, Path::new(""), entry)?;
            } else if entry.is_file() {
                files.insert(own_name.clone(), entry.clone());
            }
        }
        Ok(files)
    }
}

/// Each entry is one student, unless a platform's label says that several have one owner.
fn students(class: &Path, entries: &[PathBuf]) -> Vec<Student> {
    let class_name = files::name_of(class);
    let prefix = platforms::classroom_prefix(&class_name).unwrap_or_default();
    let mut students: BTreeMap<(String, String), Student> = BTreeMap::new();
    for entry in entries {
        let entry_name = files::name_of(entry);
        let (name, id, own_name) = match platforms::label(&entry_name) {
            Some(label) => (label.student.to_owned(), label.id, label.file),
            None if entry.is_dir() => {
                let name = entry_name.strip_prefix(prefix).unwrap_or(&entry_name);
                (name.to_owned(), entry_name.as_str(), String::new())
            }
            None if archive::is_zip(entry) => (
                files::stem_of(entry),
                entry_name.as_str(),
                entry_name.clone(),
            ),
            None => (entry_name.clone(), entry_name.as_str(), entry_name.clone()),
        };
        let name = if is_plain_name(&name) {
            name::tidy(&name)
        } else {
            entry_name.clone()
        };
        let own_name = if is_plain_name(&own_name) {
            own_name
        } else {
            entry_name.clone()
        };
        let origin = if id == entry_name {
            class_name.as_str()
        } else {
            id
        };
        let student = students
            .entry((name.clone(), id.to_owned()))
            .or_insert(Student {
                name,
                origin: origin.to_owned(),
                parts: Vec::new(),
            });
        student.parts.push((own_name.into(), entry.clone()));
    }
    students.into_values().collect()
}

/// A part of an entry's name becomes the name of a file or a folder, so it cannot be `..` or nothing.
fn is_plain_name(name: &str) -> bool {
    name::tidy(name)
        .chars()
        .next()
        .is_some_and(|first| first != '.')
}

/// Two students of one name are told apart by their origin, and if need be by a number. Case makes no
/// difference, because `--keep` makes a folder of each name.
fn tell_names_apart(works: &mut [Work]) {
    let mut uses: HashMap<String, usize> = HashMap::new();
    for work in works.iter() {
        *uses.entry(work.name.to_lowercase()).or_default() += 1;
    }
    for work in works {
        if uses[&work.name.to_lowercase()] == 1 {
            continue;
        }
        let with_origin = format!("{} ({})", work.name, work.origin);
        work.name = with_origin.clone();
        let mut number = 1;
        while uses.contains_key(&work.name.to_lowercase()) {
            number += 1;
            work.name = format!("{with_origin} {number}");
        }
        uses.insert(work.name.to_lowercase(), 1);
    }
}

#[cfg(test)]
mod tests;
