//! Reading the lessons, and the user's own progress through them.

use std::path::{self, Path};

use serde_json::{Value, json};

use super::climb::Climb;
use super::{LESSONS, Lesson, Progress, json, prose};
use crate::frontend::{Page, Printout};
use crate::school::arena;
use crate::screens::App;
use crate::spelling::Lang;

pub fn progress(app: &mut App) -> Option<Progress> {
    app.ui.or_warn(Progress::read(&app.store)).flatten()
}

/// What the user can ask to read.
pub enum Reading {
    List { passed: usize },
    Text(&'static Lesson),
    Clue(&'static Lesson),
    Solution(&'static Lesson),
}

impl Printout for Reading {
    fn write(&self, page: &mut Page) {
        match *self {
            Self::List { passed } => prose::list(page, passed),
            Self::Text(lesson) => prose::text(page, lesson),
            Self::Clue(lesson) => prose::clue(page, lesson),
            // Nothing is added or wrapped, so that the output is a program.
            Self::Solution(lesson) => page.add_verbatim(lesson.solution(page.lang)),
        }
    }

    fn objects(&self, lang: Lang) -> Vec<Value> {
        let (lesson, rest) = match *self {
            Self::List { passed } => {
                let row = |lesson: &Lesson| {
                    json::lesson_with(lang, lesson, json!({"done": lesson.number <= passed}))
                };
                return LESSONS.iter().map(row).collect();
            }
            Self::Text(lesson) => {
                let chapter = lesson.chapter(lang);
                (lesson, json!({"goal": chapter.goal, "idea": chapter.idea}))
            }
            Self::Clue(lesson) => (lesson, json!({"clue": lesson.chapter(lang).clue})),
            Self::Solution(lesson) => (lesson, json!({"solution": lesson.solution(lang)})),
        };
        vec![json::lesson_with(lang, lesson, rest)]
    }
}

/// Keeps how far the user's own program has come, and its lost games to watch.
pub(super) fn remember(app: &mut App, file: &Path, climb: &mut Climb) {
    let file = path::absolute(file).unwrap_or(file.to_owned());
    app.ui
        .or_warn(Progress::note(&app.store, &file, climb.passed()));
    if let Some(attempt) = climb
        .attempts
        .last_mut()
        .filter(|attempt| !attempt.is_passed())
    {
        let examples = attempt
            .record
            .causes
            .iter_mut()
            .map(|cause| &mut cause.example);
        arena::screen::keep_to_watch(app, examples.collect());
    }
}
