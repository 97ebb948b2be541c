//! A finished game, step by step.

use serde_json::json;

use super::maze::command;
use super::{Point, hotcold, merged, put, reports};
use crate::frontend::{Page, Ui};
use crate::game::{Film, Moment, Playback};
use crate::maze::explorer::review::Slip;
use crate::rules::Outcome;

pub fn write(ui: &mut Ui, film: &Film) {
    let slip = film.slip();
    film.each_moment(|moment| {
        self::moment(&mut ui.page, moment, slip.as_ref());
        ui.flush_if_full()
    });
    put(&mut ui.page, merged(json!({"type": "end"}), reports::game(&film.report)));
}

fn moment(page: &mut Page, moment: &Moment, slip: Option<&Slip>) {
    match &moment.playback {
        Playback::Maze(board) => {
            let (status, player, bot) =
                (board.status(), Point::from(board.player()), board.bot().map(Point::from));
            let line = match moment.turn() {
                Some(turn) => json!({
                    "type": "turn", "turn": status.turns,
                    "command": command(turn.player), "bot_command": turn.bot.map(command),
                    "player": player, "bot": bot, "gold": status.gold, "dropped": turn.dropped.map(Point::from),
                }),
                None => json!({
                    "type": "start", "game": "maze", "rows": board.area().rows(|pos| board.tile(pos).symbol()),
                    "required": status.required, "player": player, "bot": bot,
                }),
            };
            let better = slip
                .filter(|slip| moment.is_at(slip))
                .map(|slip| json!({"better": command(slip.better.action)}));
            put(page, merged(line, better.into()));
        }
        Playback::HotCold(room) => {
            if moment.play.is_none() {
                put(
                    page,
                    json!({"type": "start", "game": "hotcold", "object": Point::from(room.object)}),
                );
            }
            if room.outcome() != Some(Outcome::Quit)
                && let Some(&reading) = room.trail().readings.last()
            {
                put(page, hotcold::reading(reading, room.trail().attempts(), false));
            }
        }
    }
}
