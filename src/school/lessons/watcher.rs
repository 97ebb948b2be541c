//! Notices when some of a program's files have been saved.

use std::path::PathBuf;
use std::time::SystemTime;

#[derive(Default)]
pub struct Watcher {
    files: Vec<PathBuf>,
    tried: Stamps,
    last_seen: Stamps,
}

/// The time and the size of each file, if it is there.
type Stamps = Vec<Option<(SystemTime, u64)>>;

impl Watcher {
    pub fn restart(&mut self, files: Vec<PathBuf>) {
        self.files = files;
        self.tried = self.stamps();
    }

    fn stamps(&self) -> Stamps {
        let stamp = |file: &PathBuf| {
            let metadata = file.metadata().ok()?;
            Some((metadata.modified().ok()?, metadata.len()))
        };
        self.files.iter().map(stamp).collect()
    }

    /// An editor may save in several steps, so the files must look the same twice running.
    pub fn has_changed(&mut self) -> bool {
        let now = self.stamps();
        let has_changed = now != self.tried && now == self.last_seen;
        self.last_seen = now;
        has_changed
    }
}
