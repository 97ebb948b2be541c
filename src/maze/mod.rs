//! The maze: its commands, rules, bots and explorer.
//!
//! `Board` holds the rules and needs neither chance nor bots, so it alone replays a journal.
//! `Game` adds what a live game needs: the bot, the player's memory and the free commands.

mod board;
mod bots;
mod chart;
pub mod command;
mod deal;
pub mod explorer;
mod game;
mod memory;
mod radar;
mod sight;
mod turn;
mod walk;

pub use board::{Board, MAX_STRIKES, Par, Score, Totals};
pub use bots::{BotKind, Habit};
pub use chart::Chart;
pub use deal::{DAILY_NAME, Deal, Opening, RANDOM_NAME};
pub use game::{Event, Game};
pub use memory::Memory;
pub use sight::Sight;
pub use turn::{Action, Percept, Play, Status, Turn};
pub use walk::{Stop, Target, Walk};
