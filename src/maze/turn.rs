//! What happens in one turn, and its line in a journal.

use crate::grid::{Direction, Pos};
use crate::record::{Deed, Entry};

/// Something that takes a turn. A bot only ever looks or moves.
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub player: Action,
    /// Absent if there is no bot, or the player's action ended the game.
    pub bot: Option<Action>,
    /// Where the coin lost to a strike landed.
    pub dropped: Option<Pos>,
}

impl Turn {
    pub fn entry(self) -> Entry {
        Entry::Turn(self.player.into(), self.bot.map(Deed::from), self.dropped.map(Pos::into))
    }

    pub fn from_entry(entry: &Entry) -> Option<Self> {
        let &Entry::Turn(player, bot, dropped) = entry else { return None };
        Some(Self {
            player: player.into(),
            bot: bot.map(Action::from),
            dropped: dropped.map(Pos::from),
        })
    }
}

impl From<Action> for Deed {
    fn from(action: Action) -> Self {
        match action {
            Action::Move(Direction::North) => Self::North,
            Action::Move(Direction::South) => Self::South,
            Action::Move(Direction::East) => Self::East,
            Action::Move(Direction::West) => Self::West,
            Action::Look => Self::Look,
            Action::Gold => Self::Gold,
            Action::Required => Self::Required,
            Action::Pickup => Self::Pickup,
            Action::Exit => Self::Exit,
            Action::Stay => Self::Stay,
            Action::GiveUp => Self::GiveUp,
            Action::Strike => Self::Strike,
        }
    }
}

impl From<Deed> for Action {
    fn from(deed: Deed) -> Self {
        match deed {
            Deed::North => Self::Move(Direction::North),
            Deed::South => Self::Move(Direction::South),
            Deed::East => Self::Move(Direction::East),
            Deed::West => Self::Move(Direction::West),
            Deed::Look => Self::Look,
            Deed::Gold => Self::Gold,
            Deed::Required => Self::Required,
            Deed::Pickup => Self::Pickup,
            Deed::Exit => Self::Exit,
            Deed::Stay => Self::Stay,
            Deed::GiveUp => Self::GiveUp,
            Deed::Strike => Self::Strike,
        }
    }
}
