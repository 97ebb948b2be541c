//! *Programar*: the lessons and the arena, for someone who has never typed a command.

use std::path::{Path, PathBuf};

use super::choice::{self, Choice, back, choice};
use super::contest::{self, Destinations};
use super::{App, desk, lessons, paths};
use crate::arena::{Arena, DEFAULT_TIMEOUT};
use crate::frontend::{Closed, Showing, menus};
use crate::programs::{HandedIn, Janitor, Tool, Workshop};
use crate::words::{Item, LessonText};

#[derive(Clone, Copy)]
enum Action {
    Lessons,
    Arena,
    OtherLessons,
    OtherArena,
    Back,
}

const ACTIONS: [Choice<Action>; 5] = [
    choice("1", Item::Lessons, Action::Lessons),
    choice("2", Item::TryInArena, Action::Arena),
    choice("3", Item::OtherFile, Action::OtherLessons),
    choice("4", Item::OtherInArena, Action::OtherArena),
    back(Action::Back),
];

pub fn run(app: &mut App) -> Result<(), Closed> {
    let has_python = Tool::Python.is_installed();
    let mut showing = Showing::First;
    loop {
        let progress = lessons::progress(app);
        let passed = progress.as_ref().map_or(0, |progress| progress.passed);
        let last_file = progress
            .map(|progress| PathBuf::from(progress.file))
            .filter(|file| file.is_file());
        let own_file = last_file.unwrap_or(app.ui.page.lang.text(LessonText::FirstFile).into());
        let menu = menus::programming(
            &app.ui.page,
            &own_file,
            passed,
            has_python,
            &choice::items(&ACTIONS),
        );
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

fn take_lessons(app: &mut App, file: &Path) -> Result<(), Closed> {
    let paths = [file.to_owned()];
    if app.ui.has_keys() && !lessons::is_class(&paths) {
        desk::open(app, file, DEFAULT_TIMEOUT)
    } else {
        lessons::run_once(app, &paths, DEFAULT_TIMEOUT, Destinations::default())
    }
}

fn enter_arena(app: &mut App, file: &Path) -> Result<(), Closed> {
    let janitor = Janitor::new(app.ui.watch_signals());
    let built = HandedIn::find(&[file.to_owned()], None, &janitor).and_then(Workshop::build);
    let Some(programs) = app.ui.or_fail(built) else {
        return Ok(());
    };
    let arena = Arena::usual(programs, app.next_seed());
    contest::run(app, &arena, &Destinations::default())
}
