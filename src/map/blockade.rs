//! Could the game still be won if the bot blocked its own tile and the four next to it?
//!
//! A start is fair only if the answer is yes. The simple way to find out is `regions_without`,
//! which searches the whole map again. A 512×512 map would need 262,144 such searches before its
//! first turn, so `Blockades` answers without one. A test checks that the two agree.
//!
//! The five blocked tiles form a *cross*. A *door* is a step from the cross to an open tile outside
//! it, and there are at most twelve. Blocking the cross may cut the map into several *parts*.
//!
//! 1. Which doors lead to the same part? Walls that touch each other form one *face*. We go round
//!    the cross, door by door. When we meet a face for the second time, that face encloses a part.
//!    The doors that we passed in between are the doors of that part.
//! 2. What does that part hold? One search of the map gives a tree, in which each tile knows what
//!    the branch below it holds. We add the branches that leave the cross through the part's doors,
//!    and subtract those that enter it. A negative result means that the root of the tree is in
//!    this part, and then we add the whole map.

use super::Drawing;
use super::regions::{Holding, Regions};
use crate::grid::{Direction, Grid, Pos, Rect, Search};

/// The outline of the cross, clockwise. Each side has the arm that it belongs to, the direction in
/// which it faces, and the corner at which it ends; corner (0, 0) is north-west of the centre tile.
const OUTLINE: [(Direction, Direction, Pos); 12] = {
    use Direction::{East, North, South, West};
    [
        (North, West, Pos::new(0, -1)),
        (North, North, Pos::new(1, -1)),
        (North, East, Pos::new(1, 0)),
        (East, North, Pos::new(2, 0)),
        (East, East, Pos::new(2, 1)),
        (East, South, Pos::new(1, 1)),
        (South, East, Pos::new(1, 2)),
        (South, South, Pos::new(0, 2)),
        (South, West, Pos::new(0, 1)),
        (West, South, Pos::new(-1, 1)),
        (West, West, Pos::new(-1, 0)),
        (West, North, Pos::new(0, 0)),
    ]
};

pub struct Blockades<'a> {
    drawing: &'a Drawing,
    pub regions: Regions,
    /// The step from each tile towards the root of the tree.
    parents: Grid<Option<Direction>>,
    /// What each tile holds, together with all the tiles below it in the tree.
    branches: Grid<Holding>,
    faces: Grid<u32>,
}

struct Door {
    /// The face that we passed just before this door.
    face_before: u32,
    outside: Pos,
    /// What the tree carries out of the cross through this door. It is negative if it carries it in.
    carried: Holding,
}

impl<'a> Blockades<'a> {
    pub fn new(drawing: &'a Drawing) -> Self {
        let mut parents = Grid::filled(drawing.area(), None);
        let mut branches = drawing.map(Holding::of);
        let regions = Regions::visiting(drawing, |search| {
            for &pos in search.reached().iter().rev() {
                if let Some(parent) = search.previous(pos) {
                    parents[pos] = pos.direction_to(parent);
                    let branch = branches[pos];
                    branches[parent] += branch;
                }
            }
        });
        Self {
            drawing,
            regions,
            parents,
            branches,
            faces: faces(drawing),
        }
    }

    /// The tiles, two steps from `bot`, from which the game can still be won.
    pub fn ways_to_win(&self, bot: Pos, required: usize) -> Vec<Pos> {
        let mut ways = Vec::new();
        let mut unblocked = self.regions.holding(bot);
        for pos in cross(self.drawing, bot) {
            unblocked -= Holding::of(self.drawing[pos]);
        }
        if !unblocked.can_win(required) {
            return ways;
        }
        // The doors whose part has not been enclosed yet.
        let mut doors: Vec<Door> = Vec::new();
        let mut face = self.faces[bot];
        for (arm, facing, corner) in OUTLINE {
            let inside = bot.step(arm);
            let outside = inside.step(facing);
            if !self.drawing.is_open(inside) || !self.drawing.is_open(outside) {
                continue;
            }
            doors.push(Door {
                face_before: face,
                outside,
                carried: self.carried(inside, outside),
            });
            face = self.faces[bot + corner];
            if let Some(first) = doors.iter().position(|door| door.face_before == face) {
                if self.part_behind(&doors[first..], bot).can_win(required) {
                    ways.extend(doors[first..].iter().map(|door| door.outside));
                }
                doors.truncate(first);
            }
        }
        ways
    }

    /// What one part holds, given all its doors.
    fn part_behind(&self, doors: &[Door], bot: Pos) -> Holding {
        let mut part = Holding::default();
        for door in doors {
            part += door.carried;
        }
        let has_the_root = part.tiles < 0;
        if has_the_root {
            part += self.regions.holding(bot);
        }
        part
    }

    fn carried(&self, inside: Pos, outside: Pos) -> Holding {
        let parent_of = |pos: Pos| self.parents[pos].map(|direction| pos.step(direction));
        let mut carried = Holding::default();
        if parent_of(outside) == Some(inside) {
            carried += self.branches[outside];
        } else if parent_of(inside) == Some(outside) {
            carried -= self.branches[inside];
        }
        carried
    }
}

/// The open tiles that a bot at `centre` blocks.
fn cross(drawing: &Drawing, centre: Pos) -> impl Iterator<Item = Pos> {
    centre
        .neighbours()
        .into_iter()
        .chain([centre])
        .filter(|&pos| drawing.is_open(pos))
}

/// Numbers the face of every tile corner. A corner has the position of the tile south-east of it.
fn faces(drawing: &Drawing) -> Grid<u32> {
    let corners = Rect::sized(drawing.area().width + 1, drawing.area().height + 1);
    let is_along_a_wall = |from: Pos, to: Pos, _| {
        let tile = Pos::new(from.x.min(to.x), from.y.min(to.y));
        let across = if from.y == to.y {
            Direction::North
        } else {
            Direction::West
        };
        !drawing.is_open(tile) || !drawing.is_open(tile.step(across))
    };
    let mut faces = Grid::filled(corners, 0);
    let mut search = Search::new(corners);
    for (face, corner) in (1..).zip(corners.cells()) {
        if faces[corner] == 0 {
            for &pos in search.flood([corner], is_along_a_wall) {
                faces[pos] = face;
            }
        }
    }
    faces
}

/// The regions left with `bot` and its neighbours walled off: the slow answer, for one tile.
pub fn regions_without(drawing: &Drawing, bot: Pos) -> Regions {
    let mut walled = drawing.clone();
    for pos in cross(drawing, bot) {
        walled[pos] = super::Piece::Wall;
    }
    Regions::new(&walled)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;
    use crate::map::Piece;
    use crate::map::examples::any_drawing;

    proptest! {
        #![proptest_config(crate::testing::properties())]

        #[test]
        fn agrees_with_flooding_the_map_again(drawing in any_drawing(), required in 0..5usize) {
            let blockades = Blockades::new(&drawing);
            let mut search = Search::new(drawing.area());
            for bot in drawing.find(|piece| piece != Piece::Wall) {
                let quick: HashSet<Pos> = blockades.ways_to_win(bot, required).into_iter().collect();

                let regions = regions_without(&drawing, bot);
                let near = search.flood([bot], |_, to, steps| steps <= 2 && drawing.is_open(to));
                let slow = near.iter().copied().filter(|&pos| regions.holding(pos).can_win(required));
                prop_assert_eq!(quick, slow.collect(), "bot at {:?} in {:#?}", bot, drawing.rows());
            }
        }
    }
}
