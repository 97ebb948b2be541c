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
    let columns = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    if columns == 0 {
        return map.errors.push(MapError::NoRows);
    } else if rows.len() > MAX_SIDE || columns > MAX_SIDE {
        return map.errors.push(MapError::TooLarge { rows: rows.len(), columns });
    }
    let cells =
        Grid::from_rows(&Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.chars()))), ' ');
    let has = |letter: char| cells.values().any(|c| c.eq_ignore_ascii_case(&letter));
    let is_doom = source != Source::Native && letters.is_empty() && has('E') && !has('O');
    let meaning = if is_doom { &dungeon_of_doom() } else { letters };

    let errors = bad_tiles(&cells, meaning);
    if !errors.is_empty() {
        if errors.len() < MOST_BAD_TILES {
            map.likely_letters = guess::letters(&cells, letters);
        }
        return map.errors.extend(errors);
    }
    if is_doom {
        map.warnings.extend(doom_warnings(&cells));
    }
    let mut drawing =
        cells.map(|c| if c == ' ' { Mark::Wall } else { meaning.mark(c).unwrap_or(Mark::Wall) });
    let blanks = inner_blanks(&cells, &drawing, source == Source::Table || letters.has(' '));
    match letters.mark(' ') {
        Some(mark) => blanks.iter().for_each(|&pos| drawing[pos] = mark),
        None if letters.has_floor_in(rows) => {
            map.warnings.extend(Warning::about_blanks(&drawing, &blanks))
        }
        None => blanks.iter().for_each(|&pos| drawing[pos] = Mark::Floor),
    }
    map.drawing = Some(drawing);
}

fn dungeon_of_doom() -> Letters {
    let (mut letters, items) = (Letters::default(), DOOM_ITEMS.map(|item| (item, Mark::Floor)));
    for (letter, mark) in [('E', Mark::Exit), ('P', Mark::Player)].into_iter().chain(items) {
        letters.give(letter, mark);
        letters.give(letter.to_ascii_lowercase(), mark);
    }
    letters
}

fn doom_warnings(cells: &Grid<char>) -> Vec<Warning> {
    let places = |letters: &[char]| {
        Vec::from_iter(cells.find(|c| letters.contains(&c.to_ascii_uppercase())))
    };
    let (items, mut warnings) = (places(&DOOM_ITEMS), Vec::new());
    if let Some(&at) = items.first() {
        warnings.push(Warning::ItemsBecameFloor { count: items.len(), at });
    }
    if let ([at], []) = (&places(&['S'])[..], &places(&['P', 'J'])[..]) {
        warnings.push(Warning::MaybePlayer { at: *at });
    }
    warnings
}

/// One error for each unknown character, in the order that they appear.
fn bad_tiles(cells: &Grid<char>, letters: &Letters) -> Vec<MapError> {
    let mut found: HashMap<char, (Pos, usize)> = HashMap::new();
    for pos in cells.find(|c| c != ' ' && letters.mark(c).is_none()) {
        found.entry(cells[pos]).or_insert((pos, 0)).1 += 1;
    }
    let mut found = Vec::from_iter(found);
    found.sort_by_key(|(_, (at, _))| (at.y, at.x));
    let errors =
        found.into_iter().map(|(symbol, (at, count))| MapError::BadTile { at, symbol, count });
    errors.take(MOST_BAD_TILES).collect()
}

/// The blanks between the tiles of a row. `includes_edges` adds those round them that open ground
/// leads to, within the outermost tiles.
fn inner_blanks(cells: &Grid<char>, drawing: &Drawing, includes_edges: bool) -> Vec<Pos> {
    let area = cells.area();
    let span = |y| {
        let mut tiles = area.xs().map(|x| Pos::new(x, y)).filter(|&pos| cells[pos] != ' ');
        tiles.next().map(|first| Rect::spanning(first, tiles.next_back().unwrap_or(first)))
    };
    let spans: Vec<Rect> = area.ys().filter_map(span).collect();
    let mut blanks: Vec<Pos> =
        spans.iter().flat_map(|span| span.cells()).filter(|&pos| cells[pos] == ' ').collect();
    if let (true, Some(bounds)) = (includes_edges, spans.into_iter().reduce(Rect::union)) {
        let (open, mut search) = (drawing.find(|mark| mark != Mark::Wall), Search::new(bounds));
        let reached = search.flood(open.chain(blanks), |_, to, _| cells[to] == ' ');
        blanks = reached.iter().copied().filter(|&pos| cells[pos] == ' ').collect();
        blanks.sort_by_key(|pos| (pos.y, pos.x));
    }
    blanks
}
