//! What the explorer does while the bot is known to be near.

use super::{Advice, Explorer, Planner, Reason, Situation, WAIT};
use crate::grid::{Direction, Pos, Search};
use crate::maze::radar::Patch;
use crate::maze::{Action, Memory};

/// How many turns ahead the bot's reach is worked out.
const HORIZON: usize = 16;
/// How far ahead a flight is planned.
const FLIGHT: u32 = 7;
/// A goal is worth it only if reached this many turns before the bot could be there. A bot that
/// may step on every turn is too fast for any such lead to be kept.
const LEAD: u32 = 4;
/// A bot behind a wall can shadow the player for ever. After this many turns of getting nowhere,
/// the explorer takes chances for as many, minding only the bot's next `BOLD_HORIZON` turns.
const PATIENCE: usize = 60;
const BOLD_HORIZON: usize = 3;

/// Where the bot could have got to after each coming turn, if it did its worst.
struct Forecast {
    here: Pos,
    open: Patch,
    reach: [Patch; HORIZON + 1],
}

impl Forecast {
    fn is_safe(&self, pos: Pos, ahead: u32) -> bool {
        !self.reach[HORIZON.min(ahead as usize)].meets(Patch::at(pos - self.here))
    }

    /// Whether a player at `pos` after `ahead` turns can get out of every dead end before the bot.
    fn can_get_out(&self, explorer: &Explorer, pos: Pos, ahead: u32) -> bool {
        let mut places = Patch::at(pos - self.here);
        if places.is_empty() || !explorer.is_dead_end(pos) {
            return self.is_safe(pos, ahead);
        }
        let havens = !explorer.dead_ends_around(self.here) | Patch::RIM;
        self.reach.iter().skip(HORIZON.min(ahead as usize)).any(|&reach| {
            let safe = places & self.open & !reach;
            places = safe | safe.around();
            safe.meets(havens)
        })
    }
}

impl Situation<'_> {
    pub(super) fn evade(self, planner: &mut Planner) -> Advice {
        let Memory { bot, status, radar, .. } = self.memory;
        let forecast = self.forecast();
        let lead = if bot.may_step_on(1) && bot.may_step_on(2) { 0 } else { LEAD };
        let is_worth = |pos, steps| {
            let is_prize = self.is_prize(pos);
            is_prize && status.missing() == 0
                || forecast.is_safe(pos, steps + lead)
                    && forecast.can_get_out(self.explorer, pos, steps + u32::from(is_prize))
        };
        let can_stay = forecast.is_safe(status.here, 1);
        if let Some(route) = planner.plan(self, |pos, steps| forecast.is_safe(pos, steps), is_worth)
        {
            let advice = self.follow(&route);
            if can_stay || matches!(advice.action, Action::Move(_)) {
                return advice;
            }
        }
        let has_time = forecast.can_get_out(self.explorer, status.here, 2);
        let unseen_for = self.memory.turns_since_look();
        if unseen_for > 0 && radar.bot.count() > 1 && (has_time || can_stay && unseen_for > 2) {
            return WAIT;
        }
        match self.flee(planner.search(self), &forecast) {
            Some(step) => Advice { action: Action::Move(step), reason: Reason::Flee },
            None if can_stay => WAIT,
            None => self.least_risk(),
        }
    }

    fn forecast(self) -> Forecast {
        let Memory { bot, status, radar, .. } = self.memory;
        let mut reach = [radar.bot; HORIZON + 1];
        let is_bold = (status.turns - self.explorer.last_progress) / PATIENCE % 2 == 1;
        for ahead in 1..=HORIZON {
            let before = reach[ahead - 1];
            let moves = bot.may_step_on(status.turns + ahead) && !(is_bold && ahead > BOLD_HORIZON);
            reach[ahead] = if moves { (before | before.around()) & radar.open } else { before };
        }
        Forecast { here: status.here, open: radar.open, reach }
    }

    /// The first step toward the farthest tile that is safe all the way, and not a dead end if it can be helped.
    fn flee(self, search: &mut Search, forecast: &Forecast) -> Option<Direction> {
        let can_step = |from, to, steps| {
            steps <= FLIGHT
                && self.memory.chart.allows_step(from, to)
                && forecast.is_safe(to, steps)
        };
        let reached = search.flood([forecast.here], can_step);
        let refuge = *reached[1..].iter().max_by_key(|&&pos| !self.explorer.is_dead_end(pos))?;
        forecast.here.direction_to(search.path_back(refuge).last()?)
    }

    /// With no safe action, the one that the fewest of the bot's possible places would punish.
    fn least_risk(self) -> Advice {
        let Memory { bot, status, chart, radar, .. } = self.memory;
        let moves = bot.may_step_on(status.turns + 1);
        let risk = |offset: Pos| {
            let place = Patch::at(offset);
            let on = (place & radar.bot).count();
            if moves { 3 * on + 2 * (place.around() & radar.bot).count() } else { on }
        };
        let steps = Direction::ALL.into_iter().filter(|&d| chart.is_open(status.here.step(d)));
        match steps
            .min_by_key(|d| risk(d.offset()))
            .filter(|d| risk(d.offset()) <= risk(Pos::default()))
        {
            Some(step) => Advice { action: Action::Move(step), reason: Reason::Flee },
            None => WAIT,
        }
    }
}
