//! Where the player and the bot begin.
//!
//! The order in which candidates are listed and drawn is part of what a seed means.

use super::blockade::{Blockades, regions_without};
use super::regions::Regions;
use super::{Drawing, Mark};
use crate::chance::Chance;
use crate::grid::{Pos, Search};

/// The walk between the player and the bot when a game starts.
pub const BOT_DISTANCE: u32 = 4;
/// On most maps one of the first few tiles drawn is fair. Only after so many is every tile judged.
const QUICK_TRIES: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub player: Pos,
    pub bot: Pos,
}

/// The mark on which the player may begin: the pin if there is one, and otherwise any floor.
pub fn player_mark(drawing: &Drawing) -> Mark {
    if drawing.count(Mark::Player) > 0 { Mark::Player } else { Mark::Floor }
}

/// The tiles exactly `BOT_DISTANCE` steps from `from`.
pub fn ring<'a>(search: &'a mut Search, drawing: &Drawing, from: Pos) -> &'a [Pos] {
    search.flood([from], |_, to, steps| steps <= BOT_DISTANCE && drawing.is_open(to));
    let reached = search.reached();
    &reached[reached.partition_point(|&pos| search.steps(pos) < Some(BOT_DISTANCE))..]
}

/// The starts of a drawing, worked out once and drawn from many times.
pub struct Starts<'a> {
    drawing: &'a Drawing,
    required: usize,
    choice: Choice<'a>,
}

enum Choice<'a> {
    /// The best tiles for the player: `BOT_DISTANCE` from the bot if any are, and then fair if any are.
    PinnedBot { bot: Pos, players: Vec<Pos> },
    /// The tiles near enough to a player's.
    FreeBot { near: Vec<Pos>, player_mark: Mark, blockades: Box<Blockades<'a>> },
}

impl<'a> Starts<'a> {
    pub fn new(drawing: &'a Drawing, required: usize) -> Self {
        let player_mark = player_mark(drawing);
        let players_in = |regions: &Regions| -> Vec<Pos> {
            drawing
                .places(player_mark)
                .filter(|&pos| regions.holding(pos).can_win(required))
                .collect()
        };
        let mut search = Search::new(drawing.area());
        let choice = if let Some(bot) = drawing.places(Mark::Bot).next() {
            ring(&mut search, drawing, bot);
            let walled = regions_without(drawing, bot);
            let merit = |&pos: &Pos| {
                (search.steps(pos) == Some(BOT_DISTANCE), walled.holding(pos).can_win(required))
            };
            let mut players = players_in(&Regions::new(drawing));
            let best = players.iter().map(merit).max();
            players.retain(|pos| Some(merit(pos)) == best);
            Choice::PinnedBot { bot, players }
        } else {
            let blockades = Box::new(Blockades::new(drawing));
            search.flood(players_in(&blockades.regions), |_, to, steps| {
                steps <= BOT_DISTANCE && drawing.is_open(to)
            });
            let near: Vec<Pos> =
                drawing.area().cells().filter(|&pos| search.steps(pos).is_some()).collect();
            Choice::FreeBot { near, player_mark, blockades }
        };
        Self { drawing, required, choice }
    }

    /// Draws a fair start if there is one, and any start if not.
    pub fn draw(&self, chance: &mut Chance) -> Option<Start> {
        let (near, mark, blockades) = match &self.choice {
            Choice::PinnedBot { bot, players } => {
                return Some(Start { player: *chance.pick(players.iter())?, bot: *bot });
            }
            Choice::FreeBot { near, player_mark, blockades } => (near, *player_mark, blockades),
        };
        let mut search = Search::new(self.drawing.area());
        let (mut players, mut doors) = (Vec::new(), Vec::new());
        let mut among = |bots: Vec<Pos>, tries: usize, must_be_fair: bool| {
            let bot = chance.shuffled(bots).take(tries).find(|&bot| {
                players.clear();
                players.extend(
                    ring(&mut search, self.drawing, bot)
                        .iter()
                        .filter(|&&pos| self.drawing[pos] == mark),
                );
                if must_be_fair {
                    doors.clear();
                    blockades.ways_to_win(bot, self.required, |door| doors.push(door));
                    players
                        .retain(|&player| search.path_back(player).any(|pos| doors.contains(&pos)));
                }
                !players.is_empty()
            })?;
            Some(Start { player: chance.pick(players.iter().copied())?, bot })
        };
        let is_harmless = |&bot: &Pos| {
            let mut has_a_way = false;
            blockades.ways_to_win(bot, self.required, |_| has_a_way = true);
            has_a_way
        };
        among(near.clone(), QUICK_TRIES, true)
            .or_else(|| among(near.iter().copied().filter(is_harmless).collect(), usize::MAX, true))
            .or_else(|| among(near.clone(), usize::MAX, false))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chance::Purpose;
    use crate::map::examples::{any_drawing, drawing};

    fn start(drawing: &Drawing, required: usize, seed: u64) -> Option<Start> {
        Starts::new(drawing, required).draw(&mut Chance::new(seed, Purpose::Start, 0))
    }

    #[test]
    fn pins_narrow_the_choice() {
        for seed in 0..20 {
            let player_pinned = start(&drawing("SJOOOOO"), 0, seed).unwrap();
            assert_eq!((player_pinned.player.x, player_pinned.bot.x), (1, 5));
            let bot_pinned = start(&drawing("SOOOOBOOOO"), 0, seed).unwrap();
            assert_eq!((bot_pinned.player.x, bot_pinned.bot.x), (1, 5), "the fair side of the bot");
            let out_of_reach = start(&drawing("SO#BO"), 0, seed).unwrap();
            assert_eq!((out_of_reach.player.x, out_of_reach.bot.x), (1, 3));
        }
    }

    proptest! {
        #![proptest_config(crate::testing::properties())]

        #[test]
        fn a_start_is_fair_whenever_one_can_be(drawing in any_drawing(), required in 0..4usize, seed: u64) {
            let regions = Regions::new(&drawing);
            let mut search = Search::new(drawing.area());
            let mut all = Vec::new();
            for player in drawing.places(Mark::Floor).filter(|&p| regions.holding(p).can_win(required)) {
                all.extend(ring(&mut search, &drawing, player).iter().map(|&bot| Start { player, bot }));
            }
            let is_fair = |s: &Start| regions_without(&drawing, s.bot).holding(s.player).can_win(required);
            match start(&drawing, required, seed) {
                None => prop_assert!(all.is_empty()),
                Some(drawn) => {
                    prop_assert!(all.contains(&drawn));
                    prop_assert!(is_fair(&drawn) || !all.iter().any(is_fair));
                }
            }
        }
    }
}
