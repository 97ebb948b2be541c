//! The one breadth-first search.

use super::{Grid, Pos, Rect};

const UNREACHED: u32 = u32::MAX;
/// A ring of these round the area spares a search from checking its edges.
const OUTSIDE: u32 = u32::MAX - 1;

/// Reusable: after the first, a search allocates nothing and costs only what it reaches.
#[derive(Clone, Debug)]
pub struct Search {
    steps: Grid<u32>,
    reached: Vec<Pos>,
}

impl Search {
    pub fn new(area: Rect) -> Self {
        let mut steps = Grid::filled(area.grown(1), OUTSIDE);
        let rows = steps.cells.chunks_exact_mut(area.width as usize + 2).skip(1);
        rows.take(area.height as usize)
            .for_each(|row| row[1..=area.width as usize].fill(UNREACHED));
        Self { steps, reached: Vec::with_capacity(64) }
    }

    /// Visits cells nearest first and stops at the first for which `is_goal(cell, steps)` holds.
    /// `can_step(from, to, steps)` is asked only about unreached cells inside the area.
    pub fn find(
        &mut self,
        sources: impl IntoIterator<Item = Pos>,
        mut can_step: impl FnMut(Pos, Pos, u32) -> bool,
        mut is_goal: impl FnMut(Pos, u32) -> bool,
    ) -> Option<Pos> {
        for pos in self.reached.drain(..) {
            self.steps[pos] = UNREACHED;
        }
        for source in sources {
            self.steps[source] = 0;
            self.reached.push(source);
        }
        let Grid { area, cells } = &mut self.steps;
        let (stride, mut next) = (area.width as usize, 0);
        while let Some(&from) = self.reached.get(next) {
            next += 1;
            let index =
                (from.y - area.origin.y) as usize * stride + (from.x - area.origin.x) as usize;
            let steps = cells[index];
            if is_goal(from, steps) {
                return Some(from);
            }
            for (to, index) in from.neighbours().into_iter().zip(beside(index, stride)) {
                if cells[index] == UNREACHED && can_step(from, to, steps + 1) {
                    cells[index] = steps + 1;
                    self.reached.push(to);
                }
            }
        }
        None
    }

    /// Every cell that can be reached, nearest first.
    pub fn flood(
        &mut self,
        sources: impl IntoIterator<Item = Pos>,
        can_step: impl FnMut(Pos, Pos, u32) -> bool,
    ) -> &[Pos] {
        self.find(sources, can_step, |_, _| false);
        &self.reached
    }

    /// What the last search reached, nearest first.
    pub fn reached(&self) -> &[Pos] {
        &self.reached
    }

    pub fn steps(&self, pos: Pos) -> Option<u32> {
        self.steps.get(pos).filter(|&steps| steps < OUTSIDE)
    }

    /// A neighbour one step nearer to the sources.
    pub fn previous(&self, pos: Pos) -> Option<Pos> {
        let before = self.steps(pos)?.checked_sub(1)?;
        let (index, stride) = (self.steps.area.index(pos)?, self.steps.area.width as usize);
        let way =
            beside(index, stride).iter().position(|&index| self.steps.cells[index] == before)?;
        Some(pos.neighbours()[way])
    }

    /// A shortest path, from `goal` back to the cell after its source.
    pub fn path_back(&self, goal: Pos) -> impl Iterator<Item = Pos> {
        let length = self.steps(goal).unwrap_or(0) as usize;
        std::iter::successors(Some(goal), |&pos| self.previous(pos)).take(length)
    }
}

/// The indices of a cell's neighbours, in the order of `Pos::neighbours`.
fn beside(index: usize, stride: usize) -> [usize; 4] {
    [index - stride, index + stride, index + 1, index - 1]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn goes_round_walls_and_forgets_the_last_search() {
        let mut search = Search::new(Rect::sized(3, 2));
        search.flood([Pos::new(0, 0)], |_, to, _| to != Pos::new(1, 0));
        let path: Vec<_> = search.path_back(Pos::new(2, 0)).map(|p| (p.x, p.y)).collect();
        assert_eq!(path, [(2, 0), (2, 1), (1, 1), (0, 1)]);

        assert_eq!(search.flood([Pos::new(2, 1)], |_, _, steps| steps <= 1).len(), 3);
        assert_eq!(search.steps(Pos::new(0, 0)), None);
    }
}
