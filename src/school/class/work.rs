//! Finds the program in the files that one student handed in.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::{archive, main_file, platforms};
use crate::school::programs::files::{self, Files};
use crate::school::programs::{Project, Unfit};

/// A zip may hold another zip, but no more than that.
const MOST_ZIP_LAYERS: usize = 2;

/// Zips are unpacked inside `scratch`.
pub fn project(mut files: Files, scratch: &Path) -> Result<Project, Unfit> {
    keep_latest_version(&mut files);
    for _ in 0..MOST_ZIP_LAYERS {
        // A zip beside a program is only a copy, or an older attempt.
        if main_file::candidates(&files).is_empty() {
            unpack_zips(&mut files, scratch)?;
        }
    }
    let files = without_common_folder(files);
    let main = main_file::choose(&files)?;
    Project::among(files, main)
}

fn keep_latest_version(files: &mut Files) {
    let version = |folder: &Path| platforms::teams_version(&files::name_of(folder));
    let mut latest: HashMap<PathBuf, Option<u32>> = HashMap::new();
    for folder in files.keys().flat_map(|file| file.ancestors()) {
        let so_far = latest
            .entry(files::folder_of(folder).to_owned())
            .or_default();
        *so_far = version(folder).max(*so_far);
    }
    let is_old = |folder: &Path| {
        version(folder).is_some() && version(folder) < latest[files::folder_of(folder)]
    };
    files.retain(|file, _| !file.ancestors().any(is_old));
}

/// Puts the contents of each zip in its place.
fn unpack_zips(files: &mut Files, scratch: &Path) -> Result<(), Unfit> {
    let zips: Vec<(PathBuf, PathBuf)> = files
        .extract_if(.., |inside, _| archive::is_zip(inside))
        .collect();
    for (inside, zip) in zips {
        let folder = tempfile::tempdir_in(scratch)?.keep();
        archive::unpack(&zip, &folder)?;
        files::add_folder(files, &inside.with_extension(""), &folder)?;
    }
    Ok(())
}

/// Drops the folders that every file is in.
fn without_common_folder(files: Files) -> Files {
    let first = files.keys().next().cloned().unwrap_or_default();
    let holds_all = |folder: &&Path| files.keys().all(|file| file.starts_with(folder));
    let common = first
        .ancestors()
        .skip(1)
        .find(holds_all)
        .unwrap_or(Path::new(""));
    let shorten = |inside: PathBuf| inside.strip_prefix(common).unwrap_or(&inside).to_owned();
    files
        .into_iter()
        .map(|(inside, file)| (shorten(inside), file))
        .collect()
}
