//! `games/challenges/` has a small file for each best, and `maps/challenges/` one for each of the user's
//! own challenges. Each file is named after its board, so a merge overwrites nothing else.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{self, Durability};
use super::{Store, StoreError, Warn, format};
use crate::grid::Grid;
use crate::map::{Piece, name};
use crate::maze::challenge::{Challenge, MOST_SIDE};
use crate::text;

const OWN_VERSION: u32 = 5;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Best {
    version: u32,
    /// The fingerprint of the challenge's board.
    board: u64,
    turns: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Own {
    version: u32,
    name: String,
    fewest_turns: usize,
    rows: Vec<String>,
}

impl Store {
    fn bests_folder(&self) -> PathBuf {
        self.finished_folder().join("challenges")
    }

    fn own_challenges_folder(&self) -> PathBuf {
        self.root.join("maps").join("challenges")
    }

    /// Those that come with the game, and then the user's own by name. Each has its number and its best.
    pub fn challenges(&self, warn: Warn) -> Vec<Challenge> {
        let mut own = Vec::new();
        for path in files::paths_in(&self.own_challenges_folder()) {
            match read_own(&path) {
                Ok(named) => own.push(named),
                Err(error) => warn(error),
            }
        }
        own.sort_by_cached_key(|(name, challenge)| (text::key(name), challenge.fingerprint()));

        let bests = self.challenge_bests(warn);
        let mut challenges = Challenge::listed();
        challenges.extend(own.into_iter().map(|(_, challenge)| challenge));
        for (number, challenge) in (1..).zip(&mut challenges) {
            challenge.number = Some(number);
            challenge.best = bests.get(&challenge.fingerprint()).copied();
        }
        challenges
    }

    /// The fewest turns in which the user has solved each board, by its fingerprint.
    pub fn challenge_bests(&self, warn: Warn) -> HashMap<u64, usize> {
        let mut bests = HashMap::new();
        for path in files::paths_in(&self.bests_folder()) {
            match files::read_document(&path, format::VERSION, |best: &Best| best.version) {
                Ok(Best { board, turns, .. }) => {
                    let best = bests.entry(board).or_insert(turns);
                    *best = turns.min(*best);
                }
                Err(error) => warn(error),
            }
        }
        bests
    }

    pub fn keep_challenge_best(
        &self,
        challenge: &Challenge,
        turns: usize,
    ) -> Result<(), StoreError> {
        if !self.is_recording {
            return Ok(());
        }
        let board = challenge.fingerprint();
        let best = Best {
            version: format::VERSION,
            board,
            turns,
        };
        self.write_or_retry(
            self.bests_folder()
                .join(format!("{board:016x}-{turns}.ron")),
            &best,
        )
    }

    /// The same board under another name is replaced.
    pub fn save_challenge(&self, name: &str, challenge: &Challenge) -> Result<(), StoreError> {
        let own = Own {
            version: OWN_VERSION,
            name: name.to_owned(),
            fewest_turns: challenge.fewest_turns,
            rows: challenge.drawing().rows(),
        };
        let file = format!("{:016x}.ron", challenge.fingerprint());
        files::write_document(
            &self.own_challenges_folder().join(file),
            Durability::Synced,
            &own,
        )
    }
}

/// With its name.
fn read_own(path: &Path) -> Result<(String, Challenge), StoreError> {
    let own = files::read_document(path, OWN_VERSION, |own: &Own| own.version)?;
    let parse = |row: &String| row.chars().map(Piece::parse).collect();
    let rows: Option<Vec<Vec<Piece>>> = own.rows.iter().map(parse).collect();
    let fits = |rows: &Vec<Vec<Piece>>| rows.len() <= MOST_SIDE && name::check(&own.name).is_ok();
    let drawing = rows
        .filter(fits)
        .map(|rows| Grid::from_rows(&rows, Piece::Wall));
    let challenge = drawing
        .and_then(|drawing| Challenge::solved_before(&own.name, drawing, own.fewest_turns).ok());
    Ok((own.name, challenge.ok_or(StoreError::damaged(path, 1))?))
}
