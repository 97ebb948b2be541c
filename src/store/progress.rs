//! `bests.ron`: a copy of the player's progress, which saves reading the whole history.
//!
//! It holds a stamp of the history and a stamp of `games/`. If either has changed, the copy is stale.
//! It is then worked out again, and `seen/` is brought up to date with it.

use std::collections::{BTreeSet, HashMap};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::{self, Durability};
use super::seen::{Fact, NewFacts};
use super::{Store, StoreError, format, ids, ignore};
use crate::game::{GameKind, PlayedGame, Report, Score, Stars};
use crate::maze::explorer::review;
use crate::maze::{BotKind, Par};
use crate::rules::{Outcome, Practice};
use crate::stats::{DailyResult, Progress};

const VERSION: u32 = 3;
/// Format 1 stored no par. For each map, this many of its fastest wins are tried for the par star.
const MOST_OLD_WINS: usize = 20;
/// More than the step of any file system's clock.
const BACKDATING: Duration = Duration::from_secs(4);

/// The progress, while it is worked out from the history.
#[derive(Default)]
struct Rebuilt {
    progress: Progress,
    facts: NewFacts,
    /// By fingerprint: the turns and IDs of the fastest wins that were stored with no par.
    old_wins: HashMap<u64, BTreeSet<(usize, String)>>,
}

impl Rebuilt {
    fn add(&mut self, report: Report) {
        self.progress.add(&report);
        self.facts.add_finished(&report.score);
        let Score::Maze(score) = &report.score else {
            return;
        };
        if score.outcome == Outcome::Won && score.par == Par::Unknown && report.score.is_ranked() {
            let wins = self.old_wins.entry(score.deal.fingerprint).or_default();
            wins.insert((score.totals.turns, report.id.unwrap_or_default()));
            if wins.len() > MOST_OLD_WINS {
                wins.pop_last();
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    history: Option<Stamp>,
    games: Stamp,
    last_maze: Option<String>,
    bests: Vec<Best>,
    stars: Vec<(u64, [bool; 3])>,
    #[serde(rename = "mazes")]
    daily_mazes: Vec<Daily>,
    #[serde(rename = "searches")]
    daily_hotcolds: Vec<Daily>,
}

/// A seed, and its first attempt: the outcome, the turns or attempts, why it is practice, and its time.
#[derive(Serialize, Deserialize)]
struct Daily(
    u64,
    #[serde(with = "format::Outcome")] Outcome,
    usize,
    Option<WhyPractice>,
    Timestamp,
);

#[derive(Serialize, Deserialize)]
struct WhyPractice(#[serde(with = "format::Practice")] Practice);

/// A fingerprint, a bot and the turns.
#[derive(Serialize, Deserialize)]
struct Best(u64, #[serde(with = "format::BotKind")] BotKind, usize);

/// The length of a file or folder, the time it was modified, and the time its status changed.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Stamp(u64, Timestamp, (i64, i64));

impl Stamp {
    fn at(path: PathBuf) -> Option<Self> {
        let metadata = fs::metadata(path).ok()?;
        // Restoring a backup also restores the time of modification, but cannot restore this one.
        #[cfg(unix)]
        let changed = {
            use std::os::unix::fs::MetadataExt;
            (metadata.ctime(), metadata.ctime_nsec())
        };
        #[cfg(not(unix))]
        let changed = (0, 0);
        Some(Self(
            metadata.len(),
            metadata.modified().ok()?.try_into().ok()?,
            changed,
        ))
    }
}

impl Store {
    fn progress_path(&self) -> PathBuf {
        self.root.join("bests.ron")
    }

    pub fn progress(&self) -> Progress {
        let _lock = self.lock_if_recording();
        self.progress_while_locked()
    }

    pub(super) fn progress_while_locked(&self) -> Progress {
        if let Ok(stored) = self.stored_progress()
            && stored.history == Stamp::at(self.history_path())
            && Some(&stored.games) == Stamp::at(self.finished_folder()).as_ref()
            && self.seen_folder().is_dir()
        {
            return stored.into();
        }
        let stamp = self.stamp_games();
        let Rebuilt {
            mut progress,
            mut facts,
            old_wins,
        } = self.history_while_locked(Rebuilt::add, &mut ignore);
        for (fingerprint, wins) in old_wins {
            if let Some(stars) = progress.stars.get_mut(&fingerprint)
                && !stars.par
            {
                stars.par = wins
                    .iter()
                    .any(|(turns, id)| self.par_of(id).is_met_by(*turns));
            }
        }
        if stamp.is_some() {
            for deal in self.deals_in_play() {
                facts.add(deal, Fact::Played);
            }
            self.keep_facts(facts);
        }
        self.keep_progress(&progress, stamp);
        progress
    }

    /// Works out the par of a finished game from its journal.
    fn par_of(&self, id: &str) -> Par {
        if ids::is_id(id)
            && let Ok(contents) = self.read_journal(&ids::path(&self.finished_folder(), id))
            && let PlayedGame::Maze(played) = contents.played
        {
            return review::par(played.opening());
        }
        Par::Unknown
    }

    fn stored_progress(&self) -> Result<Stored, StoreError> {
        files::read_document(&self.progress_path(), VERSION, |stored: &Stored| {
            stored.version
        })
    }

    /// First sets the time of `games/` a little into the past. A file that is added a moment later
    /// then changes that time, however coarse the clock of the file system is.
    pub(super) fn stamp_games(&self) -> Option<Stamp> {
        if !self.is_recording {
            return None;
        }
        let folder = open_folder(&self.finished_folder()).ok()?;
        folder.set_modified(SystemTime::now() - BACKDATING).ok()?;
        Stamp::at(self.finished_folder())
    }

    pub(super) fn keep_progress(&self, progress: &Progress, games: Option<Stamp>) {
        let Some(games) = games else { return };
        if let Err(StoreError::Newer { .. }) = self.stored_progress() {
            return;
        }
        let bests = progress
            .bests
            .iter()
            .map(|(&(map, bot), &turns)| Best(map, bot, turns));
        let stars = progress
            .stars
            .iter()
            .map(|(&map, stars)| (map, stars.all()));
        let stored = Stored {
            version: VERSION,
            history: Stamp::at(self.history_path()),
            games,
            last_maze: progress.last_maze.clone(),
            bests: bests.collect(),
            stars: stars.collect(),
            daily_mazes: dailies(progress, GameKind::Maze),
            daily_hotcolds: dailies(progress, GameKind::HotCold),
        };
        // If this fails, the old file stays. Its stamps no longer match, so it is not used.
        _ = files::write_document(&self.progress_path(), Durability::Unsynced, &stored);
    }
}

#[cfg(not(windows))]
fn open_folder(path: &Path) -> io::Result<File> {
    File::open(path)
}

#[cfg(windows)]
fn open_folder(path: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_WRITE_ATTRIBUTES: u32 = 0x100;
    /// Without this flag, Windows opens no folder.
    const FILE_FLAG_BACKUP_SEMANTICS: u32 = 0x0200_0000;
    File::options()
        .read(true)
        .access_mode(FILE_WRITE_ATTRIBUTES)
        .custom_flags(FILE_FLAG_BACKUP_SEMANTICS)
        .open(path)
}

fn dailies(progress: &Progress, wanted: GameKind) -> Vec<Daily> {
    let mut dailies = Vec::new();
    for (&(kind, seed), result) in &progress.dailies {
        if kind == wanted {
            dailies.push(Daily(
                seed,
                result.outcome,
                result.length,
                result.practice.map(WhyPractice),
                result.finished_at,
            ));
        }
    }
    dailies
}

impl From<Stored> for Progress {
    fn from(stored: Stored) -> Self {
        let mut progress = Self {
            last_maze: stored.last_maze,
            ..Self::default()
        };
        for Best(map, bot, turns) in stored.bests {
            progress.bests.insert((map, bot), turns);
        }
        for (map, [won, par, hunter]) in stored.stars {
            progress.stars.insert(map, Stars { won, par, hunter });
        }
        for (kind, dailies) in [
            (GameKind::Maze, stored.daily_mazes),
            (GameKind::HotCold, stored.daily_hotcolds),
        ] {
            for Daily(seed, outcome, length, practice, finished_at) in dailies {
                let practice = practice.map(|WhyPractice(why)| why);
                let result = DailyResult {
                    outcome,
                    length,
                    practice,
                    finished_at,
                };
                progress.dailies.insert((kind, seed), result);
            }
        }
        progress
    }
}
