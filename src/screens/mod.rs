//! The screens. Each is a conversation that ends when the user goes back, or with `Closed`.

mod app;
pub mod challenges;
mod choice;
pub mod collection;
pub mod contest;
pub mod daily;
pub mod desk;
mod drawing;
pub mod editor;
mod editor_state;
pub mod finished;
pub mod legend;
pub mod lessons;
pub mod map_files;
pub mod menu;
mod new_map;
mod offers;
mod options;
mod paths;
mod picker;
mod programming;
pub mod reports;
pub mod resume;
pub mod sheets;
#[cfg(test)]
mod tests;
pub mod written_bot;

pub use app::App;
