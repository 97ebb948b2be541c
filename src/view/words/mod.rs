//! Everything that the program says, with Spanish and English side by side.
//!
//! The Spanish addresses the player as *tú*, and tells what happens in the present tense.

mod editor;
mod faults;
mod grammar;
mod help;
mod hotcold;
mod maps;
mod maze;
mod menus;
mod reports;
mod troubles;
mod usage;

pub use editor::Editing;
pub use grammar::{Count, Date, Decimal, List, Noun};
pub use help::Help;
pub use hotcold::{Point, Searching};
pub use maps::{Legend, Mapping};
pub use maze::{Initial, Playing};
pub use menus::{Item, Menu};
pub use reports::{Label, Reporting};
pub use troubles::Saving;
pub use usage::Usage;
