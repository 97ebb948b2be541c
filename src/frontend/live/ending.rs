//! The end of a game in the maze, laid out for the window: the verdict, and the maze beside its report.

use super::log::Log;
use crate::frontend::figures::Figure;
use crate::frontend::page::{Markup, Page};
use crate::frontend::pictures::glyph::{self, BOT, EXIT, GOLD, Glyph, PLAYER};
use crate::frontend::pictures::maze::{Picture, TileWidth};
use crate::frontend::transcript::{ending, maze, reports};
use crate::game::{Ending, Report};
use crate::maze::{Board, Sight};

const REPORT_COLUMNS: usize = 30;

pub fn write(page: &mut Page, log: &Log, board: &Board, ending: &Ending) {
    let mut top = page.part();
    if board.is_defeat() {
        top.append(log.draw(page, 0));
    }
    maze::verdict(&mut top, board);
    ending::gains(&mut top, ending);
    ending::review(&mut top, ending);
    // The player must stay in the first window, above the note about cropping and the pager's prompt.
    let rows = page
        .size
        .rows
        .saturating_sub(top.rows() + 2)
        .max(Sight::SIDE);
    page.append(top);

    let has_color = page.has_color;
    let glyph_at = |pos| glyph::revealed(board, pos).on_live_screen(has_color);
    let picture = Picture::around(board.area(), board.player(), rows, &glyph_at);
    let maze_columns = TileWidth::Spaced.columns_for(board.area().width) + 3;
    if maze_columns + REPORT_COLUMNS <= page.size.columns {
        let mut left = page.column(maze_columns);
        let mut right = page.column(page.size.columns - maze_columns);
        picture.draw(&mut left);
        figures(&mut right, &ending.game.report, board);
        page.append_beside(&left, &right);
    } else {
        picture.draw(page);
        page.flow([Glyph::Path, PLAYER, BOT, GOLD, EXIT]);
        reports::game(page, &ending.game.report);
    }
    ending::rivalry(page, ending);
    ending::share(page, &ending.game);
}

/// The figures that the rest of the ending does not give.
fn figures(page: &mut Page, report: &Report, board: &Board) {
    for figure in [
        Figure::GoldGathered,
        Figure::Moves,
        Figure::BotMoves,
        Figure::Sightings,
    ] {
        page.line(fact(figure, report));
    }
    page.line((
        fact(Figure::Turns, report),
        "   ",
        fact(Figure::Par, report),
    ));
    page.line((
        fact(Figure::Strikes, report),
        "   ",
        fact(Figure::Hints, report),
    ));
    if board.totals().gold_lost > 0 {
        page.line(fact(Figure::GoldLost, report));
    }
    page.line(fact(Figure::Id, report));
    page.line(Glyph::Path);
}

fn fact(figure: Figure, report: &Report) -> impl Markup {
    (figure.label_in(report), ": ", figure.value(report))
}
