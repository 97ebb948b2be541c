//! `archive/`: the finished games that were moved aside, to start afresh.

use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::{Gathered, Store, StoreError, files};

impl Store {
    /// Moves the finished games into a new folder under `archive/`, and returns that folder.
    pub fn archive(&self) -> Result<PathBuf, StoreError> {
        let _lock = self.lock();
        let folder = self.new_archive_folder();
        let moved = self.move_games_to(&folder);
        for changed in [
            &folder.join("games"),
            &folder,
            &self.finished_folder(),
            &self.root,
        ] {
            files::sync_folder(changed);
        }
        moved.map_err(StoreError::writing(&folder))?;
        Ok(folder)
    }

    /// It is named after the local date and time.
    fn new_archive_folder(&self) -> PathBuf {
        let now = Timestamp::now().to_zoned_datetime(TimeZone::system());
        let name = now.strftime("%Y-%m-%d_%H-%M-%S").to_string();
        let archive = self.root.join("archive");
        let mut folder = archive.join(&name);
        let mut number = 1;
        while folder.exists() {
            number += 1;
            folder = archive.join(format!("{name}_{number}"));
        }
        folder
    }

    fn move_games_to(&self, folder: &Path) -> io::Result<()> {
        let from = self.finished_folder();
        let to = folder.join("games");
        files::make_folder(&to)?;
        // The history goes first. After a crash, it is then rebuilt from the journals that are left.
        self.gathered.replace(Gathered::unread(self.index_path()));
        if self.index_path().exists() {
            files::rename(&self.index_path(), &folder.join("history.ron"))?;
        }
        for (old_place, new_place) in [
            (self.seen_folder(), to.join("seen")),
            (self.spare_journals_folder(), to.join("endings")),
        ] {
            if old_place.exists() {
                files::rename(&old_place, &new_place)?;
            }
        }
        for name in files::names_in(&from) {
            files::rename(&from.join(&name), &to.join(&name))?;
        }
        Ok(())
    }
}
