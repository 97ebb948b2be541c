//! Every tile near the player where the bot could be, given all that the player has noticed.
//!
//! The radar is centred on the player and moves with the player. So a turn costs the same, however
//! large the maze is.

use super::patch::Patch;
use super::{Chart, Habit, Sight};
use crate::grid::{Direction, Pos};
use crate::map::Tile;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Radar {
    /// Where the bot could be.
    pub bot: Patch,
    /// Not known to be wall.
    pub open: Patch,
    /// Neither seen nor walked.
    pub unseen: Patch,
    /// Whether the bot could also be beyond the radar.
    pub is_lost: bool,
}

impl Radar {
    pub fn new(has_bot: bool) -> Self {
        Self {
            bot: if has_bot { Patch::ALL } else { Patch::EMPTY },
            open: Patch::ALL,
            unseen: Patch::ALL,
            is_lost: has_bot,
        }
    }

    #[cfg(test)]
    pub fn could_hold_bot(&self, offset: Pos) -> bool {
        if Patch::AREA.contains(offset) {
            self.bot.holds(offset)
        } else {
            self.is_lost
        }
    }

    pub fn note_sight(&mut self, sight: &Sight) {
        self.open = self.open & !Patch::walls_in(sight);
        self.unseen = self.unseen & !Patch::VIEW;
        self.bot = self.bot & self.open;
        match sight.other {
            Some(bot) => {
                self.bot = Patch::at(bot - sight.centre);
                self.is_lost = false;
            }
            None => self.note_bot_out_of_view(),
        }
    }

    pub fn note_wall(&mut self, offset: Pos) {
        self.open = self.open & !Patch::at(offset);
        self.bot = self.bot & self.open;
    }

    /// The bot has seen the player. Sight works both ways, so the bot is within the player's view.
    pub fn note_bot_in_view(&mut self) {
        self.bot = self.bot & Patch::VIEW;
        self.is_lost = false;
    }

    pub fn note_bot_out_of_view(&mut self) {
        self.bot = self.bot & !Patch::VIEW;
    }

    /// The player took a step, and is now at `here`. Everything on the radar slides the other way,
    /// and a new row or column comes in from the chart.
    pub fn note_step(&mut self, direction: Direction, here: Pos, chart: &Chart) {
        let back = direction.opposite();
        let new_side = Patch::side(direction);
        let new_open = Patch::of(new_side, |offset| {
            chart.tile(here + offset) != Some(Tile::Wall)
        });
        let new_unseen = Patch::of(new_side, |offset| chart.tile(here + offset).is_none());
        self.open = self.open.moved(back) | new_open;
        self.unseen = (self.unseen.moved(back) | new_unseen) & !Patch::CENTRE;

        let mut bot = self.bot.moved(back);
        let slides_off_the_radar = bot.count() < self.bot.count();
        if self.is_lost {
            bot = bot | new_open;
        }
        self.bot = bot & !Patch::CENTRE;
        if slides_off_the_radar {
            self.is_lost = true;
        }
    }

    /// The bot had a turn in which it could step, and did not catch the player.
    pub fn note_bot_move(&mut self, habit: Habit) {
        let from_beyond = if self.is_lost {
            Patch::RIM
        } else {
            Patch::EMPTY
        };
        if self.bot.meets(Patch::RIM) {
            self.is_lost = true;
        }
        let walled_in = self.bot & !self.open.around();
        let stayed = if habit == Habit::Steps {
            walled_in
        } else {
            self.bot
        };
        self.bot = (self.bot.around() | stayed | from_beyond) & self.open & !Patch::CENTRE;
    }
}
