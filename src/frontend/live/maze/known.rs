//! What the board shows at one moment of a game.

use std::collections::VecDeque;

use crate::frontend::pictures::cell::Cell;
use crate::frontend::pictures::glyph::{self, FLOOR, Glyph};
use crate::grid::{Pos, Rect};
use crate::maze::{Habit, Memory, Percept, Sight};

const TRAIL_STEPS: usize = 8;

#[derive(Clone)]
pub struct Known {
    pub memory: Memory,
    /// The last tiles that the player left, the newest first.
    trail: VecDeque<Pos>,
    /// Whether the last turn was a `MIRAR` that the player asked for, and not one of a walk's.
    pub is_view_asked_for: bool,
}

impl Known {
    pub fn new(memory: &Memory) -> Self {
        Self {
            memory: memory.clone(),
            trail: VecDeque::new(),
            is_view_asked_for: false,
        }
    }

    pub fn observe(&mut self, percept: &Percept) {
        let left = self.memory.status.here;
        if percept.status.here != left {
            self.trail.push_front(left);
            self.trail.truncate(TRAIL_STEPS);
        }
        self.memory.observe(percept);
        self.is_view_asked_for = false;
    }

    pub fn cell(&self, pos: Pos) -> Cell {
        let glyph = match glyph::remembered(&self.memory, pos) {
            FLOOR if self.trail.contains(&pos) => Glyph::Path,
            glyph => glyph,
        };
        Cell {
            glyph,
            is_lit: self.memory.last_view.area().contains(pos),
            is_dangerous: self.shows_danger_at(pos),
        }
    }

    pub fn shows_danger(&self) -> bool {
        let is_bot_fast = self.memory.next_habit() == Some(Habit::LooksOrSteps);
        !self.memory.status.is_over && (self.memory.is_bot_near() || is_bot_fast)
    }

    /// A few turns after the last sighting, a bot that runs could be almost anywhere. Then only the danger beside
    /// the player says anything.
    fn shows_danger_at(&self, pos: Pos) -> bool {
        let is_beside_player = Rect::around(self.memory.status.here, Sight::RADIUS).contains(pos);
        let is_worth_showing = self.memory.is_bot_near() || is_beside_player;
        self.shows_danger() && is_worth_showing && glyph::is_dangerous(&self.memory, pos)
    }
}
