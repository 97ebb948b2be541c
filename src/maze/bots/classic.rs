//! The classic bot: looks on odd turns, and on even ones steps toward what it saw.
//!
//! Its choices are part of what a seed means, and must stay the same in every release.

use crate::chance::Chance;
use crate::grid::{Direction, Pos};
use crate::maze::radar::Patch;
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

    pub fn decide(&self, turn: usize, chance: impl FnOnce() -> Chance) -> Action {
        if Self::looks_on(turn) {
            return Action::Look;
        }
        let Some(sight) = &self.last_look else { return Action::Look };
        let mut ways = [false; 4];
        sight.ways().for_each(|direction| ways[direction as usize] = true);
        if let Some(player) = sight.other.map(|player| player - sight.centre) {
            let first_steps = first_steps(sight, player);
            let cost = |offset: Pos| {
                if first_steps.is_empty() {
                    offset.squared_distance(player)
                } else {
                    i32::from(!first_steps.holds(offset))
                }
            };
            let least = sight.ways().map(|direction| cost(direction.offset())).min();
            ways =
                Direction::ALL.map(|way| ways[way as usize] && Some(cost(way.offset())) == least);
        }
        let step = chance().pick(Direction::ALL.into_iter().filter(|&way| ways[way as usize]));
        // Walled in on every side, it still spends its turn on a move.
        Action::Move(step.unwrap_or(Direction::North))
    }
}

/// The bot's neighbours that begin a shortest path to `player` within the view, if there is one.
fn first_steps(sight: &Sight, player: Pos) -> Patch {
    let neighbours = Patch::at(Pos::default()).around();
    let (mut front, mut left) = (Patch::at(player), Patch::VIEW & !Patch::walls_in(sight));
    while !front.is_empty() && !front.meets(neighbours) {
        left = left & !front;
        front = front.around() & left;
    }
    front & neighbours
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Purpose;
    use crate::map::Mark;
    use crate::map::examples::drawing;

    /// The initials of every step that the bot takes from this position, over many seeds.
    fn steps(rows: &str) -> String {
        let drawing = drawing(rows);
        let mut bot = Classic::default();
        bot.observe(&Sight::new(
            drawing.places(Mark::Bot).next().unwrap(),
            drawing.places(Mark::Player).next(),
            &drawing.map(Mark::tile).bordered(Sight::RADIUS, crate::map::Tile::Wall),
        ));
        assert_eq!(bot.decide(3, || unreachable!()), Action::Look);
        let taken: Vec<_> =
            (0..60).map(|seed| bot.decide(2, || Chance::new(seed, Purpose::Bot, 2))).collect();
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
