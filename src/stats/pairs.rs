//! Each bundled map against each bot, from the pair that the explorer wins most to the one that it wins least.

use std::cmp::Reverse;

use super::Progress;
use crate::map::bundled::{self, Bundled};
use crate::maze::{BotKind, Deal};

#[derive(Clone, Copy)]
pub struct Pair {
    /// The map's, from 1.
    pub number: usize,
    pub map: &'static Bundled,
    pub bot: BotKind,
}

impl Pair {
    fn all() -> Vec<Self> {
        let mut rated = Vec::new();
        for (number, map) in (1..).zip(&bundled::MAPS) {
            rated.push((
                map.against_classic,
                Self {
                    number,
                    map,
                    bot: BotKind::Classic,
                },
            ));
            rated.push((
                map.against_hunter,
                Self {
                    number,
                    map,
                    bot: BotKind::Hunter,
                },
            ));
        }
        rated.sort_by_key(|&(wins, _)| Reverse(wins));
        rated.into_iter().map(|(_, pair)| pair).collect()
    }

    fn is_won(self, progress: &Progress) -> bool {
        progress
            .bests
            .contains_key(&(self.map.fingerprint, self.bot))
    }

    /// The easiest that has not been won.
    pub fn first_not_won(progress: &Progress) -> Option<Self> {
        Self::all().into_iter().find(|pair| !pair.is_won(progress))
    }

    /// The next that has not been won. After the hardest come those that were skipped. It is absent
    /// unless `deal` is of a pair.
    pub fn after(deal: &Deal, progress: &Progress) -> Option<Self> {
        let mut pairs = Self::all();
        let is_the_deals =
            |pair: &Self| (pair.map.fingerprint, pair.bot) == (deal.fingerprint, deal.bot);
        let index = pairs.iter().position(is_the_deals)?;
        pairs.rotate_left(index);
        pairs
            .into_iter()
            .skip(1)
            .find(|pair| !pair.is_won(progress))
    }
}
