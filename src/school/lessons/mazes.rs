//! The small mazes of the lessons. Each kind is aimed at one idea, and needs all the earlier ones.

use crate::chance::Chance;
use crate::grid::Direction::{East, South};
use crate::grid::{Direction, Grid, Pos, Rect, Search};
use crate::map::generator::{self, Maze};
use crate::map::{Drawing, Piece};

const CORNER: Pos = Pos::new(1, 1);
const CORRIDOR_STEPS: usize = 22;
const WINDING_STEPS: usize = 30;

/// The exit is somewhere in its second half, so that counting steps does not find it.
pub fn corridor(chance: &mut Chance) -> Maze {
    let path = path_of([East; CORRIDOR_STEPS]);
    let mut drawing = along(&path);
    drawing[path[CORRIDOR_STEPS - chance.below(CORRIDOR_STEPS / 2)]] = Piece::Exit;
    with_all_gold(drawing)
}

/// One exit comes before the last coin.
pub fn corridor_with_coins(chance: &mut Chance) -> Maze {
    let path = path_of([East; CORRIDOR_STEPS]);
    let mut drawing = along(&path);
    let pieces = [
        Piece::Gold,
        Piece::Gold,
        Piece::Exit,
        Piece::Gold,
        Piece::Exit,
    ];
    for (stretch, piece) in path[2..].chunks_exact(4).zip(pieces) {
        drawing[stretch[chance.below(stretch.len())]] = piece;
    }
    with_all_gold(drawing)
}

pub fn stairs(chance: &mut Chance) -> Maze {
    let steps: Vec<Direction> = [[East; 14].as_slice(), &[South; 6]].concat();
    let path = path_of(chance.shuffled(steps));
    with_coins_and_an_end(&path, chance)
}

pub fn bends(chance: &mut Chance) -> Maze {
    with_coins_and_an_end(&winding_path(chance), chance)
}

/// It is three tiles wide. Its coins are so far apart that only one is ever in view.
pub fn gallery(chance: &mut Chance) -> Maze {
    const SPACING: i32 = 5;
    let mut drawing = generator::empty_room(Rect::sized(24, 5));
    drawing[Pos::new(1, 2)] = Piece::Player;
    let mut row = 1 + 2 * chance.below(2) as i32;
    for (number, piece) in (1..).zip([Piece::Gold, Piece::Gold, Piece::Gold, Piece::Exit]) {
        drawing[Pos::new(number * SPACING, row)] = piece;
        row = chance
            .pick((1..=3).filter(|&other| other != row))
            .unwrap_or(row);
    }
    with_all_gold(drawing)
}

pub fn forks(chance: &mut Chance) -> Maze {
    let mut drawing = corridors(Rect::sized(13, 9), chance);
    let dead_ends = generator::dead_ends(&drawing);
    let opened = chance.shuffled(dead_ends).take(3).collect();
    generator::open_dead_ends(&mut drawing, opened, chance);
    scatter(
        &mut drawing,
        &[Piece::Gold, Piece::Gold, Piece::Gold, Piece::Exit],
        chance,
    );
    with_all_gold(drawing)
}

/// One look shows much of a room, so a player that remembers need not walk all of it.
pub fn rooms(chance: &mut Chance) -> Maze {
    let mut drawing = corridors(Rect::sized(17, 11), chance);
    generator::carve_rooms(&mut drawing, 8, chance);
    scatter(
        &mut drawing,
        &[
            Piece::Gold,
            Piece::Gold,
            Piece::Gold,
            Piece::Gold,
            Piece::Exit,
        ],
        chance,
    );
    with_all_gold(drawing)
}

/// The way back is all known, so it needs no look.
pub fn there_and_back(chance: &mut Chance) -> Maze {
    let path = winding_path(chance);
    let mut drawing = along(&path);
    drawing[path[1]] = Piece::Exit;
    drawing[path[WINDING_STEPS]] = Piece::Gold;
    with_all_gold(drawing)
}

pub fn hall_of_the_bot(chance: &mut Chance) -> Maze {
    with_all_gold(hall(4, 75, chance))
}

pub fn hall_of_the_hunter(chance: &mut Chance) -> Maze {
    Maze {
        drawing: hall(3, 60, chance),
        required_gold: 2,
    }
}

/// A room with no dead end. `percent` of the places for a pillar have one.
fn hall(coins: usize, percent: usize, chance: &mut Chance) -> Drawing {
    let area = Rect::sized(13, 9);
    let mut drawing = generator::empty_room(area);
    for pos in area.grown(-2).cells() {
        if pos.x % 2 == 0 && pos.y % 2 == 0 && chance.below(100) < percent {
            drawing[pos] = Piece::Wall;
        }
    }
    scatter(&mut drawing, &vec![Piece::Gold; coins], chance);
    scatter(&mut drawing, &[Piece::Exit], chance);
    drawing
}

fn corridors(area: Rect, chance: &mut Chance) -> Drawing {
    let mut drawing = Grid::filled(area, Piece::Wall);
    generator::carve_corridors(&mut drawing, chance);
    drawing
}

/// Puts each of `pieces` on a tile of floor.
fn scatter(drawing: &mut Drawing, pieces: &[Piece], chance: &mut Chance) {
    let floor: Vec<Pos> = drawing.places(Piece::Floor).collect();
    for (pos, &piece) in chance.shuffled(floor).zip(pieces) {
        drawing[pos] = piece;
    }
}

fn path_of(steps: impl IntoIterator<Item = Direction>) -> Vec<Pos> {
    let mut path = vec![CORNER];
    for step in steps {
        path.push(path[path.len() - 1].step(step));
    }
    path
}

/// `WINDING_STEPS` steps of one long way through a maze.
fn winding_path(chance: &mut Chance) -> Vec<Pos> {
    loop {
        let maze = corridors(Rect::sized(15, 9), chance);
        let floor: Vec<Pos> = maze.places(Piece::Floor).collect();
        let mut search = Search::new(maze.area());
        let reached = search.flood(chance.pick(floor.into_iter()), |_, to, _| maze.is_open(to));
        let farthest = reached[reached.len() - 1];
        let mut path = search.path_back(farthest);
        if path.len() > WINDING_STEPS {
            path.truncate(WINDING_STEPS + 1);
            return path;
        }
    }
}

/// Nothing but `path`, with the player at its start.
fn along(path: &[Pos]) -> Drawing {
    let area = path
        .iter()
        .fold(Rect::sized(1, 1), |area, &pos| area.including(pos + CORNER));
    let mut drawing = Grid::filled(area, Piece::Wall);
    for &pos in path {
        drawing[pos] = Piece::Floor;
    }
    drawing[path[0]] = Piece::Player;
    drawing
}

fn with_coins_and_an_end(path: &[Pos], chance: &mut Chance) -> Maze {
    let mut drawing = along(path);
    drawing[path[path.len() - 1]] = Piece::Exit;
    scatter(&mut drawing, &[Piece::Gold; 2], chance);
    with_all_gold(drawing)
}

fn with_all_gold(drawing: Drawing) -> Maze {
    Maze {
        required_gold: drawing.count(Piece::Gold),
        drawing,
    }
}
