//! The lessons, one program's climb, and the marks of a class.

use serde_json::{Value, json};

use super::climb::{Attempt, Climb};
use super::copies::Original;
use super::mark::Mark;
use super::{LESSONS, Lesson, marks_prose, prose};
use crate::frontend::json::merged;
use crate::spelling::Lang;

/// A column of the sheet never moves. So those of the last lessons stand at its end.
const LESSONS_BEFORE_THE_SEED: usize = 10;

/// A lesson's number and name, followed by the keys of `rest`.
pub fn lesson_with(lang: Lang, lesson: &Lesson, rest: Value) -> Value {
    merged(
        json!({"number": lesson.number, "name": lesson.chapter(lang).name}),
        rest,
    )
}

pub fn attempt(lang: Lang, climb: &Climb, attempt: &Attempt, seed: u64) -> Value {
    let result = json!({
        "games": attempt.lesson.count_games(),
        "won": attempt.record.won,
        "needed": attempt.lesson.needed,
        "passed": attempt.is_passed(),
        "seed": seed.to_string(),
        "reason": prose::why_it_stopped(lang, climb).filter(|_| !attempt.is_passed()),
    });
    lesson_with(lang, attempt.lesson, result)
}

pub fn students(lang: Lang, marks: &[&Mark], seed: u64) -> Vec<Value> {
    let is_partial = marks.iter().any(|mark| mark.is_partial);
    let mut rows = Vec::new();
    for mark in marks {
        let climb = mark.counted();
        let start = json!({"name": mark.student.name, "passed": climb.map(Climb::passed)});
        let wins = |lessons: &[Lesson]| {
            let mut wins = json!({});
            for lesson in lessons {
                let attempt = climb.and_then(|climb| climb.attempt_at(lesson));
                wins[format!("lesson_{}", lesson.number)] =
                    json!(attempt.map(|attempt| attempt.record.won));
            }
            wins
        };
        let (earlier, later) = LESSONS.split_at(LESSONS_BEFORE_THE_SEED);
        let notes = marks_prose::notes(lang, mark);
        let same_as: Vec<String> = mark.same_as.iter().map(original).collect();
        let rest = json!({
            "seed": seed.to_string(),
            "partial": is_partial,
            "reason": marks_prose::reason(lang, mark),
            "program": climb.map(|climb| climb.program.label()),
            "id": mark.student.id,
            "same_as": same_as,
            "note": (!notes.is_empty()).then(|| notes.join(" ")),
        });
        rows.push(merged(
            merged(start, wins(earlier)),
            merged(rest, wins(later)),
        ));
    }
    rows
}

fn original(original: &Original) -> String {
    match original {
        Original::Solution { lesson } => format!("solution {lesson}"),
        Original::Classmate { name } => name.clone(),
    }
}
