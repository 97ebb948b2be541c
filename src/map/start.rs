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

/// Draws a fair start if there is one, and any start if not.
pub fn draw(drawing: &Drawing, required: usize, chance: &mut Chance) -> Option<Start> {
    match drawing.places(Mark::Bot).next() {
        Some(bot) => with_pinned_bot(drawing, required, bot, chance),
        None => with_free_bot(drawing, required, chance),
    }
}

fn with_pinned_bot(
    drawing: &Drawing,
    required: usize,
    bot: Pos,
    chance: &mut Chance,
) -> Option<Start> {
    let (regions, walled) = (Regions::new(drawing), regions_without(drawing, bot));
    let mut search = Search::new(drawing.area());
    ring(&mut search, drawing, bot);
    let merit = |&pos: &Pos| {
        (search.steps(pos) == Some(BOT_DISTANCE), walled.holding(pos).can_win(required))
    };
    let players: Vec<Pos> = drawing
        .places(player_mark(drawing))
        .filter(|&pos| regions.holding(pos).can_win(required))
        .collect();
    let best = players.iter().map(merit).max()?;
    let player = chance.pick(players.iter().copied().filter(|pos| merit(pos) == best))?;
    Some(Start { player, bot })
}

fn with_free_bot(drawing: &Drawing, required: usize, chance: &mut Chance) -> Option<Start> {
    let blockades = Blockades::new(drawing);
    let mark = player_mark(drawing);
    let mut search = Search::new(drawing.area());
    let players =
        drawing.places(mark).filter(|&pos| blockades.regions.holding(pos).can_win(required));
    search.flood(players, |_, to, steps| steps <= BOT_DISTANCE && drawing.is_open(to));
    let bots: Vec<Pos> =
        drawing.area().cells().filter(|&pos| search.steps(pos).is_some()).collect();

    let mut doors = Vec::new();
    let mut harmless = bots.clone();
    harmless.retain(|&bot| {
        doors.clear();
        blockades.ways_to_win(bot, required, |door| doors.push(door));
        !doors.is_empty()
    });

    let mut players = Vec::new();
    [(harmless, true), (bots, false)].into_iter().find_map(|(bots, must_be_fair)| {
        let bot = chance.shuffled(bots).find(|&bot| {
            players.clear();
            players.extend(
                ring(&mut search, drawing, bot).iter().filter(|&&pos| drawing[pos] == mark),
            );
            if must_be_fair {
                doors.clear();
                blockades.ways_to_win(bot, required, |door| doors.push(door));
                players.retain(|&player| search.path_back(player).any(|pos| doors.contains(&pos)));
            }
            !players.is_empty()
        })?;
        Some(Start { player: chance.pick(players.iter().copied())?, bot })
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chance::Purpose;
    use crate::map::examples::{any_drawing, drawing};

    fn start(drawing: &Drawing, required: usize, seed: u64) -> Option<Start> {
        draw(drawing, required, &mut Chance::new(seed, Purpose::Start, 0))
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
