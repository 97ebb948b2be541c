//! Caliente y Frío: the search for a hidden point.
//!
//! `Room` holds the rules and alone replays a journal. `Game` adds the free commands and the hints.

pub mod command;
mod game;
mod room;
mod scale;
pub mod solver;
mod split;

pub use game::{Axis, Event, Game};
pub use room::{Opening, Play, ROOM, Reading, Room, Score, Trail};
pub use scale::{Band, Trend};
