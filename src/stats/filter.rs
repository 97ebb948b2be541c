//! Which finished games a report covers.

use jiff::Timestamp;

use crate::game::{Report, Score};
use crate::maze::BotKind;
use crate::text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    pub map: Option<String>,
    pub against: Option<BotKind>,
    pub since: Option<Timestamp>,
    /// Keeps only this many of the games that pass the other conditions.
    pub last: Option<usize>,
}

impl Filter {
    /// `old_name` is the name that the game's map had then, if it has been renamed. Either name finds it.
    pub fn admits(&self, report: &Report, old_name: Option<&str>) -> bool {
        if self.since.is_some_and(|since| report.finished_at < since) {
            return false;
        }
        match &report.score {
            Score::Maze(score) => {
                let has_the_bot = self.against.is_none_or(|bot| bot == score.deal.bot);
                let has_the_map = self.map.as_ref().is_none_or(|map| {
                    let is_asked_for = |name: &str| text::key(name) == text::key(map);
                    is_asked_for(&score.deal.map) || old_name.is_some_and(is_asked_for)
                });
                has_the_bot && has_the_map
            }
            // Asking for a map or a bot leaves out Caliente y Frío.
            Score::HotCold(_) => self.map.is_none() && self.against.is_none(),
        }
    }
}
