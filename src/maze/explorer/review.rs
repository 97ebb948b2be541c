//! Where a loss could have been avoided.

use super::Advice;
use crate::maze::command::Command;
use crate::maze::{Action, Event, Game, MAX_STRIKES, Memory, Play, PlayedGame};
use crate::rules::Outcome;

/// How many of the last turns are reviewed.
pub const TURNS_REVIEWED: usize = 30;
/// A better turn must keep the player free until this many turns after the game's end.
const TURNS_PROVED: usize = 12;
/// How many of the turns after the better one are told to the player.
const TURNS_TOLD: usize = 3;
const CHECKED: &str = "the game has been played by the rules";

/// A turn on which following the hints would have saved the player.
#[derive(Clone, Debug)]
pub struct Slip {
    /// Counted from 1.
    pub turn: usize,
    pub played: Action,
    /// Whether `AUTO` would have played the same.
    pub was_as_auto: bool,
    pub better: Advice,
    /// The first few turns that would have followed.
    pub then: Vec<Action>,
    /// What the player knew.
    pub memory: Box<Memory>,
    /// The game just before that turn, as practice, to play on from.
    pub game_before: Box<PlayedGame>,
}

impl Slip {
    /// Whether it is the strike that lost the game. That has nothing to do with the bot.
    pub fn is_last_strike(&self) -> bool {
        is_last_strike(&self.memory, self.played)
    }
}

fn is_last_strike(memory: &Memory, action: Action) -> bool {
    action == Action::Strike && memory.status.strikes + 1 == MAX_STRIKES
}

/// The last slip of a game that was lost.
pub fn last_slip(lost: &PlayedGame) -> Option<Slip> {
    let all_turns = lost.board().status().turns;
    let first_reviewed = all_turns.saturating_sub(TURNS_REVIEWED);
    let mut game = Game::at_start_of(lost);
    let mut last = None;
    for (index, turn) in lost.plays().turns().enumerate() {
        if index >= first_reviewed
            && let Some(slip) = slip(&mut game, turn.player, all_turns + TURNS_PROVED)
        {
            last = Some(slip);
        }
        game.restore(Play::Turn(turn)).expect(CHECKED);
    }
    last
}

/// Follows the hints in place of `played`, in a copy of the game with the real bot. `played` was a
/// slip if the copy is still free at turn `until`. The last strike is always a slip.
fn slip(game: &mut Game, played: Action, until: usize) -> Option<Slip> {
    let better = game.advice();
    if better.action == played {
        return None;
    }
    let mut copy = game.clone();
    copy.play_advice();
    let mut then = Vec::new();
    while then.len() < TURNS_TOLD && copy.board().outcome().is_none() {
        then.push(copy.play_advice());
    }
    copy.follow_advice(until);
    if copy.board().outcome() == Some(Outcome::Caught) && !is_last_strike(game.memory(), played) {
        return None;
    }
    let was_as_auto = match game.clone().step(Command::Onward) {
        Event::Walked { steps, .. } => steps.first().is_some_and(|step| step.action == played),
        _ => false,
    };
    let memory = Box::new(game.memory().clone());
    let game_before = Box::new(game.played().as_practice());
    Some(Slip {
        turn: memory.status.turns + 1,
        played,
        was_as_auto,
        better,
        then,
        memory,
        game_before,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Dealer;
    use crate::map::examples::map;
    use crate::maze::{BotKind, Opening};

    fn opening(rows: &str) -> Opening {
        Opening::new(&Dealer::new(&map(rows, 0)), BotKind::Classic, 1)
    }

    /// The slip of a player who stands still until caught.
    fn slip_of_waiting(rows: &str) -> Option<(usize, Action)> {
        let mut game = Game::new(opening(rows)).unwrap();
        while game.board().outcome().is_none() {
            game.step(Command::Act(Action::Gold));
        }
        last_slip(game.played()).map(|slip| (slip.turn, slip.better.action))
    }

    #[test]
    fn the_slip_is_the_last_turn_that_could_be_saved_and_a_lost_cause_has_none() {
        let west = Action::Move(crate::grid::Direction::West);
        assert_eq!(slip_of_waiting("SOOJOB"), Some((4, west)));
        assert_eq!(slip_of_waiting("JOBOS"), None);
    }
}
