//! The part of the maze that someone has seen or walked.

use super::Sight;
use crate::grid::{Grid, Pos, Rect};
use crate::map::Tile;

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    tiles: Grid<Option<Tile>>,
    extent: Rect,
}

impl Chart {
    /// `max_extent` is the most that the chart can grow to. It gives away the size of the maze, so
    /// it must be used only to reserve memory, and never to decide a move.
    pub fn new(max_extent: Rect, start: Pos) -> Self {
        Self {
            tiles: Grid::filled(max_extent, None),
            extent: Rect::one_cell(start),
        }
    }

    pub fn max_extent(&self) -> Rect {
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
        self.extent = self.extent.including(pos);
    }

    pub fn note_sight(&mut self, sight: &Sight) {
        for pos in sight.area().cells() {
            // Someone who stands on a tile hides it, so what was known of that tile is kept.
            let is_hidden = sight.other == Some(pos) && self.tile(pos).is_some();
            if !is_hidden {
                self.tiles[pos] = Some(sight.tile(pos));
            }
        }
        self.extent = self.extent.union(sight.area());
    }
}
