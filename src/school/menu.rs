//! *Programar*: the lessons and the arena, for someone who has never typed a command.

use std::path::{Path, PathBuf};

use super::arena::{self, Arena, DEFAULT_TIMEOUT};
use super::class::{Destinations, Entries};
use super::lessons::words::LessonText;
use super::lessons::{LESSONS, desk, goals, marking, screen as lessons};
use super::programs::{Janitor, Tool};
use crate::frontend::page::{Markup, Style};
use crate::frontend::prose::maps;
use crate::frontend::{Closed, Menu, Page, Showing, StarCount};
use crate::game::Role;
use crate::screens::choice::{self, Choice, back, choice};
use crate::screens::{App, paths};
use crate::spelling::Lang;
use crate::words::Item;

#[derive(Clone, Copy)]
enum Action {
    Lessons,
    Arena,
    OtherLessons,
    OtherArena,
    Bot,
    Seeker,
    Back,
}

const fn item(spanish: &'static str, english: &'static str) -> Item {
    Item::Other { spanish, english }
}

const ACTIONS: [Choice<Action>; 7] = [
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
    choice("5", item("Tu propio bot", "A bot of your own"), Action::Bot),
    choice(
        "6",
        item(
            "Un buscador de Caliente y Frío",
            "A seeker for Hot and Cold",
        ),
        Action::Seeker,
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
            Action::Arena => enter_arena(app, &own_file, Role::Player)?,
            Action::OtherLessons => {
                if let Some(file) = paths::ask(app, LessonText::AskFile)? {
                    take_lessons(app, &file)?;
                }
            }
            Action::OtherArena => {
                if let Some(file) = paths::ask(app, LessonText::AskFile)? {
                    enter_arena(app, &file, Role::Player)?;
                }
            }
            Action::Bot => start_or_enter(app, &own_file, Role::Bot)?,
            Action::Seeker => start_or_enter(app, &own_file, Role::Seeker)?,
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
    for Choice { item, action } in ACTIONS {
        let name = match action {
            Action::Lessons | Action::Arena => Some(file.to_owned()),
            Action::Bot => Some(file_for(Role::Bot, file, lang)),
            Action::Seeker => Some(file_for(Role::Seeker, file, lang)),
            Action::OtherLessons | Action::OtherArena => None,
            Action::Back => continue,
        };
        let name = name.as_deref().and_then(Path::file_name).map(Path::new);
        menu.add_named_row(
            lang,
            item,
            Vec::from_iter(name.map(|name| name.to_line(lang))),
        );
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

/// It lies beside the user's player, and is in the same language.
fn file_for(role: Role, player: &Path, lang: Lang) -> PathBuf {
    let name = match role {
        Role::Seeker => lang.text(LessonText::SeekerName),
        Role::Player | Role::Bot => "bot".to_owned(),
    };
    player
        .with_file_name(name)
        .with_extension(goals::starter_extension(player))
}

/// The first time, it offers a starter. After that, it takes that file to the arena.
fn start_or_enter(app: &mut App, player: &Path, role: Role) -> Result<(), Closed> {
    let file = file_for(role, player, app.ui.page.lang);
    if file.exists() {
        return enter_arena(app, &file, role);
    }
    if choice::confirm(app, LessonText::OfferStart { path: &file })? {
        arena::starter::write(app, &file, role);
    }
    Ok(())
}

fn enter_arena(app: &mut App, file: &Path, role: Role) -> Result<(), Closed> {
    let entries = Entries {
        paths: &[file.to_owned()],
        ..Entries::default()
    };
    let seed = app.next_seed();
    let maps = match role {
        Role::Player | Role::Bot => arena::mazes::all(seed),
        Role::Seeker => Vec::new(),
    };
    let contest = Arena::for_role(role, maps, seed);
    arena::screen::run(app, contest, entries, Destinations::default())
}
