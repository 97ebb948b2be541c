//! A finished game, moment by moment, with nothing hidden.

use super::{hotcold, maze, reports};
use crate::frontend::picture::{self, BOT, Glyph, PLAYER, Picture};
use crate::frontend::room::Scene;
use crate::frontend::{Page, Ui};
use crate::game::{Film, Moment, Opening, Playback};
use crate::grid::Rect;
use crate::map::Mark;
use crate::maze::explorer::review::Slip;
use crate::maze::{Action, Board, Sight};
use crate::rules::Outcome;
use crate::words::{HotColdText, MazeText, Point, ReportText, ReviewText, Style};

/// The start, the sightings and the end have a picture, and the rest a line.
pub fn transcribe(ui: &mut Ui, film: &Film) {
    ui.page.title(ReportText::ReplayOf { game: film.first_moment().playback.standing().name() });
    let slip = film.slip();
    let rows = match film.opening {
        Opening::Maze(_) => maze::MOST_ROWS,
        Opening::HotCold(_) => ui.page.size.rows.saturating_sub(5),
    };
    film.each_moment(|moment| {
        caption(&mut ui.page, moment, slip.as_ref());
        if moment.play.is_none() || moment.is_sighting() || moment.playback.is_over() {
            ui.page.illustrate(|page| picture(page, moment, rows));
        }
        if moment.play.is_none() {
            ui.page.illustrate(|page| legend(page, moment));
        }
        ui.flush_if_full()
    });
    reports::game(&mut ui.page, &film.report);
}

pub fn legend(page: &mut Page, moment: &Moment) {
    match &moment.playback {
        Playback::Maze(_) => picture::legend(page, &[PLAYER, BOT, Glyph::Watched, Glyph::Path]),
        Playback::HotCold(room) => page.line(HotColdText::ObjectAt { object: Point(room.object) }),
    }
}

pub fn picture(page: &mut Page, moment: &Moment, rows: usize) {
    match &moment.playback {
        Playback::Maze(board) => {
            let is_watched =
                |pos| board.bot().is_some_and(|bot| Rect::around(bot, Sight::RADIUS).contains(pos));
            let glyph_at = |pos| match picture::revealed(board)(pos) {
                Glyph::Mark(Mark::Floor) | Glyph::Path if is_watched(pos) => Glyph::Watched,
                glyph => glyph,
            };
            Picture::around(board.area(), board.player(), rows, &glyph_at).draw(page);
        }
        Playback::HotCold(room) => Scene::revealed(room).draw(page, rows),
    }
}

pub fn caption(page: &mut Page, moment: &Moment, slip: Option<&Slip>) {
    match &moment.playback {
        Playback::Maze(board) => maze_caption(page, moment, board, slip),
        Playback::HotCold(room) if room.outcome() == Some(Outcome::Quit) => {
            page.line(HotColdText::GaveUp { object: Point(room.object) });
        }
        Playback::HotCold(room) => match room.trail().readings.last() {
            Some(&reading) => {
                page.put(HotColdText::Position { point: Point(reading.point) }).put("   ");
                page.line(HotColdText::Attempts { attempts: room.trail().attempts() });
                hotcold::answers(page, reading);
            }
            None => page.line(ReportText::Start),
        },
    }
}

fn maze_caption(page: &mut Page, moment: &Moment, board: &Board, slip: Option<&Slip>) {
    let (status, turn) = (board.status(), moment.turn());
    page.put(match turn.map(|turn| turn.player) {
        None => ReportText::Start,
        Some(Action::Strike) => ReportText::StrikeTurn { turn: status.turns },
        Some(action) => ReportText::Turn { turn: status.turns, action },
    });
    if let Some(at) = turn.and_then(|turn| turn.dropped) {
        page.then(ReportText::Dropped { at });
    }
    if let Some(action) = turn.and_then(|turn| turn.bot) {
        page.then(ReportText::BotTurn { action });
    }
    page.then(ReportText::Carrying { gold: status.gold, required: status.required });
    if moment.is_sighting() {
        page.then(Style::Alarm.on(MazeText::Spotted));
    }
    if let (Some(bot), true) = (board.bot(), turn.is_none() || moment.is_sighting()) {
        page.medium.bearings(
            page.put(" "),
            status.here,
            Rect::around(bot, 0),
            &picture::revealed(board),
        );
    }
    if let Some(slip) = slip.filter(|slip| moment.is_at(slip)) {
        page.then(Style::Good.on(ReviewText::MarkedTurn { better: slip.better.action }));
    }
    page.end();
    maze::verdict(page, board);
    page.end_if_begun();
}
