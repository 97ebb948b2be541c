//! What happens in one turn, and what the player is told of it.

use super::Sight;
use crate::grid::{Direction, Pos};
use crate::map::Tile;
use crate::maze::Target;

/// Something that takes a turn. A bot only ever looks, moves or forfeits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Required,
    Gold,
    Move(Direction),
    Pickup,
    Look,
    /// A `SALIR` that wins.
    Exit,
    /// A `SALIR` that could not win, answered with *seguir*.
    Stay,
    /// A `SALIR` that could not win, answered with *terminar*.
    GiveUp,
    Strike,
    /// The program that plays this side has failed, or has run out of turns. It ends the game.
    Forfeit,
}

impl Action {
    pub fn is_a_step(self) -> bool {
        matches!(self, Self::Move(_))
    }
}

/// All that happened in a turn. While the game goes on, only the player's action is no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub player: Action,
    /// Absent if there is no bot, or the player's action ended the game.
    pub bot: Option<Action>,
    /// Where the coin lost to a strike landed.
    pub dropped: Option<Pos>,
}

/// Something that a journal records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Turn(Turn),
    Hint,
}

/// How the player stands. None of it is a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    /// The turns that have been played.
    pub turns: usize,
    pub here: Pos,
    pub under: Tile,
    pub gold: usize,
    pub required: usize,
    pub strikes: usize,
    pub is_over: bool,
}

impl Status {
    pub fn missing(&self) -> usize {
        self.required.saturating_sub(self.gold)
    }

    /// What the player needs next.
    pub fn target(&self) -> Target {
        if self.missing() > 0 {
            Target::Coin
        } else {
            Target::Exit
        }
    }

    /// The one thing worth doing on this tile, if there is one.
    pub fn action_here(&self) -> Option<Action> {
        if self.under == Tile::Gold {
            Some(Action::Pickup)
        } else if self.can_win() {
            Some(Action::Exit)
        } else {
            None
        }
    }

    pub fn can_win(&self) -> bool {
        self.under == Tile::Exit && self.missing() == 0
    }
}

/// What the player learns from one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Percept {
    pub action: Action,
    /// Whether a step changed tile, or a coin was picked up or dropped.
    pub has_effect: bool,
    /// What a look showed, before the bot moved.
    pub sight: Option<Sight>,
    /// Whether the bot saw the player.
    pub spotted: bool,
    pub status: Status,
}

impl Percept {
    pub fn sees_bot(&self) -> bool {
        self.sight.is_some_and(|sight| sight.other.is_some())
    }

    /// Whether the player saw the bot, or the bot saw the player.
    pub fn is_sighting(&self) -> bool {
        self.spotted || self.sees_bot()
    }

    /// Whether the player walked into a wall.
    pub fn is_bump(&self) -> bool {
        self.action.is_a_step() && !self.has_effect
    }
}
