//! The explorer: a careful player that gives the hints and plays the games of a rating.
//!
//! It borrows the player's memory, and knows nothing more. It heads for gold, the exit or unseen
//! ground; looks before a step that could end on the bot; and when the bot is near, walks only where
//! it would arrive first and still have room to run. Advice follows from the turns played alone, so
//! asking for it changes nothing.

mod evasion;
mod notebook;
mod planner;
pub mod rating;
pub mod review;

use self::evasion::Forecast;
pub use self::notebook::Explorer;
pub use self::planner::Planner;
use super::{Action, Memory};
use crate::grid::Pos;
use crate::map::Tile;

/// For this many turns, a place where the bot was seen is avoided, even if that means waiting:
/// every time it sees the player, it comes a step further into a dead end.
const WARINESS: usize = 40;
/// A bot behind a wall can shadow the player for ever. After wasting this many turns, the explorer
/// is bold for as many, and so on.
const PATIENCE: usize = 100;
/// After wasting this many, it heads straight for its goal, so that no game goes on for ever.
const DESPAIR: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub action: Action,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Win,
    TakeGold,
    ToGold,
    ToExit,
    ToUnseen,
    SeeUnseen,
    RiskyStep,
    DeadEnd,
    Flee,
    Wait,
    Gamble,
}

const WAIT: Advice = Advice { action: Action::Look, reason: Reason::Wait };

/// All that advice depends on.
#[derive(Clone, Copy)]
struct Situation<'a> {
    explorer: &'a Explorer,
    memory: &'a Memory,
}

impl Explorer {
    pub fn advise(&self, memory: &Memory, planner: &mut Planner) -> Advice {
        let situation = Situation { explorer: self, memory };
        if memory.status.can_win() {
            Advice { action: Action::Exit, reason: Reason::Win }
        } else if self.wasted > DESPAIR {
            let advice =
                planner.route(situation, None).map_or(WAIT, |route| situation.follow(route));
            Advice { reason: Reason::Gamble, ..advice }
        } else if memory.radar.is_lost || memory.radar.bot.is_empty() {
            situation.travel(planner)
        } else {
            Forecast::new(situation).evade(planner)
        }
    }
}

impl Situation<'_> {
    fn is_bold(self) -> bool {
        self.explorer.wasted / PATIENCE % 2 == 1
    }

    fn prize(self) -> Tile {
        if self.memory.status.missing() > 0 { Tile::Gold } else { Tile::Exit }
    }

    fn is_prize(self, pos: Pos) -> bool {
        self.memory.chart.tile(pos) == Some(self.prize())
    }

    /// What to do while the bot is out of the way, or lost track of.
    fn travel(self, planner: &mut Planner) -> Advice {
        let Memory { status, last_seen, .. } = self.memory;
        let recent =
            last_seen.filter(|&(_, turn)| status.turns - turn <= WARINESS && !self.is_bold());
        let Some(route) = planner.route(self, recent.map(|(place, _)| place)) else { return WAIT };
        let advice = self.follow(route);
        let (Action::Move(direction), 1..) = (advice.action, self.memory.turns_since_look()) else {
            return advice;
        };
        let enters_a_dead_end = self.explorer.is_dead_end(status.here.step(direction))
            && !self.explorer.is_dead_end(status.here);
        if !self.memory.is_safe(advice.action) {
            Advice { action: Action::Look, reason: Reason::RiskyStep }
        } else if enters_a_dead_end
            && !Forecast::new(self).can_get_out(route[0], route.len() as u32 + 1)
        {
            Advice { action: Action::Look, reason: Reason::DeadEnd }
        } else {
            advice
        }
    }

    /// `route` has its last step first.
    fn follow(self, route: &[Pos]) -> Advice {
        let status = self.memory.status;
        let step = route.last().and_then(|&next| status.here.direction_to(next));
        let to_prize = if status.missing() > 0 { Reason::ToGold } else { Reason::ToExit };
        let (action, reason) = match step {
            None if self.is_prize(status.here) => (Action::Pickup, Reason::TakeGold),
            Some(step) if self.is_prize(route[0]) => (Action::Move(step), to_prize),
            Some(step) if route.len() > 1 || self.memory.turns_since_look() == 0 => {
                (Action::Move(step), Reason::ToUnseen)
            }
            _ => (Action::Look, Reason::SeeUnseen),
        };
        Advice { action, reason }
    }
}
