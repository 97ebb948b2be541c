//! Positions, directions and rectangles of cells. `x` grows east and `y` grows south.

mod search;

use std::ops::{Add, Index, IndexMut, Range, Sub};

pub use search::Search;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pos {
    pub x: i32,
    pub y: i32,
}

impl Pos {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn step(self, direction: Direction) -> Self {
        self + direction.offset()
    }

    pub fn neighbours(self) -> [Self; 4] {
        let [north, south, east, west] = Direction::ALL;
        [
            self.step(north),
            self.step(south),
            self.step(east),
            self.step(west),
        ]
    }

    /// The direction of `next`, if it is a neighbour.
    pub fn direction_to(self, next: Self) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| self.step(direction) == next)
    }

    pub fn squared_distance(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }
}

impl From<(i32, i32)> for Pos {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<Pos> for (i32, i32) {
    fn from(pos: Pos) -> Self {
        (pos.x, pos.y)
    }
}

impl Add for Pos {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Pos {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    North,
    South,
    East,
    West,
}

impl Direction {
    /// Seeded draws index this list, so its order is part of what a seed means.
    pub const ALL: [Self; 4] = [Self::North, Self::South, Self::East, Self::West];

    pub fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::South => Self::North,
            Self::East => Self::West,
            Self::West => Self::East,
        }
    }

    pub const fn offset(self) -> Pos {
        match self {
            Self::North => Pos::new(0, -1),
            Self::South => Pos::new(0, 1),
            Self::East => Pos::new(1, 0),
            Self::West => Pos::new(-1, 0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    /// The north-west corner.
    pub origin: Pos,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn sized(width: i32, height: i32) -> Self {
        Self {
            origin: Pos::new(0, 0),
            width,
            height,
        }
    }

    pub const fn one_cell(pos: Pos) -> Self {
        Self {
            origin: pos,
            width: 1,
            height: 1,
        }
    }

    /// The square that reaches `radius` cells from `centre` on every side.
    pub const fn around(centre: Pos, radius: i32) -> Self {
        Self::one_cell(centre).grown(radius)
    }

    /// The smallest rectangle that holds both cells.
    pub fn spanning(a: Pos, b: Pos) -> Self {
        Self::one_cell(a).including(b)
    }

    pub const fn grown(self, by: i32) -> Self {
        Self {
            origin: Pos::new(self.origin.x - by, self.origin.y - by),
            width: self.width + 2 * by,
            height: self.height + 2 * by,
        }
    }

    pub fn union(self, other: Self) -> Self {
        let origin = Pos::new(
            self.origin.x.min(other.origin.x),
            self.origin.y.min(other.origin.y),
        );
        Self {
            origin,
            width: self.xs().end.max(other.xs().end) - origin.x,
            height: self.ys().end.max(other.ys().end) - origin.y,
        }
    }

    /// The smallest rectangle that holds this one and `pos`.
    pub fn including(self, pos: Pos) -> Self {
        self.union(Self::one_cell(pos))
    }

    pub fn cell_count(self) -> usize {
        (self.width * self.height) as usize
    }

    /// The part of at most `width` by `height` cells that is best centred on `focus`.
    pub fn window(self, focus: Pos, width: i32, height: i32) -> Self {
        let width = width.clamp(1, self.width);
        let height = height.clamp(1, self.height);
        let x = (focus.x - width / 2).clamp(self.origin.x, self.xs().end - width);
        let y = (focus.y - height / 2).clamp(self.origin.y, self.ys().end - height);
        Self {
            origin: Pos::new(x, y),
            width,
            height,
        }
    }

    /// The cell of this rectangle that is nearest to `pos`.
    pub fn nearest(self, pos: Pos) -> Pos {
        self.window(pos, 1, 1).origin
    }

    pub fn contains(self, pos: Pos) -> bool {
        self.index(pos).is_some()
    }

    pub fn xs(self) -> Range<i32> {
        self.origin.x..self.origin.x + self.width
    }

    pub fn ys(self) -> Range<i32> {
        self.origin.y..self.origin.y + self.height
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Pos> + Clone {
        self.ys().flat_map(move |y| self.row(y))
    }

    /// The cells of row `y`, from west to east.
    pub fn row(self, y: i32) -> impl DoubleEndedIterator<Item = Pos> + Clone {
        self.xs().map(move |x| Pos::new(x, y))
    }

    /// One string for each row, with the character that `symbol` gives each cell.
    pub fn rows(self, symbol: impl Fn(Pos) -> char) -> Vec<String> {
        self.ys()
            .map(|y| self.row(y).map(&symbol).collect())
            .collect()
    }

    /// The place of `pos` in reading order.
    pub fn index(self, pos: Pos) -> Option<usize> {
        // As unsigned numbers, the offsets of a cell west or north of the origin are huge.
        let column = pos.x.wrapping_sub(self.origin.x) as u32;
        let row = pos.y.wrapping_sub(self.origin.y) as u32;
        if column < self.width as u32 && row < self.height as u32 {
            Some((row * self.width as u32 + column) as usize)
        } else {
            None
        }
    }
}

/// A value for each cell of a rectangle. `grid[pos]` panics outside it, and `get` does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    area: Rect,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn filled(area: Rect, value: T) -> Self {
        Self {
            area,
            cells: vec![value; area.cell_count()],
        }
    }

    /// Short rows are completed with `padding`.
    pub fn from_rows(rows: &[impl AsRef<[T]>], padding: T) -> Self {
        let width = rows.iter().map(|row| row.as_ref().len()).max().unwrap_or(0);
        let mut cells = Vec::with_capacity(width * rows.len());
        for row in rows {
            let row_end = cells.len() + width;
            cells.extend_from_slice(row.as_ref());
            cells.resize(row_end, padding);
        }
        Self {
            area: Rect::sized(width as i32, rows.len() as i32),
            cells,
        }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn get(&self, pos: Pos) -> Option<T> {
        self.area.index(pos).map(|index| self.cells[index])
    }

    pub fn values(&self) -> impl Iterator<Item = T> {
        self.cells.iter().copied()
    }

    /// The cells whose value passes `test`, in reading order.
    pub fn find(&self, test: impl Fn(T) -> bool) -> impl Iterator<Item = Pos> {
        self.area.cells().filter(move |&pos| test(self[pos]))
    }

    /// Converts every value, in reading order.
    pub fn map<U>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid {
            area: self.area,
            cells: self.values().map(convert).collect(),
        }
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.area.index(pos).expect("a cell inside the grid")]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.cells[self.area.index(pos).expect("a cell inside the grid")]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_outside_are_absent_however_far() {
        let grid = Grid::from_rows(&[vec![1, 2], vec![3]], 0);
        assert_eq!(grid.get(Pos::new(1, 1)), Some(0));
        for outside in [(-1, 0), (2, 0), (0, 2), (i32::MIN, i32::MAX)] {
            assert_eq!(grid.get(Pos::new(outside.0, outside.1)), None);
        }
    }

    #[test]
    fn a_window_stays_inside_its_rectangle() {
        let area = Rect::sized(100, 4);
        assert_eq!(
            area.window(Pos::new(99, 0), 10, 10),
            Rect::spanning(Pos::new(90, 0), Pos::new(99, 3))
        );
        assert_eq!(area.window(Pos::new(50, 0), 11, 0).xs(), 45..56);
    }
}
