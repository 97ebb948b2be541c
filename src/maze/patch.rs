//! A set of tiles near the player, kept as the bits of one integer.
//!
//! The 11×11 tiles are numbered in reading order, and tile `n` is bit `n`. Moving the whole set one
//! tile east is then a shift by one bit, and moving it south is a shift by one row of bits.

use std::ops::{BitAnd, BitOr, Not};

use super::Sight;
use crate::grid::{Direction, Pos, Rect};
use crate::map::Tile;

const RADIUS: i32 = 5;
const SIDE: i32 = 2 * RADIUS + 1;

/// Its tiles are given as offsets from its centre. `&`, `|` and `!` work as they do on sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch(u128);

impl Patch {
    /// The offsets that a patch can hold.
    pub const AREA: Rect = Rect::around(Pos::new(0, 0), RADIUS);
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self::filled(Self::AREA);
    pub const CENTRE: Self = Self::filled(Rect::one_cell(Pos::new(0, 0)));
    pub const VIEW: Self = Self::filled(Rect::around(Pos::new(0, 0), Sight::RADIUS));
    /// The outermost ring.
    pub const RIM: Self = Self(Self::ALL.0 & !Self::filled(Self::AREA.grown(-1)).0);
    const WEST_SIDE: Self = Self::filled(Self::side(Direction::West));

    /// The bit of an offset that lies inside `AREA`.
    const fn bit(x: i32, y: i32) -> u128 {
        1 << ((y + RADIUS) * SIDE + x + RADIUS)
    }

    /// A `const fn` cannot use a `for` loop.
    const fn filled(area: Rect) -> Self {
        let Rect {
            origin,
            width,
            height,
        } = area;
        let mut bits = 0;
        let mut index = 0;
        while index < width * height {
            bits |= Self::bit(origin.x + index % width, origin.y + index / width);
            index += 1;
        }
        Self(bits)
    }

    /// The last row or column of `AREA` in one direction.
    pub const fn side(direction: Direction) -> Rect {
        let north_west = Self::AREA.origin;
        match direction {
            Direction::North => Rect {
                origin: north_west,
                width: SIDE,
                height: 1,
            },
            Direction::South => Rect {
                origin: Pos::new(-RADIUS, RADIUS),
                width: SIDE,
                height: 1,
            },
            Direction::West => Rect {
                origin: north_west,
                width: 1,
                height: SIDE,
            },
            Direction::East => Rect {
                origin: Pos::new(RADIUS, -RADIUS),
                width: 1,
                height: SIDE,
            },
        }
    }

    /// Just one tile. The patch is empty if that tile is too far away.
    pub fn at(offset: Pos) -> Self {
        if Self::AREA.contains(offset) {
            Self(Self::bit(offset.x, offset.y))
        } else {
            Self::EMPTY
        }
    }

    /// The offsets in `area` that pass `test`. `area` must lie inside `AREA`.
    pub fn of(area: Rect, test: impl Fn(Pos) -> bool) -> Self {
        let mut bits = 0;
        for y in area.ys() {
            for x in area.xs() {
                if test(Pos::new(x, y)) {
                    bits |= Self::bit(x, y);
                }
            }
        }
        Self(bits)
    }

    /// The walls that `sight` shows.
    pub fn walls_in(sight: &Sight) -> Self {
        let view = Rect::around(Pos::default(), Sight::RADIUS);
        Self::of(view, |offset| {
            sight.tile(sight.centre + offset) == Tile::Wall
        })
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn holds(self, offset: Pos) -> bool {
        self.meets(Self::at(offset))
    }

    /// Whether the two have a tile in common.
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Every tile moved by one step. Those that leave `AREA` are lost.
    pub fn moved(self, direction: Direction) -> Self {
        match direction {
            Direction::North => Self(self.0 >> SIDE),
            Direction::South => Self(self.0 << SIDE) & Self::ALL,
            // A bit that is shifted past the end of its row would turn up in the next row.
            Direction::East => Self(self.0 << 1) & !Self::WEST_SIDE,
            Direction::West => Self((self & !Self::WEST_SIDE).0 >> 1),
        }
    }

    /// The neighbours of these tiles.
    pub fn around(self) -> Self {
        self.moved(Direction::North)
            | self.moved(Direction::South)
            | self.moved(Direction::East)
            | self.moved(Direction::West)
    }
}

impl BitAnd for Patch {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Patch {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Patch {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0 & Self::ALL.0)
    }
}
