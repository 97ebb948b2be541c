//! The finished games in their order, and the one rule for which of them count.
//!
//! A game counts only if its player could not have known the deal. So it is practice if another game of
//! that deal ended before it did, or if the deal had been seen in some other way. That depends only on
//! the list. It does not matter on which computer a game was played, or when it was copied here.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use super::Progress;
use crate::game::{DealId, Gains, Report};

/// A finished game, as its own journal tells it.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredGame {
    pub report: Report,
    /// It was played before only the first game of a deal counted.
    pub keeps_its_rank: bool,
    /// It was played before there was a par, and it would have met par.
    pub has_old_par_star: bool,
}

impl StoredGame {
    pub fn new(report: Report) -> Self {
        Self {
            report,
            keeps_its_rank: false,
            has_old_par_star: false,
        }
    }

    pub fn id(&self) -> &str {
        self.report.id.as_deref().unwrap_or_default()
    }
}

/// The user saw a deal without finishing a game of it. For example, they watched a friend's replay.
#[derive(Clone, Copy)]
pub struct Glimpse {
    pub deal: DealId,
    pub at: Timestamp,
}

#[derive(Default)]
pub struct History {
    /// Oldest first.
    games: Vec<Judged>,
    index_by_id: HashMap<String, usize>,
    finished_deals: HashSet<DealId>,
    first_glimpses: HashMap<DealId, Timestamp>,
    progress: Progress,
}

struct Judged {
    stored: StoredGame,
    was_deal_known: bool,
}

impl Judged {
    fn report(&self) -> Report {
        let mut report = self.stored.report.clone();
        if self.was_deal_known {
            report.score.make_practice();
        }
        report
    }
}

impl History {
    /// A glimpse is added before the games that it may spoil.
    pub fn add_glimpse(&mut self, Glimpse { deal, at }: Glimpse) {
        let first = self.first_glimpses.entry(deal).or_insert(at);
        *first = at.min(*first);
    }

    /// Games are added oldest first. A game whose ID is here already changes nothing.
    pub fn add(&mut self, stored: StoredGame) -> Gains {
        if self.index_by_id.contains_key(stored.id()) {
            return Gains::default();
        }
        let game = Judged {
            was_deal_known: self.was_deal_known(&stored),
            stored,
        };
        let gains = self
            .progress
            .add(&game.report(), game.stored.has_old_par_star);
        self.finished_deals
            .insert(game.stored.report.score.deal_id());
        self.index_by_id
            .insert(game.stored.id().to_owned(), self.games.len());
        self.games.push(game);
        gains
    }

    fn was_deal_known(&self, game: &StoredGame) -> bool {
        let Report {
            score, finished_at, ..
        } = &game.report;
        if game.keeps_its_rank {
            // Even then, a daily game had only one attempt.
            return score.is_daily_attempt()
                && self
                    .progress
                    .dailies
                    .contains_key(&(score.kind(), score.seed()));
        }
        let glimpse = self.first_glimpses.get(&score.deal_id());
        self.has_game_of(score.deal_id()) || glimpse.is_some_and(|at| at < finished_at)
    }

    /// Whether a game of `deal` would be practice if it ended now.
    pub fn knows(&self, deal: DealId) -> bool {
        self.has_game_of(deal) || self.first_glimpses.contains_key(&deal)
    }

    pub fn has_game_of(&self, deal: DealId) -> bool {
        self.finished_deals.contains(&deal)
    }

    /// Oldest first. A game that does not count is marked as practice.
    pub fn reports(&self) -> impl DoubleEndedIterator<Item = Report> + ExactSizeIterator {
        self.games.iter().map(Judged::report)
    }

    pub fn report(&self, id: &str) -> Option<Report> {
        Some(self.games[*self.index_by_id.get(id)?].report())
    }

    /// The games as they were added.
    pub fn stored(&self) -> impl Iterator<Item = &StoredGame> {
        self.games.iter().map(|game| &game.stored)
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{self, BotKind};
    use crate::rules::{Occasion, Outcome};
    use crate::testing::maze_report;

    fn at(second: i64) -> Timestamp {
        Timestamp::from_second(second).unwrap()
    }

    fn game(second: i64, change: fn(&mut maze::Score)) -> StoredGame {
        StoredGame::new(Report {
            id: Some(second.to_string()),
            finished_at: at(second),
            ..maze_report(change)
        })
    }

    fn old(game: StoredGame) -> StoredGame {
        StoredGame {
            keeps_its_rank: true,
            ..game
        }
    }

    fn ranks(mut history: History, games: Vec<StoredGame>) -> Vec<bool> {
        for game in games {
            history.add(game);
        }
        history
            .reports()
            .map(|report| report.score.is_ranked())
            .collect()
    }

    #[test]
    fn a_win_after_a_loss_on_the_same_deal_earns_nothing() {
        let mut history = History::default();
        history.add(game(1, |score| score.outcome = Outcome::Quit));
        let gains = history.add(game(2, |score| score.deal.bot = BotKind::Hunter));
        assert_eq!(gains, Gains::default());
        assert!(history.progress().stars.is_empty() && history.progress().bests.is_empty());
        let other_deals = vec![
            game(3, |score| score.deal.seed = 2),
            game(4, |score| score.deal.fingerprint = 2),
        ];
        assert_eq!(ranks(history, other_deals), [true, false, true, true]);
    }

    #[test]
    fn a_copy_of_a_game_is_no_second_game() {
        assert_eq!(ranks(History::default(), vec![game(1, |_| {}); 2]), [true]);
    }

    #[test]
    fn a_glimpse_spoils_only_what_ends_after_it() {
        for (second, counts) in [(4, true), (6, false)] {
            let game = game(second, |_| {});
            let mut history = History::default();
            let deal = game.report.score.deal_id();
            history.add_glimpse(Glimpse { deal, at: at(5) });
            assert_eq!(ranks(history, vec![game]), [counts]);
        }
    }

    #[test]
    fn old_games_keep_their_rank_but_a_daily_game_has_one_attempt() {
        let games = vec![old(game(1, |_| {})), old(game(2, |_| {})), game(3, |_| {})];
        assert_eq!(ranks(History::default(), games), [true, true, false]);
        let daily = |second| {
            old(game(second, |score| {
                score.deal.occasion = Occasion::DAILY_ATTEMPT
            }))
        };
        assert_eq!(
            ranks(History::default(), vec![daily(1), daily(2)]),
            [true, false]
        );
    }
}
