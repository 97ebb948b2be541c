//! A finished game, step by step.

use serde::Serialize;

use super::maze::canonical;
use super::{hotcold, reports};
use crate::frontend::Page;
use crate::frontend::replay::Moment;
use crate::playback::Playback;
use crate::record::{Entry, Point, Report};

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Event<'a> {
    #[serde(rename = "start")]
    MazeStart {
        game: &'a str,
        rows: Vec<String>,
        required: usize,
        player: Point,
        bot: Option<Point>,
    },
    #[serde(rename = "start")]
    HotColdStart {
        game: &'a str,
        object: Point,
    },
    Turn {
        turn: usize,
        command: String,
        bot_command: Option<String>,
        player: Point,
        bot: Option<Point>,
        gold: usize,
        dropped: Option<Point>,
    },
    End(reports::Game<'a>),
}

pub fn moment(page: &mut Page, moment: Moment) {
    match moment.playback {
        Playback::Maze(board) => {
            let (player, bot) = (board.player().into(), board.bot().map(Into::into));
            page.json(&match moment.turn() {
                Some(turn) => Event::Turn {
                    turn: board.score().turns,
                    command: canonical(turn.player),
                    bot_command: turn.bot.map(canonical),
                    player,
                    bot,
                    gold: board.score().gold,
                    dropped: turn.dropped.map(Into::into),
                },
                None => {
                    let rows = board.area().rows(|pos| board.tile(pos).symbol());
                    Event::MazeStart { game: "maze", rows, required: board.required(), player, bot }
                }
            });
        }
        Playback::HotCold(room) => {
            if moment.entry.is_none() {
                page.json(&Event::HotColdStart { game: "hotcold", object: room.object().into() });
            }
            if let Some(&reading) =
                room.readings().last().filter(|_| moment.entry != Some(&Entry::GiveUp))
            {
                page.json(&hotcold::reading(room, reading, false));
            }
        }
    }
}

pub fn end(page: &mut Page, report: &Report) {
    page.json(&Event::End(reports::Game::of(report)));
}
