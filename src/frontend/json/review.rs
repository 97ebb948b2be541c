//! The review of a finished game.

use serde_json::{Value, json};

use super::maze::command;
use super::{Point, merged};
use crate::game::Review;
use crate::hotcold::solver::Question;
use crate::words::{ReviewText, Voice};

pub fn describe(voice: Voice, id: Option<&str>, review: &Review) -> Value {
    let none = |why| json!({"game": "maze", "turn": null, "played": null, "better": null, "reason": voice.text(why)});
    let question = |it: &Question| {
        json!({
            "position": Point::from(it.point), "before": it.before, "after": it.after,
            "best_position": Point::from(it.best), "best_average": it.best_average,
        })
    };
    let rest = match review {
        Review::NothingToLearn => none(ReviewText::NothingToLearn),
        Review::NoSlip => none(ReviewText::NoSlip),
        Review::Slip(slip) => json!({
            "game": "maze", "turn": slip.turn, "played": command(slip.played),
            "better": command(slip.better.action), "reason": voice.text(slip.better.reason),
        }),
        Review::Questions(all) => {
            json!({"game": "hotcold", "questions": Vec::from_iter(all.iter().map(question))})
        }
    };
    merged(json!({"type": "review", "id": id}), rest)
}
