//! The one breadth-first search.

use super::{Grid, Pos, Rect};

const UNREACHED: u32 = u32::MAX;

/// Can be used many times. Each search costs only as much as the cells that it reaches.
#[derive(Clone, Debug)]
pub struct Search {
    /// The steps from the nearest source to each cell.
    steps: Grid<u32>,
    /// Nearest first. It is also the queue of the search.
    reached: Vec<Pos>,
}

impl Search {
    pub fn new(area: Rect) -> Self {
        Self {
            steps: Grid::filled(area, UNREACHED),
            reached: Vec::new(),
        }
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
        let mut visited = 0;
        while let Some(&from) = self.reached.get(visited) {
            visited += 1;
            let steps = self.steps[from];
            if is_goal(from, steps) {
                return Some(from);
            }
            for to in from.neighbours() {
                if self.steps.get(to) == Some(UNREACHED) && can_step(from, to, steps + 1) {
                    self.steps[to] = steps + 1;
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
        self.steps.get(pos).filter(|&steps| steps != UNREACHED)
    }

    /// A neighbour that is one step nearer to the sources.
    pub fn previous(&self, pos: Pos) -> Option<Pos> {
        let one_less = self.steps(pos)?.checked_sub(1)?;
        pos.neighbours()
            .into_iter()
            .find(|&near| self.steps.get(near) == Some(one_less))
    }

    /// A shortest path, backwards. It begins with `goal`, and leaves out the source.
    pub fn path_back(&self, goal: Pos) -> Vec<Pos> {
        let mut path = Vec::with_capacity(self.steps(goal).unwrap_or(0) as usize);
        let mut pos = goal;
        while let Some(previous) = self.previous(pos) {
            path.push(pos);
            pos = previous;
        }
        path
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn goes_round_walls_and_forgets_the_last_search() {
        let mut search = Search::new(Rect::sized(3, 2));
        search.flood([Pos::new(0, 0)], |_, to, _| to != Pos::new(1, 0));
        let path: Vec<_> = search
            .path_back(Pos::new(2, 0))
            .iter()
            .map(|p| (p.x, p.y))
            .collect();
        assert_eq!(path, [(2, 0), (2, 1), (1, 1), (0, 1)]);

        assert_eq!(
            search
                .flood([Pos::new(2, 1)], |_, _, steps| steps <= 1)
                .len(),
            3
        );
        assert_eq!(search.steps(Pos::new(0, 0)), None);
    }
}
