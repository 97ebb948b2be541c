//! *Programar*: the lessons and the arena, for someone who has never typed a command.

use std::path::{Path, PathBuf};

use super::arena::{self, Arena, DEFAULT_TIMEOUT};
use super::class::{Destinations, Entries};
use super::lessons::words::LessonText;
use super::lessons::{LESSONS, desk, marking, screen as lessons};
use super::programs::{Janitor, Tool};
use crate::frontend::page::{Markup, Style};
use crate::frontend::prose::maps;
use crate::frontend::{Closed, Menu, Page, Showing, StarCount};
use crate::screens::choice::{self, Choice, back, choice};
use crate::screens::{App, paths};
use crate::words::Item;

#[derive(Clone, Copy)]
enum Action {
    Lessons,
    Arena,
    OtherLessons,
    OtherArena,
    Back,
}

const fn item(spanish: &'static str, english: &'static str) -> Item {
    Item::Other { spanish, english }
}

const ACTIONS: [Choice<Action>; 5] = [
    choice("1", item("Lecciones", "Lessons"), Action::Lessons),
    choice(
        "2",
        item("Medirlo en la arena", "Measure it in the arena"),
        Action::Arena,
    ),
    choice(
        "3",
        item("Lecciones con otro archivo", "Lessons with another file"),
        Action::OtherLessons,
    ),
    choice(
        "4",
        item("Arena con otro archivo", "Arena with another file"),
        Action::OtherArena,
    ),
    back(Action::Back),
];

pub fn run(app: &mut App) -> Result<(), Closed> {
    let has_python = Tool::Python.is_installed(&Janitor::new(app.ui.watch_signals()));
    let mut showing = Showing::First;
    loop {
        let progress = lessons::progress(app);
        let passed = progress.as_ref().map_or(0, |progress| progress.passed);
        let last_file = progress
            .map(|progress| PathBuf::from(progress.file))
            .filter(|file| file.is_file());
        let own_file = last_file.unwrap_or(app.ui.page.lang.text(LessonText::FirstFile).into());
        let menu = describe(&app.ui.page, &own_file, passed, has_python);
        match choice::ask(app, &menu, &ACTIONS, showing)? {
            Action::Lessons => take_lessons(app, &own_file)?,
            Action::Arena => enter_arena(app, &own_file)?,
            Action::OtherLessons => {
                if let Some(file) = paths::ask(app, LessonText::AskFile)? {
                    take_lessons(app, &file)?;
                }
            }
            Action::OtherArena => {
                if let Some(file) = paths::ask(app, LessonText::AskFile)? {
                    enter_arena(app, &file)?;
                }
            }
            Action::Back => return Ok(()),
        }
        showing = Showing::AfterDetour;
    }
}

/// `file` is the user's own program, and `passed` the lessons that they have passed.
fn describe(page: &Page, file: &Path, passed: usize, has_python: bool) -> Menu<'static> {
    let lang = page.lang;
    let mut menu = Menu::new(page, Item::Programming, &[back(Action::Back).item]);
    let stars = StarCount {
        won: passed,
        all: LESSONS.len(),
    };
    menu.status = maps::star_count(page, stars);
    menu.caption = if has_python {
        LessonText::MenuIntro.to_line(lang)
    } else {
        Style::Alarm.on(LessonText::GetPython).to_line(lang)
    };
    let name = Path::new(file.file_name().unwrap_or_default());
    for Choice { item, action } in ACTIONS {
        match action {
            Action::Lessons | Action::Arena => {
                menu.add_named_row(lang, item, vec![name.to_line(lang)])
            }
            Action::OtherLessons | Action::OtherArena => menu.add_named_row(lang, item, Vec::new()),
            Action::Back => {}
        }
    }
    menu.notes.push(LessonText::MenuEditor.to_line(lang));
    menu
}

fn take_lessons(app: &mut App, file: &Path) -> Result<(), Closed> {
    let paths = [file.to_owned()];
    if app.ui.has_keys() && !marking::is_class(&paths) {
        desk::open(app, file, DEFAULT_TIMEOUT)
    } else {
        let entries = Entries {
            paths: &paths,
            ..Entries::default()
        };
        marking::run(
            app,
            entries,
            &LESSONS,
            DEFAULT_TIMEOUT,
            Destinations::default(),
        )
    }
}

fn enter_arena(app: &mut App, file: &Path) -> Result<(), Closed> {
    let entries = Entries {
        paths: &[file.to_owned()],
        ..Entries::default()
    };
    let seed = app.next_seed();
    let contest = Arena::new(arena::mazes::all(seed), seed);
    arena::screen::run(app, contest, entries, Destinations::default())
}
