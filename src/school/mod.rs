//! The school: it teaches students' programs, ranks them and marks them.
//!
//! It uses the games, and the games do not know of it. Each folder here uses only those listed after it:
//! `lessons`, `arena`, `class`, `programs`.

pub mod arena;
pub mod class;
pub mod lessons;
pub mod menu;
pub mod programs;
