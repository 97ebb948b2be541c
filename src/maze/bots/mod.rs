//! The bot's mind, at any level. It is handed sights, never the game.
//!
//! Observing is kept apart from deciding, and deciding changes nothing that is remembered, so
//! feeding a bot its recorded actions rebuilds it exactly.

mod classic;
mod hunter;

pub use self::classic::Classic;
use self::hunter::Hunter;
use super::{Action, Sight};
use crate::chance::{Chance, Purpose};
use crate::grid::{Pos, Rect};
use crate::record::BotKind;

pub struct Bot {
    seed: u64,
    mind: Mind,
}

enum Mind {
    Classic(Classic),
    Hunter(Hunter),
}

impl Bot {
    pub fn new(level: BotKind, seed: u64, paper: Rect, start: Pos) -> Option<Self> {
        let mind = match level {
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
        if let Mind::Hunter(hunter) = &mut self.mind {
            hunter.arrive(here);
        }
    }
}
