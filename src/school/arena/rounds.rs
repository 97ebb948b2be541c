//! Plays a contest a round at a time. A round is a few deals.
//!
//! First the games of a round are played on all cores. A time-out among them may be the fault of a busy
//! computer, so it does not count. That game is then played again, with nothing else running.
//! This time it is watched, so that a time-out can name its line.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::contest::{Arena, GameId};
use super::ledger::{Ledger, Results};
use super::result::GameResult;
use crate::console::Meter;
use crate::maze::Series;
use crate::school::class::Sitting;
use crate::school::programs::{Fault, Janitor};

/// Enough that the cores seldom wait for the last game of a round.
const GAMES_PER_CORE: usize = 48;

struct Rounds<'a> {
    arena: &'a Arena,
    /// The deals of each map.
    series: Vec<Series<'a>>,
    janitor: &'a Janitor,
    meter: &'a Meter,
}

impl Arena {
    /// After Ctrl-C, the results cover the deals that everyone finished.
    pub fn run(&self, sitting: &mut Sitting) -> Results {
        let rounds = Rounds {
            arena: self,
            series: self
                .maps
                .iter()
                .map(|map| Series::new(map, self.seed))
                .collect(),
            janitor: sitting.janitor,
            meter: sitting.meter,
        };
        let games_per_round = GAMES_PER_CORE * rayon::current_num_threads();
        let deals_per_round = games_per_round.div_ceil(self.count_entrants());
        let mut ledger = Ledger::new(self, sitting.kept.as_deref_mut());
        for first in (0..self.count_deals()).step_by(deals_per_round) {
            let deals = first..self.count_deals().min(first + deals_per_round);
            let mut settled = rounds.play_together(deals.clone(), &ledger);
            for deal in deals {
                match rounds.finish_deal(deal, &mut settled, &ledger) {
                    Some(results) => ledger.add_deal(results),
                    None => return ledger.close(),
                }
            }
        }
        ledger.close()
    }
}

impl Rounds<'_> {
    /// Returns the games whose results stand. Once a program has timed out, its other games are left for later.
    fn play_together(&self, deals: Range<usize>, ledger: &Ledger) -> HashMap<GameId, GameResult> {
        let entrants = 0..self.arena.count_entrants();
        let is_suspect: Vec<AtomicBool> =
            entrants.clone().map(|_| AtomicBool::new(false)).collect();
        let is_rival_suspect = AtomicBool::new(false);
        let play = |game: GameId| {
            let must_wait = is_suspect[game.entrant].load(Ordering::Relaxed)
                || is_rival_suspect.load(Ordering::Relaxed);
            if must_wait || ledger.result_if_out(game.entrant).is_some() {
                return None;
            }
            let result = self.play_unless_interrupted(game, false)?;
            if result.fault().is_some_and(Fault::may_be_bad_luck) {
                let suspect = match result.rival_failure {
                    Some(_) => &is_rival_suspect,
                    None => &is_suspect[game.entrant],
                };
                suspect.store(true, Ordering::Relaxed);
                return None;
            }
            self.meter.step();
            Some((game, result))
        };
        let games = deals.flat_map(|deal| {
            entrants
                .clone()
                .map(move |entrant| GameId { deal, entrant })
        });
        // `par_bridge` hands the games out in order, so that Ctrl-C leaves whole deals.
        games.par_bridge().filter_map(play).collect()
    }

    /// Plays the games of `deal` that are not settled, one at a time. Gives nothing after Ctrl-C.
    fn finish_deal(
        &self,
        deal: usize,
        settled: &mut HashMap<GameId, GameResult>,
        ledger: &Ledger,
    ) -> Option<Vec<GameResult>> {
        let mut results = Vec::new();
        let mut is_void = false;
        for entrant in 0..self.arena.count_entrants() {
            let game = GameId { deal, entrant };
            let settled_result = settled.remove(&game);
            if settled_result.is_none() {
                self.meter.step();
            }
            let result = match ledger.result_if_out(entrant).or(settled_result) {
                Some(result) => result,
                None if is_void => GameResult::void(Fault::Unplayed),
                None => self.play_unless_interrupted(game, true)?,
            };
            is_void |= result.rival_failure.is_some();
            results.push(result);
        }
        Some(results)
    }

    /// Ctrl-C ends a game in the middle, so its result would mean nothing.
    fn play_unless_interrupted(&self, game: GameId, is_watched: bool) -> Option<GameResult> {
        if self.janitor.is_asked_to_stop() {
            return None;
        }
        let result = self.arena.play(&self.series, game, is_watched);
        (!self.janitor.is_asked_to_stop()).then_some(result)
    }
}
