//! What the explorer does while the bot is known to be near.

use std::cell::OnceCell;

use super::{Advice, Planner, Reason, Situation, WAIT};
use crate::grid::{Direction, Pos, Search};
use crate::maze::radar::Patch;
use crate::maze::{Action, Memory};

/// How many turns ahead the bot's reach is worked out.
const HORIZON: usize = 16;
/// While it is bold, the explorer minds only this many.
const BOLD_HORIZON: usize = 3;
/// A bot that could be here within this many turns is close enough to follow the player.
const CLOSE: u32 = 6;
/// Room to run, in dead-end tiles. More than this is no better.
const AMPLE_ROOM: u32 = 160;
/// What a tile that is no dead end counts for.
const ROOM_IN_THE_OPEN: u32 = 4;

/// Figures found by rating the bundled maps.
struct Caution {
    /// A goal is worth it only if reached this many turns before the bot could be there.
    lead: u32,
    /// What a way into unseen ground, which may be a dead end, counts for as room to run.
    room_unseen: u32,
}

const AGAINST_A_SLOW_BOT: Caution = Caution { lead: 5, room_unseen: 20 };
/// No lead can be kept over a bot that may step on every turn, and turning back is as risky as going on.
const AGAINST_A_FAST_BOT: Caution = Caution { lead: 0, room_unseen: 32 };

/// Where the bot could have got to after each coming turn, if it did its worst.
pub(super) struct Forecast<'a> {
    situation: Situation<'a>,
    here: Pos,
    caution: Caution,
    reach: [Patch; HORIZON + 1],
    dead_ends: OnceCell<Patch>,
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
        Self { situation, here: status.here, caution, reach, dead_ends: OnceCell::new() }
    }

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
        let havens =
            !*self.dead_ends.get_or_init(|| explorer.dead_ends_around(self.here)) | Patch::RIM;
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
        let is_followed = !self.is_safe(self.here, CLOSE) && !self.situation.is_bold();
        if let Some(route) =
            planner.plan(self.situation, |pos, steps| self.is_safe(pos, steps), is_worth)
        {
            let (advice, search) =
                (self.situation.follow(&route), planner.search(self.situation.memory));
            let is_sound = match advice.action {
                Action::Move(step) => {
                    !is_followed || is_way_out(route[0]) || self.is_roomiest(search, step)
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
        let search = planner.search(self.situation.memory);
        match Direction::ALL
            .map(|step| (self.room(search, step), step))
            .into_iter()
            .max_by_key(|it| it.0)
        {
            Some((1.., step)) => Advice { action: Action::Move(step), reason: Reason::Flee },
            _ if can_stay => WAIT,
            _ => self.least_risk(),
        }
    }

    fn is_roomiest(&self, search: &mut Search, step: Direction) -> bool {
        let room = self.room(search, step);
        room == AMPLE_ROOM
            || Direction::ALL
                .into_iter()
                .all(|other| other == step || self.room(search, other) <= room)
    }

    /// How much ground beyond `step` the player would reach before the bot could.
    fn room(&self, search: &mut Search, step: Direction) -> u32 {
        let Situation { explorer, memory: Memory { chart, .. } } = self.situation;
        let first = self.here.step(step);
        if !chart.is_open(first) || !self.is_safe(first, 1) {
            return 0;
        }
        let can_step = |from, to, steps| {
            to != self.here && chart.allows_step(from, to) && self.is_safe(to, steps + 1)
        };
        let mut room = 0;
        search.find([first], can_step, |pos, _| {
            room += match chart.is_open(pos) {
                true if explorer.is_dead_end(pos) => 1,
                true => ROOM_IN_THE_OPEN,
                false => self.caution.room_unseen,
            };
            room >= AMPLE_ROOM
        });
        room.min(AMPLE_ROOM)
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
