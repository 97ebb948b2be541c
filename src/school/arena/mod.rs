//! A contest between programs: its rules, its screen, its words and its JSON.

pub mod advice;
mod contest;
pub mod failures;
mod json;
mod ledger;
mod losses;
pub mod mazes;
mod output;
mod prose;
mod record;
mod referee;
mod result;
mod rounds;
pub mod screen;
mod standings;
pub mod starter;
mod talk;
mod trial;
pub mod words;
pub mod written_bot;

pub use contest::{Arena, DEFAULT_TIMEOUT, MOST_TIMEOUTS_IN_A_ROW, Numbering};
pub use losses::{Cause, Example};
pub use record::Record;
