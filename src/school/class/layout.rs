//! Divides a download among its students. One layout must fit all of it, and each file goes to one
//! student or is left over.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::kept_games;
use super::listing::{self, Entry, Folder};
use super::platforms::{self, Label};
use crate::school::programs::{Language, files};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Moodle,
    Canvas,
    Blackboard,
    Teams,
    GitHubClassroom,
    /// Each folder, zip or loose file is one student.
    Plain,
}

pub struct Division {
    pub layout: Layout,
    pub shares: Vec<Share>,
    /// The files and folders that are nobody's.
    pub left_over: Vec<PathBuf>,
}

/// One student's part of the download.
#[derive(Default)]
pub struct Share {
    pub name: String,
    pub id: Option<String>,
    pub files: Folder,
}

/// `name` is that of the download itself, without `.zip`.
pub fn divide(name: &str, top: Folder, is_zip: bool) -> Division {
    let mut class = Class {
        name: name.to_owned(),
        path: PathBuf::new(),
        entries: top,
        left_over: Vec::new(),
    };
    class.leave_over_teachers_files();
    while let Some(inner) = class.wrapper(is_zip) {
        class.enter(&inner);
        class.leave_over_teachers_files();
    }
    let layout = layout_of(&class.name, &class.entries);
    let shares = match layout {
        Layout::Moodle => class.share_by_labels(platforms::moodle),
        Layout::Canvas => class.share_by_labels(platforms::canvas),
        Layout::Blackboard => class.share_attempts(),
        Layout::Teams | Layout::GitHubClassroom | Layout::Plain => class.share_by_entries(layout),
    };
    Division {
        layout,
        shares,
        left_over: class.left_over,
    }
}

/// The folder that is taken to have the students, so far.
struct Class {
    name: String,
    /// From the top of the download.
    path: PathBuf,
    entries: Folder,
    left_over: Vec<PathBuf>,
}

impl Class {
    fn leave_over(&mut self, is_nobodys: impl Fn(&str, &Entry) -> bool) {
        let nobodys = self
            .entries
            .extract_if(.., |name, entry| is_nobodys(name, entry));
        self.left_over
            .extend(nobodys.map(|(name, _)| self.path.join(name)));
    }

    /// A sheet, a note, or the games that an earlier run has kept.
    fn leave_over_teachers_files(&mut self) {
        self.leave_over(|name, entry| match entry.as_folder() {
            Some(folder) => {
                let files = listing::files_in(folder);
                !files.is_empty() && files.iter().all(|(path, _)| kept_games::is_kept_file(path))
            }
            None => {
                let path = Path::new(name);
                let is_sheet = ["csv", "xlsx", "ods"].contains(&files::extension_of(path).as_str());
                let is_note =
                    ["leeme", "readme"].contains(&text::key(&files::stem_of(path)).as_str());
                let has_owner = [platforms::moodle, platforms::canvas, platforms::blackboard]
                    .iter()
                    .any(|label| label(name).is_some());
                (is_sheet || is_note) && !has_owner
            }
        });
    }

    /// The name of the one folder here that only wraps the class.
    fn wrapper(&self, is_zip: bool) -> Option<String> {
        if let Some(name) = self
            .entries
            .keys()
            .find(|name| platforms::is_teams_class(name))
        {
            return Some(name.clone());
        }
        if layout_of(&self.name, &self.entries) != Layout::Plain {
            return None;
        }
        let work: Vec<(&String, &Entry)> = self
            .entries
            .iter()
            .filter(|(name, entry)| may_be_work(name, entry))
            .collect();
        let [(name, Entry::Folder(inner))] = work[..] else {
            return None;
        };
        let has_platform = layout_of(name, inner) != Layout::Plain
            || inner.keys().any(|name| platforms::is_teams_class(name));
        let works: Vec<&Entry> = inner
            .iter()
            .filter(|(name, entry)| holds_a_program(name, entry))
            .map(|(_, entry)| entry)
            .collect();
        let looks_like_a_class = if self.entries.len() > 1 {
            // The documents beside it may be other students' work, so loose programs are not enough.
            works
                .iter()
                .filter(|entry| entry.as_folder().is_some())
                .count()
                > 1
        } else {
            // A teacher who zips a class, or who adds a note to it, has more than one student.
            works.len() > 1 && (is_zip || !self.left_over.is_empty()) && self.path == Path::new("")
        };
        (has_platform || *name == self.name || looks_like_a_class).then(|| name.clone())
    }

    /// Everything beside the folder `name` is left over.
    fn enter(&mut self, name: &str) {
        self.leave_over(|other, entry| other != name || entry.as_folder().is_none());
        self.entries = match self.entries.remove(name) {
            Some(Entry::Folder(inner)) => inner,
            _ => Folder::new(),
        };
        self.name = name.to_owned();
        self.path.push(name);
    }

    fn take_labelled(
        &mut self,
        label_of: fn(&str) -> Option<Label>,
    ) -> Vec<(Label, String, Entry)> {
        self.leave_over(|name, _| label_of(name).is_none());
        let entries = std::mem::take(&mut self.entries).into_iter();
        entries
            .filter_map(|(name, entry)| Some((label_of(&name)?, name, entry)))
            .collect()
    }

    fn share_by_labels(&mut self, label_of: fn(&str) -> Option<Label>) -> Vec<Share> {
        let mut shares: BTreeMap<(String, Option<String>), Folder> = BTreeMap::new();
        for (label, name, entry) in self.take_labelled(label_of) {
            let files = shares.entry((label.student, label.id)).or_default();
            match entry {
                Entry::Folder(inner) => {
                    for (name, entry) in inner {
                        listing::add(files, &name, entry);
                    }
                }
                file => listing::add(files, &own_name(label.file, name), file),
            }
        }
        shares
            .into_iter()
            .map(|((name, id), files)| Share { name, id, files })
            .collect()
    }

    /// Each of Blackboard's attempts gets a folder.
    fn share_attempts(&mut self) -> Vec<Share> {
        let labelled = self.take_labelled(platforms::blackboard);
        let owners: Vec<&str> = labelled
            .iter()
            .map(|(label, ..)| label.student.as_str())
            .collect();
        let task_length = shared_start(&owners).len();
        let mut users: BTreeMap<String, BTreeMap<String, Folder>> = BTreeMap::new();
        for (label, name, entry) in labelled {
            let attempts = users
                .entry(label.student[task_length..].to_owned())
                .or_default();
            let files = attempts
                .entry(label.upload.unwrap_or_default())
                .or_default();
            listing::add(files, &own_name(label.file, name), entry);
        }
        let mut shares = Vec::new();
        for (user, attempts) in users {
            let files = attempts
                .into_iter()
                .map(|(time, files)| (time, Entry::Folder(files)))
                .collect();
            shares.push(Share {
                name: user.clone(),
                id: Some(user),
                files,
            });
        }
        shares
    }

    fn share_by_entries(&mut self, layout: Layout) -> Vec<Share> {
        let prefix = platforms::classroom_prefix(&self.name).unwrap_or_default();
        let mut shares = Vec::new();
        for (name, entry) in std::mem::take(&mut self.entries) {
            let mut share = Share::default();
            match entry {
                Entry::Folder(files) => {
                    let user = name.strip_prefix(prefix).unwrap_or(&name);
                    share.name = own_name(user.to_owned(), name);
                    share.files = files;
                }
                file => {
                    share.name = if listing::is_zip(&name) {
                        files::stem_of(Path::new(&name))
                    } else {
                        name.clone()
                    };
                    share.files.insert(name, file);
                }
            }
            match layout {
                Layout::Teams => keep_latest_versions(&mut share.files),
                Layout::GitHubClassroom => share.id = Some(share.name.clone()),
                _ => {}
            }
            shares.push(share);
        }
        shares
    }
}

fn layout_of(name: &str, entries: &Folder) -> Layout {
    // Nothing else has names like Moodle's or Blackboard's, so a few other entries are merely left over.
    let names_most = |label: fn(&str) -> Option<Label>| {
        let named = entries.keys().filter(|name| label(name).is_some()).count();
        named > 0 && 2 * named >= entries.len()
    };
    if names_most(platforms::moodle) {
        Layout::Moodle
    } else if names_most(platforms::blackboard) {
        Layout::Blackboard
    } else if is_canvas(name, entries) {
        Layout::Canvas
    } else if platforms::is_teams_class(name) {
        Layout::Teams
    } else if platforms::classroom_prefix(name).is_some() {
        Layout::GitHubClassroom
    } else {
        Layout::Plain
    }
}

/// People give names like Canvas's too, such as `practica_3_20231_ana.py`. So all that Canvas promises must hold.
fn is_canvas(download: &str, entries: &Folder) -> bool {
    let mut students_by_id = HashMap::new();
    let mut uploads = HashSet::new();
    for (name, entry) in entries {
        let Some(label) = platforms::canvas(name).filter(|_| entry.as_folder().is_none()) else {
            if may_be_work(name, entry) {
                return false;
            }
            continue;
        };
        let has_one_name = *students_by_id
            .entry(label.id)
            .or_insert(label.student.clone())
            == label.student;
        let is_new_upload = label.upload.is_none_or(|upload| uploads.insert(upload));
        if !has_one_name || !is_new_upload {
            return false;
        }
    }
    let students: HashSet<&String> = students_by_id.values().collect();
    // Canvas calls its download `submissions.zip`.
    students.len() > 1 || (students.len() == 1 && download.starts_with("submissions"))
}

/// Anything but a loose document.
fn may_be_work(name: &str, entry: &Entry) -> bool {
    entry.as_folder().is_some() || holds_a_program(name, entry)
}

fn holds_a_program(name: &str, entry: &Entry) -> bool {
    let is_program = |path: &Path| {
        let is_executable = ["", "exe"].contains(&files::extension_of(path).as_str());
        is_executable
            || Language::by_extension(path).is_some()
            || listing::is_zip(path)
            || listing::is_other_archive(path)
    };
    match entry.as_folder() {
        Some(folder) => listing::files_in(folder)
            .iter()
            .any(|(path, _)| is_program(path)),
        None => is_program(Path::new(name)),
    }
}

/// A part of an entry's name becomes a name of its own, unless it is nothing or begins with a dot.
pub fn own_name(part: String, whole: String) -> String {
    if part.trim().is_empty() || part.trim().starts_with('.') {
        whole
    } else {
        part
    }
}

/// The longest start that all the names share, up to an underscore.
fn shared_start<'a>(names: &[&'a str]) -> &'a str {
    let first = names.first().copied().unwrap_or_default();
    let mut starts = first.rmatch_indices('_').map(|(index, _)| &first[..=index]);
    starts
        .find(|start| names.iter().all(|name| name.starts_with(start)))
        .unwrap_or_default()
}

fn keep_latest_versions(folder: &mut Folder) {
    let latest = folder
        .keys()
        .filter_map(|name| platforms::teams_version(name))
        .max();
    folder.retain(|name, _| {
        platforms::teams_version(name).is_none_or(|version| Some(version) == latest)
    });
    // A folder inside a version is the student's own, whatever its name.
    if latest.is_none() {
        for entry in folder.values_mut() {
            if let Entry::Folder(inner) = entry {
                keep_latest_versions(inner);
            }
        }
    }
}
