//! What the explorer does while the bot is known to be near.

use super::radar::Patch;
use super::{Action, Advice, Explorer, Reason};
use crate::grid::{Direction, Pos, Search};

/// How many turns ahead the bot's reach is worked out.
const HORIZON: usize = 16;
/// How far ahead a flight is planned.
const FLIGHT: u32 = 7;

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

    /// Whether a player at `pos` after `ahead` turns can get to one of `havens` before the bot.
    fn can_reach(&self, havens: Patch, pos: Pos, ahead: u32) -> bool {
        let mut places = Patch::at(pos - self.here);
        places.is_empty()
            || self.reach.iter().skip(HORIZON.min(ahead as usize)).any(|&reach| {
                let safe = places & self.open & !reach;
                places = safe | safe.around();
                safe.meets(havens)
            })
    }
}

impl Explorer {
    pub(super) fn evade(&mut self, search: &mut Search) -> Advice {
        let forecast = self.forecast();
        let havens = !self.notebook.dead_ends_around(self.here) | Patch::RIM;
        let needs_gold = self.missing > 0;
        let is_worth = |pos, steps, is_prize| {
            is_prize && !needs_gold || forecast.can_reach(havens, pos, steps + u32::from(is_prize))
        };
        let can_stay = forecast.is_safe(self.here, 1);
        if self.plan(search, |pos, steps| forecast.is_safe(pos, steps), is_worth) {
            let advice = self.follow_route();
            if can_stay || matches!(advice.action, Action::Move(_)) {
                return advice;
            }
        }
        self.route.clear();
        let has_time = forecast.can_reach(havens, self.here, 2);
        if self.turns_since_look > 0
            && self.radar.bot.count() > 1
            && (has_time || can_stay && self.turns_since_look > 2)
        {
            return Advice { action: Action::Look, reason: Reason::Wait };
        }
        match self.flee(search, &forecast) {
            Some(step) => Advice { action: Action::Move(step), reason: Reason::Flee },
            None if can_stay => Advice { action: Action::Look, reason: Reason::Wait },
            None => self.least_risk(),
        }
    }

    fn forecast(&self) -> Forecast {
        let mut reach = [self.radar.bot; HORIZON + 1];
        for ahead in 1..=HORIZON {
            let before = reach[ahead - 1];
            let moves = self.bot_moves_on(self.turn + ahead);
            reach[ahead] =
                if moves { (before | before.around()) & self.radar.open } else { before };
        }
        Forecast { here: self.here, open: self.radar.open, reach }
    }

    /// The first step toward the farthest tile that is safe all the way, and not a dead end if it can be helped.
    fn flee(&self, search: &mut Search, forecast: &Forecast) -> Option<Direction> {
        let chart = self.chart();
        let can_step = |from, to, steps| {
            steps <= FLIGHT
                && chart.is_open(from)
                && !chart.is_wall(to)
                && forecast.is_safe(to, steps)
        };
        let reached = search.flood([self.here], can_step);
        let refuge = *reached[1..].iter().max_by_key(|&&pos| !self.notebook.is_dead_end(pos))?;
        self.here.direction_to(search.path_back(refuge).last()?)
    }

    /// With no safe action, the one that the fewest of the bot's possible places would punish.
    fn least_risk(&self) -> Advice {
        let moves = self.bot_moves_on(self.turn + 1);
        let risk = |offset: Pos| {
            let place = Patch::at(offset);
            let on = (place & self.radar.bot).count();
            if moves { 3 * on + 2 * (place.around() & self.radar.bot).count() } else { on }
        };
        let steps = Direction::ALL.into_iter().filter(|&d| self.chart().is_open(self.here.step(d)));
        match steps
            .min_by_key(|d| risk(d.offset()))
            .filter(|d| risk(d.offset()) <= risk(Pos::default()))
        {
            Some(step) => Advice { action: Action::Move(step), reason: Reason::Flee },
            None => Advice { action: Action::Look, reason: Reason::Wait },
        }
    }
}
