//! A finished game, step by step, with nothing hidden.

use super::{hotcold, maze, reports};
use crate::frontend::Ui;
use crate::frontend::page::{Page, Style};
use crate::frontend::pictures::glyph::{self, BOT, FLOOR, Glyph, PLAYER};
use crate::frontend::pictures::maze::Picture;
use crate::frontend::pictures::room::Scene;
use crate::frontend::pictures::spoken;
use crate::game::{FinishedGame, Replay};
use crate::grid::{Pos, Rect};
use crate::hotcold::Room;
use crate::maze::explorer::review::Slip;
use crate::maze::{Action, Board, Sight};
use crate::rules::Outcome;
use crate::words::{HotColdText, MazeText, Point, ReportText, ReviewText};

/// Every step gets a line. The start, the sightings and the end also get a picture.
pub fn transcribe(ui: &mut Ui, game: &FinishedGame) {
    ui.page.title(ReportText::ReplayOf {
        game: game.played.standing().name(),
    });
    let slip = game.slip();
    let mut replay = game.played.replay();
    let rows = match replay {
        Replay::Maze(_) => maze::MOST_ROWS,
        Replay::HotCold(_) => ui.page.size.rows.saturating_sub(5),
    };
    loop {
        caption(&mut ui.page, &replay, slip.as_ref());
        if deserves_a_picture(&replay) {
            ui.page.if_drawn(|page| picture(page, &replay, rows));
        }
        if replay.is_at_start() {
            ui.page.if_drawn(|page| legend(page, &replay));
        }
        if ui.flush_if_full().is_err() || !replay.advance() {
            break;
        }
    }
    reports::game(&mut ui.page, &game.report);
}

fn deserves_a_picture(replay: &Replay) -> bool {
    let is_dramatic = match replay {
        Replay::Maze(maze) => maze.is_sighting() || maze.board.outcome().is_some(),
        Replay::HotCold(hotcold) => hotcold.room.outcome().is_some(),
    };
    replay.is_at_start() || is_dramatic
}

fn legend(page: &mut Page, replay: &Replay) {
    match replay {
        Replay::Maze(_) => glyph::legend(page, &[PLAYER, BOT, Glyph::Watched, Glyph::Path]),
        Replay::HotCold(replay) => page.line(HotColdText::ObjectAt {
            object: Point(replay.room.object),
        }),
    }
}

fn picture(page: &mut Page, replay: &Replay, rows: usize) {
    match replay {
        Replay::Maze(replay) => {
            let board = &replay.board;
            Picture::around(board.area(), board.player(), rows, &|pos| {
                with_bot_view(board, pos)
            })
            .draw(page);
        }
        Replay::HotCold(replay) => Scene::revealed(&replay.room).draw(page, rows),
    }
}

pub fn with_bot_view(board: &Board, pos: Pos) -> Glyph {
    let is_watched = board
        .bot()
        .is_some_and(|bot| Rect::around(bot, Sight::RADIUS).contains(pos));
    match glyph::revealed(board, pos) {
        FLOOR | Glyph::Path if is_watched => Glyph::Watched,
        glyph => glyph,
    }
}

pub fn caption(page: &mut Page, replay: &Replay, slip: Option<&Slip>) {
    match replay {
        Replay::Maze(replay) => maze_caption(page, replay, slip),
        Replay::HotCold(replay) => hotcold_caption(page, &replay.room),
    }
}

fn hotcold_caption(page: &mut Page, room: &Room) {
    if room.outcome() == Some(Outcome::Quit) {
        page.line(HotColdText::GaveUp {
            object: Point(room.object),
        });
    } else if let Some(&reading) = room.trail().readings.last() {
        page.put(HotColdText::Position {
            point: Point(reading.point),
        })
        .put("   ");
        page.line(HotColdText::Attempts {
            attempts: room.trail().attempts(),
        });
        hotcold::answers(page, reading);
    } else {
        page.line(ReportText::Start);
    }
}

fn maze_caption(page: &mut Page, replay: &crate::maze::Replay, slip: Option<&Slip>) {
    let board = &replay.board;
    let status = board.status();
    if let Some(turn) = replay.last_turn {
        page.put(match turn.player {
            Action::Strike => ReportText::StrikeTurn { turn: status.turns },
            action => ReportText::Turn {
                turn: status.turns,
                action,
            },
        });
        if let Some(at) = turn.dropped {
            page.then(ReportText::Dropped { at });
        }
        if let Some(action) = turn.bot {
            page.then(ReportText::BotTurn { action });
        }
    } else {
        page.put(ReportText::Start);
    }
    page.then(ReportText::Carrying {
        gold: status.gold,
        required: status.required,
    });
    if replay.is_sighting() {
        page.then(Style::Alarm.on(MazeText::Spotted));
    }
    if let Some(bot) = board.bot()
        && (replay.last_turn.is_none() || replay.is_sighting())
    {
        page.if_spoken(|page| {
            page.put(" ");
            spoken::bearings(page, status.here, Rect::one_cell(bot), &|_| BOT);
        });
    }
    if let Some(slip) = slip
        && slip.turn == status.turns
    {
        page.then(Style::Good.on(ReviewText::MarkedTurn {
            better: slip.better.action,
        }));
    }
    page.end();
    maze::verdict(page, board);
    page.end_if_begun();
}
