//! Makes mazes: connected, with loops, a few rooms, scattered gold and a far exit.

use super::{Drawing, MAX_SIDE, Piece, UncheckedMap};
use crate::chance::{Chance, Purpose};
use crate::grid::{Direction, Grid, Pos, Rect, Search};

pub const MIN_SIDE: usize = 5;
pub const DEFAULT_WIDTH: usize = 21;
pub const DEFAULT_HEIGHT: usize = 11;
const TILES_PER_ROOM: usize = 110;
pub const FLOOR_PER_COIN: usize = 30;
/// Always left as floor, so that the player has somewhere to start however much gold there is.
const CORNER: Pos = Pos::new(1, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    BadSize,
    TooMuchGold { most: usize },
}

pub struct Maze {
    pub drawing: Drawing,
    pub required_gold: usize,
}

impl Maze {
    pub fn named(self, name: &str) -> UncheckedMap {
        UncheckedMap::new(name, Some(self.required_gold), self.drawing)
    }
}

/// `required_gold` defaults to an amount that suits the size. A few spare coins are added to it.
pub fn generate(
    width: usize,
    height: usize,
    required_gold: Option<usize>,
    seed: u64,
) -> Result<Maze, Refusal> {
    let sides = MIN_SIDE..=MAX_SIDE;
    if !sides.contains(&width) || !sides.contains(&height) {
        return Err(Refusal::BadSize);
    }
    let mut chance = Chance::new(seed, Purpose::Generator, 0);
    // Corridors run on odd rows and columns, so the sides must be odd. `stretch` makes them even.
    let odd = |side: usize| {
        if side % 2 == 1 {
            side as i32
        } else {
            side as i32 - 1
        }
    };
    let mut drawing = Grid::filled(Rect::sized(odd(width), odd(height)), Piece::Wall);
    carve_corridors(&mut drawing, &mut chance);
    open_most_dead_ends(&mut drawing, &mut chance);
    let rooms = (drawing.area().cell_count() + TILES_PER_ROOM / 2) / TILES_PER_ROOM;
    carve_rooms(&mut drawing, rooms, &mut chance);
    let mut drawing = stretch(
        &drawing,
        Rect::sized(width as i32, height as i32),
        &mut chance,
    );
    place_exit(&mut drawing, &mut chance);

    let floor: Vec<Pos> = drawing
        .places(Piece::Floor)
        .filter(|&pos| pos != CORNER)
        .collect();
    let required_gold = required_gold.unwrap_or((floor.len() / FLOOR_PER_COIN).max(1));
    if required_gold > floor.len() {
        return Err(Refusal::TooMuchGold { most: floor.len() });
    }
    let coins = (required_gold + required_gold / 2 + 1).min(floor.len());
    scatter_gold(&mut drawing, floor, coins, &mut chance);
    Ok(Maze {
        drawing,
        required_gold,
    })
}

/// Floor, with a wall all round it.
pub fn empty_room(area: Rect) -> Drawing {
    let mut drawing = Grid::filled(area, Piece::Wall);
    for pos in area.grown(-1).cells() {
        drawing[pos] = Piece::Floor;
    }
    drawing
}

/// The junction beyond the wall on one side of `junction`, unless that wall is the border.
fn beyond(drawing: &Drawing, junction: Pos, direction: Direction) -> Option<Pos> {
    let next = junction.step(direction).step(direction);
    drawing.area().contains(next).then_some(next)
}

/// A depth-first walk over the junctions, which leaves exactly one path between any two.
pub fn carve_corridors(drawing: &mut Drawing, chance: &mut Chance) {
    let mut trail = vec![CORNER];
    while let Some(&here) = trail.last() {
        drawing[here] = Piece::Floor;
        let leads_somewhere_new = |&direction: &Direction| {
            beyond(drawing, here, direction).is_some_and(|next| !drawing.is_open(next))
        };
        if let Some(direction) = chance.pick(Direction::ALL.into_iter().filter(leads_somewhere_new))
        {
            let wall = here.step(direction);
            drawing[wall] = Piece::Floor;
            trail.push(wall.step(direction));
        } else {
            trail.pop();
        }
    }
}

pub fn dead_ends(drawing: &Drawing) -> Vec<Pos> {
    drawing
        .places(Piece::Floor)
        .filter(|&pos| is_dead_end(drawing, pos))
        .collect()
}

fn is_dead_end(drawing: &Drawing, pos: Pos) -> bool {
    pos.neighbours()
        .into_iter()
        .filter(|&near| drawing.is_open(near))
        .count()
        == 1
}

/// Loops are what lets a player get round the bot, so only one dead end in five stays.
fn open_most_dead_ends(drawing: &mut Drawing, chance: &mut Chance) {
    let ends = dead_ends(drawing);
    let kept = ends.len() / 5;
    let to_open: Vec<Pos> = chance.shuffled(ends).skip(kept).collect();
    open_dead_ends(drawing, to_open, chance);
}

pub fn open_dead_ends(drawing: &mut Drawing, ends: Vec<Pos>, chance: &mut Chance) {
    for end in ends {
        let inner_walls = Direction::ALL
            .into_iter()
            .filter(|&direction| beyond(drawing, end, direction).is_some())
            .map(|direction| end.step(direction))
            .filter(|&wall| !drawing.is_open(wall));
        // Opening another dead end may have opened this one too.
        if let Some(wall) = chance.pick(inner_walls)
            && is_dead_end(drawing, end)
        {
            drawing[wall] = Piece::Floor;
        }
    }
}

pub fn carve_rooms(drawing: &mut Drawing, rooms: usize, chance: &mut Chance) {
    let area = drawing.area();
    for _ in 0..rooms {
        let width = (3 + 2 * chance.below(2) as i32).min(area.width - 2);
        let mut odd_up_to = |most: i32| 1 + 2 * chance.below(most as usize / 2 + 1) as i32;
        let origin = Pos::new(
            odd_up_to(area.width - width - 1),
            odd_up_to(area.height - 4),
        );
        let room = Rect {
            origin,
            width,
            height: 3,
        };
        for pos in room.cells() {
            drawing[pos] = Piece::Floor;
        }
    }
}

/// Grows the drawing by at most a row and a column, by doubling an inner line of walls and doors.
fn stretch(drawing: &Drawing, area: Rect, chance: &mut Chance) -> Drawing {
    let mut line_to_double = |old_side: i32, new_side: i32| {
        if old_side == new_side {
            new_side
        } else {
            2 + 2 * chance.below(old_side as usize / 2 - 1) as i32
        }
    };
    let doubled_column = line_to_double(drawing.area().width, area.width);
    let doubled_row = line_to_double(drawing.area().height, area.height);
    let mut stretched = Grid::filled(area, Piece::Wall);
    for pos in area.cells() {
        let x = if pos.x > doubled_column {
            pos.x - 1
        } else {
            pos.x
        };
        let y = if pos.y > doubled_row {
            pos.y - 1
        } else {
            pos.y
        };
        stretched[pos] = drawing[Pos::new(x, y)];
    }
    stretched
}

/// Puts the exit in the dead end that is farthest from a random tile, or else on the farthest tile.
fn place_exit(drawing: &mut Drawing, chance: &mut Chance) {
    let floor: Vec<Pos> = drawing.places(Piece::Floor).collect();
    let mut search = Search::new(drawing.area());
    let source = chance.pick(floor.into_iter());
    let reached = search.flood(source, |_, to, _| drawing.is_open(to));
    let farthest_first = reached.iter().rev().copied().filter(|&pos| pos != CORNER);
    let dead_end = farthest_first
        .clone()
        .find(|&pos| is_dead_end(drawing, pos));
    let farthest = farthest_first.clone().next();
    if let Some(exit) = dead_end.or(farthest) {
        drawing[exit] = Piece::Exit;
    }
}

/// Halves the floor along its longer side until each part has one coin to place.
pub fn scatter_gold(drawing: &mut Drawing, mut floor: Vec<Pos>, coins: usize, chance: &mut Chance) {
    if coins == 1 {
        drawing[floor[chance.below(floor.len())]] = Piece::Gold;
        return;
    }
    let extent = floor
        .iter()
        .copied()
        .fold(Rect::one_cell(floor[0]), Rect::including);
    floor.sort_by_key(|pos| {
        if extent.width > extent.height {
            pos.x
        } else {
            pos.y
        }
    });
    let half = coins / 2;
    let tiles_for_half = floor.len() as u64 * half as u64 / coins as u64;
    let rest = floor.split_off(tiles_for_half as usize);
    scatter_gold(drawing, floor, half, chance);
    scatter_gold(drawing, rest, coins - half, chance);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn sizes_outside_the_limits_are_refused() {
        for (width, height) in [(4, 5), (5, 0), (513, 5), (5, usize::MAX)] {
            assert_eq!(
                generate(width, height, None, 1).err(),
                Some(Refusal::BadSize)
            );
        }
    }

    #[test]
    fn at_least_half_the_dead_ends_are_opened() {
        let mut chance = Chance::new(1, Purpose::Generator, 0);
        let mut drawing = Grid::filled(Rect::sized(41, 41), Piece::Wall);
        carve_corridors(&mut drawing, &mut chance);
        let before = dead_ends(&drawing).len();
        open_most_dead_ends(&mut drawing, &mut chance);
        assert!(before > 20 && dead_ends(&drawing).len() <= before / 2);
    }

    proptest! {
        #![proptest_config(crate::testing::properties())]

        #[test]
        fn every_maze_is_valid_and_connected(
            width in 5..40usize, height in 5..24usize, gold in proptest::option::of(0..150usize), seed: u64,
        ) {
            let maze = generate(width, height, gold, seed).or_else(|refusal| match refusal {
                Refusal::TooMuchGold { most } => generate(width, height, Some(most), seed),
                Refusal::BadSize => Err(refusal),
            }).unwrap();
            prop_assert_eq!(maze.drawing.area(), Rect::sized(width as i32, height as i32));
            prop_assert_eq!(maze.named("x").check().map(|map| map.warnings), Ok(vec![]));
        }
    }
}
