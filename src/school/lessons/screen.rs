//! Reading the lessons, and the user's own progress through them.

use std::path::{self, Path};

use serde_json::{Value, json};

use super::climb::Climb;
use super::words::LessonText;
use super::{LESSONS, Lesson, Progress, json, prose, reading};
use crate::frontend::{Page, Printout};
use crate::school::arena;
use crate::school::programs::Language;
use crate::screens::App;
use crate::spelling::{Lang, Spelled};

pub fn progress(app: &mut App) -> Option<Progress> {
    app.ui.or_warn(Progress::read(&app.store)).flatten()
}

/// What the user can ask to read. The code in it is in the language that it names.
pub enum Reading {
    List {
        passed: usize,
    },
    Text(&'static Lesson, Language),
    Clue {
        lesson: &'static Lesson,
        language: Language,
        step: usize,
    },
    Solution(&'static Lesson, Language),
}

impl Printout for Reading {
    fn write(&self, page: &mut Page) {
        match *self {
            Self::List { passed } => prose::list(page, passed),
            Self::Text(lesson, language) => prose::text(page, lesson, language),
            Self::Clue {
                lesson,
                language,
                step,
            } => {
                reading::write(page, reading::clue(page, lesson, language, step));
                if step < lesson.chapter(page.lang).clues(language).len() {
                    page.blank();
                    page.line(LessonText::ForTheNextClue {
                        number: lesson.number,
                        step: step + 1,
                    });
                }
            }
            Self::Solution(lesson, language) => match lesson.solution(language, page.lang) {
                // Nothing is added or wrapped, so that the output is a program.
                Some(solution) => page.add_verbatim(solution),
                None => reading::solution_in_words(page, lesson, language),
            },
        }
    }

    fn objects(&self, lang: Lang) -> Vec<Value> {
        let (lesson, rest) = match *self {
            Self::List { passed } => {
                let row = |lesson: &Lesson| {
                    let rest = json!({
                        "done": lesson.number <= passed,
                        "bot": lesson.bot.name_in(Lang::En),
                    });
                    json::lesson_with(lang, lesson, rest)
                };
                return LESSONS.iter().map(row).collect();
            }
            Self::Text(lesson, language) => {
                let chapter = lesson.chapter(lang);
                (
                    lesson,
                    json!({"goal": chapter.goal, "idea": chapter.idea.plain(language)}),
                )
            }
            Self::Clue {
                lesson,
                language,
                step,
            } => {
                let chapter = lesson.chapter(lang);
                let clues = chapter.clues(language);
                let step = step.min(clues.len());
                (
                    lesson,
                    json!({"clue": clues[step - 1].plain(language), "step": step, "steps": clues.len()}),
                )
            }
            Self::Solution(lesson, language) => {
                (lesson, json!({"solution": lesson.solution(language, lang)}))
            }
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
        .iter_mut()
        .find(|attempt| !attempt.is_passed())
    {
        let examples = attempt
            .record
            .causes
            .iter_mut()
            .map(|cause| &mut cause.example);
        arena::screen::keep_to_watch(app, examples.collect());
    }
}
