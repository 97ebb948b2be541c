//! A download, its students, and what goes back to them.
//!
//! `listing` reads the names in a folder or a zip. `layout` divides them among the students, and `unpacking`
//! fetches each one's files. `HandedIn` joins those steps, and builds a `Student` for each row of the sheet.

mod consent;
mod handed_in;
mod job;
mod kept_games;
mod layout;
mod listing;
mod obstacle;
mod platforms;
mod student;
mod unpacking;
mod words;
mod worksheet;

pub use handed_in::{HandedIn, is_class};
pub use job::{Destinations, Entries, Job, JobResult, Sitting};
pub use kept_games::KeptGames;
pub use obstacle::{DownloadError, Obstacle};
pub use student::{Student, write_unmarked};
pub use words::ClassText;
pub use worksheet::{FilledWorksheet, Grade, Worksheet};
