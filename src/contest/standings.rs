//! Adds up the games of a contest, and ranks the entrants.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use super::{Failure, Fault, FaultKind, GameResult};
use crate::maze::BotKind;
use crate::trials::{self, Lengths, WinRate};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    Program { name: String },
    Reference(Reference),
}

/// One of the game's own players, which shows what a good result is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reference {
    Explorer,
    Bot(BotKind),
    Solver,
}

/// The sums of some games of one entrant.
#[derive(Clone, Default)]
pub struct Tally {
    pub games: usize,
    pub won: usize,
    pub total_turns: usize,
    failures: BTreeMap<FaultKind, usize>,
    wins: Lengths,
}

impl Tally {
    fn add(&mut self, result: &GameResult) {
        self.games += 1;
        self.won += usize::from(result.is_won);
        self.total_turns += result.turns;
        if let Some(turns) = result.turns_to_win() {
            self.wins.add(turns);
        }
        if let Some(failure) = &result.failure {
            *self.failures.entry(failure.fault.kind()).or_default() += 1;
        }
    }

    pub fn win_rate(&self) -> WinRate {
        WinRate::of(self.won, self.games)
    }

    /// Of the wins alone.
    pub fn median_turns(&self) -> Option<usize> {
        self.wins.median()
    }

    pub fn failures(&self, kind: FaultKind) -> usize {
        self.failures.get(&kind).copied().unwrap_or(0)
    }

    /// The smaller key ranks higher. Failures come before the total, or crashing early would pay.
    fn rank_key(&self) -> impl Ord + use<> {
        let failures: usize = self.failures.values().sum();
        (
            Reverse(self.won),
            self.median_turns().unwrap_or(usize::MAX),
            failures,
            self.total_turns,
        )
    }
}

/// All that one entrant did.
pub struct Row {
    pub entrant: Entrant,
    pub total: Tally,
    /// In the order of the contest's maps. Caliente y Frío counts as one map.
    pub by_map: Vec<Tally>,
    /// With the index of its map.
    pub first_failure: Option<(usize, Failure)>,
    /// Whether it lost games unplayed, after timing out again and again.
    pub is_out: bool,
}

/// On how many deals one entrant did better than another.
#[derive(Clone, Copy, Default)]
struct Edge {
    won_alone: usize,
    won_sooner: usize,
}

pub struct Standings {
    /// In the order in which the entrants were given.
    rows: Vec<Row>,
    /// `edges[a][b]` is the edge of entrant `a` over entrant `b`.
    edges: Vec<Vec<Edge>>,
}

/// A row in its place in the ranking.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub row: &'a Row,
    /// Whether the games show that it is better than the next row. The last row has no lead to doubt.
    pub is_lead_sure: bool,
}

impl Standings {
    pub fn new(entrants: Vec<Entrant>, maps: usize) -> Self {
        let edges = vec![vec![Edge::default(); entrants.len()]; entrants.len()];
        let row = |entrant| Row {
            entrant,
            total: Tally::default(),
            by_map: vec![Tally::default(); maps],
            first_failure: None,
            is_out: false,
        };
        Self {
            rows: entrants.into_iter().map(row).collect(),
            edges,
        }
    }

    /// `results` has the game of each entrant on one deal of the map with index `map`.
    pub fn add_deal(&mut self, map: usize, results: &[GameResult]) {
        for (row, result) in self.rows.iter_mut().zip(results) {
            row.total.add(result);
            row.by_map[map].add(result);
            if let Some(failure) = &result.failure {
                row.first_failure
                    .get_or_insert_with(|| (map, failure.clone()));
                row.is_out |= failure.fault == Fault::Unplayed;
            }
        }
        for (edges, result) in self.edges.iter_mut().zip(results) {
            for (edge, other) in edges.iter_mut().zip(results) {
                if result.is_won && !other.is_won {
                    edge.won_alone += 1;
                }
                if let (Some(turns), Some(others)) = (result.turns_to_win(), other.turns_to_win())
                    && turns < others
                {
                    edge.won_sooner += 1;
                }
            }
        }
    }

    /// The indices of the entrants, the best first. Equal entrants stay in the order given.
    pub fn order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.rows.len()).collect();
        order.sort_by_key(|&index| self.rows[index].total.rank_key());
        order
    }

    /// The best first.
    pub fn ranking(&self) -> Vec<Placed<'_>> {
        let order = self.order();
        let mut ranking = Vec::new();
        for (place, &index) in order.iter().enumerate() {
            let is_lead_sure = order
                .get(place + 1)
                .is_none_or(|&next| self.is_lead_sure(index, next));
            ranking.push(Placed {
                row: &self.rows[index],
                is_lead_sure,
            });
        }
        ranking
    }

    /// Both played the same deals, so only the deals on which they differ are evidence.
    fn is_lead_sure(&self, first: usize, second: usize) -> bool {
        let ahead = self.edges[first][second];
        let behind = self.edges[second][first];
        match ahead.won_alone.cmp(&behind.won_alone) {
            Ordering::Equal => trials::is_more_than_chance(ahead.won_sooner, behind.won_sooner),
            _ => trials::is_more_than_chance(ahead.won_alone, behind.won_alone),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn won_in(turns: usize) -> GameResult {
        GameResult {
            is_won: true,
            turns,
            ..GameResult::default()
        }
    }

    fn lost() -> GameResult {
        GameResult {
            turns: 50,
            ..GameResult::default()
        }
    }

    fn standings(
        entrants: usize,
        deals: usize,
        play: impl Fn(usize) -> Vec<GameResult>,
    ) -> Standings {
        let mut standings =
            Standings::new(vec![Entrant::Reference(Reference::Solver); entrants], 1);
        for deal in 0..deals {
            standings.add_deal(0, &play(deal));
        }
        standings
    }

    fn sure_leads(standings: &Standings) -> Vec<bool> {
        standings
            .ranking()
            .iter()
            .map(|placed| placed.is_lead_sure)
            .collect()
    }

    #[test]
    fn wins_rank_first_then_speed_and_a_crash_never_pays() {
        let crash = || GameResult::forfeited(Fault::EndlessLine);
        let standings = standings(4, 20, |_| vec![crash(), lost(), won_in(90), won_in(9)]);
        assert_eq!(standings.order(), [3, 2, 1, 0]);
        assert_eq!(sure_leads(&standings), [true, true, false, true]);
    }

    #[test]
    fn a_small_lead_is_sure_only_if_the_deals_agree() {
        let result = |is_won| if is_won { won_in(9) } else { lost() };
        // Both lead by 8 wins in 100.
        let steady = standings(2, 100, |deal| vec![result(deal < 58), result(deal < 50)]);
        let lucky = standings(2, 100, |deal| vec![result(deal < 58), result(deal >= 50)]);
        assert!(sure_leads(&steady)[0] && !sure_leads(&lucky)[0]);
    }
}
