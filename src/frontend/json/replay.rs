//! A finished game, step by step.

use serde_json::{Value, json};

use super::maze::command;
use super::{Point, hotcold, merged, put, reports};
use crate::frontend::{Page, Ui};
use crate::game::{FinishedGame, Replay};
use crate::maze::explorer::review::Slip;
use crate::rules::Outcome;

pub fn write(ui: &mut Ui, game: &FinishedGame) {
    let slip = game.slip();
    let mut replay = game.played.replay();
    loop {
        match &replay {
            Replay::Maze(replay) => put(&mut ui.page, maze_step(replay, slip.as_ref())),
            Replay::HotCold(replay) => hotcold_step(&mut ui.page, replay),
        }
        if ui.flush_if_full().is_err() || !replay.advance() {
            break;
        }
    }
    put(
        &mut ui.page,
        merged(json!({"type": "end"}), reports::game(&game.report)),
    );
}

fn maze_step(replay: &crate::maze::Replay, slip: Option<&Slip>) -> Value {
    let board = &replay.board;
    let status = board.status();
    let player = Point::from(board.player());
    let bot = board.bot().map(Point::from);
    let Some(turn) = replay.last_turn else {
        return json!({
            "type": "start",
            "game": "maze",
            "rows": board.area().rows(|pos| board.tile(pos).symbol()),
            "required": status.required,
            "player": player,
            "bot": bot,
        });
    };
    let mut step = json!({
        "type": "turn",
        "turn": status.turns,
        "command": command(turn.player),
        "bot_command": turn.bot.map(command),
        "player": player,
        "bot": bot,
        "gold": status.gold,
        "dropped": turn.dropped.map(Point::from),
    });
    if let Some(slip) = slip
        && slip.turn == status.turns
    {
        step["better"] = json!(command(slip.better.action));
    }
    step
}

fn hotcold_step(page: &mut Page, replay: &crate::hotcold::Replay) {
    let room = &replay.room;
    if replay.is_at_start {
        put(
            page,
            json!({"type": "start", "game": "hotcold", "object": Point::from(room.object)}),
        );
    }
    if room.outcome() != Some(Outcome::Quit)
        && let Some(&reading) = room.trail().readings.last()
    {
        put(
            page,
            hotcold::reading(reading, room.trail().attempts(), false),
        );
    }
}
