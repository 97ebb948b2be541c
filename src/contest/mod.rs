//! The rules of a contest between users' programs: what they are told, how a game is refereed, and
//! how they are ranked. Nothing here starts a process.

mod fault;
mod protocol;
pub mod referee;
mod result;
mod standings;
mod talk;

pub use fault::{Exit, Failure, Fault, FaultKind};
pub use result::GameResult;
pub use standings::{Entrant, Placed, Reference, Row, Standings, Tally};
pub use talk::{Contestant, WrittenBot};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Player,
    Bot,
    /// The player of Caliente y Frío.
    Seeker,
}
