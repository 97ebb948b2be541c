//! The lessons, one program's climb, and the marks of a class.

use serde_json::{Value, json};

use super::{merged, put};
use crate::arena::{Attempt, Climb, Climbs};
use crate::frontend::prose::{failures, lessons as text};
use crate::frontend::{LessonOutput, Page};
use crate::lessons::{LESSONS, Lesson};
use crate::spelling::Lang;

pub fn show(page: &mut Page, output: LessonOutput) {
    let lang = page.lang;
    let objects = match output {
        LessonOutput::List { passed } => {
            let with_state = |lesson| {
                merged(
                    heading(lang, lesson),
                    json!({"done": lesson.number <= passed}),
                )
            };
            LESSONS.iter().map(with_state).collect()
        }
        LessonOutput::Text(lesson) => {
            let chapter = lesson.chapter(lang);
            vec![merged(
                heading(lang, lesson),
                json!({"goal": chapter.goal, "idea": chapter.idea}),
            )]
        }
        LessonOutput::Clue(lesson) => vec![merged(
            heading(lang, lesson),
            json!({"clue": lesson.chapter(lang).clue}),
        )],
        LessonOutput::Solution(lesson) => vec![merged(
            heading(lang, lesson),
            json!({"solution": lesson.solution(lang)}),
        )],
        LessonOutput::Own(climbs) | LessonOutput::Watched(climbs) => {
            let climb = &climbs.climbs[0];
            climb
                .attempts
                .iter()
                .map(|tried| attempt(lang, climbs, climb, tried))
                .collect()
        }
        LessonOutput::Class(climbs) => students(lang, climbs),
    };
    for object in objects {
        put(page, object);
    }
}

fn heading(lang: Lang, lesson: &Lesson) -> Value {
    json!({"number": lesson.number, "name": lesson.chapter(lang).name})
}

fn attempt(lang: Lang, climbs: &Climbs, climb: &Climb, attempt: &Attempt) -> Value {
    let result = json!({
        "games": attempt.lesson.games,
        "won": attempt.won,
        "needed": attempt.lesson.needed,
        "passed": attempt.is_passed(),
        "seed": climbs.seed.to_string(),
        "reason": reason(lang, climbs, climb).filter(|_| !attempt.is_passed()),
    });
    merged(heading(lang, attempt.lesson), result)
}

pub fn students(lang: Lang, climbs: &Climbs) -> Vec<Value> {
    let student = |climb: &Climb| {
        let mut row = json!({"name": climb.program.name, "passed": climb.passed()});
        for (index, lesson) in LESSONS.iter().enumerate() {
            row[format!("lesson_{}", lesson.number)] =
                json!(climb.attempts.get(index).map(|attempt| attempt.won));
        }
        let rest = json!({
            "seed": climbs.seed.to_string(),
            "partial": climbs.is_partial,
            "reason": reason(lang, climbs, climb),
        });
        merged(row, rest)
    };
    climbs.climbs.iter().map(student).collect()
}

/// Why it failed the lesson at which it stopped.
fn reason(lang: Lang, climbs: &Climbs, climb: &Climb) -> Option<String> {
    match text::hard_failure(climbs, climb) {
        Some(failure) => Some(failures::what_happened(lang, failure)),
        None => Some(lang.text(climb.failed()?.causes.first()?.example.finding.mistake)),
    }
}
