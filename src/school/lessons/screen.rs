//! The lessons without a screen of their own: reading one, and one run up them for a program or a class.

use std::path::{self, Path, PathBuf};
use std::time::Duration;

use serde_json::{Value, json};

use super::climb::{self, Climb};
use super::words::LessonText;
use super::{LESSONS, Lesson, Progress, json, prose};
use crate::frontend::{Closed, Page, Printout};
use crate::school::arena;
use crate::school::class::{self, Destinations, Entries, Job, JobResult};
use crate::screens::App;
use crate::spelling::Lang;

pub fn progress(app: &mut App) -> Option<Progress> {
    app.ui.or_warn(Progress::read(&app.store)).flatten()
}

pub fn is_class(paths: &[PathBuf]) -> bool {
    paths.len() > 1 || paths.iter().any(|path| class::is_class(path))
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

enum Marks {
    Own(Climb),
    Class(Vec<Climb>),
}

pub fn run_once(
    app: &mut App,
    paths: &[PathBuf],
    timeout: Duration,
    destinations: Destinations,
) -> Result<(), Closed> {
    if let [path] = paths
        && !is_class(paths)
        && !path.exists()
    {
        app.ui.fail(LessonText::Missing { path });
        return Ok(());
    }
    let seed = app.next_seed();
    let entries = Entries {
        paths,
        ..Entries::default()
    };
    let Some(mut job) = Job::begin(app, entries, destinations, seed)? else {
        return Ok(());
    };
    let programs = job.programs.iter().cloned();
    let mut climbs: Vec<Climb> = programs
        .map(|program| Climb::new(program, seed, timeout))
        .collect();
    let mut marks = job.play(app, climbs.len() * climb::count_games(), |mut sitting| {
        climb::run(&mut climbs, &mut sitting);
        if is_class(paths) {
            Marks::Class(climbs)
        } else {
            Marks::Own(climbs.remove(0))
        }
    });
    match &mut marks {
        Marks::Own(climb) if !climb.is_partial() => remember(app, &paths[0], climb),
        Marks::Own(_) => {}
        Marks::Class(climbs) => {
            climbs.sort_by_cached_key(|climb| crate::text::fold(&climb.program.name))
        }
    }
    job.show(app, &marks)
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

impl Marks {
    fn climbs(&self) -> &[Climb] {
        match self {
            Self::Own(climb) => std::slice::from_ref(climb),
            Self::Class(climbs) => climbs,
        }
    }
}

impl Printout for Marks {
    fn write(&self, page: &mut Page) {
        match self {
            Self::Own(climb) => {
                prose::own(page, climb);
                prose::what_else_to_ask(page, climb);
            }
            Self::Class(climbs) => prose::class(page, climbs),
        }
    }

    fn objects(&self, lang: Lang) -> Vec<Value> {
        match self {
            Self::Own(climb) => climb
                .attempts
                .iter()
                .map(|attempt| json::attempt(lang, climb, attempt))
                .collect(),
            Self::Class(climbs) => json::students(lang, climbs),
        }
    }

    fn write_problems(&self, page: &mut Page) {
        prose::hard_failures(page, self.climbs());
    }
}

impl JobResult for Marks {
    fn is_incomplete(&self) -> bool {
        self.climbs().iter().any(Climb::is_partial)
    }

    fn sheet_rows(&self, lang: Lang) -> Vec<Value> {
        json::students(lang, self.climbs())
    }

    fn write_handout(&self, page: &mut Page, index: usize) {
        prose::handout(page, &self.climbs()[index]);
    }

    fn forget_journals(&mut self) {
        match self {
            Self::Own(climb) => climb.forget_journals(),
            Self::Class(climbs) => climbs.iter_mut().for_each(Climb::forget_journals),
        }
    }
}
