//! The explorer: a careful player that gives the hints and plays the games of a rating.
//!
//! It knows only what is in the player's memory. It heads for gold, the exit or unseen ground. It
//! looks before a step that could end on the bot. When the bot is near, it walks only where it would
//! arrive first and still have room to run.
//!
//! Its advice depends only on the turns that were played, so asking for advice changes nothing.

mod evasion;
mod notebook;
mod planner;
pub mod rating;
pub mod review;

use self::evasion::Forecast;
pub use self::notebook::Explorer;
pub use self::planner::Planner;
use super::{Action, BotKind, Memory};
use crate::grid::Pos;
use crate::map::Tile;

/// For this many turns the explorer avoids the place where it saw the bot, even if it must wait.
/// Otherwise the bot would see the player again and again, and come a step nearer each time.
const WARINESS: usize = 40;
/// A bot behind a wall can follow the player for ever. So after wasting this many turns, the
/// explorer is bold for the same number of turns. Then it is careful again, and so on.
const PATIENCE: usize = 100;
/// After wasting this many turns, it heads straight for its goal, so that no game goes on for ever.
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

const WAIT: Advice = Advice {
    action: Action::Look,
    reason: Reason::Wait,
};

/// All that advice depends on.
#[derive(Clone, Copy)]
struct Situation<'a> {
    explorer: &'a Explorer,
    memory: &'a Memory,
}

impl Explorer {
    pub fn advise(&self, memory: &Memory, planner: &mut Planner) -> Advice {
        let situation = Situation {
            explorer: self,
            memory,
        };
        if memory.status.can_win() {
            Advice {
                action: Action::Exit,
                reason: Reason::Win,
            }
        } else if situation.is_desperate() {
            let action = match planner.route(situation, None) {
                Some(route) => situation.follow(route).action,
                None => Action::Look,
            };
            Advice {
                action,
                reason: Reason::Gamble,
            }
        } else if memory.radar.is_lost || memory.radar.bot.is_empty() {
            situation.travel(planner)
        } else {
            Forecast::new(situation).evade(planner)
        }
    }
}

impl Situation<'_> {
    fn is_bold(self) -> bool {
        let rounds_of_patience = self.explorer.wasted / PATIENCE;
        rounds_of_patience % 2 == 1
    }

    /// A written bot may stand in the way for ever. Walking into it would make that a catch.
    fn is_desperate(self) -> bool {
        self.explorer.wasted > DESPAIR && self.memory.bot != BotKind::Program
    }

    /// The tile that the player needs next.
    fn prize(self) -> Tile {
        if self.memory.status.missing() > 0 {
            Tile::Gold
        } else {
            Tile::Exit
        }
    }

    fn is_prize(self, pos: Pos) -> bool {
        self.memory.chart.tile(pos) == Some(self.prize())
    }

    /// Where the bot was seen a short time ago.
    fn place_to_avoid(self) -> Option<Pos> {
        let sighting = self.memory.last_seen?;
        let is_recent = self.memory.status.turns - sighting.turn <= WARINESS;
        (is_recent && !self.is_bold()).then_some(sighting.place)
    }

    /// What to do while the bot is not known to be near.
    fn travel(self, planner: &mut Planner) -> Advice {
        let status = self.memory.status;
        let Some(route) = planner.route(self, self.place_to_avoid()) else {
            return WAIT;
        };
        let advice = self.follow(route);
        let Action::Move(direction) = advice.action else {
            return advice;
        };
        if self.memory.turns_since_look() == 0 {
            return advice;
        }

        let enters_a_dead_end = self.explorer.is_dead_end(status.here.step(direction))
            && !self.explorer.is_dead_end(status.here);
        if !self.memory.is_safe(advice.action) {
            Advice {
                action: Action::Look,
                reason: Reason::RiskyStep,
            }
        } else if enters_a_dead_end
            && !Forecast::new(self).can_get_out(route[0], route.len() as u32 + 1)
        {
            Advice {
                action: Action::Look,
                reason: Reason::DeadEnd,
            }
        } else {
            advice
        }
    }

    /// The first turn of `route`, which lists its tiles from the goal backwards.
    fn follow(self, route: &[Pos]) -> Advice {
        let status = self.memory.status;
        let step = route
            .last()
            .and_then(|&next| status.here.direction_to(next));
        let to_prize = if status.missing() > 0 {
            Reason::ToGold
        } else {
            Reason::ToExit
        };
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
