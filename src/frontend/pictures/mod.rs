//! The pictures of both games, and the words that stand for them under a screen reader.

pub mod glyph;
pub mod maze;
pub mod room;
pub mod spoken;
