//! The classic bot: looks on odd turns, and on even ones steps toward what it saw.
//!
//! Its choices are part of what a seed means, and must stay the same in every release.

use crate::chance::{Chance, Purpose};
use crate::grid::{Direction, Pos};
use crate::maze::patch::Patch;
use crate::maze::{Action, Sight};

#[derive(Clone, Default)]
pub struct Classic {
    last_look: Option<Sight>,
}

impl Classic {
    pub fn looks_on(turn: usize) -> bool {
        turn % 2 == 1
    }

    pub fn observe(&mut self, sight: &Sight) {
        self.last_look = Some(*sight);
    }

    pub fn decide(&self, turn: usize, seed: u64) -> Action {
        if Self::looks_on(turn) {
            return Action::Look;
        }
        match &self.last_look {
            Some(sight) => Action::Move(Self::step_after(sight, turn, seed)),
            None => Action::Look,
        }
    }

    /// The steps among which it draws, after seeing `sight`.
    pub fn choices_after(sight: &Sight) -> Vec<Direction> {
        match sight.other {
            Some(player) => best_steps(sight, player - sight.centre),
            None => sight.ways().collect(),
        }
    }

    pub fn step_after(sight: &Sight, turn: usize, seed: u64) -> Direction {
        let step =
            Chance::new(seed, Purpose::Bot, turn).pick(Self::choices_after(sight).into_iter());
        // A bot that is walled in on every side still spends its turn on a move.
        step.unwrap_or(Direction::North)
    }
}

/// The steps that begin a shortest path to the player, who is at the offset `player`. If the view
/// shows no path, they are the steps that end nearest to the player.
fn best_steps(sight: &Sight, player: Pos) -> Vec<Direction> {
    let path_starts = path_starts(sight, player);
    if !path_starts.is_empty() {
        return sight
            .ways()
            .filter(|way| path_starts.holds(way.offset()))
            .collect();
    }
    let distance_after = |way: Direction| way.offset().squared_distance(player);
    let least = sight.ways().map(distance_after).min();
    sight
        .ways()
        .filter(|&way| Some(distance_after(way)) == least)
        .collect()
}

/// Spreads out from the player, a step at a time, until it reaches the tiles next to the bot.
fn path_starts(sight: &Sight, player: Pos) -> Patch {
    let next_to_bot = Patch::CENTRE.around();
    let mut front = Patch::at(player);
    let mut unvisited = Patch::VIEW & !Patch::walls_in(sight);
    while !front.is_empty() && !front.meets(next_to_bot) {
        unvisited = unvisited & !front;
        front = front.around() & unvisited;
    }
    front & next_to_bot
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Piece;
    use crate::map::examples::drawing;

    /// The initials of every step that the bot takes from this position, over many seeds.
    fn steps(rows: &str) -> String {
        let drawing = drawing(rows);
        let mut bot = Classic::default();
        bot.observe(&Sight::new(
            drawing.places(Piece::Bot).next().unwrap(),
            drawing.places(Piece::Player).next(),
            &drawing.map(Piece::tile),
        ));
        assert_eq!(bot.decide(3, 0), Action::Look);
        let taken: Vec<_> = (0..60).map(|seed| bot.decide(2, seed)).collect();
        let all = Direction::ALL.into_iter().zip("NSEW".chars());
        all.filter(|&(direction, _)| taken.contains(&Action::Move(direction)))
            .map(|(_, initial)| initial)
            .collect()
    }

    #[test]
    fn follows_a_shortest_path_in_view_and_draws_ties() {
        assert_eq!(steps("OOO B#J OO#"), "N");
        assert_eq!(steps("BO OJ"), "SE");
    }

    #[test]
    fn with_no_path_in_view_it_goes_nearest_in_a_straight_line() {
        assert_eq!(steps("OOBOOO ###J#O"), "E");
        assert_eq!(steps("OOBOOO #####O ###JOO"), "E");
        assert_eq!(steps("OB#J"), "W");
    }

    #[test]
    fn without_a_sighting_it_takes_any_open_step() {
        assert_eq!(steps("#O### OBOOJ"), "NEW");
    }
}
