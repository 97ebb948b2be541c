//! Notices when one of a program's files has been saved, or has joined its project.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use crate::school::programs;

/// Finding the project reads its folder and its code, so that is done less often than looking at its files.
const SEARCH_PAUSE: Duration = Duration::from_millis(400);

/// The time and the size of each file that is there.
type Stamps = Vec<(PathBuf, SystemTime, u64)>;

pub struct Watcher {
    main: PathBuf,
    files: Vec<PathBuf>,
    searched_at: Instant,
    tried: Stamps,
    last_seen: Stamps,
}

impl Watcher {
    pub fn new(main: &Path) -> Self {
        let files = files_of(main);
        let stamps = stamps_of(&files);
        Self {
            main: main.to_owned(),
            files,
            searched_at: Instant::now(),
            tried: stamps.clone(),
            last_seen: stamps,
        }
    }

    /// An editor may save in several steps, so the files must look the same twice running.
    pub fn has_changed(&mut self) -> bool {
        if self.searched_at.elapsed() > SEARCH_PAUSE {
            self.files = files_of(&self.main);
            self.searched_at = Instant::now();
        }
        let now = stamps_of(&self.files);
        let has_changed = now != self.tried && now == self.last_seen;
        self.last_seen = now;
        has_changed
    }
}

fn files_of(main: &Path) -> Vec<PathBuf> {
    let project = main
        .canonicalize()
        .ok()
        .and_then(|main| programs::project_around(&main, &[]).ok());
    project.map_or(vec![main.to_owned()], |project| {
        project.files.into_values().collect()
    })
}

fn stamps_of(files: &[PathBuf]) -> Stamps {
    let stamp = |file: &PathBuf| {
        let metadata = file.metadata().ok()?;
        Some((file.clone(), metadata.modified().ok()?, metadata.len()))
    };
    files.iter().filter_map(stamp).collect()
}
