//! The mazes of a contest. They come from its seed, so no program can know them by heart.
//!
//! Each has loops everywhere, spare coins, and two exits far apart. So a bot that stands still blocks nothing.

use crate::chance::{Chance, Purpose};
use crate::grid::{Grid, Pos, Rect, Search};
use crate::map::generator::{self, FLOOR_PER_COIN};
use crate::map::{Drawing, Map, Piece, UncheckedMap};

const SIZES: [Rect; 3] = [Rect::sized(15, 9), Rect::sized(21, 13), Rect::sized(27, 17)];
/// Each size comes as mostly corridors, as a mixture, and as mostly rooms.
const TILES_PER_ROOM: [usize; 3] = [110, 55, 27];

/// Nine mazes, the smallest first. They are named with a letter and their size, such as `A 9×15`.
pub fn all(seed: u64) -> Vec<Map> {
    let mut mazes = Vec::new();
    for area in SIZES {
        for tiles_per_room in TILES_PER_ROOM {
            let letter = char::from(b'A' + mazes.len() as u8);
            let name = format!("{letter} {}×{}", area.height, area.width);
            let mut chance = Chance::new(seed, Purpose::ContestMaze, mazes.len());
            let rooms = area.cell_count() / tiles_per_room;
            mazes.push(maze(&name, area, rooms, &mut chance));
        }
    }
    mazes
}

fn maze(name: &str, area: Rect, rooms: usize, chance: &mut Chance) -> Map {
    let mut drawing = loop {
        let mut drawing = Grid::filled(area, Piece::Wall);
        generator::carve_corridors(&mut drawing, chance);
        generator::carve_rooms(&mut drawing, rooms, chance);
        let dead_ends = generator::dead_ends(&drawing);
        generator::open_dead_ends(&mut drawing, dead_ends, chance);
        if !has_bottleneck(&drawing) {
            break drawing;
        }
    };
    place_exits(&mut drawing, chance);
    let floor: Vec<Pos> = drawing.places(Piece::Floor).collect();
    let required_gold = (floor.len() / FLOOR_PER_COIN).max(2);
    let coins = required_gold + required_gold / 2 + 1;
    generator::scatter_gold(&mut drawing, floor, coins, chance);
    UncheckedMap::new(name, Some(required_gold), drawing)
        .check()
        .expect("a connected maze with spare coins is valid")
}

/// Whether some tile is the only way between two parts of the maze.
fn has_bottleneck(drawing: &Drawing) -> bool {
    let floor: Vec<Pos> = drawing.places(Piece::Floor).collect();
    let mut search = Search::new(drawing.area());
    floor.iter().any(|&blocked| {
        let start = floor.iter().copied().find(|&pos| pos != blocked);
        let reached = search.flood(start, |_, to, _| to != blocked && drawing.is_open(to));
        reached.len() < floor.len() - 1
    })
}

/// The first exit is as far as it can be from a random tile, and the second from the first.
fn place_exits(drawing: &mut Drawing, chance: &mut Chance) {
    let floor: Vec<Pos> = drawing.places(Piece::Floor).collect();
    let mut search = Search::new(drawing.area());
    let mut place = floor[chance.below(floor.len())];
    for _ in 0..2 {
        let reached = search.flood([place], |_, to, _| drawing.is_open(to));
        place = reached[reached.len() - 1];
        drawing[place] = Piece::Exit;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::map::examples::drawing;

    #[test]
    fn a_single_way_between_two_loops_is_a_bottleneck() {
        assert!(has_bottleneck(&drawing("OO#OO OOOOO")));
        assert!(!has_bottleneck(&drawing("OOOOO OO#OO OOOOO")));
    }

    #[test]
    fn every_maze_is_new_and_has_spare_coins_and_two_exits_far_apart() {
        let mazes: Vec<Map> = (0..5).flat_map(all).collect();
        let fingerprints: HashSet<u64> = mazes.iter().map(Map::fingerprint).collect();
        assert_eq!(fingerprints.len(), 45);
        for map in mazes {
            let drawing = map.drawing();
            assert_eq!(map.warnings, []);
            assert!(drawing.count(Piece::Gold) >= map.required_gold() + 2);
            let exits: Vec<Pos> = drawing.places(Piece::Exit).collect();
            assert_eq!(exits.len(), 2);
            let mut search = Search::new(drawing.area());
            search.flood([exits[0]], |_, to, _| drawing.is_open(to));
            assert!(search.steps(exits[1]) >= Some(drawing.area().width as u32));
        }
    }
}
