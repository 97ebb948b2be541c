//! Adds up the games of a contest, and ranks the entrants.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;
use std::io::ErrorKind;

use super::result::GameResult;
use crate::game::{FaultKind, Role};
use crate::maze::BotKind;
use crate::school::programs::{Failure, Fault};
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

impl Reference {
    pub fn all_for(role: Role) -> &'static [Self] {
        match role {
            Role::Player => &[Self::Explorer],
            Role::Bot => &[Self::Bot(BotKind::Classic), Self::Bot(BotKind::Hunter)],
            Role::Seeker => &[Self::Solver],
        }
    }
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

    /// Absent if no game was counted.
    pub fn win_rate(&self) -> Option<WinRate> {
        (self.games > 0).then(|| WinRate::of(self.won, self.games))
    }

    /// Of the wins alone.
    pub fn median_turns(&self) -> Option<usize> {
        self.wins.median()
    }

    pub fn failures(&self, kind: FaultKind) -> usize {
        self.failures.get(&kind).copied().unwrap_or(0)
    }

    fn all_failures(&self) -> usize {
        self.failures.values().sum()
    }

    /// The smaller key ranks higher. How soon a game was lost plays no part, and with no wins, nothing does.
    fn rank_key(&self) -> impl Ord + use<> {
        let tie_breaks = self
            .median_turns()
            .map(|median| (median, self.all_failures(), self.wins.total()));
        (Reverse(self.won), tie_breaks)
    }
}

/// All that one entrant did.
pub struct Row {
    /// Its place among the entrants, in the order in which they were given.
    pub index: usize,
    pub entrant: Entrant,
    pub total: Tally,
    /// In the order of the contest's maps. Caliente y Frío counts as one map.
    pub by_map: Vec<Tally>,
    /// With the index of its map. A stall gives way to any other failure, which needs more explaining.
    pub first_failure: Option<(usize, Failure)>,
    /// Whether it lost games unplayed, after timing out again and again.
    pub is_out: bool,
    /// What was wrong with this computer in one of its games.
    pub hindrance: Option<ErrorKind>,
    is_withdrawn: bool,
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
    /// From 1. Programs with equal results share a rank, and a reference has none.
    pub rank: Option<usize>,
    /// Whether it is ahead of the next row by so little that this may be luck.
    pub is_lead_in_doubt: bool,
}

impl Standings {
    pub fn new(entrants: Vec<Entrant>, maps: usize) -> Self {
        let edges = vec![vec![Edge::default(); entrants.len()]; entrants.len()];
        let row = |(index, entrant)| Row {
            index,
            entrant,
            total: Tally::default(),
            by_map: vec![Tally::default(); maps],
            first_failure: None,
            is_out: false,
            hindrance: None,
            is_withdrawn: false,
        };
        Self {
            rows: entrants.into_iter().enumerate().map(row).collect(),
            edges,
        }
    }

    /// `results` has the game of each entrant on one deal of the map with index `map`.
    pub fn add_deal(&mut self, map: usize, results: &[GameResult]) {
        for (row, result) in self.rows.iter_mut().zip(results) {
            row.total.add(result);
            row.by_map[map].add(result);
            if let Some(failure) = &result.failure {
                let is_stall = |failure: &Failure| failure.fault.kind() == FaultKind::Stalled;
                let first = row.first_failure.as_ref();
                if first.is_none_or(|(_, first)| is_stall(first) && !is_stall(failure)) {
                    row.first_failure = Some((map, failure.clone()));
                }
                row.is_out |= failure.fault == Fault::Unplayed;
                row.hindrance = row.hindrance.or(failure.hindrance());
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

    /// In the order in which the entrants were given.
    pub fn into_rows(self) -> Vec<Row> {
        self.rows
    }

    pub fn row(&self, index: usize) -> &Row {
        &self.rows[index]
    }

    /// Takes an entrant out of the ranking.
    pub fn withdraw(&mut self, index: usize) {
        self.rows[index].is_withdrawn = true;
    }

    /// The indices of the entrants, the best first. Among equals, those that failed less are listed first.
    pub fn order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.rows.len()).collect();
        order.retain(|&index| !self.rows[index].is_withdrawn);
        order.sort_by_key(|&index| {
            let total = &self.rows[index].total;
            (total.rank_key(), total.all_failures())
        });
        order
    }

    /// The best first.
    pub fn ranking(&self) -> Vec<Placed<'_>> {
        let order = self.order();
        let key = |index: usize| self.rows[index].total.rank_key();
        let mut keys_of_programs = Vec::new();
        let mut ranking = Vec::new();
        for (place, &index) in order.iter().enumerate() {
            let row = &self.rows[index];
            let mut rank = None;
            if let Entrant::Program { .. } = row.entrant {
                let better = keys_of_programs.partition_point(|other| *other < key(index));
                rank = Some(better + 1);
                keys_of_programs.push(key(index));
            }
            let is_lead_in_doubt = order
                .get(place + 1)
                .is_some_and(|&next| key(index) < key(next) && !self.is_lead_sure(index, next));
            ranking.push(Placed {
                row,
                rank,
                is_lead_in_doubt,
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
        let program = Entrant::Program {
            name: String::new(),
        };
        let mut standings = Standings::new(vec![program; entrants], 1);
        for deal in 0..deals {
            standings.add_deal(0, &play(deal));
        }
        standings
    }

    fn sure_leads(standings: &Standings) -> Vec<bool> {
        standings
            .ranking()
            .iter()
            .map(|placed| !placed.is_lead_in_doubt)
            .collect()
    }

    #[test]
    fn wins_rank_first_then_speed_and_a_crash_never_pays() {
        let crash = || GameResult::forfeited(Fault::EndlessLine);
        let standings = standings(4, 20, |_| vec![crash(), lost(), won_in(90), won_in(9)]);
        assert_eq!(standings.order(), [3, 2, 1, 0]);
        assert_eq!(sure_leads(&standings), [true; 4]);
    }

    #[test]
    fn equal_results_share_a_rank_and_losing_sooner_is_no_merit() {
        let lost_in = |turns| GameResult { turns, ..lost() };
        let stalled = || GameResult::forfeited(Fault::Stalled);
        let standings = standings(5, 2, |deal| match deal {
            0 => vec![stalled(), lost_in(1), lost_in(90), won_in(9), won_in(9)],
            _ => vec![stalled(), lost_in(1), lost_in(90), lost_in(90), lost_in(1)],
        });
        let ranks: Vec<_> = standings
            .ranking()
            .iter()
            .flat_map(|placed| placed.rank)
            .collect();
        assert_eq!(ranks, [1, 1, 3, 3, 3]);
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
