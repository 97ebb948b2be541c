//! The bots. A bot is given what it sees, and never the board.
//!
//! A bot learns in its `observe` methods, and `decide` changes nothing. So a saved game can rebuild
//! its bot exactly, by letting it observe the recorded turns.

mod classic;
mod hunter;

pub(super) use self::classic::Classic;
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
    /// A bot that a user has written. On any turn, it may look or step.
    Program,
}

/// A bot that is no part of this program.
pub trait OutsideBot {
    /// `sight` is what the bot would see now. The bot itself must be shown it only after a look.
    fn decide(&mut self, sight: &Sight) -> Action;
}

/// What a player who knows the rules can expect of the bot on one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Looks,
    Steps,
    LooksOrSteps,
}

impl BotKind {
    /// The bots that a user can choose by name.
    pub const CHOICES: &[Self] = &[Self::Off, Self::Classic, Self::Hunter];

    /// Everyone's daily maze has this bot, unless the command line asks for another.
    pub const OF_THE_DAY: Self = Self::Hunter;

    /// The next of `CHOICES`. After the last comes the first.
    pub fn next_choice(self) -> Self {
        match self {
            Self::Off => Self::Classic,
            Self::Classic => Self::Hunter,
            Self::Hunter | Self::Program => Self::Off,
        }
    }

    /// `last_sighting` is the last turn on which the bot saw the player. Absent if there is no bot.
    pub fn habit_on(self, turn: usize, last_sighting: Option<usize>) -> Option<Habit> {
        let is_running = self.turns_of_running(turn, last_sighting) > 0;
        match self {
            Self::Off => None,
            Self::Program => Some(Habit::LooksOrSteps),
            Self::Hunter if is_running => Some(Habit::LooksOrSteps),
            Self::Classic | Self::Hunter if Classic::looks_on(turn) => Some(Habit::Looks),
            Self::Classic | Self::Hunter => Some(Habit::Steps),
        }
    }

    /// For how many turns the bot will run, from `turn` on, unless it sees the player again.
    pub fn turns_of_running(self, turn: usize, last_sighting: Option<usize>) -> usize {
        match (self, last_sighting) {
            (Self::Hunter, Some(sighting)) => {
                (Hunter::last_turn_of_run(sighting) + 1).saturating_sub(turn)
            }
            _ => 0,
        }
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
    pub fn new(kind: BotKind, seed: u64, max_extent: Rect, start: Pos) -> Option<Self> {
        let mind = match kind {
            BotKind::Off => return None,
            BotKind::Classic => Mind::Classic(Classic::default()),
            // Where a user's program is not at hand, as in a review, the hunter stands in for it.
            BotKind::Hunter | BotKind::Program => Mind::Hunter(Hunter::new(max_extent, start)),
        };
        Some(Self { seed, mind })
    }

    /// What the bot does on `turn`, counted from 1.
    pub fn decide(&self, turn: usize) -> Action {
        match &self.mind {
            Mind::Classic(classic) => classic.decide(turn, self.seed),
            Mind::Hunter(hunter) => hunter.decide(turn),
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
