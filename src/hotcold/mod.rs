//! Caliente y Frío: the search for a hidden point.
//!
//! `Room` holds the rules and alone replays a journal. `Game` adds the free commands and the hints.

pub mod command;
mod game;
mod room;
mod scale;
pub mod solver;
mod split;

pub use game::{Axis, Game, Reply, opening};
pub use room::{ROOM, Reading, Room};
pub use scale::{Band, Trend};
