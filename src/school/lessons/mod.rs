//! The lessons: their mazes, their texts, a program's climb, and the screen that watches a file.

mod climb;
mod copies;
pub mod desk;
mod frame;
mod json;
mod list;
mod mark;
pub mod marking;
mod marks_prose;
mod mazes;
mod progress;
mod prose;
mod run;
pub mod screen;
mod texts;
mod watcher;
pub mod words;

pub use list::{LESSONS, Lesson};
pub use progress::Progress;
