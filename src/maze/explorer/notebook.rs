//! What the explorer knows of the maze itself: the chart, and what it concludes from it.

use super::radar::Patch;
use crate::grid::{Grid, Pos, Rect};
use crate::map::Tile;
use crate::maze::{Chart, Sight};

#[derive(Clone, Copy, Default)]
struct Notes {
    /// What the tile holds was seen, and nothing can have changed it since.
    is_sure: bool,
    /// No loop, and no way to unseen ground, runs through it.
    is_dead_end: bool,
}

pub struct Notebook {
    pub chart: Chart,
    notes: Grid<Notes>,
}

impl Notebook {
    pub fn new(paper: Rect, start: Pos) -> Self {
        Self { chart: Chart::new(paper, start), notes: Grid::filled(paper, Notes::default()) }
    }

    pub fn is_sure(&self, pos: Pos) -> bool {
        self.notes[pos].is_sure
    }

    pub fn is_dead_end(&self, pos: Pos) -> bool {
        self.notes[pos].is_dead_end
    }

    pub fn dead_ends_around(&self, here: Pos) -> Patch {
        Patch::of(|offset| self.notes.get(here + offset).is_some_and(|notes| notes.is_dead_end))
    }

    pub fn note(&mut self, pos: Pos, tile: Tile) {
        self.chart.note(pos, tile);
        self.notes[pos].is_sure = true;
    }

    /// Returns whether the sight showed anything new.
    pub fn note_sight(&mut self, sight: &Sight) -> bool {
        let mut has_news = false;
        self.chart.note_sight(sight);
        sight.each(|pos, tile| {
            if !self.notes[pos].is_sure {
                self.notes[pos].is_sure = sight.other != Some(pos);
                has_news |= self.notes[pos].is_sure;
                match tile {
                    Tile::Wall => {
                        pos.neighbours().into_iter().for_each(|near| self.close_dead_end(near))
                    }
                    _ => self.close_dead_end(pos),
                }
            }
        });
        has_news
    }

    /// A lost coin may have landed on any floor.
    pub fn doubt_the_floor(&mut self) {
        for pos in
            self.chart.extent().cells().filter(|&pos| self.chart.tile(pos) == Some(Tile::Floor))
        {
            self.notes[pos].is_sure = false;
        }
    }

    /// Marks `pos` if it has at most one way on, and follows that way while the same holds.
    fn close_dead_end(&mut self, mut pos: Pos) {
        while self.chart.is_open(pos) && !self.is_dead_end(pos) {
            let mut ways = pos
                .neighbours()
                .into_iter()
                .filter(|&near| !self.chart.is_wall(near) && !self.is_dead_end(near));
            let (way, None) = (ways.next(), ways.next()) else { return };
            self.notes[pos].is_dead_end = true;
            pos = way.unwrap_or(pos);
        }
    }
}
