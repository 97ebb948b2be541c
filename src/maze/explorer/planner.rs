//! Routes to the nearest prize or unseen tile.
//!
//! Ties are always broken in the same way. So after one step along a best route, the rest of that
//! route is still the best one. The planner keeps its route until the explorer learns something.
//! Without that, a game in a large maze would search the whole maze on every turn.

use super::{CLOSE_BY, Situation};
use crate::chance;
use crate::grid::{Pos, Search};
use crate::maze::Memory;

/// While a coin is known, unseen ground counts as this many steps further away.
const DETOUR: u32 = 3;
/// Once the gold is gathered and a way out is known, unseen ground is never worth it.
const ENDLESS_DETOUR: u32 = u32::MAX / 2;

/// A whim judges the maze in squares of this side, and finds each up to `MOST_DISLIKE` steps further away.
const WHIM_SIDE: i32 = 3;
const MOST_DISLIKE: u64 = 9;

/// Only saves work: a new planner gives the same routes.
#[derive(Clone, Default)]
pub struct Planner {
    search: Option<Search>,
    /// From the goal backwards.
    route: Vec<Pos>,
    planned_for: Option<Conditions>,
}

/// What a route depends on.
#[derive(Clone, Copy, PartialEq)]
struct Conditions {
    revision: usize,
    avoided: Option<Pos>,
    start: Pos,
}

/// Goals are compared field by field, so the lowest cost wins, and then the first in reading order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Goal {
    cost: u32,
    y: i32,
    x: i32,
}

impl Planner {
    pub fn search(&mut self, memory: &Memory) -> &mut Search {
        self.search
            .get_or_insert_with(|| Search::new(memory.chart.max_extent()))
    }

    /// The best route that keeps clear of `avoided` and the tiles round it.
    pub(super) fn route(&mut self, situation: Situation, avoided: Option<Pos>) -> Option<&[Pos]> {
        let start = situation.memory.status.here;
        if let Some(planned_for) = &mut self.planned_for
            && self.route.last() == Some(&start)
        {
            // The player has taken the next step of the route.
            self.route.pop();
            planned_for.start = start;
        }
        let conditions = Conditions {
            revision: situation.explorer.revision,
            avoided,
            start,
        };
        if self.planned_for != Some(conditions) {
            self.planned_for = None;
            let is_clear =
                |pos, _| avoided.is_none_or(|place| place.squared_distance(pos) > CLOSE_BY);
            self.route = self.plan(situation, is_clear, |_, _| true)?;
            self.planned_for = Some(conditions);
        }
        Some(&self.route)
    }

    /// The best route, from its goal backwards. `is_safe` judges each tile on the way, and
    /// `is_worth` judges the goal. Both are told the steps that it takes to get there.
    pub(super) fn plan(
        &mut self,
        situation: Situation,
        is_safe: impl Fn(Pos, u32) -> bool,
        is_worth: impl Fn(Pos, u32) -> bool,
    ) -> Option<Vec<Pos>> {
        let Situation { explorer, memory } = situation;
        let Memory { chart, status, .. } = memory;
        let detour = match status.missing() {
            0 if explorer.knows_way_out => ENDLESS_DETOUR,
            1.. if explorer.coins > 0 => DETOUR,
            _ => 0,
        };
        let is_retracing = explorer.is_retracing(*status);
        let can_step = |from, to, steps| {
            let is_allowed = !is_retracing || explorer.is_joined(to);
            is_allowed && chart.allows_step(from, to) && is_safe(to, steps)
        };
        let mut best: Option<Goal> = None;
        let search = self.search(memory);
        search.find([status.here], can_step, |pos, steps| {
            let is_prize = situation.is_prize(pos);
            if is_prize || !explorer.is_sure(pos) {
                let cost = if is_prize {
                    steps
                } else {
                    steps + detour + dislike(explorer.style.whim, pos)
                };
                let goal = Goal {
                    cost,
                    y: pos.y,
                    x: pos.x,
                };
                if best.is_none_or(|best| goal < best) && is_worth(pos, steps) {
                    best = Some(goal);
                }
            }
            // The search can stop once every tile that is left costs more than the best goal.
            best.is_some_and(|best| steps > best.cost)
        });
        let goal = best?;
        Some(search.path_back(Pos::new(goal.x, goal.y)))
    }
}

/// It depends on nothing in the maze, so a whim knows no more than the player does.
fn dislike(whim: usize, pos: Pos) -> u32 {
    if whim == 0 {
        return 0;
    }
    let square = [pos.x.div_euclid(WHIM_SIDE), pos.y.div_euclid(WHIM_SIDE)];
    let draw = chance::fingerprint([whim as u8, square[0] as u8, square[1] as u8]);
    (draw % (MOST_DISLIKE + 1)) as u32
}
