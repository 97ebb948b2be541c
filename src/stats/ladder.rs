//! The ladder: every challenge, and every bundled map against each bot, from the easiest to the hardest.

use std::cmp::Reverse;

use super::Progress;
use crate::map::bundled;
use crate::maze::challenge::{Bests, CHALLENGES, Challenge};
use crate::maze::{BotKind, Deal};

/// Each `index` is in `CHALLENGES`, or in the bundled maps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rung {
    Challenge { index: usize },
    Map { index: usize, bot: BotKind },
}

impl Rung {
    pub fn of_challenge(challenge: &Challenge) -> Self {
        Self::Challenge {
            index: challenge.number() - 1,
        }
    }

    /// Absent unless the deal is of a bundled map, against one of the game's bots.
    pub fn of_deal(deal: &Deal) -> Option<Self> {
        let (number, _) = bundled::find(deal.fingerprint)?;
        let rung = Self::Map {
            index: number - 1,
            bot: deal.bot,
        };
        rungs().contains(&rung).then_some(rung)
    }

    /// Counted from 1.
    pub fn number(self) -> usize {
        rungs().iter().take_while(|&&rung| rung != self).count() + 1
    }
}

/// The maps are ordered by the explorer's wins, and the challenges by their false leads. The two lists
/// are then merged, so that each advances at the same rate.
fn rungs() -> Vec<Rung> {
    let mut maps = Vec::new();
    for (index, map) in bundled::MAPS.iter().enumerate() {
        for (bot, wins) in [
            (BotKind::Classic, map.against_classic),
            (BotKind::Hunter, map.against_hunter),
        ] {
            maps.push((wins, Rung::Map { index, bot }));
        }
    }
    maps.sort_by_key(|&(wins, _)| Reverse(wins));

    let mut placed = Vec::new();
    for (index, &(_, rung)) in maps.iter().enumerate() {
        placed.push((index * CHALLENGES.len(), rung));
    }
    for index in 0..CHALLENGES.len() {
        placed.push((index * maps.len(), Rung::Challenge { index }));
    }
    placed.sort_by_key(|&(place, _)| place);
    placed.into_iter().map(|(_, rung)| rung).collect()
}

/// How far the user has climbed.
pub struct Ladder {
    /// Each rung, and whether it has been won.
    rungs: Vec<(Rung, bool)>,
}

impl Ladder {
    pub fn new(progress: &Progress, bests: &Bests) -> Self {
        let is_won = |rung| match rung {
            Rung::Challenge { index } => bests.of(&CHALLENGES[index]).is_some(),
            Rung::Map { index, bot } => progress
                .bests
                .contains_key(&(bundled::MAPS[index].fingerprint, bot)),
        };
        Self {
            rungs: rungs()
                .into_iter()
                .map(|rung| (rung, is_won(rung)))
                .collect(),
        }
    }

    /// The first rung above `rung` that has not been won.
    pub fn above(&self, rung: Rung) -> Option<Rung> {
        self.first_not_won_from(rung.number())
    }

    /// Where to go on: just above the highest rung that was won, or else at the first one that was skipped.
    pub fn next(&self) -> Option<Rung> {
        let highest = self.rungs.iter().rposition(|&(_, is_won)| is_won);
        let above_it = self.first_not_won_from(highest.map_or(0, |index| index + 1));
        above_it.or(self.first_not_won_from(0))
    }

    fn first_not_won_from(&self, index: usize) -> Option<Rung> {
        let (rung, _) = self.rungs[index..].iter().find(|(_, is_won)| !is_won)?;
        Some(*rung)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_begins_with_the_first_map_and_the_first_challenges_and_passes_over_what_is_won() {
        let patio = Rung::Map {
            index: 0,
            bot: BotKind::Classic,
        };
        let challenge = |index| Rung::Challenge { index };
        assert_eq!(rungs()[..3], [patio, challenge(0), challenge(1)]);
        assert_eq!(rungs().len(), CHALLENGES.len() + 2 * bundled::MAPS.len());

        let mut bests = Bests::default();
        assert_eq!(
            Ladder::new(&Progress::default(), &bests).next(),
            Some(patio)
        );
        bests.add(CHALLENGES[0].fingerprint(), 9);
        let ladder = Ladder::new(&Progress::default(), &bests);
        assert_eq!(
            [ladder.above(patio), ladder.next()],
            [Some(challenge(1)); 2]
        );
        assert_eq!(ladder.above(*rungs().last().unwrap()), None);
    }
}
