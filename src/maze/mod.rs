//! The maze: its commands, rules, bots, explorer and rating.
//!
//! `Board` holds the rules and needs neither chance nor bots, so it alone replays a journal.
//! `Game` adds what a live game needs: the bot, the player's memory and the free commands.

mod board;
mod bot;
mod chart;
mod classic;
pub mod command;
pub mod explorer;
mod game;
mod hunter;
pub mod rating;
mod sight;
mod turn;

pub use board::{Board, MAX_STRIKES};
pub use chart::Chart;
pub use game::{Answer, Game, Reply, opening};
pub use sight::Sight;
pub use turn::{Action, Turn};
