//! The part of the maze that someone has seen or walked.

use super::sight::{SIDE, Sight};
use crate::grid::{Grid, Pos, Rect};
use crate::map::Tile;

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    tiles: Grid<Option<Tile>>,
    extent: Rect,
}

impl Chart {
    /// `paper` is only the room to draw in: nothing may be decided from it, as it gives away the
    /// size of the maze.
    pub fn new(paper: Rect, start: Pos) -> Self {
        Self { tiles: Grid::filled(paper, None), extent: Rect::around(start, 0) }
    }

    pub fn paper(&self) -> Rect {
        self.tiles.area()
    }

    pub fn tile(&self, pos: Pos) -> Option<Tile> {
        self.tiles.get(pos).flatten()
    }

    /// Known to be walkable.
    pub fn is_open(&self, pos: Pos) -> bool {
        self.tile(pos).is_some_and(|tile| tile != Tile::Wall)
    }

    pub fn is_wall(&self, pos: Pos) -> bool {
        self.tile(pos) == Some(Tile::Wall)
    }

    /// Whether a plan may take this step: from known ground, onto anything not known to be wall.
    pub fn allows_step(&self, from: Pos, to: Pos) -> bool {
        self.is_open(from) && !self.is_wall(to)
    }

    /// The smallest rectangle that holds everything known.
    pub fn extent(&self) -> Rect {
        self.extent
    }

    pub fn note(&mut self, pos: Pos, tile: Tile) {
        self.tiles[pos] = Some(tile);
        self.extent = self.extent.union(Rect::around(pos, 0));
    }

    pub fn note_sight(&mut self, sight: &Sight) {
        let hidden = sight.other.and_then(|pos| Some((pos, self.tile(pos)?)));
        for (start, row) in sight.rows() {
            for (known, &tile) in self.tiles.run_mut::<SIDE>(start).iter_mut().zip(row) {
                *known = Some(tile);
            }
        }
        if let Some((pos, tile)) = hidden {
            self.tiles[pos] = Some(tile);
        }
        self.extent = self.extent.union(sight.area());
    }
}
