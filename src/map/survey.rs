//! Whether a drawing can be played, and for how much gold.

use super::regions::Regions;
use super::start::{player_piece, ring};
use super::{Drawing, MapError, Piece, Warning};
use crate::grid::{Pos, Search};

/// What a region lacks to be played in. The worst comes first.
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
    /// The label of the fittest region. Among equals, more gold is better, and then more tiles.
    best: usize,
}

impl<'a> Survey<'a> {
    pub fn new(drawing: &'a Drawing) -> Self {
        let regions = Regions::new(drawing);
        let holdings = regions.holdings();
        let bot_is_pinned = drawing.count(Piece::Bot) > 0;
        let mut search = Search::new(drawing.area());
        let mut fitness = vec![Fitness::NoPlayer; holdings.len()];
        for player in drawing.places(player_piece(drawing)) {
            let label = regions.label(player);
            if holdings[label].exits == 0 {
                fitness[label] = Fitness::NoExit;
            } else if fitness[label] != Fitness::Playable {
                let has_bot = bot_is_pinned || !ring(&mut search, drawing, player).is_empty();
                fitness[label] = if has_bot {
                    Fitness::Playable
                } else {
                    Fitness::NoBot
                };
            }
        }
        let merit = |&label: &usize| {
            let gold = if fitness[label] == Fitness::Playable {
                holdings[label].gold
            } else {
                0
            };
            (fitness[label], gold, holdings[label].tiles)
        };
        let best = (0..holdings.len()).max_by_key(merit).unwrap_or(0);
        Self {
            drawing,
            regions,
            fitness,
            best,
        }
    }

    /// The most gold that the map can ask for.
    pub fn reachable_gold(&self) -> usize {
        self.regions.holdings()[self.best].gold as usize
    }

    /// The cells holding `piece` that lie outside the best region.
    pub fn walled_off(&self, piece: Piece) -> impl Iterator<Item = Pos> {
        self.drawing
            .places(piece)
            .filter(|&pos| self.is_walled_off(pos))
    }

    /// Whether `pos` is open, and outside the best region.
    pub fn is_walled_off(&self, pos: Pos) -> bool {
        self.drawing.is_open(pos) && self.regions.label(pos) != self.best
    }

    /// A cell of the best region that is plain floor, as far from the top as can be.
    pub fn spare_floor(&self) -> Option<Pos> {
        self.drawing
            .places(Piece::Floor)
            .filter(|&pos| self.regions.label(pos) == self.best)
            .last()
    }

    /// The cells to make floor, as few as can be, to join `pos` to the best region.
    pub fn tunnel_from(&self, pos: Pos) -> Vec<Pos> {
        let label = self.regions.label(pos);
        let sources = self
            .drawing
            .area()
            .cells()
            .filter(|&cell| self.regions.label(cell) == label);
        let mut search = Search::new(self.drawing.area());
        let goal = search.find(
            sources,
            |_, _, _| true,
            |cell, _| self.regions.label(cell) == self.best,
        );
        let Some(goal) = goal else { return Vec::new() };
        let mut tunnel = search.path_back(goal);
        tunnel.retain(|&cell| !self.drawing.is_open(cell));
        tunnel
    }

    pub fn errors(&self, required: usize) -> Vec<MapError> {
        let mut errors = Vec::new();
        for pin in [Piece::Player, Piece::Bot] {
            if let Some(second) = self.drawing.places(pin).nth(1) {
                errors.push(MapError::TwoPins {
                    at: second,
                    symbol: pin.symbol(),
                });
            }
        }
        match self.drawing.places(Piece::Exit).next() {
            None => errors.push(MapError::NoExit),
            Some(exit) => match self.fitness[self.best] {
                Fitness::NoPlayer => errors.push(MapError::NoFloor),
                Fitness::NoExit => errors.push(MapError::ExitWalledOff { at: exit }),
                Fitness::NoBot => errors.push(MapError::NoRoomForBot),
                Fitness::Playable => {}
            },
        }
        if required > self.reachable_gold() {
            errors.push(MapError::NotEnoughGold {
                required,
                reachable: self.reachable_gold(),
            });
        }
        errors
    }

    /// What is odd about a drawing that has no errors.
    pub fn warnings(&self, required: usize) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if let Some((at, count)) = self.unreachable(&[Piece::Gold], required) {
            warnings.push(Warning::UnreachableGold { count, at });
        }
        if let Some((at, count)) = self.unreachable(&[Piece::Exit], required) {
            warnings.push(Warning::UnreachableExits { count, at });
        }
        if let Some((at, count)) = self.unreachable(&[Piece::Floor, Piece::MaybeGold], required) {
            warnings.push(Warning::UnreachableFloor { count, at });
        }
        if let Some(bot) = self.drawing.places(Piece::Bot).next()
            && !self.has_start_at_right_distance(bot, required)
        {
            warnings.push(Warning::BotNotFourSteps { at: bot });
        }
        warnings
    }

    /// Whether a game can take place in the region of `pos`.
    fn is_played(&self, pos: Pos, required: usize) -> bool {
        self.fitness[self.regions.label(pos)] == Fitness::Playable
            && self.regions.holding(pos).can_win(required)
    }

    /// The first tile with one of `pieces` that no game can reach, and how many there are.
    fn unreachable(&self, pieces: &[Piece], required: usize) -> Option<(Pos, usize)> {
        let marked = self.drawing.find(|piece| pieces.contains(&piece));
        let mut places = marked.filter(|&pos| !self.is_played(pos, required));
        let first = places.next()?;
        Some((first, 1 + places.count()))
    }

    fn has_start_at_right_distance(&self, bot: Pos, required: usize) -> bool {
        let mut search = Search::new(self.drawing.area());
        let piece = player_piece(self.drawing);
        let is_start = |&pos: &Pos| self.drawing[pos] == piece && self.is_played(pos, required);
        ring(&mut search, self.drawing, bot).iter().any(is_start)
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
        assert_eq!(
            errors("OOOOO#S", 0),
            [MapError::ExitWalledOff { at: Pos::new(6, 0) }]
        );
        assert_eq!(
            errors("J#OOOOS", 0),
            [MapError::ExitWalledOff { at: Pos::new(6, 0) }]
        );
        assert_eq!(errors("OGS", 1), [MapError::NoRoomForBot]);
        assert_eq!(errors("JGSB", 1), []);
        assert_eq!(
            errors("JSBB", 0),
            [MapError::TwoPins {
                at: Pos::new(3, 0),
                symbol: 'B'
            }]
        );
        assert_eq!(
            errors("OOOOSG?#G", 2),
            [MapError::NotEnoughGold {
                required: 2,
                reachable: 1
            }]
        );
    }

    #[test]
    fn what_cannot_be_reached_is_a_warning() {
        let at = |x| Pos::new(x, 0);
        assert_eq!(
            Survey::new(&drawing("JSB#GGO#S")).warnings(0),
            [
                Warning::UnreachableGold {
                    count: 2,
                    at: at(4)
                },
                Warning::UnreachableExits {
                    count: 1,
                    at: at(8)
                },
                Warning::UnreachableFloor {
                    count: 1,
                    at: at(6)
                },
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
