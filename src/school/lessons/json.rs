//! The lessons, one program's climb, and the marks of a class.

use serde_json::{Value, json};

use super::climb::{Attempt, Climb};
use super::{LESSONS, Lesson};
use crate::frontend::json::merged;
use crate::school::arena::failures;
use crate::spelling::Lang;

/// A lesson's number and name, followed by the keys of `rest`.
pub fn lesson_with(lang: Lang, lesson: &Lesson, rest: Value) -> Value {
    merged(
        json!({"number": lesson.number, "name": lesson.chapter(lang).name}),
        rest,
    )
}

pub fn attempt(lang: Lang, climb: &Climb, attempt: &Attempt) -> Value {
    let result = json!({
        "games": attempt.lesson.games,
        "won": attempt.record.won,
        "needed": attempt.lesson.needed,
        "passed": attempt.is_passed(),
        "seed": climb.seed.to_string(),
        "reason": reason(lang, climb).filter(|_| !attempt.is_passed()),
    });
    lesson_with(lang, attempt.lesson, result)
}

pub fn students(lang: Lang, climbs: &[Climb]) -> Vec<Value> {
    let student = |climb: &Climb| {
        let mut row = json!({"name": climb.program.name, "passed": climb.passed()});
        for (index, lesson) in LESSONS.iter().enumerate() {
            row[format!("lesson_{}", lesson.number)] =
                json!(climb.attempts.get(index).map(|attempt| attempt.record.won));
        }
        let rest = json!({
            "seed": climb.seed.to_string(),
            "partial": climbs.iter().any(Climb::is_partial),
            "reason": reason(lang, climb),
        });
        merged(row, rest)
    };
    climbs.iter().map(student).collect()
}

/// Why it failed the lesson at which it stopped.
fn reason(lang: Lang, climb: &Climb) -> Option<String> {
    match climb.hard_failure() {
        Some(failure) => Some(failures::what_happened(lang, failure)),
        None => Some(
            lang.text(
                climb
                    .failed()?
                    .record
                    .causes
                    .first()?
                    .example
                    .finding
                    .mistake,
            ),
        ),
    }
}
