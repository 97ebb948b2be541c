//! The bots. Each is handed sights, never the game.
//!
//! Observing is kept apart from deciding, and deciding changes nothing that is remembered, so
//! feeding a bot its recorded actions rebuilds it exactly.

mod classic;
mod hunter;

use self::classic::Classic;
use self::hunter::Hunter;
use super::{Action, Sight};
use crate::chance::{Chance, Purpose};
use crate::grid::{Pos, Rect};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum BotKind {
    Off,
    #[default]
    Classic,
    Hunter,
}

/// What a player who knows the rules can expect of the bot on one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Looks,
    Steps,
    LooksOrSteps,
}

impl BotKind {
    /// Absent if there is no bot.
    pub fn habit_on(self, turn: usize) -> Option<Habit> {
        match self {
            Self::Off => None,
            Self::Classic => {
                Some(if Classic::looks_on(turn) { Habit::Looks } else { Habit::Steps })
            }
            Self::Hunter => Some(Habit::LooksOrSteps),
        }
    }

    pub fn may_step_on(self, turn: usize) -> bool {
        matches!(self.habit_on(turn), Some(Habit::Steps | Habit::LooksOrSteps))
    }
}

#[derive(Clone)]
pub struct Bot {
    seed: u64,
    mind: Mind,
}

#[derive(Clone)]
enum Mind {
    Classic(Classic),
    Hunter(Hunter),
}

impl Bot {
    pub fn new(kind: BotKind, seed: u64, paper: Rect, start: Pos) -> Option<Self> {
        let mind = match kind {
            BotKind::Off => return None,
            BotKind::Classic => Mind::Classic(Classic::default()),
            BotKind::Hunter => Mind::Hunter(Hunter::new(paper, start)),
        };
        Some(Self { seed, mind })
    }

    /// What the bot does on `turn`, counted from 1.
    pub fn decide(&mut self, turn: usize) -> Action {
        match &mut self.mind {
            Mind::Classic(classic) => {
                classic.decide(turn, || Chance::new(self.seed, Purpose::Bot, turn))
            }
            Mind::Hunter(hunter) => hunter.decide(),
        }
    }

    pub fn observe_look(&mut self, turn: usize, sight: &Sight) {
        match &mut self.mind {
            Mind::Classic(classic) => classic.observe(sight),
            Mind::Hunter(hunter) => {
                hunter.observe(turn, sight, &mut Chance::new(self.seed, Purpose::Bot, turn))
            }
        }
    }

    /// The bot moved, or tried to, and now stands at `here`.
    pub fn observe_move(&mut self, here: Pos) {
        match &mut self.mind {
            Mind::Classic(_) => {}
            Mind::Hunter(hunter) => hunter.arrive(here),
        }
    }
}
