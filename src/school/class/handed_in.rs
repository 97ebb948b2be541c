//! Finds all that was handed in, and builds each student's programs.

use std::collections::HashMap;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use zip::result::ZipError;

use super::layout::{self, Layout, Share};
use super::listing::{self, Folder, Zip};
use super::unpacking::{Unpacked, Unpacker};
use super::{DownloadError, Obstacle, Student, platforms};
use crate::map::name;
use crate::school::programs::files::{self, Files};
use crate::school::programs::{
    self, Home, Janitor, Language, Program, Project, TemporaryFolder, Tools, Workshop,
};

/// A file for each lesson, and an old copy of them all, are well within this.
const MOST_PROGRAMS: usize = 40;
/// A reason names no more files than this.
const MOST_NAMED_FILES: usize = 4;

/// The work of all the entrants of a job.
pub struct HandedIn {
    works: Vec<Work>,
    /// How each class was read.
    pub downloads: Vec<Download>,
    /// The files and folders that it all comes from.
    sources: Vec<PathBuf>,
    unpacker: Unpacker,
    /// The unpacker's folder, which goes with this value.
    _unpacked: TemporaryFolder,
    janitor: Janitor,
}

pub struct Download {
    pub path: PathBuf,
    pub layout: Layout,
    pub students: usize,
    pub left_over: Vec<PathBuf>,
}

/// What one student handed in.
struct Work {
    name: String,
    id: Option<String>,
    is_from_moodle: bool,
    /// It is added to the name if another student has the same one.
    origin: String,
    /// Present if the user named this file, and not a class that holds it.
    named_file: Option<PathBuf>,
    /// Absent if nothing can be tried. Then there is an obstacle.
    project: Option<Project>,
    obstacles: Vec<Obstacle>,
}

/// Whether `path` holds the work of a class, and is not the main file of one program.
pub fn is_class(path: &Path) -> bool {
    path.is_dir() || listing::is_zip(path)
}

impl HandedIn {
    /// Each of `paths` is a class, or the main file of one program. `bot` comes last among the students.
    pub fn find(
        paths: &[PathBuf],
        bot: Option<&Path>,
        janitor: &Janitor,
    ) -> Result<Self, DownloadError> {
        let unpacked = janitor
            .temporary_folder()
            .map_err(DownloadError::no_temporary_folder)?;
        let mut handed_in = Self {
            works: Vec::new(),
            downloads: Vec::new(),
            sources: Vec::new(),
            unpacker: Unpacker::new(unpacked.path()),
            _unpacked: unpacked,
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

    fn add_main_file(&mut self, path: &Path, named: &[PathBuf]) -> Result<(), DownloadError> {
        let metadata = path.metadata().map_err(DownloadError::reading(path))?;
        let path = path.to_owned();
        if metadata.is_dir() {
            return Err(DownloadError::NotOneFile { path });
        }
        if listing::is_other_archive(&path) {
            return Err(DownloadError::OtherArchive { path });
        }
        if !metadata.is_file() || Language::of(&path, &path).is_none() {
            return Err(DownloadError::UnknownKind { path });
        }
        let file = path.canonicalize().map_err(DownloadError::reading(&path))?;
        let project = match programs::project_around(&file, named) {
            Ok(project) => project,
            Err(why) => return Err(DownloadError::blocked(path, why.into())),
        };
        self.works.push(Work {
            name: listing::safe_name(&files::name_of(&path)),
            id: None,
            is_from_moodle: false,
            origin: listing::safe_name(&files::name_of(files::folder_of(&file))),
            named_file: Some(path),
            project: Some(project),
            obstacles: Vec::new(),
        });
        self.sources.push(file);
        Ok(())
    }

    fn add_class(&mut self, path: &Path) -> Result<(), DownloadError> {
        let (mut zip, top) = list(path)?;
        let whole_path = path::absolute(path).map_err(DownloadError::reading(path))?;
        let class_name = if zip.is_some() {
            files::stem_of(&whole_path)
        } else {
            files::name_of(&whole_path)
        };
        let division = layout::divide(&class_name, top, zip.is_some());
        if division.shares.is_empty() {
            return Err(DownloadError::Empty {
                path: path.to_owned(),
            });
        }
        self.downloads.push(Download {
            path: path.to_owned(),
            layout: division.layout,
            students: division.shares.len(),
            left_over: division.left_over,
        });
        for Share { name, id, files } in division.shares {
            let mut work = Work {
                name: layout::own_name(name::tidy(&name), format!("_{}", name::tidy(&name))),
                origin: id.clone().unwrap_or(listing::safe_name(&class_name)),
                id,
                is_from_moodle: division.layout == Layout::Moodle,
                named_file: None,
                project: None,
                obstacles: Vec::new(),
            };
            match self.unpacker.unpack(&files, zip.as_mut()) {
                Ok(unpacked) => work.set_files(unpacked, division.layout),
                Err(obstacle) => work.obstacles.push(obstacle),
            }
            // A file that is no program is not in the project, but a sheet must not replace it either.
            for (_, entry) in listing::files_in(&files) {
                if let listing::Entry::OnDisk(file) = entry {
                    self.sources.push(file.clone());
                }
            }
            self.works.push(work);
        }
        self.sources.push(whole_path);
        Ok(())
    }

    /// Whether it has more than the user's own program. A written bot does not count.
    pub fn has_other_people(&self, has_bot: bool) -> bool {
        !self.downloads.is_empty() || self.works.len() > 1 + usize::from(has_bot)
    }

    /// Copies everyone's files into a workshop. None of their code is run yet, and no compiler reads it.
    pub fn install(self, tools: &Tools) -> Result<Uncompiled, DownloadError> {
        let workshop =
            Arc::new(Workshop::new(&self.janitor).map_err(DownloadError::no_temporary_folder)?);
        let students = self
            .works
            .iter()
            .map(|work| work.install(&workshop, tools))
            .collect();
        let mut folders = self
            .downloads
            .iter()
            .map(|download| download.path.as_path())
            .chain(
                self.works
                    .iter()
                    .filter_map(|work| work.named_file.as_deref()),
            )
            .chain([workshop.folder()]);
        Ok(Uncompiled {
            is_fenced: folders.all(|path| tools.is_hidden(path)),
            named_files: self
                .works
                .iter()
                .map(|work| work.named_file.clone())
                .collect(),
            students,
        })
    }

    /// For the user's own file, which needs nobody's consent.
    pub fn build(file: &Path, janitor: &Janitor, tools: &Tools) -> Result<Program, DownloadError> {
        let mut students = Self::find(&[], Some(file), janitor)?
            .install(tools)?
            .compile()?;
        Ok(students.remove(0).programs.remove(0))
    }
}

/// The students, before their programs are compiled.
pub struct Uncompiled {
    /// Whether no program can reach a classmate's work, or the user's files.
    pub is_fenced: bool,
    students: Vec<Student>,
    named_files: Vec<Option<PathBuf>>,
}

impl Uncompiled {
    /// A student for each work, in the same order.
    pub fn compile(mut self) -> Result<Vec<Student>, DownloadError> {
        self.students.par_iter_mut().for_each(compile);
        for (file, student) in self.named_files.into_iter().zip(&self.students) {
            if let (Some(path), Some(obstacle)) = (file, student.obstacles.first()) {
                return Err(DownloadError::blocked(path, obstacle.clone()));
            }
        }
        Ok(self.students)
    }
}

/// What a class holds, and its zip if it is one.
fn list(path: &Path) -> Result<(Option<Zip>, Folder), DownloadError> {
    let reading = DownloadError::reading(path);
    let path = path.to_owned();
    if path.is_dir() {
        let top = listing::of_folder(&path).map_err(reading)?;
        let most = listing::MOST_ENTRIES;
        return Ok((None, top.ok_or(DownloadError::TooManyFiles { path, most })?));
    }
    if !path.metadata().map_err(&reading)?.is_file() {
        return Err(DownloadError::BadZip { path });
    }
    match listing::of_zip(&path) {
        Ok((zip, top)) => Ok((Some(zip), top)),
        Err(ZipError::Io(error)) if error.raw_os_error().is_some() => Err(reading(error)),
        Err(_) => Err(DownloadError::BadZip { path }),
    }
}

impl Work {
    fn set_files(&mut self, unpacked: Unpacked, layout: Layout) {
        self.obstacles = unpacked.obstacles;
        let mut files = unpacked.files;
        let mains = mains_among(&files);
        if mains.is_empty() {
            let names = files.into_keys().chain(unpacked.passed_over);
            let files: Vec<PathBuf> = names.take(MOST_NAMED_FILES).collect();
            self.obstacles.push(if files.is_empty() {
                Obstacle::Empty
            } else {
                Obstacle::NoProgram { files }
            });
        } else if mains.len() > MOST_PROGRAMS {
            self.obstacles = vec![Obstacle::TooManyPrograms {
                most: MOST_PROGRAMS,
            }];
        } else {
            if layout == Layout::Canvas {
                add_names_before_canvas(&mut files);
            }
            match Project::new(files, mains) {
                Ok(project) => self.project = Some(project),
                Err(why) => self.obstacles = vec![why.into()],
            }
        }
    }

    fn install(&self, workshop: &Arc<Workshop>, tools: &Tools) -> Student {
        let mut student = Student {
            name: self.name.clone(),
            id: self.id.clone(),
            is_from_moodle: self.is_from_moodle,
            programs: Vec::new(),
            obstacles: self.obstacles.clone(),
        };
        let Some(project) = &self.project else {
            return student;
        };
        match Home::new(workshop, project).map(Arc::new) {
            Ok(home) => {
                for main in &project.mains {
                    student.add(Program::install(&self.name, &home, main, tools));
                }
            }
            Err(error) => student.obstacles.push(error.into()),
        }
        student
    }
}

fn compile(student: &mut Student) {
    for program in std::mem::take(&mut student.programs) {
        student.add(program.compile());
    }
}

/// If no file can start a program, the sources are tried all the same, and the compiler says what they lack.
fn mains_among(files: &Files) -> Vec<PathBuf> {
    let mut mains: Vec<PathBuf> = files.keys().cloned().collect();
    mains.retain(|name| programs::can_start(name, &files[name]));
    if mains.is_empty() {
        mains.extend(files.keys().cloned());
        mains.retain(|name| {
            Language::by_extension(name).is_some_and(|language| language != Language::Jar)
        });
    }
    mains
}

/// A program may know `tabla-1.txt` by that name, or as `tabla.txt`. So it gets both.
fn add_names_before_canvas(files: &mut Files) {
    for (name, file) in files.clone() {
        if let Some(earlier) = platforms::before_canvas_copied(&files::name_of(&name)) {
            programs::add_second_name(files, name.with_file_name(earlier), &file);
        }
    }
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
