//! The end of a game in the maze, laid out for the window: the verdict, and the maze beside its report.

use super::log::Log;
use crate::frontend::Page;
use crate::frontend::picture::{self, BOT, EXIT, GOLD, Glyph, PLAYER, Picture};
use crate::frontend::transcript::{ending, maze, reports};
use crate::game::{Ending, Score};
use crate::maze::{Board, Score as MazeScore, Sight};
use crate::words::Label;

const REPORT_COLUMNS: usize = 30;

pub fn write(page: &mut Page, log: &Log, board: &Board, ending: &Ending) {
    let mut top = page.scratch();
    if ending.revealed.is_unwanted_loss() {
        top.put_verbatim(log.draw(page, 0).text());
    }
    maze::verdict(&mut top, board);
    ending::gains(&mut top, ending);
    ending::lesson(&mut top, ending);
    page.put_verbatim(top.text());

    // The player stays in the first window, with the note that the maze is cropped and the pager's prompt.
    let rows = page.size.rows.saturating_sub(top.rows() + 2).max(Sight::RADIUS as usize * 2 + 1);
    let (lit, revealed) = (picture::lit(page), picture::revealed(board));
    let glyph_at = |pos| lit(revealed(pos));
    let picture = Picture::around(board.area(), board.player(), rows, &glyph_at);
    let maze_columns = 2 * board.area().width as usize + 3;
    if let (Score::Maze(score), true) =
        (&ending.report.score, maze_columns + REPORT_COLUMNS <= page.size.columns)
    {
        let (mut left, mut right) =
            (page.column(maze_columns), page.column(page.size.columns - maze_columns));
        picture.draw(&mut left);
        report(&mut right, score, ending);
        page.put_beside(&left, &right, left.rows().max(right.rows()));
    } else {
        picture.draw(page);
        page.flow([Glyph::Path, PLAYER, BOT, GOLD, EXIT]);
        reports::game(page, &ending.report);
    }
    ending::rivalry(page, ending);
    ending::share(page, ending);
}

/// The figures that the rest of the ending does not give.
fn report(page: &mut Page, MazeScore { outcome, totals, par, .. }: &MazeScore, ending: &Ending) {
    let fact = |label: Label, value: usize| (label, ": ", value);
    page.line(fact(Label::GoldGathered, totals.gold_gathered()));
    page.line(fact(Label::moves_until(*outcome), totals.moves));
    page.line(fact(Label::BotMoves, totals.bot_moves));
    page.line(fact(Label::Sightings, totals.sightings));
    page.put(fact(Label::Turns, totals.turns)).put("   ").line((Label::Par, ": ", par));
    page.put(fact(Label::Strikes, totals.strikes))
        .put("   ")
        .line(fact(Label::Hints, totals.hints));
    if totals.gold_lost > 0 {
        page.line(fact(Label::GoldLost, totals.gold_lost));
    }
    page.line((Label::Id, ": ", &ending.report.id));
    page.line(Glyph::Path);
}
