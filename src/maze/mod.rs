//! The maze: its commands, rules, bots, explorer and rating.
//!
//! `Board` holds the rules and needs neither chance nor bots, so it alone replays a journal.
//! `Game` adds what a live game needs: the bot, the player's memory and the free commands.

mod board;
mod bots;
mod chart;
pub mod command;
pub mod explorer;
mod game;
mod sight;
mod turn;

pub use board::{Board, MAX_STRIKES};
pub use chart::Chart;
pub use game::{Answer, Game, Reply, opening};
pub use sight::Sight;
pub use turn::{Action, Turn};
