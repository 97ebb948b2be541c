//! The screens. Each is a conversation that ends when the user goes back, or with `Closed`.

mod app;
pub mod challenges;
pub mod choice;
pub mod collection;
pub mod daily;
mod drawing;
pub mod editor;
mod editor_state;
pub mod finished;
mod judge;
pub mod legend;
pub mod map_files;
pub mod menu;
mod new_map;
mod offers;
mod options;
pub mod paths;
mod picker;
pub mod reports;
pub mod resume;
pub mod sheets;
#[cfg(test)]
mod tests;

pub use app::{App, WrittenBot};
