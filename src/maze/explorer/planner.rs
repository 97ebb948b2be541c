//! Routes to the nearest prize or unseen tile.
//!
//! Ties are broken so that the rest of a best route is the best route from its next tile. A route
//! can therefore be kept while nothing new is learned, and no advice depends on whether it was.

use super::Situation;
use crate::grid::{Pos, Search};
use crate::maze::Memory;

/// The steps that unseen ground is put back by, in favour of a known coin.
const DETOUR: u32 = 3;

/// Scratch space: a new one gives the same routes, only more slowly.
#[derive(Clone, Default)]
pub struct Planner {
    search: Option<Search>,
    /// Last step first.
    route: Vec<Pos>,
    /// What `route` was planned for: the explorer's lessons, the place to shun, and the start.
    premises: Option<(usize, Option<Pos>, Pos)>,
}

impl Planner {
    pub fn search(&mut self, memory: &Memory) -> &mut Search {
        self.search.get_or_insert_with(|| Search::new(memory.chart.paper()))
    }

    /// The best route that keeps clear of `shunned`.
    pub(super) fn route(&mut self, situation: Situation, shunned: Option<Pos>) -> Option<&[Pos]> {
        let (lessons, here) = (situation.explorer.lessons, situation.memory.status.here);
        let is_valid = self.premises.is_some_and(|(old_lessons, old_shunned, start)| {
            (old_lessons, old_shunned) == (lessons, shunned)
                && (start == here || self.route.pop_if(|next| *next == here).is_some())
        });
        self.premises = None;
        if !is_valid {
            let is_clear = |pos, _| shunned.is_none_or(|place| place.squared_distance(pos) > 2);
            self.route = self.plan(situation, is_clear, |_, _| true)?;
        }
        self.premises = Some((lessons, shunned, here));
        Some(&self.route)
    }

    /// `is_safe` judges a tile reached in so many steps, and `is_worth` a goal.
    pub(super) fn plan(
        &mut self,
        situation: Situation,
        is_safe: impl Fn(Pos, u32) -> bool,
        is_worth: impl Fn(Pos, u32) -> bool,
    ) -> Option<Vec<Pos>> {
        let Situation { explorer, memory: memory @ Memory { chart, status, .. } } = situation;
        let detour = match status.missing() {
            0 if explorer.knows_way_out => u32::MAX / 2,
            1.. if explorer.coins > 0 => DETOUR,
            _ => 0,
        };
        let (search, mut best) = (self.search(memory), None::<(u32, i32, i32)>);
        let (is_retracing, wanted) = (explorer.is_retracing(*status), situation.prize());
        let can_step = |from, to, steps| {
            chart.allows_step(from, to)
                && is_safe(to, steps)
                && (!is_retracing || explorer.is_joined(to))
        };
        search.find([status.here], can_step, |pos, steps| {
            let is_prize = chart.tile(pos) == Some(wanted);
            let rank = (if is_prize { steps } else { steps + detour }, pos.y, pos.x);
            if (is_prize || !explorer.is_sure(pos))
                && best.is_none_or(|best| rank < best)
                && is_worth(pos, steps)
            {
                best = Some(rank);
            }
            best.is_some_and(|(cost, ..)| steps > cost)
        });
        best.map(|(_, y, x)| search.path_back(Pos::new(x, y)).collect())
    }
}
