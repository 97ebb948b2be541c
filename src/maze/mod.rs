//! The maze: its commands, rules, bots and explorer.
//!
//! `Board` holds the rules, and needs neither chance nor a bot. `PlayedGame` adds the list of plays.
//! `Game` adds what a live game needs: the bot, the player's memory and the free commands.

mod board;
mod bots;
pub mod challenge;
mod chart;
pub mod command;
mod deal;
pub mod explorer;
mod game;
mod memory;
mod patch;
mod played;
mod plays;
mod radar;
mod scout;
mod series;
mod sight;
mod turn;
mod walk;
mod ways;

pub use board::{Board, MAX_STRIKES, Par, Score, Totals};
pub use bots::{BotKind, Habit, OutsideBot};
pub use chart::Chart;
pub use deal::{DAILY_NAME, Deal, Opening, RANDOM_NAME};
pub use game::{Event, Game};
pub use memory::{Memory, Sighting};
pub use played::{PlayedGame, Replay};
pub use plays::Plays;
pub use series::Series;
pub use sight::Sight;
pub use turn::{Action, Percept, Play, Status, Turn};
pub use walk::{Stop, Target, Walk};
