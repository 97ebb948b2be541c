//! The small mazes of the lessons. Each kind is aimed at one idea, and needs all the earlier ones.

use crate::chance::Chance;
use crate::grid::Direction::{East, South};
use crate::grid::{Direction, Grid, Pos, Rect, Search};
use crate::map::generator::{self, Maze};
use crate::map::{Drawing, Piece};

const CORNER: Pos = Pos::new(1, 1);
const CORRIDOR_STEPS: usize = 22;
const WINDING_STEPS: usize = 30;
const TRAIL_STEPS: usize = 17;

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
    with_coins_and_an_exit(drawing, 3, chance)
}

/// The way back is all known, so it needs no look.
pub fn there_and_back(chance: &mut Chance) -> Maze {
    let path = winding_path(chance);
    let mut drawing = along(&path);
    drawing[path[1]] = Piece::Exit;
    drawing[path[WINDING_STEPS]] = Piece::Gold;
    with_all_gold(drawing)
}

/// The coins lead away from the exit, so nothing must be explored. The way back has many wrong turnings.
pub fn trail_of_coins(chance: &mut Chance) -> Maze {
    let (mut drawing, trail) = long_way(TRAIL_STEPS, chance, |chance| {
        let mut drawing = corridors(Rect::sized(19, 11), chance);
        generator::carve_rooms(&mut drawing, 4, chance);
        let dead_ends = generator::dead_ends(&drawing);
        generator::open_dead_ends(&mut drawing, dead_ends, chance);
        drawing
    });
    drawing[trail[0]] = Piece::Exit;
    drawing[trail[1]] = Piece::Player;
    for &pos in &trail[2..] {
        drawing[pos] = Piece::Gold;
    }
    with_all_gold(drawing)
}

/// One look shows much of it, so a player that goes towards the unseen need not walk on every tile.
pub fn plaza(chance: &mut Chance) -> Maze {
    with_coins_and_an_exit(with_pillars(Rect::sized(25, 11), 50, chance), 5, chance)
}

/// It has no dead end.
pub fn hall(chance: &mut Chance) -> Maze {
    with_coins_and_an_exit(with_pillars(Rect::sized(13, 9), 75, chance), 6, chance)
}

/// Corridors in the shape of a ladder. Their alcoves hold nothing, and only trap a player that flees into them.
///
/// The long corridors and the rungs both have alcoves, so no order of trying the steps avoids them by luck.
pub fn alcoves(chance: &mut Chance) -> Maze {
    let area = Rect::sized(17, 9);
    let ladder = area.grown(-2);
    let mut drawing = Grid::filled(area, Piece::Wall);
    for pos in ladder
        .cells()
        .filter(|pos| pos.x % 4 == 2 || pos.y % 4 == 2)
    {
        drawing[pos] = Piece::Floor;
    }
    let mut maze = with_coins_and_an_exit(drawing, 6, chance);
    for x in ladder.xs().filter(|x| x % 2 == 1) {
        for y in [1, 4, 7] {
            maze.drawing[Pos::new(x, y)] = Piece::Floor;
        }
    }
    for (x, y) in [(1, 3), (1, 5), (15, 3), (15, 5)] {
        maze.drawing[Pos::new(x, y)] = Piece::Floor;
    }
    maze
}

/// A long game gives the bot many chances to come near unseen.
pub fn hall_of_many_coins(chance: &mut Chance) -> Maze {
    with_coins_and_an_exit(with_pillars(Rect::sized(13, 9), 75, chance), 12, chance)
}

/// A room in which `percent` of the places for a pillar have one.
fn with_pillars(area: Rect, percent: usize, chance: &mut Chance) -> Drawing {
    let mut drawing = generator::empty_room(area);
    for pos in area.grown(-2).cells() {
        if pos.x % 2 == 0 && pos.y % 2 == 0 && chance.below(100) < percent {
            drawing[pos] = Piece::Wall;
        }
    }
    drawing
}

fn with_coins_and_an_exit(mut drawing: Drawing, coins: usize, chance: &mut Chance) -> Maze {
    scatter(&mut drawing, &vec![Piece::Gold; coins], chance);
    scatter(&mut drawing, &[Piece::Exit], chance);
    with_all_gold(drawing)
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

fn winding_path(chance: &mut Chance) -> Vec<Pos> {
    let maze = |chance: &mut Chance| corridors(Rect::sized(15, 9), chance);
    let (_, path) = long_way(WINDING_STEPS, chance, maze);
    path
}

/// A maze that `draw` makes, and a shortest way through it that has so many `steps`.
fn long_way(
    steps: usize,
    chance: &mut Chance,
    draw: impl Fn(&mut Chance) -> Drawing,
) -> (Drawing, Vec<Pos>) {
    loop {
        let maze = draw(chance);
        let floor: Vec<Pos> = maze.places(Piece::Floor).collect();
        let mut search = Search::new(maze.area());
        let reached = search.flood(chance.pick(floor.into_iter()), |_, to, _| maze.is_open(to));
        let farthest = reached[reached.len() - 1];
        let mut path = search.path_back(farthest);
        if path.len() > steps {
            path.truncate(steps + 1);
            return (maze, path);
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
