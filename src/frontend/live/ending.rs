//! The end of a game in the maze, laid out for the window: the verdict, and the maze beside its report.

use super::log::Log;
use crate::frontend::Page;
use crate::frontend::picture::{self, BOT, EXIT, GOLD, Glyph, PLAYER, Picture};
use crate::frontend::transcript::{maze as text, reports};
use crate::game::Ending;
use crate::maze::Board;

const REPORT_COLUMNS: usize = 30;
/// The rows of the first window that are not maze.
const ROWS_AROUND: usize = 7;

pub fn write(page: &mut Page, log: &Log, board: &Board, ending: &Ending) {
    let last = log.draw(page, 0);
    page.put_verbatim(last.text());
    text::verdict(page, board);
    text::best(page, ending);
    let (lit, revealed) = (picture::lit(page), picture::revealed(board));
    let glyph_at = |pos| lit(revealed(pos));
    let maze = Picture::around(
        board.area(),
        board.player(),
        page.size.rows.saturating_sub(ROWS_AROUND),
        &glyph_at,
    );
    let maze_columns = 2 * board.area().width as usize + 3;
    let is_beside = maze_columns + REPORT_COLUMNS <= page.size.columns;
    if is_beside {
        let (mut left, mut right) =
            (page.column(maze_columns), page.column(page.size.columns - maze_columns));
        maze.draw(&mut left);
        reports::facts(&ending.report, |facts| {
            facts.iter().for_each(|&(label, value)| right.line((label, ": ", value)))
        });
        page.put_beside(&left, &right, left.rows().max(right.rows()));
    } else {
        maze.draw(page);
    }
    page.flow([Glyph::Path, PLAYER, BOT, GOLD, EXIT]);
    if !is_beside {
        reports::game(page, &ending.report);
    }
}
