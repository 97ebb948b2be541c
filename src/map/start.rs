//! Where the player and the bot begin.
//!
//! The order in which candidates are listed and drawn is part of what a seed means.

use super::blockade::{Blockades, regions_without};
use super::regions::Regions;
use super::{Drawing, Piece};
use crate::chance::Chance;
use crate::grid::{Pos, Search};

/// The steps between the player and the bot when a game starts.
pub const BOT_DISTANCE: u32 = 4;
/// On most maps, one of the first few tiles that are drawn gives a fair start. After this many
/// tries, every tile is judged.
const QUICK_TRIES: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub player: Pos,
    pub bot: Pos,
}

/// The piece on which the player may begin: the `J` if there is one, and otherwise any floor.
pub fn player_piece(drawing: &Drawing) -> Piece {
    if drawing.count(Piece::Player) > 0 {
        Piece::Player
    } else {
        Piece::Floor
    }
}

/// The tiles exactly `BOT_DISTANCE` steps from `from`.
pub fn ring<'a>(search: &'a mut Search, drawing: &Drawing, from: Pos) -> &'a [Pos] {
    search.flood([from], |_, to, steps| {
        steps <= BOT_DISTANCE && drawing.is_open(to)
    });
    let reached = search.reached();
    let nearer = reached.partition_point(|&pos| search.steps(pos) < Some(BOT_DISTANCE));
    &reached[nearer..]
}

/// The possible starts of a drawing. They are worked out once, and drawn from many times.
pub enum Starts<'a> {
    /// The drawing has a `B`. `players` are the best tiles for the player.
    PinnedBot {
        bot: Pos,
        players: Vec<Pos>,
    },
    FreeBot(Box<FreeBot<'a>>),
}

impl<'a> Starts<'a> {
    pub fn new(drawing: &'a Drawing, required: usize) -> Self {
        match drawing.places(Piece::Bot).next() {
            Some(bot) => Self::PinnedBot {
                bot,
                players: best_players(drawing, required, bot),
            },
            None => Self::FreeBot(Box::new(FreeBot::new(drawing, required))),
        }
    }

    /// Draws a fair start if there is one, and any start if not.
    pub fn draw(&self, chance: &mut Chance) -> Option<Start> {
        match self {
            Self::PinnedBot { bot, players } => {
                let player = *chance.pick(players.iter())?;
                Some(Start { player, bot: *bot })
            }
            Self::FreeBot(free_bot) => free_bot.draw(chance),
        }
    }
}

/// The tiles on which the player may begin, and from which the game can be won.
fn possible_players(drawing: &Drawing, regions: &Regions, required: usize) -> Vec<Pos> {
    let places = drawing.places(player_piece(drawing));
    places
        .filter(|&pos| regions.holding(pos).can_win(required))
        .collect()
}

/// The right distance from the bot matters most, and then a fair start.
fn best_players(drawing: &Drawing, required: usize, bot: Pos) -> Vec<Pos> {
    let mut search = Search::new(drawing.area());
    ring(&mut search, drawing, bot);
    let blocked = regions_without(drawing, bot);
    let merit = |&player: &Pos| {
        let has_right_distance = search.steps(player) == Some(BOT_DISTANCE);
        let is_fair = blocked.holding(player).can_win(required);
        (has_right_distance, is_fair)
    };
    let mut players = possible_players(drawing, &Regions::new(drawing), required);
    let best = players.iter().map(merit).max();
    players.retain(|player| Some(merit(player)) == best);
    players
}

/// The starts of a drawing that has no `B`. The bot's tile is drawn first, and then the player's.
pub struct FreeBot<'a> {
    drawing: &'a Drawing,
    required: usize,
    player_piece: Piece,
    /// The tiles that are near enough to a tile where the player may begin.
    bots: Vec<Pos>,
    blockades: Blockades<'a>,
}

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    FairStart,
    AnyStart,
}

impl<'a> FreeBot<'a> {
    fn new(drawing: &'a Drawing, required: usize) -> Self {
        let blockades = Blockades::new(drawing);
        let players = possible_players(drawing, &blockades.regions, required);
        let mut search = Search::new(drawing.area());
        search.flood(players, |_, to, steps| {
            steps <= BOT_DISTANCE && drawing.is_open(to)
        });
        let bots = drawing
            .area()
            .cells()
            .filter(|&pos| search.steps(pos).is_some())
            .collect();
        Self {
            drawing,
            required,
            player_piece: player_piece(drawing),
            bots,
            blockades,
        }
    }

    fn draw(&self, chance: &mut Chance) -> Option<Start> {
        let quick = self.try_bots(self.bots.clone(), QUICK_TRIES, Wanted::FairStart, chance);
        if quick.is_some() {
            return quick;
        }
        let mut harmless = self.bots.clone();
        harmless.retain(|&bot| !self.blockades.ways_to_win(bot, self.required).is_empty());
        let fair = self.try_bots(harmless, usize::MAX, Wanted::FairStart, chance);
        if fair.is_some() {
            return fair;
        }
        self.try_bots(self.bots.clone(), usize::MAX, Wanted::AnyStart, chance)
    }

    /// Tries some of `bots` in a random order, until one of them has a tile for the player.
    fn try_bots(
        &self,
        bots: Vec<Pos>,
        tries: usize,
        wanted: Wanted,
        chance: &mut Chance,
    ) -> Option<Start> {
        let mut search = Search::new(self.drawing.area());
        let has_players = |&bot: &Pos| !self.players_for(bot, wanted, &mut search).is_empty();
        let bot = chance.shuffled(bots).take(tries).find(has_players)?;
        let player = chance.pick(self.players_for(bot, wanted, &mut search).into_iter())?;
        Some(Start { player, bot })
    }

    fn players_for(&self, bot: Pos, wanted: Wanted, search: &mut Search) -> Vec<Pos> {
        let mut players = ring(search, self.drawing, bot).to_vec();
        players.retain(|&pos| self.drawing[pos] == self.player_piece);
        if wanted == Wanted::FairStart {
            // The way from the player to the bot shows which side of the bot the player is on.
            let ways = self.blockades.ways_to_win(bot, self.required);
            players.retain(|&player| {
                search
                    .path_back(player)
                    .iter()
                    .any(|pos| ways.contains(pos))
            });
        }
        players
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
            assert_eq!(
                (bot_pinned.player.x, bot_pinned.bot.x),
                (1, 5),
                "the fair side of the bot"
            );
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
            for player in drawing.places(Piece::Floor).filter(|&p| regions.holding(p).can_win(required)) {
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
