//! Solves a challenge from every position.
//!
//! It works backwards from the wins, a turn at a time. A position is won in one more turn if it has an
//! action that leads only to won positions, whatever the bots draw.
//!
//! Two bots give millions of positions. So each `State` stands for many of them: it is kept with the
//! set of the second bot's tiles with which it is won.

use super::layout::{Layout, NOWHERE, State, Tiles, each, only};
use crate::maze::{Action, Board};

pub struct Solver {
    layout: Layout,
    /// The fewest turns, by the index of a state and then by the second bot's tile. 0 is a lost position.
    turns: Vec<[u16; NOWHERE + 1]>,
}

impl Solver {
    pub fn new(board: &Board) -> Self {
        let layout = Layout::of(board);
        let states = layout.states();
        let mut turns = vec![[0; NOWHERE + 1]; layout.count_states()];
        let mut won: Vec<Tiles> = vec![0; layout.count_states()];
        let mut newly_won = won.clone();
        for &state in states.iter().filter(|&&state| layout.can_leave(state)) {
            newly_won[layout.index(state)] = layout.second_places & !only(state.player);
        }
        let mut turn = 1;
        while newly_won.iter().any(|&tiles| tiles != 0) {
            for (index, &tiles) in newly_won.iter().enumerate() {
                won[index] |= tiles;
                for second_bot in each(tiles) {
                    turns[index][second_bot] = turn;
                }
            }
            newly_won = won_a_turn_earlier(&layout, &states, &won, &newly_won);
            turn += 1;
        }
        Self { layout, turns }
    }

    /// Whether `board` has only the coins that were solved for. The other questions are only about such boards.
    pub fn knows(&self, board: &Board) -> bool {
        self.layout.state_of(board).is_some()
    }

    /// Absent if the position is lost.
    pub fn turns_left(&self, board: &Board) -> Option<usize> {
        let (state, second_bot) = self.layout.state_of(board)?;
        let turns = self.turns[self.layout.index(state)][second_bot];
        (turns > 0).then_some(turns.into())
    }

    /// The first action of a shortest solution. Absent if the position is lost.
    pub fn best_action(&self, board: &Board) -> Option<Action> {
        let turns = self.turns_left(board)?;
        if turns == 1 {
            return Some(Action::Exit);
        }
        let won_sooner = |state| -> Tiles {
            let row = &self.turns[self.layout.index(state)];
            let is_sooner = |&tile: &usize| (1..turns).contains(&row[tile].into());
            (0..=NOWHERE).filter(is_sooner).map(only).sum()
        };
        let (state, second_bot) = self.layout.state_of(board)?;
        let wins = |&(_, acted): &(Action, State)| {
            winning_tiles(&self.layout, state, acted, only(second_bot), won_sooner) != 0
        };
        let (action, _) = self.layout.actions(state).find(wins)?;
        Some(action)
    }
}

/// The positions that are not in `won`, and have an action that leads only to it.
fn won_a_turn_earlier(
    layout: &Layout,
    states: &[State],
    won: &[Tiles],
    newly_won: &[Tiles],
) -> Vec<Tiles> {
    let mut found = vec![0; won.len()];
    for &state in states {
        let index = layout.index(state);
        let first_places = layout.choices(state, state.first_bot) | only(state.first_bot);
        let mut unsolved =
            layout.second_places & !won[index] & !only(state.player) & !only(state.first_bot);
        for (_, acted) in layout.actions(state) {
            // An action that did not win before can win now only if it leads to something newly won.
            let is_news = |bot| newly_won[layout.index(acted.with_first_bot_at(bot))] != 0;
            if unsolved != 0 && each(first_places).any(is_news) {
                let solved = winning_tiles(layout, state, acted, unsolved, |next| {
                    won[layout.index(next)]
                });
                found[index] |= solved;
                unsolved -= solved;
            }
        }
    }
    found
}

/// Of the second bot's `tiles`, those with which every draw after the action leaves a `won` position.
/// A position in which the player is caught is never won.
fn winning_tiles(
    layout: &Layout,
    state: State,
    acted: State,
    tiles: Tiles,
    won: impl Fn(State) -> Tiles,
) -> Tiles {
    let mut winning = tiles & !only(acted.player);
    if state.bots_look_next {
        return winning & won(acted);
    }
    let won_if_blocked = won(acted);
    for wanted in each(layout.choices(state, state.first_bot)) {
        let won_if_it_steps = won(acted.with_first_bot_at(wanted));
        for second in each(winning) {
            let (first, won_tiles) = if wanted == second {
                (state.first_bot, won_if_blocked)
            } else {
                (wanted, won_if_it_steps)
            };
            let mut second_places = layout.choices(state, second);
            if second_places & only(first) != 0 {
                second_places = second_places & !only(first) | only(second);
            }
            if second_places & !won_tiles != 0 {
                winning -= only(second);
            }
        }
    }
    winning
}

/// Whether some lucky draws of a board's only bot would let the player win. In a real maze, they may come.
pub fn can_be_won_by_luck(board: &Board) -> bool {
    let layout = Layout::of(board);
    let mut is_seen = vec![false; layout.count_states()];
    let mut waiting = Vec::from_iter(layout.state_of(board).map(|(state, _)| state));
    while let Some(state) = waiting.pop() {
        if layout.can_leave(state) {
            return true;
        }
        if std::mem::replace(&mut is_seen[layout.index(state)], true) {
            continue;
        }
        for (_, acted) in layout.actions(state) {
            let harmless = layout.choices(state, state.first_bot) & !only(acted.player);
            waiting.extend(each(harmless).map(|bot| acted.with_first_bot_at(bot)));
        }
    }
    false
}
