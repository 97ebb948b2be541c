//! Solves a challenge from every position that can follow a given one.
//!
//! It first lists those positions. Then it works backwards from the wins: a position is won in one
//! more turn if it has an action that leads only to won positions, whatever the bots draw.

use super::bots::{self, Bots};
use crate::grid::{Direction, Grid, Pos};
use crate::map::Tile;
use crate::maze::{Action, Board};

/// All that can change. A bot that is about to step has just looked, so it needs no memory.
#[derive(Clone, Copy)]
struct State {
    player: Pos,
    bots: Bots,
    /// Bit `n` is set once coin `n` has been picked up.
    taken: usize,
    bots_look_next: bool,
}

/// What cannot change, in the form that is quickest to look up.
struct Rules {
    tiles: Grid<Tile>,
    coins: Vec<Pos>,
    coins_needed: usize,
    has_second_bot: bool,
    /// Each open tile has a number, from 0.
    numbers: Grid<usize>,
    open_tiles: usize,
    /// By the number of a bot's tile, and then by that of the player's.
    choices: Vec<Vec<Vec<Pos>>>,
}

pub struct Solver {
    rules: Rules,
    /// By the index of a state. It is absent from a state that cannot be reached.
    findings: Vec<Option<Finding>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Finding {
    Lost,
    WonIn(u16),
}

impl Rules {
    fn of(board: &Board) -> Self {
        let tiles = board.tiles().clone();
        let open: Vec<Pos> = tiles.find(|tile| tile != Tile::Wall).collect();
        let mut numbers = Grid::filled(tiles.area(), 0);
        let mut choices = Vec::new();
        for (number, &bot) in open.iter().enumerate() {
            numbers[bot] = number;
            choices.push(
                open.iter()
                    .map(|&player| bots::choices(board, bot, player))
                    .collect(),
            );
        }
        Self {
            coins: tiles.find(|tile| tile == Tile::Gold).collect(),
            coins_needed: board.status().missing(),
            has_second_bot: board.second_bot().is_some(),
            open_tiles: open.len(),
            tiles,
            numbers,
            choices,
        }
    }

    /// Absent if a strike has dropped a coin where there was none.
    fn state_of(&self, board: &Board) -> Option<State> {
        let mut taken = (1 << self.coins.len()) - 1;
        for pos in board.tiles().find(|tile| tile == Tile::Gold) {
            taken &= !(1 << self.coins.iter().position(|&coin| coin == pos)?);
        }
        Some(State {
            player: board.player(),
            bots: Bots::on(board),
            taken,
            bots_look_next: bots::look_next(board),
        })
    }

    fn count_states(&self) -> usize {
        let walkers = if self.has_second_bot { 3 } else { 2 };
        2 * self.open_tiles.pow(walkers) * (1 << self.coins.len())
    }

    /// A different number below `count_states` for each state.
    fn index(&self, state: State) -> usize {
        let mut index = 2 * state.taken + usize::from(state.bots_look_next);
        for pos in [state.player, state.bots.first]
            .into_iter()
            .chain(state.bots.second)
        {
            index = index * self.open_tiles + self.numbers[pos];
        }
        index
    }

    fn can_leave(&self, state: State) -> bool {
        let has_the_gold = state.taken.count_ones() as usize >= self.coins_needed;
        has_the_gold && self.tiles[state.player] == Tile::Exit
    }

    /// Fills `outcomes` with every way in which the bots may stand after the next turn.
    fn find_outcomes(&self, state: State, outcomes: &mut Vec<Bots>) {
        if state.bots_look_next {
            outcomes.clear();
            outcomes.push(state.bots);
        } else {
            let player = self.numbers[state.player];
            let choices = |bot| &self.choices[self.numbers[bot]][player][..];
            state.bots.after_a_step(choices, outcomes);
        }
    }

    /// What the player can do without walking into a bot, each with the state before the bots play.
    fn actions(&self, state: State) -> impl Iterator<Item = (Action, State)> {
        let state = State {
            bots_look_next: !state.bots_look_next,
            ..state
        };
        let coin = self.coins.iter().position(|&pos| pos == state.player);
        let pickup = coin
            .map(|coin| state.taken | 1 << coin)
            .filter(|&taken| taken != state.taken)
            .map(|taken| (Action::Pickup, State { taken, ..state }));
        let steps = Direction::ALL.into_iter().filter_map(move |way| {
            let player = state.player.step(way);
            let is_free = self.tiles.get(player)? != Tile::Wall && !state.bots.are_at(player);
            is_free.then_some((Action::Move(way), State { player, ..state }))
        });
        pickup
            .into_iter()
            .chain(steps)
            .chain([(Action::Look, state)])
    }
}

impl Solver {
    pub fn new(board: &Board) -> Self {
        let rules = Rules::of(board);
        let start = rules
            .state_of(board)
            .expect("the rules have this board's coins");
        let mut solver = Self {
            findings: vec![None; rules.count_states()],
            rules,
        };
        let (states, earlier) = solver.explore(start);
        solver.work_backwards(&states, &earlier);
        solver
    }

    /// Lists the states that safe actions lead to. With each come the places in that list of the states before it.
    fn explore(&mut self, start: State) -> (Vec<State>, Vec<Vec<u32>>) {
        let rules = &self.rules;
        let mut states = vec![start];
        let mut earlier = vec![Vec::new()];
        let mut places = vec![0_u32; rules.count_states()];
        let mut outcomes = Vec::new();
        self.findings[rules.index(start)] = Some(Finding::Lost);
        let mut visited = 0;
        while let Some(&state) = states.get(visited) {
            rules.find_outcomes(state, &mut outcomes);
            for (_, acted) in rules.actions(state) {
                if outcomes.iter().any(|bots| bots.are_at(acted.player)) {
                    continue;
                }
                for &bots in &outcomes {
                    let next = State { bots, ..acted };
                    let index = rules.index(next);
                    if self.findings[index].is_none() {
                        self.findings[index] = Some(Finding::Lost);
                        places[index] = states.len() as u32;
                        states.push(next);
                        earlier.push(Vec::new());
                    }
                    earlier[places[index] as usize].push(visited as u32);
                }
            }
            visited += 1;
        }
        (states, earlier)
    }

    fn work_backwards(&mut self, states: &[State], earlier: &[Vec<u32>]) {
        let mut won: Vec<usize> = (0..states.len())
            .filter(|&place| self.rules.can_leave(states[place]))
            .collect();
        let mut outcomes = Vec::new();
        let mut turns = 1;
        while !won.is_empty() {
            for &place in &won {
                self.findings[self.rules.index(states[place])] = Some(Finding::WonIn(turns));
            }
            let before = won.iter().flat_map(|&place| &earlier[place]);
            let mut candidates: Vec<usize> = before.map(|&place| place as usize).collect();
            candidates.retain(|&place| self.turns_from(states[place]).is_none());
            candidates.sort_unstable();
            candidates.dedup();
            candidates.retain(|&place| {
                self.action_within(turns, states[place], &mut outcomes)
                    .is_some()
            });
            won = candidates;
            turns += 1;
        }
    }

    fn turns_from(&self, state: State) -> Option<u16> {
        match self.findings[self.rules.index(state)]? {
            Finding::WonIn(turns) => Some(turns),
            Finding::Lost => None,
        }
    }

    /// An action after which the game is won in at most so many more `turns`, whatever the bots draw.
    fn action_within(&self, turns: u16, state: State, outcomes: &mut Vec<Bots>) -> Option<Action> {
        self.rules.find_outcomes(state, outcomes);
        let is_won = |next: State| {
            !next.bots.are_at(next.player)
                && self.turns_from(next).is_some_and(|left| left <= turns)
        };
        let (action, _) = self
            .rules
            .actions(state)
            .find(|&(_, acted)| outcomes.iter().all(|&bots| is_won(State { bots, ..acted })))?;
        Some(action)
    }

    /// Whether `board` is one of the positions that were solved. The other questions are only about those.
    pub fn knows(&self, board: &Board) -> bool {
        let state = self.rules.state_of(board);
        state.is_some_and(|state| self.findings[self.rules.index(state)].is_some())
    }

    /// Absent if the position is lost.
    pub fn turns_left(&self, board: &Board) -> Option<usize> {
        self.turns_from(self.rules.state_of(board)?)
            .map(usize::from)
    }

    /// The first action of a shortest solution. Absent if the position is lost.
    pub fn best_action(&self, board: &Board) -> Option<Action> {
        let state = self.rules.state_of(board)?;
        match self.turns_from(state)? {
            1 => Some(Action::Exit),
            turns => self.action_within(turns - 1, state, &mut Vec::new()),
        }
    }
}

/// Whether some lucky draws would let the player win. In a real maze, they may come.
pub fn can_be_won_by_luck(board: &Board) -> bool {
    let rules = Rules::of(board);
    let mut is_seen = vec![false; rules.count_states()];
    let mut waiting = Vec::from_iter(rules.state_of(board));
    let mut outcomes = Vec::new();
    while let Some(state) = waiting.pop() {
        if rules.can_leave(state) {
            return true;
        }
        if std::mem::replace(&mut is_seen[rules.index(state)], true) {
            continue;
        }
        rules.find_outcomes(state, &mut outcomes);
        for (_, acted) in rules.actions(state) {
            let harmless = outcomes.iter().filter(|bots| !bots.are_at(acted.player));
            waiting.extend(harmless.map(|&bots| State { bots, ..acted }));
        }
    }
    false
}
