//! `EXPLORAR`: the walk to the nearest unseen ground, and on from there.
//!
//! It is simple on purpose. A person who picks the way well should beat it. The clever player, which
//! gives the hints, is in `explorer`.

use super::explorer::Explorer;
use super::walk::safe_turn;
use super::{Action, Memory, Stop};
use crate::grid::{Pos, Search};

#[derive(Default)]
pub struct Scout {
    /// The way to an unseen tile, from that tile backwards.
    route: Vec<Pos>,
    /// Whether known walls have been found to keep the bot away for good.
    is_bot_walled_off: bool,
}

impl Scout {
    pub fn route(&self) -> &[Pos] {
        &self.route
    }

    /// The next turn to play.
    pub fn next(
        &mut self,
        memory: &Memory,
        explorer: &Explorer,
        search: &mut Search,
    ) -> Result<Action, Stop> {
        if self.route.is_empty() {
            self.route = plan(memory, explorer, search).ok_or(Stop::AllSeen)?;
        }
        // Next to the unseen tile, a look does better than a step.
        let step = match self.route[..] {
            [_, .., next] => memory.status.here.direction_to(next),
            _ => None,
        };
        let wanted = step.map_or(Action::Look, Action::Move);
        match safe_turn(memory, wanted) {
            _ if self.is_bot_walled_off => Ok(wanted),
            Err(_) if self.can_ignore_bot(memory, search) => Ok(wanted),
            turn => turn,
        }
    }

    /// Takes in the turn that was played.
    pub fn observe(&mut self, action: Action) {
        if action == Action::Look {
            // What it shows may change the best route.
            self.route.clear();
        } else {
            self.route.pop();
        }
    }

    /// Whether the walls that the player knows keep the bot from ever reaching the player.
    pub fn can_ignore_bot(&mut self, memory: &Memory, search: &mut Search) -> bool {
        if !self.is_bot_walled_off {
            let Memory { chart, status, .. } = memory;
            let places = memory.places_of_bot();
            // Unseen ground may be open. A ring of it round the chart stands for all the rest.
            let bounds = chart.extent().grown(1);
            let can_step = |_, to, _| bounds.contains(to) && !chart.is_wall(to);
            let is_inside = !places.is_empty() && places.iter().all(|&pos| bounds.contains(pos));
            self.is_bot_walled_off = is_inside
                && search
                    .find(places, can_step, |pos, _| pos == status.here)
                    .is_none();
        }
        self.is_bot_walled_off
    }
}

/// The shortest way to an unseen tile. If the bot is known to be near, a way round it comes first.
fn plan(memory: &Memory, explorer: &Explorer, search: &mut Search) -> Option<Vec<Pos>> {
    let Memory { chart, status, .. } = memory;
    let is_unseen = |pos, _| chart.tile(pos).is_none();
    let is_allowed = |from, to, _| chart.allows_step(from, to);
    let is_clear = |from, to, _| chart.allows_step(from, to) && !memory.is_in_bot_reach(to);
    let mut goal = None;
    if memory.is_bot_near() {
        goal = search.find([status.here], is_clear, is_unseen);
    }
    if goal.is_none() {
        goal = search.find([status.here], is_allowed, is_unseen);
    }
    if goal.is_none() {
        // The bot may have hidden a tile, and a lost coin may lie on ground that was seen empty.
        goal = search.find([status.here], is_allowed, |pos, _| {
            explorer.doubts(pos, *status)
        });
    }
    Some(search.path_back(goal?))
}
