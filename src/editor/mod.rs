//! The map editor: a drawing, the commands that change it, and their undoing.

pub mod command;
pub mod draft;
