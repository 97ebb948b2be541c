//! Rows of characters to a drawing: whose letters they are, and what a blank is.

use std::collections::HashMap;

use super::{Doubt, Letters, blanks, doom};
use crate::grid::{Grid, Pos};
use crate::map::{MAX_SIDE, MapError, Piece, UncheckedMap};
use crate::text;

/// A file with more unknown characters than this is no map in other letters.
const MOST_BAD_TILES: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Native,
    Text,
    /// Its empty cells are deliberate, even at the ends of a row.
    Table,
}

/// Gives `map` its drawing, or else the errors that keep it from having one.
pub fn read(map: &mut UncheckedMap, rows: &[String], letters: &Letters, source: Source) {
    let columns = rows
        .iter()
        .map(|row| row.trim_end().chars().count())
        .max()
        .unwrap_or(0);
    if columns == 0 {
        map.errors.push(MapError::NoRows);
        return;
    }
    if rows.len() > MAX_SIDE || columns > MAX_SIDE {
        map.errors.push(MapError::TooLarge {
            rows: rows.len(),
            columns,
        });
        return;
    }
    // Only blanks can lie past the limit now.
    let characters: Vec<Vec<char>> = rows
        .iter()
        .map(|row| row.chars().take(MAX_SIDE).collect())
        .collect();
    let cells = Grid::from_rows(&characters, ' ');
    let has_own_letters = source == Source::Native || letters.names_a_tile();
    let is_doom = !has_own_letters && doom::is_its_map(&cells);
    let meaning = if is_doom { &doom::letters() } else { letters };
    let bad_tiles = bad_tiles(&cells, meaning);
    let only_e_is_unknown = matches!(
        bad_tiles[..],
        [MapError::BadTile {
            symbol: 'E' | 'e',
            ..
        }]
    );
    let may_have_e_and_s =
        !has_own_letters && (only_e_is_unknown || (is_doom && bad_tiles.is_empty()));
    if may_have_e_and_s && let Some(error) = doom::doubt_of_e_and_s(&cells) {
        map.errors.push(error);
        map.doubt = Some(Doubt::new(&cells, |c| {
            is_unknown(c, letters) || matches!(c, 'S' | 's')
        }));
        return;
    }
    if !bad_tiles.is_empty() {
        if bad_tiles.len() < MOST_BAD_TILES {
            map.doubt = doubt_about_letters(&cells, letters);
        }
        map.errors.extend(bad_tiles);
        return;
    }
    if is_doom {
        map.warnings.extend(doom::warn_of_items(&cells));
    }

    let mut drawing = cells.map(|c| match c {
        ' ' => Piece::Wall,
        _ => meaning.piece(c).unwrap_or(Piece::Wall),
    });
    let blanks = if letters.has_open_blank() {
        let is_past_its_row = |pos: Pos| pos.x as usize >= characters[pos.y as usize].len();
        blanks::reached_within(cells.area(), &cells, &drawing, is_past_its_row)
    } else if source == Source::Table {
        blanks::reached_within(blanks::bounds_of_tiles(&cells), &cells, &drawing, |_| false)
    } else {
        blanks::between_tiles(&cells)
    };
    let blank_piece = match letters.piece(' ') {
        Some(given) => given,
        None if letters.has_floor_in(rows) => {
            if let Some(error) = MapError::about_blanks(&drawing, &blanks) {
                map.errors.push(error);
                map.doubt = Some(Doubt::new(&cells, |c| c == ' '));
            }
            Piece::Wall
        }
        None => Piece::Floor,
    };
    for pos in blanks {
        drawing[pos] = blank_piece;
    }
    if letters.has_open_blank() {
        drawing = blanks::without_margins(&cells, &drawing);
    }
    map.drawing = Some(drawing);
}

fn is_unknown(symbol: char, letters: &Letters) -> bool {
    symbol != ' ' && letters.piece(symbol).is_none()
}

/// In someone else's map, even an `S` or a `G` may mean something else. Only `#` and `.` are trusted.
///
/// There is no doubt if a character cannot be typed: then the file is no map.
fn doubt_about_letters(cells: &Grid<char>, given: &Letters) -> Option<Doubt> {
    if cells.values().any(text::is_unprintable) {
        return None;
    }
    let has_inner_blanks = !blanks::between_tiles(cells).is_empty();
    Some(Doubt::new(cells, |c| match c {
        _ if given.has(c) => false,
        ' ' => has_inner_blanks,
        '#' | '.' => false,
        _ => true,
    }))
}

/// One error for each unknown character, in the order in which they first appear.
fn bad_tiles(cells: &Grid<char>, letters: &Letters) -> Vec<MapError> {
    let mut first_places = Vec::new();
    let mut counts: HashMap<char, usize> = HashMap::new();
    for pos in cells.find(|c| is_unknown(c, letters)) {
        let count = counts.entry(cells[pos]).or_default();
        *count += 1;
        if *count == 1 {
            first_places.push(pos);
        }
    }
    let error = |at: Pos| MapError::BadTile {
        at,
        symbol: cells[at],
        count: counts[&cells[at]],
    };
    first_places
        .into_iter()
        .take(MOST_BAD_TILES)
        .map(error)
        .collect()
}
