//! Which blanks of a file are part of its map.
//!
//! A blank between two tiles always is. One at the edge may be a margin, or it may be ground that
//! has no wall round it. So it is part of the map only if open ground leads to it.

use super::Letters;
use super::line::{self, DELIMITERS, Line};
use crate::grid::{Grid, Pos, Rect, Search};
use crate::map::{Drawing, MAX_SIDE, Piece};

/// The rows of `grid` with all the blanks that `text` has: those at the end of a row, and whole
/// rows of them. Reading drops those, unless the user has said that a blank is ground.
pub fn rows_with_all_blanks(text: &str, grid: &[&Line], letters: &Letters) -> Vec<String> {
    let (Some(first), Some(last)) = (grid.first(), grid.last()) else {
        return Vec::new();
    };
    let is_separator = |c| line::is_separator(c, letters);
    let width = grid.iter().map(|line| line.row.chars().count()).max();
    let is_blank_row = |line: &str| {
        let is_full = Some(line.chars().count()) >= width || line.contains(DELIMITERS);
        is_full && line.chars().all(is_separator)
    };
    let lines: Vec<&str> = line::in_file(text).collect();
    let above = lines[..first.number - 1]
        .iter()
        .rev()
        .take_while(|line| is_blank_row(line));
    let below = lines[last.number..]
        .iter()
        .take_while(|line| is_blank_row(line));
    let numbers = first.number - above.count()..=last.number + below.count();

    let mut rows = Vec::new();
    let mut grid = grid.iter().peekable();
    for number in numbers {
        let line = lines[number - 1];
        if let Some(tiles) = grid.next_if(|tiles| tiles.number == number) {
            let blanks = &line[line.trim_end_matches(is_separator).len()..];
            rows.push(format!("{}{blanks}", tiles.row));
        } else if is_blank_row(line) && rows.len() <= MAX_SIDE {
            rows.push(line.to_owned());
        }
    }
    rows
}

pub fn between_tiles(cells: &Grid<char>) -> Vec<Pos> {
    spans_of_tiles(cells)
        .flat_map(|span| span.cells())
        .filter(|&pos| cells[pos] == ' ')
        .collect()
}

/// The blanks between tiles, and the others inside `bounds` that open ground leads to.
/// What `is_past_its_row` only pads a short row, and is no blank.
pub fn reached_within(
    bounds: Rect,
    cells: &Grid<char>,
    drawing: &Drawing,
    is_past_its_row: impl Fn(Pos) -> bool,
) -> Vec<Pos> {
    let is_blank = |pos: &Pos| cells[*pos] == ' ' && !is_past_its_row(*pos);
    let open_ground = drawing
        .find(|piece| piece != Piece::Wall)
        .chain(between_tiles(cells));
    let mut search = Search::new(bounds);
    let reached = search.flood(open_ground, |_, to, _| is_blank(&to));
    let mut blanks: Vec<Pos> = reached.iter().copied().filter(is_blank).collect();
    blanks.sort_by_key(|pos| (pos.y, pos.x));
    blanks
}

/// The smallest rectangle that holds every tile.
pub fn bounds_of_tiles(cells: &Grid<char>) -> Rect {
    spans_of_tiles(cells)
        .reduce(Rect::union)
        .unwrap_or(cells.area())
}

/// `drawing` without the margins above, below and on the right. They have no tile and no ground.
pub fn without_margins(cells: &Grid<char>, drawing: &Drawing) -> Drawing {
    let mut kept = bounds_of_tiles(cells);
    for pos in drawing.find(|piece| piece != Piece::Wall) {
        kept = kept.including(pos);
    }
    let row = |y| -> Vec<Piece> {
        (0..kept.xs().end)
            .map(|x| drawing[Pos::new(x, y)])
            .collect()
    };
    let rows: Vec<Vec<Piece>> = kept.ys().map(row).collect();
    Grid::from_rows(&rows, Piece::Wall)
}

/// The part of each row from its first tile to its last.
fn spans_of_tiles(cells: &Grid<char>) -> impl Iterator<Item = Rect> {
    cells.area().ys().filter_map(|y| {
        let first = cells.area().row(y).find(|&pos| cells[pos] != ' ')?;
        let last = cells.area().row(y).rfind(|&pos| cells[pos] != ' ')?;
        Some(Rect::spanning(first, last))
    })
}
