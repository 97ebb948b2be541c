//! Which finished games a report covers.

use std::collections::{HashMap, VecDeque};

use jiff::Timestamp;

use crate::game::{Report, Score};
use crate::maze::BotKind;
use crate::text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    pub map: Option<String>,
    pub against: Option<BotKind>,
    pub since: Option<Timestamp>,
    /// Of the games that pass the rest.
    pub last: Option<usize>,
}

impl Filter {
    /// A map or a bot leaves out Caliente y Frío.
    fn admits(&self, report: &Report, mut is_named: impl FnMut(&str, &str) -> bool) -> bool {
        let is_in_time = self.since.is_none_or(|since| report.finished_at >= since);
        is_in_time
            && match &report.score {
                Score::Maze(score) => {
                    self.against.is_none_or(|bot| bot == score.deal.bot)
                        && self.map.as_ref().is_none_or(|map| is_named(map, &score.deal.map))
                }
                Score::HotCold(_) => self.map.is_none() && self.against.is_none(),
            }
    }
}

/// The games that pass a filter, summed into a `T`.
#[derive(Default)]
pub struct Selection<T> {
    sum: T,
    /// Held back until it is known that they are the last.
    latest: VecDeque<Report>,
    /// Whether each name is the one asked for. Folding one takes longer than all else about a game.
    names: HashMap<String, bool>,
}

impl<T> Selection<T> {
    /// Games are offered oldest first.
    pub fn offer(&mut self, filter: &Filter, report: Report, add: impl Fn(&mut T, Report)) {
        let is_named = |wanted: &str, name: &str| match self.names.get(name) {
            Some(&is_it) => is_it,
            None => {
                *self.names.entry(name.to_owned()).or_insert(text::key(name) == text::key(wanted))
            }
        };
        if !filter.admits(&report, is_named) {
            return;
        }
        match filter.last {
            None => add(&mut self.sum, report),
            Some(last) => {
                self.latest.push_back(report);
                if self.latest.len() > last {
                    self.latest.pop_front();
                }
            }
        }
    }

    pub fn finish(mut self, add: impl Fn(&mut T, Report)) -> T {
        self.latest.into_iter().for_each(|report| add(&mut self.sum, report));
        self.sum
    }
}
