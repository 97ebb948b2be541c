//! Every tile near the player where the bot could be, given all that the player has noticed.
//!
//! The tiles are the bits of one integer, so a turn costs a few shifts however long the game is.

use std::ops::{BitAnd, BitOr, Not};

use super::{Chart, Sight};
use crate::grid::{Direction, Grid, Pos, Rect};
use crate::map::Tile;

const RADIUS: i32 = 5;
const SIDE: i32 = 2 * RADIUS + 1;
const AREA: Rect = Rect::around(Pos::new(0, 0), RADIUS);

/// A set of tiles within `RADIUS` of the player, as offsets from the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch(u128);

impl Patch {
    pub const EMPTY: Self = Self(0);
    const ALL: Self = Self::square(RADIUS);
    pub const VIEW: Self = Self::square(Sight::RADIUS);
    pub const RIM: Self = Self(Self::ALL.0 & !Self::square(RADIUS - 1).0);
    const WEST_COLUMN: u128 = Self::ALL.0 / ((1 << SIDE) - 1);

    const fn square(radius: i32) -> Self {
        let row = ((1 << (2 * radius + 1)) - 1) << (RADIUS - radius);
        let (mut bits, mut y) = (0, RADIUS - radius);
        while y <= RADIUS + radius {
            bits |= row << (y * SIDE);
            y += 1;
        }
        Self(bits)
    }

    pub fn at(offset: Pos) -> Self {
        Self(AREA.index(offset).map_or(0, |bit| 1 << bit))
    }

    /// The cells of `grid` round `here` that pass `test`.
    pub fn of<T: Copy>(grid: &Grid<T>, here: Pos, test: impl Fn(T) -> bool) -> Self {
        let rows = grid.rows_within(Rect::around(here, RADIUS));
        rows.fold(Self::EMPTY, |patch, (start, row)| patch | Self::of_row(start - here, row, &test))
    }

    /// The walls that `sight` shows.
    pub fn walls_in(sight: &Sight) -> Self {
        let walls = |(start, row): (Pos, &[Tile; _])| {
            Self::of_row(start - sight.centre, row, |tile| tile == Tile::Wall)
        };
        sight.rows().map(walls).fold(Self::EMPTY, Self::bitor)
    }

    fn of_row<T: Copy>(offset: Pos, row: &[T], test: impl Fn(T) -> bool) -> Self {
        let bits = row.iter().rev().fold(0, |bits: u32, &cell| bits << 1 | u32::from(test(cell)));
        Self(u128::from(bits) << ((offset.y + RADIUS) * SIDE + offset.x + RADIUS))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn holds(self, offset: Pos) -> bool {
        AREA.index(offset).is_some_and(|bit| self.0 >> bit & 1 == 1)
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    fn moved(self, direction: Direction) -> Self {
        Self(match direction {
            Direction::North => self.0 >> SIDE,
            Direction::South => (self.0 << SIDE) & Self::ALL.0,
            Direction::East => (self.0 << 1) & !Self::WEST_COLUMN & Self::ALL.0,
            Direction::West => (self.0 & !Self::WEST_COLUMN) >> 1,
        })
    }

    /// The neighbours of these tiles.
    pub fn around(self) -> Self {
        let (east, west) = ((self.0 << 1) & !Self::WEST_COLUMN, (self.0 & !Self::WEST_COLUMN) >> 1);
        Self((self.0 >> SIDE | self.0 << SIDE | east | west) & Self::ALL.0)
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Radar {
    /// Where the bot could be.
    pub bot: Patch,
    /// Not known to be wall.
    pub open: Patch,
    /// Neither seen nor walked.
    pub unseen: Patch,
    /// Whether the bot could also be beyond the patch.
    pub is_lost: bool,
}

impl Radar {
    pub fn new(has_bot: bool) -> Self {
        Self {
            bot: if has_bot { Patch::ALL } else { Patch::EMPTY },
            open: Patch::ALL,
            unseen: Patch::ALL,
            is_lost: has_bot,
        }
    }

    pub fn could_hold_bot(&self, offset: Pos) -> bool {
        if AREA.contains(offset) { self.bot.holds(offset) } else { self.is_lost }
    }

    pub fn note_sight(&mut self, sight: &Sight) {
        self.open = self.open & !Patch::walls_in(sight);
        self.unseen = self.unseen & !Patch::VIEW;
        self.bot = self.bot & self.open;
        match sight.other {
            Some(bot) => (self.bot, self.is_lost) = (Patch::at(bot - sight.centre), false),
            None => self.note_in_view(false),
        }
    }

    pub fn note_wall(&mut self, offset: Pos) {
        self.open = self.open & !Patch::at(offset);
        self.bot = self.bot & self.open;
    }

    /// Whether the two are within sight of each other, which works both ways.
    pub fn note_in_view(&mut self, is_in_view: bool) {
        self.bot = self.bot & if is_in_view { Patch::VIEW } else { !Patch::VIEW };
        self.is_lost &= !is_in_view;
    }

    /// The player took a step, and is now at `here`.
    pub fn note_step(&mut self, direction: Direction, here: Pos, chart: &Chart) {
        let Some(back) = direction.offset().direction_to(Pos::default()) else { return };
        let (walls, unseen) = match direction {
            Direction::North => edge::<1>(chart, here, Pos::new(-RADIUS, -RADIUS)),
            Direction::South => edge::<1>(chart, here, Pos::new(-RADIUS, RADIUS)),
            Direction::West => edge::<SIDE>(chart, here, Pos::new(-RADIUS, -RADIUS)),
            Direction::East => edge::<SIDE>(chart, here, Pos::new(RADIUS, -RADIUS)),
        };
        let fresh = !Patch::ALL.moved(back) & !walls;
        self.unseen = (self.unseen.moved(back) | unseen) & !Patch::at(Pos::default());
        let kept = self.bot.moved(back);
        let falls_off = kept.moved(direction) != self.bot;
        self.open = self.open.moved(back) | fresh;
        self.bot = (if self.is_lost { kept | fresh } else { kept }) & !Patch::at(Pos::default());
        self.is_lost |= falls_off;
    }

    /// The bot had a turn to move in, and did not catch the player. `may_stay` if it may not have moved.
    pub fn note_bot_move(&mut self, may_stay: bool) {
        let from_beyond = if self.is_lost { Patch::RIM } else { Patch::EMPTY };
        self.is_lost |= self.bot.meets(Patch::RIM);
        // A tile with no open neighbour holds a bot that cannot move.
        let stayed = if may_stay { self.bot } else { self.bot & !self.open.around() };
        self.bot =
            (self.bot.around() | stayed | from_beyond) & self.open & !Patch::at(Pos::default());
    }
}

/// The walls and the unseen tiles of a side of the patch: a row if they are one bit apart, or else a column.
fn edge<const GAP: i32>(chart: &Chart, here: Pos, first: Pos) -> (Patch, Patch) {
    let along = if GAP == 1 { Pos::new(1, 0) } else { Pos::new(0, 1) };
    let (mut walls, mut unseen) = (0, 0);
    for step in 0..SIDE {
        let tile = chart.tile(here + first + Pos::new(along.x * step, along.y * step));
        walls |= u128::from(tile == Some(Tile::Wall)) << (step * GAP);
        unseen |= u128::from(tile.is_none()) << (step * GAP);
    }
    let shift = AREA.index(first).unwrap_or(0);
    (Patch(walls << shift), Patch(unseen << shift))
}
