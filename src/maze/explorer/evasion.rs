//! What the explorer does while the bot is known to be near.

use super::{Advice, Planner, Reason, Situation, WAIT};
use crate::grid::{Direction, Pos};
use crate::maze::patch::Patch;
use crate::maze::radar::Radar;
use crate::maze::{Action, BotKind, Memory};

/// How many turns ahead the bot's reach is worked out.
const HORIZON: usize = 16;
/// While it is bold, the explorer thinks only this many turns ahead.
const BOLD_HORIZON: usize = 3;
/// Room to run is counted in points. A tile in a dead end is worth 1, and any other tile this much.
const ROOM_IN_THE_OPEN: u32 = 4;

/// How careful the explorer is. The figures were found by rating the bundled maps.
struct Caution {
    /// The explorer goes to a goal only if it arrives this many turns before the bot could.
    lead: u32,
    /// A bot that could be here within this many turns is close enough to follow the player.
    close: u32,
    /// The points of room for a way into unseen ground, which may be a dead end.
    room_unseen: u32,
    /// The points of room for a known way that leads out of the radar.
    room_beyond: u32,
    /// More room than this is no better.
    ample_room: u32,
}

const AGAINST_A_SLOW_BOT: Caution = Caution {
    lead: 3,
    close: 6,
    room_unseen: 10,
    room_beyond: 60,
    ample_room: 160,
};
/// A fast bot may step on every turn. The player can keep little lead over it, and turning back
/// is as risky as going on.
const AGAINST_A_FAST_BOT: Caution = Caution {
    lead: 1,
    close: 3,
    room_unseen: 32,
    room_beyond: 100,
    ample_room: 100,
};

/// Where the bot could get to in the coming turns, if it did its worst.
pub(super) struct Forecast<'a> {
    situation: Situation<'a>,
    here: Pos,
    caution: Caution,
    /// `reach[n]` has every tile where the bot could be after `n` more turns.
    reach: [Patch; HORIZON + 1],
    dead_ends: Patch,
}

impl<'a> Forecast<'a> {
    pub fn new(situation: Situation<'a>) -> Self {
        let memory = situation.memory;
        let Memory { status, radar, .. } = memory;
        let horizon = if situation.is_bold() {
            BOLD_HORIZON
        } else {
            HORIZON
        };
        let mut reach = [radar.bot; HORIZON + 1];
        for ahead in 1..=HORIZON {
            let before = reach[ahead - 1];
            let moves = ahead <= horizon && memory.bot_may_step_in(ahead);
            reach[ahead] = if moves {
                (before | before.around()) & radar.open
            } else {
                before
            };
        }
        let caution = match memory.bot {
            BotKind::Off | BotKind::Classic => AGAINST_A_SLOW_BOT,
            BotKind::Hunter | BotKind::Program => AGAINST_A_FAST_BOT,
        };
        let dead_ends = situation.explorer.dead_ends_around(status.here);
        Self {
            situation,
            here: status.here,
            caution,
            reach,
            dead_ends,
        }
    }

    /// Whether the bot cannot be at `pos` after `ahead` turns.
    fn is_safe(&self, pos: Pos, ahead: u32) -> bool {
        !self.reach[HORIZON.min(ahead as usize)].holds(pos - self.here)
    }

    /// Whether a player at `pos` after `ahead` turns can get out of every dead end before the bot.
    pub fn can_get_out(&self, pos: Pos, ahead: u32) -> bool {
        let Situation { explorer, memory } = self.situation;
        let mut places = Patch::at(pos - self.here);
        if places.is_empty() || !explorer.is_dead_end(pos) {
            return self.is_safe(pos, ahead);
        }
        let ways_out = !self.dead_ends | Patch::RIM;
        for &reach in &self.reach[HORIZON.min(ahead as usize)..] {
            let safe = places & memory.radar.open & !reach;
            if safe.meets(ways_out) {
                return true;
            }
            places = safe | safe.around();
        }
        false
    }

    /// Goes on with the game if that is safe. If not, it looks, flees or takes the least risk.
    pub fn evade(&self, planner: &mut Planner) -> Advice {
        if let Some(advice) = self.safe_progress(planner) {
            return advice;
        }
        if self.should_look() {
            return WAIT;
        }
        let rooms = Direction::ALL.map(|step| (step, self.room(step)));
        match rooms.into_iter().max_by_key(|&(_, room)| room) {
            Some((step, room)) if room > 0 => Advice {
                action: Action::Move(step),
                reason: Reason::Flee,
            },
            _ if self.can_stay() => WAIT,
            _ => self.least_risk(),
        }
    }

    pub fn is_bot_close(&self) -> bool {
        !self.is_safe(self.here, self.caution.close)
    }

    fn can_stay(&self) -> bool {
        self.is_safe(self.here, 1)
    }

    /// Whether reaching `pos` wins the game.
    fn is_win(&self, pos: Pos) -> bool {
        self.situation.memory.status.missing() == 0 && self.situation.is_prize(pos)
    }

    /// Whether the player can reach `goal` in `steps`, well before the bot, and leave it again.
    fn is_worth(&self, goal: Pos, steps: u32) -> bool {
        let turns_to_pick_up = u32::from(self.situation.is_prize(goal));
        self.is_win(goal)
            || (self.is_safe(goal, steps + self.caution.lead)
                && self.can_get_out(goal, steps + turns_to_pick_up))
    }

    /// The next turn on a safe way to a goal, if there is such a way.
    fn safe_progress(&self, planner: &mut Planner) -> Option<Advice> {
        let route = planner.plan(
            self.situation,
            |pos, steps| self.is_safe(pos, steps),
            |goal, steps| self.is_worth(goal, steps),
        )?;
        let advice = self.situation.follow(&route);
        self.is_sound(advice.action, route.first().copied())
            .then_some(advice)
    }

    /// Whether `action`, on the way to `goal`, leaves the player room to run.
    fn is_sound(&self, action: Action, goal: Option<Pos>) -> bool {
        let is_followed = self.is_bot_close() && !self.situation.is_bold();
        let leads_to_a_win = goal.is_some_and(|goal| self.is_win(goal));
        match action {
            Action::Move(step) => !is_followed || leads_to_a_win || self.is_roomiest(step),
            _ => self.can_stay(),
        }
    }

    /// Whether the explorer would be ready to take `route`, which begins with `action`.
    pub fn approves(&self, action: Action, route: &[Pos]) -> bool {
        let mut tiles = route.iter().rev().zip(1..);
        let goal = route.first().copied();
        tiles.all(|(&pos, steps)| self.is_safe(pos, steps))
            && goal.is_none_or(|goal| self.is_worth(goal, route.len() as u32))
            && self.is_sound(action, goal)
    }

    /// Whether a look would tell where the bot is, and there is time for it.
    fn should_look(&self) -> bool {
        let memory = self.situation.memory;
        let turns_blind = memory.turns_since_look();
        let is_unsure = turns_blind > 0 && memory.radar.bot.count() > 1;
        let is_overdue = turns_blind > 2 && self.can_stay();
        is_unsure && (is_overdue || self.can_get_out(self.here, 2))
    }

    fn is_roomiest(&self, step: Direction) -> bool {
        let room = self.room(step);
        room == self.caution.ample_room
            || Direction::ALL
                .into_iter()
                .all(|other| other == step || self.room(other) <= room)
    }

    /// The points for all the ground beyond `step` that the player would reach before the bot.
    fn room(&self, step: Direction) -> u32 {
        let Radar { open, unseen, .. } = self.situation.memory.radar;
        let mut front = Patch::at(step.offset()) & open & !unseen & !self.reach[1];
        let mut ground = Patch::EMPTY;
        let mut unvisited = open & !Patch::CENTRE;
        for &reach in &self.reach[2..] {
            if front.is_empty() {
                break;
            }
            ground = ground | front;
            unvisited = unvisited & !front;
            front = (front & !unseen).around() & unvisited & !reach;
        }
        let in_the_open = ground & !unseen & !self.dead_ends;
        let room = (ground & self.dead_ends).count()
            + ROOM_IN_THE_OPEN * in_the_open.count()
            + self.caution.room_beyond * (in_the_open & Patch::RIM).count()
            + self.caution.room_unseen * (ground & unseen).count();
        room.min(self.caution.ample_room)
    }

    /// When nothing is safe: the action that ends in a catch from the fewest of the bot's places.
    fn least_risk(&self) -> Advice {
        let memory = self.situation.memory;
        let Memory {
            status,
            chart,
            radar,
            ..
        } = memory;
        let bot_may_step = memory.bot_may_step_in(1);
        let risk = |offset: Pos| {
            let place = Patch::at(offset);
            let bots_on_it = (place & radar.bot).count();
            let bots_beside_it = (place.around() & radar.bot).count();
            if bot_may_step {
                3 * bots_on_it + 2 * bots_beside_it
            } else {
                bots_on_it
            }
        };
        let steps = Direction::ALL
            .into_iter()
            .filter(|&step| chart.is_open(status.here.step(step)));
        let action = match steps.min_by_key(|step| risk(step.offset())) {
            Some(step) if risk(step.offset()) <= risk(Pos::default()) => Action::Move(step),
            _ => Action::Look,
        };
        Advice {
            action,
            reason: Reason::Gamble,
        }
    }
}
