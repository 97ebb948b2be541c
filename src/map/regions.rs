//! The parts of a drawing that walls seal off from each other, and what each one holds.

use std::ops::{AddAssign, SubAssign};

use super::{Drawing, Piece};
use crate::grid::{Grid, Pos, Search};

/// What some tiles hold. The counts are signed, because `Blockades` subtracts them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holding {
    pub tiles: i32,
    pub gold: i32,
    pub exits: i32,
}

impl Holding {
    pub fn of(piece: Piece) -> Self {
        let gold = i32::from(piece == Piece::Gold);
        let exits = i32::from(piece == Piece::Exit);
        Self {
            tiles: 1,
            gold,
            exits,
        }
    }

    pub fn can_win(self, required: usize) -> bool {
        self.exits > 0 && self.gold as usize >= required
    }
}

impl AddAssign for Holding {
    fn add_assign(&mut self, other: Self) {
        self.tiles += other.tiles;
        self.gold += other.gold;
        self.exits += other.exits;
    }
}

impl SubAssign for Holding {
    fn sub_assign(&mut self, other: Self) {
        self.tiles -= other.tiles;
        self.gold -= other.gold;
        self.exits -= other.exits;
    }
}

pub struct Regions {
    /// Region 0 is the walls, and holds nothing.
    labels: Grid<u32>,
    holdings: Vec<Holding>,
}

impl Regions {
    pub fn new(drawing: &Drawing) -> Self {
        Self::visiting(drawing, |_| {})
    }

    /// Like `new`, but calls `visit` with the search that found each region.
    pub fn visiting(drawing: &Drawing, mut visit: impl FnMut(&Search)) -> Self {
        let mut labels = Grid::filled(drawing.area(), 0);
        let mut holdings = vec![Holding::default()];
        let mut search = Search::new(drawing.area());
        for root in drawing.find(|piece| piece != Piece::Wall) {
            if labels[root] == 0 {
                let mut holding = Holding::default();
                for &pos in search.flood([root], |_, to, _| drawing.is_open(to)) {
                    labels[pos] = holdings.len() as u32;
                    holding += Holding::of(drawing[pos]);
                }
                holdings.push(holding);
                visit(&search);
            }
        }
        Self { labels, holdings }
    }

    /// The index in `holdings` of the region of `pos`.
    pub fn label(&self, pos: Pos) -> usize {
        self.labels[pos] as usize
    }

    pub fn holdings(&self) -> &[Holding] {
        &self.holdings
    }

    pub fn holding(&self, pos: Pos) -> Holding {
        self.holdings[self.label(pos)]
    }
}
