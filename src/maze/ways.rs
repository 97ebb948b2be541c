//! The coins and exits that the player knows a way to.
//!
//! It is brought up to date after each turn, so that no turn has to search the whole chart.

use super::{Chart, Target};
use crate::grid::{Grid, Pos, Rect};
use crate::map::Tile;

#[derive(Clone)]
pub struct Ways {
    /// The tiles that known ground joins to the player, as they were when they were counted.
    joined: Grid<Option<Tile>>,
    coins: usize,
    exits: usize,
}

impl Ways {
    pub fn new(chart: &Chart, player: Pos) -> Self {
        let mut ways = Self {
            joined: Grid::filled(chart.max_extent(), None),
            coins: 0,
            exits: 0,
        };
        ways.join(chart, player);
        ways
    }

    pub fn count(&self, target: Target) -> usize {
        match target {
            Target::Coin => self.coins,
            Target::Exit => self.exits,
        }
    }

    /// Takes in what the chart now says about `area`.
    pub fn update(&mut self, chart: &Chart, area: Rect) {
        for pos in area.cells() {
            if self.is_joined(pos) {
                self.recount(chart, pos);
            } else if pos
                .neighbours()
                .into_iter()
                .any(|near| self.is_joined(near))
            {
                self.join(chart, pos);
            }
        }
    }

    fn is_joined(&self, pos: Pos) -> bool {
        self.joined.get(pos).flatten().is_some()
    }

    /// Joins `start`, and all the known ground that it leads to.
    fn join(&mut self, chart: &Chart, start: Pos) {
        let mut to_visit = vec![start];
        while let Some(pos) = to_visit.pop() {
            if chart.is_open(pos) && !self.is_joined(pos) {
                self.recount(chart, pos);
                to_visit.extend(pos.neighbours());
            }
        }
    }

    fn recount(&mut self, chart: &Chart, pos: Pos) {
        match self.joined[pos].and_then(Target::of) {
            Some(Target::Coin) => self.coins -= 1,
            Some(Target::Exit) => self.exits -= 1,
            None => {}
        }
        self.joined[pos] = chart.tile(pos);
        match self.joined[pos].and_then(Target::of) {
            Some(Target::Coin) => self.coins += 1,
            Some(Target::Exit) => self.exits += 1,
            None => {}
        }
    }
}
