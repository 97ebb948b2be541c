//! What one `MIRAR` shows. It is all that a bot or the explorer is ever told about the maze.

use crate::grid::{Direction, Grid, Pos, Rect};
use crate::map::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub centre: Pos,
    /// For the player this is the bot, and for the bot it is the player. It is absent out of view.
    pub other: Option<Pos>,
    /// Only the player of a challenge may be shown one.
    pub(super) second_bot: Option<Pos>,
    /// In reading order.
    tiles: [Tile; Self::SIDE * Self::SIDE],
}

impl Sight {
    pub const RADIUS: i32 = 2;
    pub const SIDE: usize = 2 * Self::RADIUS as usize + 1;

    pub fn new(centre: Pos, other: Option<Pos>, maze: &Grid<Tile>) -> Self {
        let area = Rect::around(centre, Self::RADIUS);
        let other = other.filter(|&pos| area.contains(pos));
        let mut tiles = [Tile::Wall; Self::SIDE * Self::SIDE];
        for (tile, pos) in tiles.iter_mut().zip(area.cells()) {
            // Whoever stands on a tile hides it. Everything outside the maze is wall.
            *tile = if other == Some(pos) {
                Tile::Floor
            } else {
                maze.get(pos).unwrap_or(Tile::Wall)
            };
        }
        Self {
            centre,
            other,
            second_bot: None,
            tiles,
        }
    }

    pub fn area(&self) -> Rect {
        Rect::around(self.centre, Self::RADIUS)
    }

    /// What is out of view counts as wall.
    pub fn tile(&self, pos: Pos) -> Tile {
        match self.area().index(pos) {
            Some(index) => self.tiles[index],
            None => Tile::Wall,
        }
    }

    pub fn is_open(&self, pos: Pos) -> bool {
        self.tile(pos) != Tile::Wall
    }

    /// The directions in which a step from the centre is open.
    pub fn ways(&self) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL
            .into_iter()
            .filter(|&direction| self.is_open(self.centre.step(direction)))
    }

    /// The rows of letters that a program is given. `own` is the letter of whoever looks, and `other`
    /// that of the other side.
    pub fn letters(&self, own: char, other: char) -> Vec<String> {
        self.area().rows(|pos| {
            if pos == self.centre {
                own
            } else if [self.other, self.second_bot].contains(&Some(pos)) {
                other
            } else {
                self.tile(pos).symbol()
            }
        })
    }

    pub fn under(&self) -> Tile {
        self.tile(self.centre)
    }
}
