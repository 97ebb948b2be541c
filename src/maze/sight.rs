//! What one `MIRAR` shows. It is all that a bot or the explorer is ever told about the maze.

use crate::grid::{Direction, Grid, Pos, Rect};
use crate::map::Tile;

pub const SIDE: usize = 2 * Sight::RADIUS as usize + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub centre: Pos,
    /// The other of the player and the bot, if in view.
    pub other: Option<Pos>,
    tiles: [[Tile; SIDE]; SIDE],
}

impl Sight {
    pub const RADIUS: i32 = 2;

    /// `maze` has a border of wall as deep as `RADIUS`.
    #[inline]
    pub fn new(centre: Pos, other: Option<Pos>, maze: &Grid<Tile>) -> Self {
        let area = Rect::around(centre, Self::RADIUS);
        let mut tiles = [[Tile::Wall; SIDE]; SIDE];
        for (y, row) in (0..).zip(&mut tiles) {
            *row = *maze.run(area.origin + Pos::new(0, y)).expect("the maze has its border");
        }
        let other = other.filter(|&pos| area.contains(pos));
        // Whoever stands on a tile hides it.
        if let Some(index) = other.and_then(|pos| area.index(pos)) {
            tiles.as_flattened_mut()[index] = Tile::Floor;
        }
        Self { centre, other, tiles }
    }

    /// Each row, with where it begins.
    pub fn rows(&self) -> impl Iterator<Item = (Pos, &[Tile; SIDE])> {
        let origin = self.area().origin;
        (0..).map(move |y| origin + Pos::new(0, y)).zip(&self.tiles)
    }

    pub fn area(&self) -> Rect {
        Rect::around(self.centre, Self::RADIUS)
    }

    /// Out of view counts as wall.
    pub fn tile(&self, pos: Pos) -> Tile {
        self.area().index(pos).map_or(Tile::Wall, |index| self.tiles.as_flattened()[index])
    }

    pub fn is_open(&self, pos: Pos) -> bool {
        self.tile(pos) != Tile::Wall
    }

    /// The directions in which a step from the centre is open.
    pub fn ways(&self) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL.into_iter().filter(|&direction| self.is_open(self.centre.step(direction)))
    }

    pub fn under(&self) -> Tile {
        self.tile(self.centre)
    }

    /// Calls `visit` with every tile in view, in reading order.
    pub fn each(&self, mut visit: impl FnMut(Pos, Tile)) {
        for (row, y) in self.tiles.iter().zip(self.area().ys()) {
            for (&tile, x) in row.iter().zip(self.area().xs()) {
                visit(Pos::new(x, y), tile);
            }
        }
    }
}
