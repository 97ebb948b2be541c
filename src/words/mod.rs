//! Everything that the program says and every word that it understands, with Spanish and English side by side.
//!
//! The Spanish addresses the player as *tú*, and tells what happens in the present tense.

#[macro_use]
mod localize;

mod advice;
mod challenges;
mod editor;
mod grammar;
mod help;
mod hotcold;
mod live;
mod map_errors;
mod maps;
mod maze;
mod menus;
mod reports;
mod review;
mod shell;
mod store;

mod typed;
mod usage;

pub use advice::{AdviceText, Field, Remedy};
pub use challenges::ChallengeText;
pub use editor::EditorText;
pub use grammar::{Choices, Count, Date, Decimal, List, Noun, Time};
pub use help::{Bots, Headings, Help};
pub use hotcold::{HotColdText, Point};
pub use live::{EndingText, KeyName, KeyUse, LiveText};
pub use localize::{ABSENT, Localize};
pub use maps::{Legend, MapText};
pub use maze::{Bearing, MazeText, Misuse};
pub use menus::{Item, MenuText, OptionText};
pub use reports::{Label, ReportText};
pub use review::{Finish, ReviewText};
pub use shell::{Argument, LABERINTO, Laberinto};
pub use store::StoreText;
pub use typed::{Day, FilterWord, Keyword};
pub use usage::Usage;
