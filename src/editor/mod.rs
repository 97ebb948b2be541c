//! The map editor: a drawing, the commands and keys that change it, and their undoing.

pub mod command;
pub mod cursor;
pub mod draft;
mod row;
