//! What cannot change in a challenge, in the form that a search looks up fastest.
//!
//! Each open tile has a number, so a set of tiles fits in the bits of one integer.

use super::{MOST_OPEN_TILES, bots};
use crate::grid::{Direction, Grid, Pos};
use crate::map::Tile;
use crate::maze::{Action, Board};

/// Bit `n` stands for tile `n`.
pub type Tiles = u64;

/// Where the second bot is, if there is only one. It never leaves that place, and nobody else goes there.
pub const NOWHERE: usize = MOST_OPEN_TILES;

pub fn only(tile: usize) -> Tiles {
    1 << tile
}

pub fn each(mut tiles: Tiles) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (tiles != 0).then(|| tiles.trailing_zeros() as usize)?;
        tiles -= only(lowest);
        Some(lowest)
    })
}

/// All that can change, apart from the second bot. A bot that is about to step has just looked, so it
/// needs no memory.
#[derive(Clone, Copy)]
pub struct State {
    pub player: usize,
    pub first_bot: usize,
    /// Bit `n` is set once coin `n` has been picked up.
    taken: usize,
    pub bots_look_next: bool,
}

pub struct Layout {
    numbers: Grid<Option<usize>>,
    open_tiles: usize,
    exits: Tiles,
    coins: Vec<usize>,
    coins_needed: usize,
    /// The steps from each tile.
    steps: Vec<Vec<(Direction, usize)>>,
    /// By a bot's tile, and then by the player's.
    choices: Vec<Vec<Tiles>>,
    /// All the places where the second bot could be.
    pub second_places: Tiles,
}

impl Layout {
    /// `board` has at most `MOST_OPEN_TILES`.
    pub fn of(board: &Board) -> Self {
        let open: Vec<Pos> = board.tiles().find(|tile| tile != Tile::Wall).collect();
        let mut numbers = Grid::filled(board.area(), None);
        for (number, &pos) in open.iter().enumerate() {
            numbers[pos] = Some(number);
        }
        let number_of = |pos| numbers.get(pos).flatten();
        let set_of = |places: &[Pos]| -> Tiles {
            places
                .iter()
                .filter_map(|&pos| number_of(pos))
                .map(only)
                .sum()
        };
        let places_of =
            |wanted| -> Vec<Pos> { board.tiles().find(|tile| tile == wanted).collect() };

        let mut steps = Vec::new();
        let mut choices = Vec::new();
        for &from in &open {
            let step = |way| Some((way, number_of(from.step(way))?));
            steps.push(Direction::ALL.into_iter().filter_map(step).collect());
            choices.push(
                open.iter()
                    .map(|&player| set_of(&bots::choices(board, from, player)))
                    .collect(),
            );
        }
        choices.resize(NOWHERE + 1, vec![only(NOWHERE); open.len()]);
        Self {
            open_tiles: open.len(),
            exits: set_of(&places_of(Tile::Exit)),
            coins: each(set_of(&places_of(Tile::Gold))).collect(),
            coins_needed: board.status().missing(),
            second_places: board.second_bot().map_or(only(NOWHERE), |_| set_of(&open)),
            steps,
            choices,
            numbers,
        }
    }

    /// With the second bot's tile. Absent if a strike has dropped a coin where there was none.
    pub fn state_of(&self, board: &Board) -> Option<(State, usize)> {
        let mut taken = (1 << self.coins.len()) - 1;
        for pos in board.tiles().find(|tile| tile == Tile::Gold) {
            taken -= 1 << self.coin_at(self.numbers[pos]?)?;
        }
        let state = State {
            player: self.numbers[board.player()]?,
            first_bot: self.numbers[board.bot()?]?,
            taken,
            bots_look_next: bots::look_next(board),
        };
        let second_bot = board.second_bot().and_then(|bot| self.numbers[bot]);
        Some((state, second_bot.unwrap_or(NOWHERE)))
    }

    fn coin_at(&self, tile: usize) -> Option<usize> {
        self.coins.iter().position(|&coin| coin == tile)
    }

    pub fn count_states(&self) -> usize {
        (2 << self.coins.len()) * self.open_tiles * self.open_tiles
    }

    /// A different number below `count_states` for each state.
    pub fn index(&self, state: State) -> usize {
        let moment = 2 * state.taken + usize::from(state.bots_look_next);
        (moment * self.open_tiles + state.player) * self.open_tiles + state.first_bot
    }

    /// All those in which the first bot has not caught the player.
    pub fn states(&self) -> Vec<State> {
        let mut states = Vec::new();
        for taken in 0..1 << self.coins.len() {
            for player in 0..self.open_tiles {
                for first_bot in (0..self.open_tiles).filter(|&bot| bot != player) {
                    states.extend([false, true].map(|bots_look_next| State {
                        player,
                        first_bot,
                        taken,
                        bots_look_next,
                    }));
                }
            }
        }
        states
    }

    pub fn can_leave(&self, state: State) -> bool {
        let has_the_gold = state.taken.count_ones() as usize >= self.coins_needed;
        has_the_gold && self.exits & only(state.player) != 0
    }

    /// The tiles for which a bot may make on the next turn.
    pub fn choices(&self, state: State, bot: usize) -> Tiles {
        if state.bots_look_next {
            only(bot)
        } else {
            self.choices[bot][state.player]
        }
    }

    /// What the player can do without walking into the first bot. With each action comes the next state,
    /// in which that bot has not moved yet.
    pub fn actions(&self, state: State) -> impl Iterator<Item = (Action, State)> {
        let next = State {
            bots_look_next: !state.bots_look_next,
            ..state
        };
        let pickup = self
            .coin_at(state.player)
            .map(|coin| state.taken | 1 << coin)
            .filter(|&taken| taken != state.taken)
            .map(|taken| (Action::Pickup, State { taken, ..next }));
        let steps = self.steps[state.player]
            .iter()
            .filter(move |&&(_, tile)| tile != state.first_bot)
            .map(move |&(way, player)| (Action::Move(way), State { player, ..next }));
        pickup
            .into_iter()
            .chain(steps)
            .chain([(Action::Look, next)])
    }
}

impl State {
    pub fn with_first_bot_at(self, first_bot: usize) -> Self {
        Self { first_bot, ..self }
    }
}
