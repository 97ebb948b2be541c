//! Replies and reports to words, grids, tables and JSON. Everything here writes to a `Page`.

mod bearings;
pub mod editor;
pub mod hotcold;
pub mod json;
pub mod maps;
pub mod maze;
mod page;
mod picture;
pub mod replay;
pub mod reports;
mod room;
mod table;
mod ui;

pub use page::Page;
pub use ui::{Closed, Ui};
