//! Solves a challenge from any position, by trying everything.

use std::collections::{HashMap, HashSet};

use crate::grid::{Direction, Pos};
use crate::map::Tile;
use crate::maze::bots::Classic;
use crate::maze::{Action, Board, Sight};

/// A position that cannot be won within this many turns counts as lost.
const MOST_TURNS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solution {
    pub first: Action,
    pub turns: usize,
}

/// All that can change. A bot that is about to step has just looked, so it needs no memory.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    player: Pos,
    bot: Pos,
    /// Bit `n` is set once coin `n` has been picked up.
    taken: u32,
    bot_looks_next: bool,
}

/// An action, and every state that may follow it.
type Move = (Action, Vec<State>);

pub struct Solver<'a> {
    board: &'a Board,
    coins: Vec<Pos>,
    start: State,
}

impl<'a> Solver<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self {
            board,
            coins: board.tiles().find(|tile| tile == Tile::Gold).collect(),
            start: State {
                player: board.player(),
                bot: board.bot().expect("a challenge has a bot"),
                taken: 0,
                bot_looks_next: Classic::looks_on(board.status().turns + 1),
            },
        }
    }

    /// The shortest solution that works whatever the bot draws.
    ///
    /// It works backwards. A state is won in one more turn if it has an action that leads only to won states.
    pub fn sure(&self) -> Option<Solution> {
        let graph = self.all_moves();
        let mut won: HashMap<State, Action> = HashMap::new();
        for &state in graph.keys().filter(|&&state| self.can_leave(state)) {
            won.insert(state, Action::Exit);
        }
        for turns in 1.. {
            if let Some(&first) = won.get(&self.start) {
                return Some(Solution { first, turns });
            }
            let mut newly_won = Vec::new();
            for (&state, moves) in graph.iter().filter(|(state, _)| !won.contains_key(state)) {
                let is_winning =
                    |(_, after): &&Move| after.iter().all(|next| won.contains_key(next));
                if let Some(&(action, _)) = moves.iter().find(is_winning) {
                    newly_won.push((state, action));
                }
            }
            if newly_won.is_empty() {
                break;
            }
            won.extend(newly_won);
        }
        None
    }

    /// The shortest solution against the draws that this board's seed really makes.
    pub fn with_this_seed(&self) -> Option<Solution> {
        let seed = self.board.deal().seed;
        let turns_played = self.board.status().turns;
        // Each state that can be reached in so many turns, with the first action of a way to it.
        let mut front: Vec<(State, Option<Action>)> = vec![(self.start, None)];
        for turns in 1..=MOST_TURNS {
            if let Some((_, first)) = front.iter().find(|&&(state, _)| self.can_leave(state)) {
                let first = first.unwrap_or(Action::Exit);
                return Some(Solution { first, turns });
            }
            let drawn =
                |sight: &Sight| vec![Classic::step_after(sight, turns_played + turns, seed)];
            let mut reached = HashSet::new();
            let mut next_front = Vec::new();
            for (state, first) in front {
                for (action, after) in self.safe_moves(state, drawn) {
                    if reached.insert(after[0]) {
                        next_front.push((after[0], first.or(Some(action))));
                    }
                }
            }
            front = next_front;
        }
        None
    }

    fn can_leave(&self, state: State) -> bool {
        let has_the_gold = state.taken.count_ones() as usize >= self.board.status().missing();
        has_the_gold && self.board.tile(state.player) == Tile::Exit
    }

    fn all_moves(&self) -> HashMap<State, Vec<Move>> {
        let mut graph = HashMap::new();
        let mut waiting = vec![self.start];
        while let Some(state) = waiting.pop() {
            graph.entry(state).or_insert_with(|| {
                let moves = self.safe_moves(state, Classic::choices_after);
                waiting.extend(moves.iter().flat_map(|(_, after)| after));
                moves
            });
        }
        graph
    }

    /// The moves that cannot end in a catch. `steps_after` gives the steps that the bot may take.
    fn safe_moves(
        &self,
        state: State,
        steps_after: impl Fn(&Sight) -> Vec<Direction>,
    ) -> Vec<Move> {
        let bot_places: Vec<Pos> = if state.bot_looks_next {
            vec![state.bot]
        } else {
            let sight = Sight::new(state.bot, Some(state.player), self.board.tiles());
            steps_after(&sight)
                .into_iter()
                .map(|step| state.bot.step(step))
                .collect()
        };
        let mut moves = Vec::new();
        for (action, acted) in self.actions(state) {
            if acted.player != state.bot && !bot_places.contains(&acted.player) {
                let after = bot_places.iter().map(|&bot| State {
                    bot,
                    bot_looks_next: !state.bot_looks_next,
                    ..acted
                });
                moves.push((action, after.collect()));
            }
        }
        moves
    }

    /// What the player can do, and the state before the bot plays.
    fn actions(&self, state: State) -> Vec<(Action, State)> {
        let mut actions = Vec::new();
        if let Some(coin) = self.coins.iter().position(|&pos| pos == state.player) {
            let taken = state.taken | 1 << coin;
            if taken != state.taken {
                actions.push((Action::Pickup, State { taken, ..state }));
            }
        }
        for direction in Direction::ALL {
            let player = state.player.step(direction);
            if self.board.is_open(player) {
                actions.push((Action::Move(direction), State { player, ..state }));
            }
        }
        actions.push((Action::Look, state));
        actions
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::challenge::{CHALLENGES, Challenge};

    fn board_of(challenge: &Challenge) -> Board {
        Board::new(challenge.opening(String::new())).unwrap()
    }

    #[test]
    fn the_fewest_turns_are_always_enough_and_cannot_be_beaten() {
        for challenge in &CHALLENGES {
            let board = board_of(challenge);
            let solver = Solver::new(&board);
            let turns = [solver.sure(), solver.with_this_seed()].map(|it| it.map(|it| it.turns));
            assert_eq!(
                turns,
                [Some(challenge.fewest_turns); 2],
                "{:?}",
                challenge.idea
            );
        }
    }

    /// The turns that `state` would take with no bot.
    fn turns_with_no_bot(solver: &Solver, state: State) -> usize {
        let mut reached = HashSet::from([state]);
        let mut turns = 1;
        while !reached.iter().any(|&state| solver.can_leave(state)) {
            let actions = reached.iter().flat_map(|&state| solver.actions(state));
            reached = actions.map(|(_, next)| next).collect();
            turns += 1;
        }
        turns
    }

    /// The positions that look as if they led to a shorter solution, to someone who forgets the bot.
    fn false_leads(challenge: &Challenge) -> usize {
        let board = board_of(challenge);
        let solver = Solver::new(&board);
        let graph = solver.all_moves();
        let mut estimates = HashMap::new();
        let mut reached = HashSet::new();
        let mut front = vec![solver.start];
        let mut leads = 0;
        for turns in 0..challenge.fewest_turns {
            front.retain(|&state| reached.insert(state));
            for &state in &front {
                let estimate = estimates.entry((state.player, state.taken));
                let turns_left = *estimate.or_insert_with(|| turns_with_no_bot(&solver, state));
                leads += usize::from(turns + turns_left < challenge.fewest_turns);
            }
            let moves = front.iter().flat_map(|state| &graph[state]);
            front = moves.flat_map(|(_, after)| after).copied().collect();
        }
        leads
    }

    #[test]
    fn each_challenge_has_more_false_leads_than_the_last() {
        let leads: Vec<usize> = CHALLENGES.iter().map(false_leads).collect();
        assert!(leads.is_sorted(), "{leads:?}");
    }
}
