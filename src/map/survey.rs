//! Whether a drawing can be played, and for how much gold.

use super::regions::Regions;
use super::start::{player_mark, ring};
use super::{Drawing, MapError, Mark, Warning};
use crate::grid::{Pos, Search};

/// How close a region comes to holding a game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fitness {
    NoPlayer,
    NoExit,
    NoBot,
    Playable,
}

pub struct Survey<'a> {
    drawing: &'a Drawing,
    regions: Regions,
    fitness: Vec<Fitness>,
    /// The label of the fittest region; among equals, the richest that can be played, and then the largest.
    best: usize,
}

impl<'a> Survey<'a> {
    pub fn new(drawing: &'a Drawing) -> Self {
        let regions = Regions::new(drawing);
        let holdings = regions.holdings();
        let bot_is_pinned = drawing.count(Mark::Bot) > 0;
        let mut search = Search::new(drawing.area());
        let mut fitness = vec![Fitness::NoPlayer; holdings.len()];
        for player in drawing.places(player_mark(drawing)) {
            let label = regions.label(player);
            if holdings[label].exits == 0 {
                fitness[label] = Fitness::NoExit;
            } else if fitness[label] != Fitness::Playable {
                let has_bot = bot_is_pinned || !ring(&mut search, drawing, player).is_empty();
                fitness[label] = if has_bot { Fitness::Playable } else { Fitness::NoBot };
            }
        }
        let merit = |&label: &usize| {
            let gold = if fitness[label] == Fitness::Playable { holdings[label].gold } else { 0 };
            (fitness[label], gold, holdings[label].tiles)
        };
        let best = (0..holdings.len()).max_by_key(merit).unwrap_or(0);
        Self { drawing, regions, fitness, best }
    }

    /// The most gold that the map can ask for.
    pub fn reachable_gold(&self) -> usize {
        self.regions.holdings()[self.best].gold as usize
    }

    /// The cells holding `mark` that lie outside the best region.
    pub fn walled_off(&self, mark: Mark) -> impl Iterator<Item = Pos> {
        self.drawing.places(mark).filter(|&pos| self.is_walled_off(pos))
    }

    /// Whether `pos` is open, and outside the best region.
    pub fn is_walled_off(&self, pos: Pos) -> bool {
        self.drawing.is_open(pos) && self.regions.label(pos) != self.best
    }

    /// A cell of the best region that is plain floor, as far from the top as can be.
    pub fn spare_floor(&self) -> Option<Pos> {
        self.drawing.places(Mark::Floor).filter(|&pos| self.regions.label(pos) == self.best).last()
    }

    /// The cells to make floor, as few as can be, to join `pos` to the best region.
    pub fn tunnel_from(&self, pos: Pos) -> Vec<Pos> {
        let label = self.regions.label(pos);
        let sources = self.drawing.area().cells().filter(|&cell| self.regions.label(cell) == label);
        let mut search = Search::new(self.drawing.area());
        let goal =
            search.find(sources, |_, _, _| true, |cell, _| self.regions.label(cell) == self.best);
        let path = goal.into_iter().flat_map(|goal| search.path_back(goal));
        path.filter(|&cell| !self.drawing.is_open(cell)).collect()
    }

    pub fn errors(&self, required: usize) -> Vec<MapError> {
        let mut errors: Vec<MapError> = [Mark::Player, Mark::Bot]
            .into_iter()
            .filter_map(|pin| {
                self.drawing
                    .places(pin)
                    .nth(1)
                    .map(|at| MapError::TwoPins { at, symbol: pin.symbol() })
            })
            .collect();
        errors.extend(match (self.drawing.places(Mark::Exit).next(), self.fitness[self.best]) {
            (None, _) => Some(MapError::NoExit),
            (_, Fitness::NoPlayer) => Some(MapError::NoFloor),
            (Some(at), Fitness::NoExit) => Some(MapError::ExitWalledOff { at }),
            (_, Fitness::NoBot) => Some(MapError::NoRoomForBot),
            (_, Fitness::Playable) => None,
        });
        if required > self.reachable_gold() {
            errors.push(MapError::NotEnoughGold { required, reachable: self.reachable_gold() });
        }
        errors
    }

    /// What is odd about a drawing that has no errors.
    pub fn warnings(&self, required: usize) -> Vec<Warning> {
        let is_played = |pos: Pos| {
            self.fitness[self.regions.label(pos)] == Fitness::Playable
                && self.regions.holding(pos).can_win(required)
        };
        let unplayed = |marks: &[Mark]| {
            let mut places =
                self.drawing.find(|mark| marks.contains(&mark)).filter(|&pos| !is_played(pos));
            places.next().map(|at| (1 + places.count(), at))
        };
        let mut search = Search::new(self.drawing.area());
        let mark = player_mark(self.drawing);
        let misplaced_bot = self.drawing.places(Mark::Bot).next().filter(|&bot| {
            !ring(&mut search, self.drawing, bot)
                .iter()
                .any(|&pos| self.drawing[pos] == mark && is_played(pos))
        });
        [
            unplayed(&[Mark::Gold]).map(|(count, at)| Warning::UnreachableGold { count, at }),
            unplayed(&[Mark::Exit]).map(|(count, at)| Warning::UnreachableExits { count, at }),
            unplayed(&[Mark::Floor, Mark::MaybeGold])
                .map(|(count, at)| Warning::UnreachableFloor { count, at }),
            misplaced_bot.map(|at| Warning::BotNotFourSteps { at }),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::examples::drawing;

    fn errors(rows: &str, required: usize) -> Vec<MapError> {
        Survey::new(&drawing(rows)).errors(required)
    }

    #[test]
    fn each_fault_is_named() {
        assert_eq!(errors("OOOOSG", 1), []);
        assert_eq!(errors("OOOOOG", 1), [MapError::NoExit]);
        assert_eq!(errors("GGGG?S", 1), [MapError::NoFloor]);
        assert_eq!(errors("OOOOO#S", 0), [MapError::ExitWalledOff { at: Pos::new(6, 0) }]);
        assert_eq!(errors("J#OOOOS", 0), [MapError::ExitWalledOff { at: Pos::new(6, 0) }]);
        assert_eq!(errors("OGS", 1), [MapError::NoRoomForBot]);
        assert_eq!(errors("JGSB", 1), []);
        assert_eq!(errors("JSBB", 0), [MapError::TwoPins { at: Pos::new(3, 0), symbol: 'B' }]);
        assert_eq!(errors("OOOOSG?#G", 2), [MapError::NotEnoughGold { required: 2, reachable: 1 }]);
    }

    #[test]
    fn what_cannot_be_reached_is_a_warning() {
        let at = |x| Pos::new(x, 0);
        assert_eq!(
            Survey::new(&drawing("JSB#GGO#S")).warnings(0),
            [
                Warning::UnreachableGold { count: 2, at: at(4) },
                Warning::UnreachableExits { count: 1, at: at(8) },
                Warning::UnreachableFloor { count: 1, at: at(6) },
                Warning::BotNotFourSteps { at: at(2) },
            ]
        );
        assert_eq!(Survey::new(&drawing("JSOOB")).warnings(0), []);
    }

    #[test]
    fn with_no_exit_yet_it_is_the_pocket_that_is_walled_off() {
        assert!(Survey::new(&drawing("OOOO#OG")).is_walled_off(Pos::new(6, 0)));
    }

    #[test]
    fn a_tunnel_is_the_shortest_way_in() {
        let drawing = drawing("OOOOS##OG");
        assert_eq!(
            Survey::new(&drawing).tunnel_from(Pos::new(8, 0)),
            [Pos::new(5, 0), Pos::new(6, 0)]
        );
    }
}
