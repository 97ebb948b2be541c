//! A download, its students, and what goes back to them.

mod archive;
mod handed_in;
mod job;
mod kept_games;
mod main_file;
mod platforms;
mod words;
mod work;

pub use handed_in::{HandedIn, is_class};
pub use job::{Destinations, Entries, Job, JobResult, Sitting};
pub use kept_games::KeptGames;
