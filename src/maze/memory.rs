//! All that the player has been told, and what follows from it. It is fed percepts, never the board.

use super::bots::Habit;
use super::radar::{Patch, Radar};
use super::{Action, BotKind, Chart, Percept, Sight, Status};
use crate::grid::{Pos, Rect};
use crate::map::Tile;

#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    pub bot: BotKind,
    pub status: Status,
    pub chart: Chart,
    pub(super) radar: Radar,
    /// The last look, and its turn.
    pub last_view: (Sight, usize),
    /// Where the bot was last seen, and on which turn.
    pub last_seen: Option<(Pos, usize)>,
    /// Whether the bot cannot have moved since then.
    pub is_bot_still: bool,
    /// Whether the bot saw the player on the last turn.
    pub is_spotted: bool,
}

impl Memory {
    pub fn new(bot: BotKind, paper: Rect, status: Status, first_view: Sight) -> Self {
        let (chart, radar) = (Chart::new(paper, status.here), Radar::new(bot != BotKind::Off));
        let mut memory = Self {
            bot,
            status,
            chart,
            radar,
            last_view: (first_view, 0),
            last_seen: None,
            is_bot_still: false,
            is_spotted: false,
        };
        memory.note_sight(&first_view);
        memory
    }

    pub fn turns_since_look(&self) -> usize {
        self.status.turns - self.last_view.1
    }

    /// Whether `action` cannot end in a catch, wherever the bot is.
    pub fn is_safe(&self, action: Action) -> bool {
        let place =
            Patch::at(if let Action::Move(way) = action { way.offset() } else { Pos::default() });
        let may_step = self.bot.may_step_on(self.status.turns + 1);
        !self.radar.bot.meets(if may_step { place | place.around() } else { place })
    }

    pub fn could_hold_bot(&self, pos: Pos) -> bool {
        self.radar.could_hold_bot(pos - self.status.here)
    }

    pub fn observe(&mut self, percept: &Percept) {
        (self.status, self.is_spotted) = (percept.status, percept.spotted);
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
        self.is_bot_still &= percept.spotted || !self.bot.may_step_on(self.status.turns);
        match self.bot.habit_on(self.status.turns) {
            None => {}
            Some(_) if percept.spotted => self.radar.note_in_view(true),
            Some(Habit::Looks) => self.radar.note_in_view(false),
            Some(Habit::Steps) => self.radar.note_bot_move(false),
            Some(Habit::LooksOrSteps) => self.radar.note_bot_move(true),
        }
    }

    fn note_sight(&mut self, sight: &Sight) {
        self.last_view = (*sight, self.status.turns);
        self.chart.note_sight(sight);
        self.radar.note_sight(sight);
        if let Some(bot) = sight.other {
            (self.last_seen, self.is_bot_still) = (Some((bot, self.status.turns)), true);
        }
    }
}
