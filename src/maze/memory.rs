//! All that the player has been told, and what follows from it.
//!
//! A memory learns from percepts, and never sees the board. So it cannot hold a secret.

use super::bots::Habit;
use super::patch::Patch;
use super::radar::Radar;
use super::{Action, BotKind, Chart, Percept, Sight, Status, Target};
use crate::grid::{Pos, Rect};
use crate::map::Tile;

/// For this many turns after either side sees the other, the bot counts as near.
const NEAR_TURNS: usize = 4;

/// Where and when the player saw the bot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub place: Pos,
    pub turn: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    pub bot: BotKind,
    pub status: Status,
    pub chart: Chart,
    pub(super) radar: Radar,
    pub last_view: Sight,
    /// The turn of `last_view`. It is 0 for the view with which a game opens.
    pub last_view_turn: usize,
    pub last_seen: Option<Sighting>,
    /// Whether the bot must still be where it was last seen.
    pub is_bot_still: bool,
    /// Whether the bot saw the player on the last turn.
    pub is_spotted: bool,
    /// The last turn on which the bot saw the player.
    last_spotted: Option<usize>,
    /// The last time that either side saw the other. Its place is the bot's, or else the player's own.
    pub(super) last_contact: Option<Sighting>,
    /// Up to this turn, the bot may have done anything. The hunter of an earlier release had no habits.
    pub(super) unruly_until: usize,
}

impl Memory {
    pub fn new(bot: BotKind, max_extent: Rect, status: Status, first_view: Sight) -> Self {
        let mut memory = Self {
            bot,
            status,
            chart: Chart::new(max_extent, status.here),
            radar: Radar::new(bot != BotKind::Off),
            last_view: first_view,
            last_view_turn: 0,
            last_seen: None,
            is_bot_still: false,
            is_spotted: false,
            last_spotted: None,
            last_contact: None,
            unruly_until: 0,
        };
        memory.note_sight(&first_view);
        memory
    }

    pub fn turns_since_look(&self) -> usize {
        self.status.turns - self.last_view_turn
    }

    /// What the bot will do after the player's next action. Absent if there is no bot.
    pub fn next_habit(&self) -> Option<Habit> {
        self.habit_on(self.status.turns + 1)
    }

    fn habit_on(&self, turn: usize) -> Option<Habit> {
        if turn <= self.unruly_until {
            return Some(Habit::LooksOrSteps);
        }
        self.bot.habit_on(turn, self.last_spotted)
    }

    /// For how many more turns the hunter will run, unless it sees the player again.
    pub fn turns_of_running(&self) -> usize {
        self.bot
            .turns_of_running(self.status.turns + 1, self.last_spotted)
    }

    /// Whether the bot may step on the turn that is `ahead` turns away. The next turn is 1.
    pub fn bot_may_step_in(&self, ahead: usize) -> bool {
        let turn = self.status.turns + ahead;
        // A look before that turn may show the player to the hunter, and make it run.
        let has_look_before =
            (self.status.turns + 1..turn).any(|before| self.habit_on(before) != Some(Habit::Steps));
        match self.habit_on(turn) {
            None => false,
            Some(Habit::Looks) => self.bot == BotKind::Hunter && has_look_before,
            Some(Habit::Steps | Habit::LooksOrSteps) => true,
        }
    }

    /// Whether `action` cannot end in a catch, wherever the bot is.
    pub fn is_safe(&self, action: Action) -> bool {
        let here = self.status.here;
        match action {
            Action::Move(direction) => !self.is_in_bot_reach(here.step(direction)),
            _ => !self.is_in_bot_reach(here),
        }
    }

    /// Whether the player may be caught on the next turn by staying here.
    pub fn is_threatened(&self) -> bool {
        self.is_in_bot_reach(self.status.here)
    }

    /// Whether the bot could be at `pos`, now or after its next move. It is only known near the player.
    pub fn is_in_bot_reach(&self, pos: Pos) -> bool {
        let place = Patch::at(pos - self.status.here);
        let dangerous = if self.bot_may_step_in(1) {
            place | place.around()
        } else {
            place
        };
        self.radar.bot.meets(dangerous)
    }

    /// Whether either side has seen the other in the last few turns.
    pub fn is_bot_near(&self) -> bool {
        self.last_contact
            .is_some_and(|contact| self.status.turns - contact.turn <= NEAR_TURNS)
    }

    /// Where the bot was seen in the last few turns, unless a later look showed that place empty.
    pub fn recent_sighting(&self) -> Option<Sighting> {
        let sighting = self.last_seen?;
        let is_recent = self.status.turns - sighting.turn <= NEAR_TURNS;
        let was_seen_empty =
            self.last_view_turn > sighting.turn && self.last_view.area().contains(sighting.place);
        (is_recent && !was_seen_empty).then_some(sighting)
    }

    /// Some tiles from one of which the bot can walk to where it is now. Empty if none is known.
    pub(super) fn places_of_bot(&self) -> Vec<Pos> {
        if let Some(sighting) = self.last_seen {
            return vec![sighting.place];
        }
        if self.radar.is_lost {
            return Vec::new();
        }
        let offsets = Patch::AREA
            .cells()
            .filter(|&offset| self.radar.bot.holds(offset));
        offsets.map(|offset| self.status.here + offset).collect()
    }

    /// A coin or an exit that `percept` shows, and that is not on the chart yet.
    pub fn news_in(&self, percept: &Percept) -> Option<Target> {
        let sight = percept.sight?;
        let is_new = |&pos: &Pos| self.chart.tile(pos) != Some(sight.tile(pos));
        sight
            .area()
            .cells()
            .filter(is_new)
            .find_map(|pos| Target::of(sight.tile(pos)))
    }

    pub fn observe(&mut self, percept: &Percept) {
        self.status = percept.status;
        self.is_spotted = percept.spotted;
        let here = self.status.here;
        if let Action::Move(direction) = percept.action {
            if percept.has_effect {
                self.radar.note_step(direction, here, &self.chart);
            } else {
                self.chart.note(here.step(direction), Tile::Wall);
                self.radar.note_wall(direction.offset());
            }
        }
        self.chart.note(here, self.status.under);
        if let Some(sight) = &percept.sight {
            self.note_sight(sight);
        }
        self.note_bot_turn();
    }

    fn note_sight(&mut self, sight: &Sight) {
        self.last_view = *sight;
        self.last_view_turn = self.status.turns;
        self.chart.note_sight(sight);
        self.radar.note_sight(sight);
        if let Some(place) = sight.other {
            self.last_seen = Some(Sighting {
                place,
                turn: self.status.turns,
            });
            self.is_bot_still = true;
            self.last_contact = self.last_seen;
        }
    }

    /// Works out what the bot may have done on this turn.
    fn note_bot_turn(&mut self) {
        let Some(habit) = self.habit_on(self.status.turns) else {
            return;
        };
        if self.is_spotted {
            let turn = self.status.turns;
            let place = self
                .recent_sighting()
                .map_or(self.status.here, |seen| seen.place);
            self.last_spotted = Some(turn);
            self.last_contact = Some(Sighting { place, turn });
            self.radar.note_bot_in_view();
            return;
        }
        match habit {
            Habit::Looks => self.radar.note_bot_out_of_view(),
            Habit::Steps | Habit::LooksOrSteps => {
                self.is_bot_still = false;
                self.radar.note_bot_move(habit);
            }
        }
    }
}
