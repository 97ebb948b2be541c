//! The explorer: a careful player that gives the hints and plays the games of a rating.
//!
//! It knows only what is in the player's memory. It heads for gold, the exit or unseen ground. It
//! looks before a step that could end on the bot. When the bot is near, it walks only where it would
//! arrive first and still have room to run.
//!
//! Its advice depends only on the turns that were played, so asking for advice changes nothing.

mod evasion;
mod notebook;
pub mod par;
mod planner;
pub mod rating;
pub mod review;

use self::evasion::Forecast;
pub use self::notebook::Explorer;
pub use self::planner::Planner;
use super::{Action, BotKind, Memory, Sight, Sighting, Stop};
use crate::grid::{Direction, Pos, Rect};
use crate::map::Tile;

/// For this many turns the explorer avoids the place where it saw the bot, even if it must wait.
/// Otherwise the bot would see the player again and again, and come a step nearer each time.
const WARINESS: usize = 40;
/// A bot behind a wall can follow the player for ever. So after wasting this many turns, the
/// explorer is bold for the same number of turns. Then it is careful again, and so on.
const PATIENCE: usize = 100;
/// After wasting this many turns, it heads straight for its goal, so that no game goes on for ever.
const DESPAIR: usize = 400;
/// For this many turns after a sighting, a wary walk does not head back toward the bot.
const RETREAT: usize = 12;
/// After this many turns with no look, the bot may have come close unseen.
const LONG_BLIND: usize = 3;
/// The square of the distance from a tile to the eight round it.
const CLOSE_BY: i32 = 2;

/// A way of playing. The hints have the default one.
#[derive(Clone, Copy, Default)]
pub struct Style {
    /// A bold explorer does not wait for the bot to go away.
    is_bold: bool,
    /// Each whim makes some parts of the maze more inviting than others. 0 is no whim.
    whim: usize,
}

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
        } else if situation.is_bot_located() {
            Forecast::new(situation).evade(planner)
        } else {
            situation.travel(planner)
        }
    }

    /// Judges the next turn of a wary walk. It gives that turn, or a look in its place, or else stops the
    /// walk. It never chooses another way: that is for the player. `route` runs from the goal backwards.
    pub fn vet(
        &self,
        memory: &Memory,
        planner: &mut Planner,
        action: Action,
        route: &[Pos],
    ) -> Result<Action, Stop> {
        let situation = Situation {
            explorer: self,
            memory,
        };
        let is_recent = |contact: &Sighting| memory.status.turns - contact.turn <= RETREAT;
        let look_first = if memory.is_safe(Action::Look) {
            Action::Look
        } else {
            action
        };
        // The screen tells of the bot only while it is near. After that, a refusal would have no cause
        // to show, so the walk waits for the danger to pass.
        let hold_back = if memory.is_bot_near() {
            Err(Stop::Danger)
        } else {
            Ok(look_first)
        };
        match memory.last_contact.filter(is_recent) {
            Some(_) if situation.is_bot_located() => {
                let forecast = Forecast::new(situation);
                let advised = self.advise(memory, planner).action;
                let is_look_useful = memory.turns_since_look() > 0 && memory.is_safe(Action::Look);
                // With the bot close behind, a single turn can decide the game.
                let is_good_enough = advised == action || !forecast.is_bot_close();
                if is_good_enough && forecast.approves(action, route) {
                    Ok(action)
                } else if advised == Action::Look && is_look_useful {
                    Ok(Action::Look)
                } else {
                    hold_back
                }
            }
            Some(contact) if leads_back(memory.status.here, route, contact.place) => hold_back,
            _ => match action {
                Action::Move(step)
                    if situation.may_be_a_trap(step, route)
                        || situation.walks_blind_into(route) =>
                {
                    Ok(look_first)
                }
                _ => Ok(action),
            },
        }
    }
}

/// Whether `route` comes nearer to `place` than the player is now, and passes close by it.
fn leads_back(here: Pos, route: &[Pos], place: Pos) -> bool {
    let is_close = |&pos: &Pos| {
        let distance = place.squared_distance(pos);
        distance <= CLOSE_BY && distance < place.squared_distance(here)
    };
    route.iter().rev().take(RETREAT).any(is_close)
}

impl Situation<'_> {
    fn is_bot_located(self) -> bool {
        let radar = &self.memory.radar;
        !radar.is_lost && !radar.bot.is_empty()
    }

    fn is_bold(self) -> bool {
        let rounds_of_patience = self.explorer.wasted / PATIENCE;
        self.explorer.style.is_bold || rounds_of_patience % 2 == 1
    }

    /// Whether `step` enters a dead end, which a bot that has not been looked for could close.
    fn may_be_a_trap(self, step: Direction, route: &[Pos]) -> bool {
        let here = self.memory.status.here;
        let enters_a_dead_end =
            self.explorer.is_dead_end(here.step(step)) && !self.explorer.is_dead_end(here);
        enters_a_dead_end
            && self.memory.turns_since_look() > 0
            && !Forecast::new(self).can_get_out(route[0], route.len() as u32 + 1)
    }

    /// Whether `route` ends on unseen ground that a look would show, after a long walk with no look.
    /// That ground may close a dead end, and the bot may be close behind.
    fn walks_blind_into(self, route: &[Pos]) -> bool {
        let Memory { status, chart, .. } = self.memory;
        let is_in_sight = |&goal: &Pos| {
            chart.tile(goal).is_none() && Rect::around(status.here, Sight::RADIUS).contains(goal)
        };
        self.memory.bot != BotKind::Off
            && self.memory.turns_since_look() >= LONG_BLIND
            && route.first().is_some_and(is_in_sight)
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

        if !self.memory.is_safe(advice.action) {
            Advice {
                action: Action::Look,
                reason: Reason::RiskyStep,
            }
        } else if self.may_be_a_trap(direction, route) {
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
