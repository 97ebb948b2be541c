//! Answers, in constant time, "could the game still be won with this tile and its four neighbours
//! walled off?". Flooding the map again for each tile would take the square of its size.
//!
//! The five tiles form a cross, and at most twelve *doors* lead out of it. Two facts do the rest:
//!
//! - Which doors lead to the same part. Call two tile corners the same *face* if a line can join
//!   them without passing between two open tiles. Going round the cross, coming back to a face
//!   closes a loop, and the doors passed since then are all the doors of one part.
//! - What that part holds. In a spanning tree of the region, it is the subtrees that hang from the
//!   cross through those doors, less the subtrees that come back into the cross through them, plus
//!   the whole region if the tree's root is in the part.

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
    parents: Grid<Option<Direction>>,
    subtrees: Grid<Holding>,
    faces: Grid<u32>,
}

impl<'a> Blockades<'a> {
    pub fn new(drawing: &'a Drawing) -> Self {
        let mut parents = Grid::filled(drawing.area(), None);
        let mut subtrees = drawing.map(Holding::of);
        let regions = Regions::visiting(drawing, |search| {
            for &pos in search.reached().iter().rev() {
                if let Some(parent) = search.previous(pos) {
                    parents[pos] = pos.direction_to(parent);
                    let subtree = subtrees[pos];
                    subtrees[parent] += subtree;
                }
            }
        });
        Self { drawing, regions, parents, subtrees, faces: faces(drawing) }
    }

    /// Calls `found` with each tile, two steps from `bot`, from which the game can still be won.
    pub fn ways_to_win(&self, bot: Pos, required: usize, mut found: impl FnMut(Pos)) {
        let mut rest = self.regions.holding(bot);
        for pos in
            bot.neighbours().into_iter().chain([bot]).filter(|&pos| self.drawing.is_open(pos))
        {
            rest -= Holding::of(self.drawing[pos]);
        }
        if !rest.can_win(required) {
            return;
        }
        // The doors whose part is not closed yet, each with the face that came before it.
        let mut pending = [(0, bot, Holding::default()); OUTLINE.len()];
        let mut count = 0;
        let mut face = self.faces[bot];
        for (arm, facing, corner) in OUTLINE {
            let inside = bot.step(arm);
            let outside = inside.step(facing);
            if !self.drawing.is_open(inside) || !self.drawing.is_open(outside) {
                continue;
            }
            pending[count] = (face, outside, self.through(inside, outside));
            count += 1;
            face = self.faces[bot + corner];
            if let Some(first) = pending[..count].iter().position(|door| door.0 == face) {
                let doors = &pending[first..count];
                let mut part = Holding::default();
                doors.iter().for_each(|door| part += door.2);
                if part.tiles < 0 {
                    part += self.regions.holding(bot);
                }
                if part.can_win(required) {
                    doors.iter().for_each(|door| found(door.1));
                }
                count = first;
            }
        }
    }

    /// What the spanning tree carries out of the cross through one door.
    fn through(&self, inside: Pos, outside: Pos) -> Holding {
        let hangs =
            |child: Pos, parent: Pos| self.parents[child].is_some_and(|d| child.step(d) == parent);
        let mut carried = Holding::default();
        if hangs(outside, inside) {
            carried += self.subtrees[outside];
        } else if hangs(inside, outside) {
            carried -= self.subtrees[inside];
        }
        carried
    }
}

/// Numbers the face of every tile corner. A corner has the position of the tile south-east of it.
fn faces(drawing: &Drawing) -> Grid<u32> {
    let corners = Rect::sized(drawing.area().width + 1, drawing.area().height + 1);
    let is_along_a_wall = |from: Pos, to: Pos, _| {
        let tile = Pos::new(from.x.min(to.x), from.y.min(to.y));
        let across = if from.y == to.y { Direction::North } else { Direction::West };
        !drawing.is_open(tile) || !drawing.is_open(tile.step(across))
    };
    let mut faces = Grid::filled(corners, 0);
    let mut search = Search::new(corners);
    for (face, corner) in (1..).zip(corners.cells()) {
        if faces[corner] == 0 {
            search.flood([corner], is_along_a_wall).iter().for_each(|&pos| faces[pos] = face);
        }
    }
    faces
}

/// The regions left with `bot` and its neighbours walled off: the slow answer, for one tile.
pub fn regions_without(drawing: &Drawing, bot: Pos) -> Regions {
    let mut walled = drawing.clone();
    for pos in bot.neighbours().into_iter().chain([bot]).filter(|&pos| drawing.is_open(pos)) {
        walled[pos] = super::Mark::Wall;
    }
    Regions::new(&walled)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;
    use crate::map::Mark;
    use crate::map::examples::any_drawing;

    proptest! {
        #![proptest_config(crate::testing::properties())]

        #[test]
        fn agrees_with_flooding_the_map_again(drawing in any_drawing(), required in 0..5usize) {
            let blockades = Blockades::new(&drawing);
            let mut search = Search::new(drawing.area());
            for bot in drawing.find(|mark| mark != Mark::Wall) {
                let mut quick = HashSet::new();
                blockades.ways_to_win(bot, required, |pos| _ = quick.insert(pos));

                let regions = regions_without(&drawing, bot);
                let near = search.flood([bot], |_, to, steps| steps <= 2 && drawing.is_open(to));
                let slow = near.iter().copied().filter(|&pos| regions.holding(pos).can_win(required));
                prop_assert_eq!(quick, slow.collect(), "bot at {:?} in {:#?}", bot, drawing.rows());
            }
        }
    }
}
