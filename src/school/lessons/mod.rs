//! The lessons: their mazes, their texts, a program's climb, and the screen that watches a file.

mod by_heart;
mod chosen;
mod climb;
mod copies;
mod correction;
pub mod desk;
mod frame;
pub mod goals;
mod json;
mod list;
mod mark;
pub mod marking;
mod marks_prose;
mod mazes;
mod progress;
mod prose;
mod reading;
mod run;
mod scene;
pub mod screen;
mod texts;
#[cfg(test)]
mod trials;
mod watcher;
pub mod words;

pub use list::{LESSONS, Lesson};
pub use progress::Progress;
pub use texts::MOST_CLUES;
