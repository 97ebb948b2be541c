//! The name of the game, drawn as a maze.

use crate::frontend::Page;
use crate::frontend::pictures::cell::Cell;
use crate::frontend::pictures::glyph::Glyph;
use crate::frontend::pictures::painting;
use crate::grid::{Grid, Pos};
use crate::map::Piece;

const LOGO: [&str; 5] = [
    "#   ### ##  ### ##  # #  # ### ###",
    "#   # # # # #   # # # ## #  #  # #",
    "#   ### ##  ##  ##  # # ##  #  #G#",
    "# J # # # # #   # # # #  #  #  # #",
    "### # # ##  ### # # # #  # B#  ###",
];
/// The logo, with a dark row above it and another below.
pub const ROWS: usize = LOGO.len() + 2;

pub fn draw(page: &mut Page) {
    let rows: Vec<Vec<char>> = LOGO.iter().map(|row| row.chars().collect()).collect();
    let logo = Grid::from_rows(&rows, ' ');
    let mut pane = page.pane(page.size.columns, ROWS);
    painting::fill(&mut pane, logo.area(), Pos::default(), |pos| {
        let glyph = Piece::parse(logo[pos]).map_or(Glyph::Unseen, Glyph::Piece);
        Cell {
            is_lit: true,
            ..glyph.into()
        }
    });
    page.append(pane);
}
