//! Counts the deals of a contest, in their order.

use super::losses::Losses;
use super::result::GameResult;
use super::standings::Standings;
use super::{Arena, Cause, Example, Record};
use crate::game::{FaultKind, mistakes};
use crate::school::class::KeptGames;
use crate::school::programs::{Failure, Fault};
use crate::store;

pub struct Results {
    pub standings: Standings,
    /// The deals that are in the standings.
    pub counted: usize,
    /// The deals that count for nobody, because the written bot failed in them.
    pub void: usize,
    /// The first failure of that bot.
    pub rival_failure: Option<Failure>,
    /// Whether Ctrl-C left some deals unplayed.
    pub is_partial: bool,
    /// For each program, what cost it the most games.
    pub causes: Vec<Vec<Cause>>,
    /// The first game in which the written bot failed against a program.
    pub rival_example: Option<Example>,
}

impl Results {
    /// In the order of the programs.
    pub fn into_records(self) -> Vec<Record> {
        let mut records = Vec::new();
        for (row, causes) in self.standings.into_rows().into_iter().zip(self.causes) {
            records.push(Record::new(row, causes));
        }
        records
    }

    /// The index of the best of the programs that lost any game.
    pub fn best_loser(&self) -> Option<usize> {
        let has_lost = |&index: &usize| {
            self.causes
                .get(index)
                .is_some_and(|causes| !causes.is_empty())
        };
        self.standings.order().into_iter().find(has_lost)
    }

    /// The written bot's failure, and the losses of the best loser.
    pub fn examples_to_watch(&mut self) -> Vec<&mut Example> {
        let best_loser = self.best_loser();
        let mut examples: Vec<&mut Example> = self.rival_example.iter_mut().collect();
        if let Some(index) = best_loser {
            examples.extend(
                self.causes[index]
                    .iter_mut()
                    .map(|cause| &mut cause.example),
            );
        }
        examples
    }
}

#[derive(Clone, Copy)]
struct Timeouts {
    in_a_row: usize,
    most: usize,
}

impl Timeouts {
    fn new(arena: &Arena) -> Self {
        Self {
            in_a_row: 0,
            most: arena.most_timeouts,
        }
    }

    fn is_out(self) -> bool {
        self.in_a_row >= self.most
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
    kept: Option<&'a mut KeptGames>,
    results: Results,
    timeouts: Vec<Timeouts>,
    rival_timeouts: Timeouts,
    /// By the index of the program.
    losses: Vec<Losses>,
}

impl<'a> Ledger<'a> {
    pub fn new(arena: &'a Arena, kept: Option<&'a mut KeptGames>) -> Self {
        Self {
            arena,
            kept,
            results: Results {
                standings: Standings::new(arena.entrants(), arena.count_maps()),
                counted: 0,
                void: 0,
                rival_failure: None,
                is_partial: false,
                causes: Vec::new(),
                rival_example: None,
            },
            timeouts: vec![Timeouts::new(arena); arena.count_entrants()],
            rival_timeouts: Timeouts::new(arena),
            losses: arena.programs.iter().map(|_| Losses::default()).collect(),
        }
    }

    /// The result of a game that need not be played, because one of its sides is out.
    pub fn result_if_out(&self, entrant: usize) -> Option<GameResult> {
        if self.rival_timeouts.is_out() {
            Some(GameResult::void(Fault::Unplayed))
        } else if self.timeouts[entrant].is_out() {
            Some(GameResult::forfeited(Fault::Unplayed))
        } else {
            None
        }
    }

    /// `results` has each entrant's game on the next deal.
    pub fn add_deal(&mut self, results: Vec<GameResult>) {
        let deal = self.count_deals_so_far();
        let number = self.arena.journal_number(deal);
        for (timeouts, result) in self.timeouts.iter_mut().zip(&results) {
            // A game that the rival cut short tells nothing about the player.
            if result.rival_failure.is_none() {
                timeouts.count(result.failure.as_ref());
            }
        }
        let rival_failure = results
            .iter()
            .find_map(|result| result.rival_failure.as_ref());
        self.rival_timeouts.count(rival_failure);
        if let Some(failure) = rival_failure {
            self.results.void += 1;
            self.results.rival_failure.get_or_insert(failure.clone());
            if self.results.rival_example.is_none() {
                self.results.rival_example = results.into_iter().find_map(rival_example);
            }
            return;
        }

        self.results.counted += 1;
        self.results
            .standings
            .add_deal(self.arena.map_of(deal), &results);
        for (index, (program, result)) in self.arena.programs.iter().zip(results).enumerate() {
            let Some(played) = result.played else {
                continue;
            };
            let kept = self.kept.as_mut();
            let journal = kept.map(|kept| {
                let game = store::practice_game(&played, result.traces.clone());
                kept.add(program, number, &game, result.is_won, &result.errors)
            });
            if let Some(finding) = result.finding {
                self.losses[index].add(Example {
                    finding,
                    turns: result.turns,
                    played,
                    traces: result.traces,
                    journal,
                });
            }
        }
    }

    fn count_deals_so_far(&self) -> usize {
        self.results.counted + self.results.void
    }

    pub fn close(self) -> Results {
        Results {
            is_partial: self.count_deals_so_far() < self.arena.count_deals(),
            causes: self
                .losses
                .into_iter()
                .map(Losses::into_main_causes)
                .collect(),
            ..self.results
        }
    }
}

/// Absent unless the written bot failed in this game. That bot's trace is put first.
fn rival_example(mut result: GameResult) -> Option<Example> {
    result.rival_failure?;
    let played = result.played?;
    result.traces.reverse();
    Some(Example {
        finding: mistakes::find(&played, result.traces.first()?)?,
        turns: result.turns,
        played,
        traces: result.traces,
        journal: None,
    })
}
