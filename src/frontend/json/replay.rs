//! A finished game, step by step.

use serde_json::{Value, json};

use super::maze::command;
use super::{Point, hotcold, merged, put, reports};
use crate::frontend::{Page, Ui};
use crate::game::TracedProgram;
use crate::game::{FinishedGame, Replay};
use crate::maze::explorer::review::Slip;

pub fn write(ui: &mut Ui, game: &FinishedGame) {
    let slip = game.slip();
    let programs = TracedProgram::all_of(game);
    let mut replay = game.replay();
    // What the programs thought on the turn that led to `replay`.
    let mut thoughts = json!({});
    let mut readings_shown = 0;
    for turn in 0.. {
        match &replay {
            Replay::Maze(replay) => put(
                &mut ui.page,
                merged(maze_step(replay, slip.as_ref()), thoughts),
            ),
            Replay::HotCold(replay) => {
                if turn > 0 && !programs.is_empty() {
                    put(
                        &mut ui.page,
                        merged(json!({"type": "turn", "turn": turn}), thoughts),
                    );
                }
                hotcold_step(&mut ui.page, replay, &mut readings_shown);
            }
        }
        thoughts = json!({});
        for (key, program) in ["program", "rival_program"].into_iter().zip(&programs) {
            thoughts[key] = thought(program, turn + 1, &replay);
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

fn thought(program: &TracedProgram, turn: usize, before: &Replay) -> Value {
    let thought = program.thought(turn, before);
    let markers: Vec<Value> = thought
        .markers
        .iter()
        .map(|marker| json!({"position": Point::from(marker.place), "text": marker.text}))
        .collect();
    json!({
        "name": program.trace.name,
        "read": thought.read,
        "answered": thought.answered,
        "stderr": thought.notes,
        "marks": markers,
        "cut": thought.is_cut,
    })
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

fn hotcold_step(page: &mut Page, replay: &crate::hotcold::Replay, readings_shown: &mut usize) {
    let room = &replay.room;
    if replay.is_at_start {
        put(
            page,
            json!({"type": "start", "game": "hotcold", "object": Point::from(room.object)}),
        );
    }
    if let Some(&reading) = room.trail().readings.get(*readings_shown) {
        *readings_shown += 1;
        put(
            page,
            hotcold::reading(reading, room.trail().attempts(), false),
        );
    }
}
