//! What the explorer does while the bot is known to be near.

use std::cell::OnceCell;

use super::{Advice, Planner, Reason, Situation, WAIT};
use crate::grid::{Direction, Pos};
use crate::maze::radar::{Patch, Radar};
use crate::maze::{Action, Memory};

/// How many turns ahead the bot's reach is worked out.
const HORIZON: usize = 16;
/// While it is bold, the explorer minds only this many.
const BOLD_HORIZON: usize = 3;
/// Room to run is counted in dead-end tiles. This is what any other tile counts for.
const ROOM_IN_THE_OPEN: u32 = 4;

/// Figures found by rating the bundled maps.
struct Caution {
    /// A goal is worth it only if reached this many turns before the bot could be there.
    lead: u32,
    /// A bot that could be here within this many turns is close enough to follow the player.
    close: u32,
    /// What a way into unseen ground, which may be a dead end, counts for as room to run.
    room_unseen: u32,
    /// And a known way that leads out of the radar.
    room_beyond: u32,
    /// More room than this is no better.
    ample_room: u32,
}

const AGAINST_A_SLOW_BOT: Caution =
    Caution { lead: 3, close: 6, room_unseen: 10, room_beyond: 60, ample_room: 160 };
/// Little lead can be kept over a bot that may step on every turn, and turning back is as risky as going on.
const AGAINST_A_FAST_BOT: Caution =
    Caution { lead: 1, close: 3, room_unseen: 32, room_beyond: 100, ample_room: 100 };

/// Where the bot could have got to after each coming turn, if it did its worst.
pub(super) struct Forecast<'a> {
    situation: Situation<'a>,
    here: Pos,
    caution: Caution,
    reach: [Patch; HORIZON + 1],
    dead_ends: OnceCell<Patch>,
    /// By direction.
    rooms: [OnceCell<u32>; 4],
}

impl<'a> Forecast<'a> {
    pub fn new(situation: Situation<'a>) -> Self {
        let Memory { bot, status, radar, .. } = situation.memory;
        let horizon = if situation.is_bold() { BOLD_HORIZON } else { HORIZON };
        let mut reach = [radar.bot; HORIZON + 1];
        for ahead in 1..=HORIZON {
            let before = reach[ahead - 1];
            let moves = ahead <= horizon && bot.may_step_on(status.turns + ahead);
            reach[ahead] = if moves { (before | before.around()) & radar.open } else { before };
        }
        let is_fast = bot.may_step_on(1) && bot.may_step_on(2);
        let caution = if is_fast { AGAINST_A_FAST_BOT } else { AGAINST_A_SLOW_BOT };
        Self {
            situation,
            here: status.here,
            caution,
            reach,
            dead_ends: OnceCell::new(),
            rooms: Default::default(),
        }
    }

    fn is_safe(&self, pos: Pos, ahead: u32) -> bool {
        !self.reach[HORIZON.min(ahead as usize)].holds(pos - self.here)
    }

    fn dead_ends(&self) -> Patch {
        *self.dead_ends.get_or_init(|| self.situation.explorer.dead_ends_around(self.here))
    }

    /// Whether a player at `pos` after `ahead` turns can get out of every dead end before the bot.
    pub fn can_get_out(&self, pos: Pos, ahead: u32) -> bool {
        let Situation { explorer, memory } = self.situation;
        let mut places = Patch::at(pos - self.here);
        if places.is_empty() || !explorer.is_dead_end(pos) {
            return self.is_safe(pos, ahead);
        }
        let havens = !self.dead_ends() | Patch::RIM;
        self.reach.iter().skip(HORIZON.min(ahead as usize)).any(|&reach| {
            let safe = places & memory.radar.open & !reach;
            places = safe | safe.around();
            safe.meets(havens)
        })
    }

    pub fn evade(&self, planner: &mut Planner) -> Advice {
        let Memory { status, radar, .. } = self.situation.memory;
        let is_way_out = |pos| status.missing() == 0 && self.situation.is_prize(pos);
        let is_worth = |pos, steps| {
            is_way_out(pos)
                || self.is_safe(pos, steps + self.caution.lead)
                    && self.can_get_out(pos, steps + u32::from(self.situation.is_prize(pos)))
        };
        let can_stay = self.is_safe(self.here, 1);
        let is_followed = !self.is_safe(self.here, self.caution.close) && !self.situation.is_bold();
        if let Some(route) =
            planner.plan(self.situation, |pos, steps| self.is_safe(pos, steps), is_worth)
        {
            let advice = self.situation.follow(&route);
            let is_sound = match advice.action {
                Action::Move(step) => {
                    !is_followed || is_way_out(route[0]) || self.is_roomiest(step)
                }
                _ => can_stay,
            };
            if is_sound {
                return advice;
            }
        }
        let unseen_for = self.situation.memory.turns_since_look();
        if unseen_for > 0
            && radar.bot.count() > 1
            && (self.can_get_out(self.here, 2) || can_stay && unseen_for > 2)
        {
            return WAIT;
        }
        match Direction::ALL.map(|step| (self.room(step), step)).into_iter().max_by_key(|it| it.0) {
            Some((1.., step)) => Advice { action: Action::Move(step), reason: Reason::Flee },
            _ if can_stay => WAIT,
            _ => self.least_risk(),
        }
    }

    fn is_roomiest(&self, step: Direction) -> bool {
        let room = self.room(step);
        room == self.caution.ample_room
            || Direction::ALL.into_iter().all(|other| other == step || self.room(other) <= room)
    }

    /// How much ground beyond `step` the player would reach before the bot could.
    fn room(&self, step: Direction) -> u32 {
        *self.rooms[step as usize].get_or_init(|| self.measure_room(step))
    }

    fn measure_room(&self, step: Direction) -> u32 {
        let Radar { open, unseen, .. } = self.situation.memory.radar;
        let mut front = Patch::at(step.offset()) & open & !unseen & !self.reach[1];
        let (mut ground, mut left) = (Patch::EMPTY, open & !Patch::at(Pos::default()));
        for &reach in &self.reach[2..] {
            if front.is_empty() {
                break;
            }
            (ground, left) = (ground | front, left & !front);
            front = (front & !unseen).around() & left & !reach;
        }
        if ground.is_empty() {
            return 0;
        }
        let in_the_open = ground & !unseen & !self.dead_ends();
        let room = (ground & self.dead_ends()).count()
            + ROOM_IN_THE_OPEN * in_the_open.count()
            + self.caution.room_beyond * (in_the_open & Patch::RIM).count()
            + self.caution.room_unseen * (ground & unseen).count();
        room.min(self.caution.ample_room)
    }

    /// With no safe action, the one that the fewest of the bot's possible places would punish.
    fn least_risk(&self) -> Advice {
        let Memory { bot, status, chart, radar, .. } = self.situation.memory;
        let moves = bot.may_step_on(status.turns + 1);
        let risk = |offset: Pos| {
            let place = Patch::at(offset);
            let on = (place & radar.bot).count();
            if moves { 3 * on + 2 * (place.around() & radar.bot).count() } else { on }
        };
        let steps = Direction::ALL.into_iter().filter(|&d| chart.is_open(status.here.step(d)));
        let best = steps
            .min_by_key(|d| risk(d.offset()))
            .filter(|d| risk(d.offset()) <= risk(Pos::default()));
        Advice { action: best.map_or(Action::Look, Action::Move), reason: Reason::Gamble }
    }
}
