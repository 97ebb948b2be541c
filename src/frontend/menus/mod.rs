//! What each menu holds. A function here describes one menu, and draws nothing.

mod challenges;
mod main;
mod maps;
mod options;
mod records;

pub use challenges::{after_challenge, challenges};
pub use main::{Achievements, ending, main, pause};
pub use maps::{collection, draft, editor, one_map, picker};
pub use options::{Options, options};
pub use records::{DailyGame, DailyState, all_games, dailies, one_game, unfinished_games};
