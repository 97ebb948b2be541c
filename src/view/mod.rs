//! Replies and reports to words, grids, tables and JSON. Everything here writes to a `Page`.

#[macro_use]
mod say;

mod bearings;
pub mod editor;
pub mod hotcold;
mod ink;
pub mod json;
pub mod maps;
pub mod maze;
mod page;
mod picture;
pub mod replay;
pub mod reports;
mod room;
mod table;
pub mod words;

pub use ink::Ink;
pub use page::Page;
pub use say::{Say, Voice};
