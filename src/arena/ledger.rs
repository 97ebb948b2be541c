//! Takes the results as the cores finish them, and counts them in the order of the deals.
//!
//! So the standings do not depend on which game ended first. A deal's journals are written only when
//! every entrant has played it, so no program can read the maze in another's journal.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::{Arena, GameId};
use crate::contest::{Failure, Fault, FaultKind, GameResult, Standings};
use crate::game::PlayedGame;
use crate::store::{self, StoreError};

/// After this many time-outs in a row, a program's other games are lost unplayed.
const MOST_TIMEOUTS_IN_A_ROW: usize = 3;

pub struct Results {
    pub standings: Standings,
    /// The first failure of a written bot that the players faced, and how many games it failed in.
    pub rival_failures: Option<(Failure, usize)>,
    /// The first game that was lost by the best of the programs that lost any.
    pub loss: Option<Loss>,
}

pub struct Loss {
    pub program: String,
    pub played: PlayedGame,
    /// Absent unless journals are kept.
    pub journal: Option<PathBuf>,
}

#[derive(Clone, Copy, Default)]
struct Timeouts {
    in_a_row: usize,
}

impl Timeouts {
    fn is_out(self) -> bool {
        self.in_a_row >= MOST_TIMEOUTS_IN_A_ROW
    }

    /// Once a program is out, it stays out.
    fn count(&mut self, failure: Option<&Failure>) {
        if failure.is_some_and(|failure| failure.fault.kind() == FaultKind::TimedOut) {
            self.in_a_row += 1;
        } else if !self.is_out() {
            self.in_a_row = 0;
        }
    }
}

pub struct Ledger<'a> {
    arena: &'a Arena,
    /// The results that came before their turn.
    waiting: BTreeMap<GameId, GameResult>,
    /// The deal that is being counted, and its results so far.
    deal: usize,
    results: Vec<GameResult>,
    standings: Standings,
    timeouts: Vec<Timeouts>,
    rival_timeouts: Timeouts,
    rival_failures: Option<(Failure, usize)>,
    /// By the index of the program.
    first_losses: BTreeMap<usize, Loss>,
}

impl<'a> Ledger<'a> {
    pub fn new(arena: &'a Arena) -> Self {
        Self {
            arena,
            waiting: BTreeMap::new(),
            deal: 0,
            results: Vec::new(),
            standings: Standings::new(arena.entrants(), arena.count_maps()),
            timeouts: vec![Timeouts::default(); arena.count_entrants()],
            rival_timeouts: Timeouts::default(),
            rival_failures: None,
            first_losses: BTreeMap::new(),
        }
    }

    /// The result of a game that need not be played, because one of its sides is out.
    pub fn result_if_out(&self, entrant: usize) -> Option<GameResult> {
        if self.timeouts[entrant].is_out() {
            Some(GameResult::forfeited(Fault::Unplayed))
        } else if self.rival_timeouts.is_out() {
            Some(GameResult::walkover(Fault::Unplayed))
        } else {
            None
        }
    }

    pub(super) fn add(&mut self, game: GameId, result: GameResult) -> Result<(), StoreError> {
        self.waiting.insert(game, result);
        while let Some(result) = self.waiting.remove(&GameId {
            deal: self.deal,
            entrant: self.results.len(),
        }) {
            self.count_game(result);
            if self.results.len() == self.arena.count_entrants() {
                self.count_deal()?;
            }
        }
        Ok(())
    }

    fn count_game(&mut self, result: GameResult) {
        let entrant = self.results.len();
        // Another core may have begun this game before its program was known to be out.
        let result = self.result_if_out(entrant).unwrap_or(result);
        self.timeouts[entrant].count(result.failure.as_ref());
        // A player that fails first tells nothing about its rival.
        if result.failure.is_none() {
            self.rival_timeouts.count(result.rival_failure.as_ref());
        }
        if let Some(failure) = &result.rival_failure {
            let (_, games) = self
                .rival_failures
                .get_or_insert_with(|| (failure.clone(), 0));
            *games += 1;
        }
        self.results.push(result);
    }

    fn count_deal(&mut self) -> Result<(), StoreError> {
        let results = std::mem::take(&mut self.results);
        self.standings
            .add_deal(self.arena.map_of(self.deal), &results);
        self.deal += 1;
        for (index, (program, result)) in self.arena.programs.iter().zip(results).enumerate() {
            let Some(played) = result.played else {
                continue;
            };
            let mut journal = None;
            if let Some(folder) = &self.arena.keep {
                let name = format!("{}-{:03}", self.arena.seed, self.deal);
                let folder = folder.join(&program.name);
                journal = Some(store::keep_contest_game(
                    &folder,
                    &name,
                    &played,
                    result.is_won,
                    &result.errors,
                )?);
            }
            if !result.is_won {
                self.first_losses.entry(index).or_insert_with(|| Loss {
                    program: program.name.clone(),
                    played,
                    journal,
                });
            }
        }
        Ok(())
    }

    pub fn close(mut self) -> Results {
        let loss = self
            .standings
            .order()
            .iter()
            .find_map(|index| self.first_losses.remove(index));
        Results {
            standings: self.standings,
            rival_failures: self.rival_failures,
            loss,
        }
    }
}
