//! `bests.ron`: the player's progress, so that it does not cost a pass over the history.
//!
//! It carries the stamps of the history and of `games/`, and counts only while both still match.

use std::collections::{BTreeSet, HashMap};
use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::files::{self, Worth};
use super::{Recording, Store, StoreError, format, ids};
use crate::game::{GameKind, Opening, Report, Score, Stars};
use crate::maze::explorer::review;
use crate::maze::{self, BotKind, Par};
use crate::rules::Outcome;
use crate::stats::Progress;

const VERSION: u32 = 2;
/// Of the wins on a map that were stored with no par, this many are tried for the star, fastest first.
const MOST_OLD_WINS: usize = 20;
/// More than the step of any file system's clock.
const BACKDATING: Duration = Duration::from_secs(4);

/// By fingerprint, the turns and IDs of the wins that were stored with no par.
type OldWins = HashMap<u64, BTreeSet<(usize, String)>>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    history: Option<Stamp>,
    games: Stamp,
    last_maze: Option<String>,
    bests: Vec<Best>,
    stars: Vec<(u64, [bool; 3])>,
    mazes: Vec<Daily>,
    searches: Vec<Daily>,
}

/// A seed, and the result of the attempt that counted.
#[derive(Serialize, Deserialize)]
struct Daily(u64, Option<Finish>);

#[derive(Serialize, Deserialize)]
struct Finish(#[serde(with = "format::Outcome")] Outcome, usize);

/// A fingerprint, a bot and the turns.
#[derive(Serialize, Deserialize)]
struct Best(u64, #[serde(with = "format::BotKind")] BotKind, usize);

/// Changes whenever its file or folder does.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Stamp(u64, SystemTime, (i64, i64));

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
        Some(Self(metadata.len(), metadata.modified().ok()?, changed))
    }
}

impl Store {
    fn progress_path(&self) -> PathBuf {
        self.root.join("bests.ron")
    }

    pub fn progress(&self) -> Progress {
        let _lock = self.is_recording.then(|| self.lock());
        self.progress_while_locked()
    }

    pub(super) fn progress_while_locked(&self) -> Progress {
        let (history, games) = (Stamp::at(self.history_path()), Stamp::at(self.finished_folder()));
        if let Ok(stored) = self.stored_progress()
            && (&stored.history, Some(&stored.games)) == (&history, games.as_ref())
        {
            return stored.into();
        }
        let stamp = self.stamp_games();
        let add = |(progress, old_wins): &mut (Progress, OldWins), report: Report| {
            progress.add(&report);
            if let Score::Maze(maze::Score {
                deal,
                outcome: Outcome::Won,
                totals,
                par: Par::Unknown,
            }) = &report.score
                && report.score.is_ranked()
            {
                let wins = old_wins.entry(deal.fingerprint).or_default();
                wins.insert((totals.turns, report.id.clone().unwrap_or_default()));
                if wins.len() > MOST_OLD_WINS {
                    wins.pop_last();
                }
            }
        };
        let (mut progress, old_wins) = self.history_while_locked(add, &mut drop);
        for (map, stars) in &mut progress.stars {
            stars.par = stars.par
                || old_wins
                    .get(map)
                    .into_iter()
                    .flatten()
                    .any(|(turns, id)| self.par_of(id).is_met_by(*turns));
        }
        self.keep_progress(&progress, stamp);
        progress
    }

    /// Works it out from the journal.
    fn par_of(&self, id: &str) -> Par {
        let journal = ids::is_id(id)
            .then(|| self.read_journal(&ids::path(&self.finished_folder(), id), drop));
        match journal {
            Some(Ok(Recording { opening: Opening::Maze(opening), .. })) => review::par(&opening),
            _ => Par::Unknown,
        }
    }

    fn stored_progress(&self) -> Result<Stored, StoreError> {
        files::read_document(&self.progress_path(), VERSION, |stored: &Stored| stored.version)
    }

    /// Puts the time of `games/` back, so that even a file added within this tick of the clock changes it.
    pub(super) fn stamp_games(&self) -> Option<Stamp> {
        let mut options = File::options();
        options.read(true);
        // The right to write attributes, and the flag without which a folder cannot be opened.
        #[cfg(windows)]
        std::os::windows::fs::OpenOptionsExt::custom_flags(
            std::os::windows::fs::OpenOptionsExt::access_mode(&mut options, 0x100),
            0x0200_0000,
        );
        let folder = self.is_recording.then(|| options.open(self.finished_folder()))?.ok()?;
        folder.set_modified(SystemTime::now() - BACKDATING).ok()?;
        Stamp::at(self.finished_folder())
    }

    /// If this fails, the stamps of the old file no longer match.
    pub(super) fn keep_progress(&self, progress: &Progress, games: Option<Stamp>) {
        let (Some(games), false) =
            (games, matches!(self.stored_progress(), Err(StoreError::Newer { .. })))
        else {
            return;
        };
        let stored = Stored {
            version: VERSION,
            history: Stamp::at(self.history_path()),
            games,
            last_maze: progress.last_maze.clone(),
            bests: progress
                .bests
                .iter()
                .map(|(&(map, bot), &turns)| Best(map, bot, turns))
                .collect(),
            stars: progress.stars.iter().map(|(&map, stars)| (map, stars.all())).collect(),
            mazes: dailies(progress, GameKind::Maze),
            searches: dailies(progress, GameKind::HotCold),
        };
        _ = files::write_document(&self.progress_path(), Worth::Cache, &stored);
    }
}

fn dailies(progress: &Progress, kind: GameKind) -> Vec<Daily> {
    let of_kind = progress.dailies.range((kind, 0)..=(kind, u64::MAX));
    let finish = |(outcome, count)| Finish(outcome, count);
    of_kind.map(|(&(_, seed), result)| Daily(seed, result.map(finish))).collect()
}

impl From<Stored> for Progress {
    fn from(Stored { last_maze, bests, stars, mazes, searches, .. }: Stored) -> Self {
        let of_kind = |kind, dailies: Vec<Daily>| {
            dailies.into_iter().map(move |Daily(seed, finish)| {
                ((kind, seed), finish.map(|Finish(outcome, count)| (outcome, count)))
            })
        };
        Self {
            last_maze,
            bests: bests.into_iter().map(|Best(map, bot, turns)| ((map, bot), turns)).collect(),
            stars: (stars.into_iter())
                .map(|(map, [won, par, hunter])| (map, Stars { won, par, hunter }))
                .collect(),
            dailies: of_kind(GameKind::Maze, mazes)
                .chain(of_kind(GameKind::HotCold, searches))
                .collect(),
        }
    }
}
