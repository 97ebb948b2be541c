//! The review of a finished game.

use serde_json::{Value, json};

use super::maze::command;
use super::{Point, merged};
use crate::game::Review;
use crate::game::mistakes::Finding;
use crate::hotcold::solver::Question;
use crate::spelling::Lang;
use crate::words::{AdviceText, ReviewText};

pub fn describe(lang: Lang, id: Option<&str>, review: &Review) -> Value {
    let rest = match review {
        Review::NothingToLearn => no_turn(lang.text(ReviewText::NothingToLearn)),
        Review::NoSlip => no_turn(lang.text(ReviewText::NoSlip)),
        Review::Slip(slip) => json!({
            "game": "maze",
            "turn": slip.turn,
            "played": command(slip.played),
            "better": command(slip.better.action),
            "reason": lang.text(slip.better.reason),
        }),
        Review::Mistake {
            program, finding, ..
        } => {
            let Finding { mistake, turn } = *finding;
            let mut review = no_turn(lang.text(AdviceText::AtTurn {
                name: program,
                turn,
                mistake,
            }));
            review["turn"] = json!(turn);
            review
        }
        Review::Questions(all) => {
            let questions: Vec<Value> = all.iter().map(question).collect();
            json!({"game": "hotcold", "questions": questions})
        }
    };
    merged(json!({"type": "review", "id": id}), rest)
}

fn no_turn(reason: String) -> Value {
    json!({"game": "maze", "turn": null, "played": null, "better": null, "reason": reason})
}

fn question(question: &Question) -> Value {
    json!({
        "position": Point::from(question.point),
        "before": question.before,
        "after": question.after,
        "best_position": Point::from(question.best),
        "best_average": question.best_average,
    })
}
