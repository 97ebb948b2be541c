//! What the explorer makes of a finished game: its par, and where a loss could have been avoided.

use super::Advice;
use crate::maze::{Action, Game, Memory, Opening, Par, Play, Turn};
use crate::rules::Outcome;

/// Par is worked out this far, so that a huge maze does not hold up the end of its game.
const MOST_PAR_TURNS: usize = 20_000;
/// How many of the last turns are reviewed.
pub const TURNS_REVIEWED: usize = 30;
/// A better turn must keep the player free until this many turns after the game's end.
const TURNS_PROVED: usize = 12;
const TURNS_TOLD: usize = 3;
const CHECKED: &str = "the game has been played by the rules";

pub fn par(opening: &Opening) -> Par {
    let mut game = Game::new(opening.clone()).expect(CHECKED);
    game.follow_advice(MOST_PAR_TURNS);
    match game.board().outcome() {
        Some(Outcome::Won) => Par::Turns(game.board().status().turns),
        Some(Outcome::Caught | Outcome::Strikes | Outcome::Quit) => Par::Loses,
        None => Par::Over(MOST_PAR_TURNS),
    }
}

/// A turn on which following the hints would have saved the player.
#[derive(Clone, Debug)]
pub struct Slip {
    /// Counted from 1.
    pub turn: usize,
    pub played: Action,
    pub better: Advice,
    /// The first few turns that would have followed.
    pub then: Vec<Action>,
    /// What the player knew.
    pub memory: Box<Memory>,
}

/// The last slip of a game that was lost with these turns.
pub fn last_slip(opening: &Opening, turns: &[Turn]) -> Option<Slip> {
    let (mut game, mut last) = (Game::new(opening.clone()).expect(CHECKED), None);
    for (index, &turn) in turns.iter().enumerate() {
        if index + TURNS_REVIEWED >= turns.len() {
            last = slip(&mut game, turn.player, turns.len() + TURNS_PROVED).or(last);
        }
        game.restore(Play::Turn(turn)).expect(CHECKED);
    }
    last
}

/// Proves against the real bot that the hints, in place of `played`, are still free at turn `until`.
fn slip(game: &mut Game, played: Action, until: usize) -> Option<Slip> {
    let better = Some(game.advice()).filter(|advice| advice.action != played)?;
    let (mut other, mut then) = (game.clone(), Vec::new());
    while then.len() <= TURNS_TOLD && other.board().outcome().is_none() {
        then.push(other.play_advice());
    }
    other.follow_advice(until);
    (other.board().outcome() != Some(Outcome::Caught)).then(|| {
        let memory = Box::new(game.memory().clone());
        Slip { turn: memory.status.turns + 1, played, better, then: then.split_off(1), memory }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Dealer;
    use crate::map::examples::map;
    use crate::maze::command::Command;
    use crate::maze::{BotKind, Event};

    fn opening(rows: &str) -> Opening {
        Opening::new(&Dealer::new(&map(rows, 0)), BotKind::Classic, 1)
    }

    /// The slip of a player who stands still until caught.
    fn slip_of_waiting(rows: &str) -> Option<(usize, Action)> {
        let (mut game, mut turns) = (Game::new(opening(rows)).unwrap(), Vec::new());
        while game.board().outcome().is_none() {
            let [Event::Turn { turn, .. }] = game.step(Command::Act(Action::Gold))[..] else {
                panic!()
            };
            turns.push(turn);
        }
        last_slip(&opening(rows), &turns).map(|slip| (slip.turn, slip.better.action))
    }

    #[test]
    fn the_slip_is_the_last_turn_that_could_be_saved_and_a_lost_cause_has_none() {
        let west = Action::Move(crate::grid::Direction::West);
        assert_eq!(slip_of_waiting("SOOJOB"), Some((4, west)));
        assert_eq!(slip_of_waiting("JOBOS"), None);
    }

    #[test]
    fn par_is_what_the_hints_take_if_they_win() {
        assert_eq!(par(&opening("SOJ#B")), Par::Turns(3));
        assert_eq!(par(&opening("JOBOS")), Par::Loses);
    }
}
