//! The pictures of both games, and the words that stand for them under a screen reader.

pub mod cell;
pub mod glyph;
pub mod maze;
pub mod painting;
pub mod room;
pub mod spoken;
