//! The rules of a contest between users' programs: what they are told, how a game is refereed, and
//! how they are ranked. Nothing here starts a process.

mod fault;
mod protocol;
pub mod referee;
mod result;
mod standings;
mod talk;
mod thoughts;

pub use fault::{Exit, Failure, Fault};
pub use protocol::text_before_answer;
pub use result::GameResult;
pub use standings::{Entrant, Placed, Reference, Row, Standings, Tally};
pub use talk::{Contestant, WrittenBot};
pub use thoughts::{Thought, TracedProgram};

pub use crate::game::{FaultKind, Role};
