//! What the explorer does while the bot is known to be near.

use super::notebook::Notebook;
use super::radar::Patch;
use super::{Action, Advice, Explorer, Reason};
use crate::grid::{Direction, Pos, Search};
use crate::record::BotKind;

/// How many turns ahead the bot's reach is worked out.
const HORIZON: usize = 16;
/// How far ahead a flight is planned.
const FLIGHT: u32 = 7;
/// A goal is worth it only if reached this many turns before the classic bot could be there.
/// The hunter is too fast for any such lead to be kept.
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
    fn can_get_out(&self, notebook: &Notebook, pos: Pos, ahead: u32) -> bool {
        let mut places = Patch::at(pos - self.here);
        if places.is_empty() || !notebook.is_dead_end(pos) {
            return self.is_safe(pos, ahead);
        }
        let havens = !notebook.dead_ends_around(self.here) | Patch::RIM;
        self.reach.iter().skip(HORIZON.min(ahead as usize)).any(|&reach| {
            let safe = places & self.open & !reach;
            places = safe | safe.around();
            safe.meets(havens)
        })
    }
}

impl Explorer {
    pub(super) fn evade(&mut self, search: &mut Search) -> Advice {
        let forecast = self.forecast();
        let lead = if self.level == BotKind::Classic { LEAD } else { 0 };
        let is_safe = |pos, steps| forecast.is_safe(pos, steps);
        let is_worth = |explorer: &Self, pos, steps, is_prize| {
            is_prize && explorer.missing == 0
                || forecast.is_safe(pos, steps + lead)
                    && forecast.can_get_out(&explorer.notebook, pos, steps + u32::from(is_prize))
        };
        let can_stay = forecast.is_safe(self.here, 1);
        if self.has_route(is_safe, is_worth) || self.plan(search, is_safe, is_worth) {
            let advice = self.follow_route();
            if can_stay || matches!(advice.action, Action::Move(_)) {
                return advice;
            }
        }
        self.route.clear();
        let has_time = forecast.can_get_out(&self.notebook, self.here, 2);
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
        let is_bold = (self.turn - self.last_progress) / PATIENCE % 2 == 1;
        for ahead in 1..=HORIZON {
            let before = reach[ahead - 1];
            let moves = self.bot_moves_on(self.turn + ahead) && !(is_bold && ahead > BOLD_HORIZON);
            reach[ahead] =
                if moves { (before | before.around()) & self.radar.open } else { before };
        }
        Forecast { here: self.here, open: self.radar.open, reach }
    }

    /// The first step toward the farthest tile that is safe all the way, and not a dead end if it can be helped.
    fn flee(&self, search: &mut Search, forecast: &Forecast) -> Option<Direction> {
        let chart = self.chart();
        let can_step = |from, to, steps| {
            steps <= FLIGHT && chart.allows_step(from, to) && forecast.is_safe(to, steps)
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
