//! Rows of characters to a drawing: whose letters they are, and what a blank is.

use std::collections::HashMap;

use super::{Letters, guess};
use crate::grid::{Grid, Pos, Rect, Search};
use crate::map::{Drawing, MAX_SIDE, MapError, Mark, UncheckedMap, Warning};

/// A file with more unknown characters than this is no map in other letters.
const MOST_BAD_TILES: usize = 30;
const DOOM_ITEMS: [char; 4] = ['A', 'H', 'L', 'S'];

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
        .map(|row| row.chars().count())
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
    let characters: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
    let cells = Grid::from_rows(&characters, ' ');
    let has = |letter: char| cells.values().any(|c| c.eq_ignore_ascii_case(&letter));
    let is_doom = source != Source::Native && letters.is_empty() && has('E') && !has('O');
    let meaning = if is_doom { &dungeon_of_doom() } else { letters };

    let errors = bad_tiles(&cells, meaning);
    if !errors.is_empty() {
        if errors.len() < MOST_BAD_TILES {
            map.likely_letters = guess::letters(&cells, letters);
        }
        map.errors.extend(errors);
        return;
    }
    if is_doom {
        map.warnings.extend(doom_warnings(&cells));
    }
    let mut drawing = cells.map(|c| {
        if c == ' ' {
            Mark::Wall
        } else {
            meaning.mark(c).unwrap_or(Mark::Wall)
        }
    });
    let blanks = inner_blanks(
        &cells,
        &drawing,
        source == Source::Table || letters.has(' '),
    );
    let blank_mark = match letters.mark(' ') {
        Some(given) => given,
        None if letters.has_floor_in(rows) => {
            if let Some(warning) = Warning::about_blanks(&drawing, &blanks) {
                map.warnings.push(warning);
            }
            Mark::Wall
        }
        None => Mark::Floor,
    };
    for pos in blanks {
        drawing[pos] = blank_mark;
    }
    map.drawing = Some(drawing);
}

/// The letters of Dungeon of Doom, a class exercise whose maps are much like ours.
fn dungeon_of_doom() -> Letters {
    let mut letters = Letters::default();
    let mut give_in_both_cases = |letter: char, mark: Mark| {
        letters.give(letter, mark);
        letters.give(letter.to_ascii_lowercase(), mark);
    };
    give_in_both_cases('E', Mark::Exit);
    give_in_both_cases('P', Mark::Player);
    for item in DOOM_ITEMS {
        give_in_both_cases(item, Mark::Floor);
    }
    letters
}

fn doom_warnings(cells: &Grid<char>) -> Vec<Warning> {
    let places_of = |letters: &[char]| -> Vec<Pos> {
        cells
            .find(|c| letters.contains(&c.to_ascii_uppercase()))
            .collect()
    };
    let mut warnings = Vec::new();
    let items = places_of(&DOOM_ITEMS);
    if let Some(&at) = items.first() {
        warnings.push(Warning::ItemsBecameFloor {
            count: items.len(),
            at,
        });
    }
    let has_player = !places_of(&['P', 'J']).is_empty();
    if !has_player && let [only_s] = places_of(&['S'])[..] {
        warnings.push(Warning::MaybePlayer { at: only_s });
    }
    warnings
}

/// One error for each unknown character, in the order in which they first appear.
fn bad_tiles(cells: &Grid<char>, letters: &Letters) -> Vec<MapError> {
    let mut first_places = Vec::new();
    let mut counts: HashMap<char, usize> = HashMap::new();
    for pos in cells.find(|c| c != ' ' && letters.mark(c).is_none()) {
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

/// The blanks that stand between two tiles of a row. `includes_edges` adds the blanks at the ends
/// of rows, where open ground leads to them and they lie within the outermost tiles.
fn inner_blanks(cells: &Grid<char>, drawing: &Drawing, includes_edges: bool) -> Vec<Pos> {
    let is_blank = |pos: &Pos| cells[*pos] == ' ';
    let spans: Vec<Rect> = cells
        .area()
        .ys()
        .filter_map(|y| span_of_tiles(cells, y))
        .collect();
    let between_tiles: Vec<Pos> = spans
        .iter()
        .flat_map(|span| span.cells())
        .filter(is_blank)
        .collect();
    if !includes_edges {
        return between_tiles;
    }
    let Some(bounds) = spans.into_iter().reduce(Rect::union) else {
        return between_tiles;
    };
    let open_ground = drawing.find(|mark| mark != Mark::Wall).chain(between_tiles);
    let mut search = Search::new(bounds);
    let reached = search.flood(open_ground, |_, to, _| is_blank(&to));
    let mut blanks: Vec<Pos> = reached.iter().copied().filter(is_blank).collect();
    blanks.sort_by_key(|pos| (pos.y, pos.x));
    blanks
}

/// The part of row `y` from its first tile to its last.
fn span_of_tiles(cells: &Grid<char>, y: i32) -> Option<Rect> {
    let first = cells.area().row(y).find(|&pos| cells[pos] != ' ')?;
    let last = cells.area().row(y).rfind(|&pos| cells[pos] != ' ')?;
    Some(Rect::spanning(first, last))
}
