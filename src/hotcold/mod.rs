//! Caliente y Frío: the search for a hidden point.
//!
//! `Room` holds the rules. `PlayedGame` adds the list of plays, and `Game` adds the commands.

pub mod command;
mod game;
mod played;
mod room;
mod scale;
pub mod solver;
mod split;

pub use game::{Axis, Event, Game};
pub use played::{PlayedGame, Replay};
pub use room::{Opening, Play, ROOM, Reading, Room, Score, Trail};
pub use scale::{Band, Trend};
