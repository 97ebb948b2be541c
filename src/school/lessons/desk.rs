//! The lessons on a terminal: the screen stays open, and the program is tried each time that it is saved.

use std::fs::File;
use std::io::Write;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use super::climb::{Climb, Course};
use super::frame::Scene;
use super::run::Run;
use super::watcher::Watcher;
use super::words::LessonText;
use super::{LESSONS, Lesson, prose, screen, texts};
use crate::console::{Input, Key};
use crate::frontend::page::Style;
use crate::frontend::{Closed, Page};
use crate::school::arena::{self, words::ArenaText};
use crate::school::class::DownloadError;
use crate::school::programs::{Janitor, Language, Tools};
use crate::screens::{App, choice};
use crate::words::ReportText;

/// A line of a solution that is too long goes on at this column.
const CODE_INDENT: usize = 16;

struct Desk {
    file: PathBuf,
    timeout: Duration,
    janitor: Janitor,
    tools: Tools,
    watcher: Watcher,
    /// Absent while nothing is being tried.
    run: Option<Run>,
    scene: Scene,
}

/// What the screen wakes for.
enum Event {
    Input(Input),
    Saved,
    Tried(Result<Climb, DownloadError>),
}

pub fn open(app: &mut App, file: &Path, timeout: Duration) -> Result<(), Closed> {
    if !file.exists() && !offer_first_lines(app, file)? {
        return Ok(());
    }
    let file = path::absolute(file).unwrap_or(file.to_owned());
    let mut desk = Desk {
        janitor: Janitor::new(app.ui.watch_signals()),
        tools: Tools::default(),
        watcher: Watcher::new(&file),
        run: None,
        scene: Scene::new(&file),
        file,
        timeout,
    };
    desk.start_run(app);
    loop {
        match desk.wait(app) {
            Event::Saved => desk.start_run(app),
            Event::Tried(Ok(climb)) => desk.show_climb(app, climb),
            Event::Tried(Err(error)) if desk.scene.climb.is_none() => {
                app.ui.fail(error);
                return Ok(());
            }
            Event::Tried(Err(error)) => app.ui.complain(|page| page.line(error)),
            Event::Input(Input::End) => return Err(Closed),
            Event::Input(Input::Key(Key::Escape | Key::Letter('q'))) => return Ok(()),
            Event::Input(Input::Key(key)) => desk.press(app, key),
            Event::Input(Input::Line(_) | Input::Skipped(_)) => {}
        }
    }
}

/// Returns whether the file now exists.
fn offer_first_lines(app: &mut App, file: &Path) -> Result<bool, Closed> {
    let path = &file;
    let lines = Language::by_extension(file)
        .and_then(|language| texts::first_lines(language, app.ui.page.lang));
    let Some(lines) = lines else {
        app.ui.fail(ArenaText::NoSuchStarter { path });
        return Ok(false);
    };
    if !choice::confirm(app, LessonText::OfferStart { path })? {
        return Ok(false);
    }
    let written = File::create_new(file).and_then(|mut file| file.write_all(lines.as_bytes()));
    let written = written.map_err(|error| ReportText::CannotWrite {
        path,
        cause: error.kind(),
    });
    Ok(app.ui.or_fail(written).is_some())
}

impl Desk {
    /// The last climb stays on the screen meanwhile.
    fn start_run(&mut self, app: &mut App) {
        // The old run is stopped before the new one starts.
        self.run = None;
        self.watcher = Watcher::new(&self.file);
        let course = Course {
            lessons: &LESSONS,
            seed: app.next_seed(),
            timeout: self.timeout,
        };
        self.run = Some(Run::start(&self.file, course, &self.janitor, &self.tools));
    }

    fn wait(&mut self, app: &mut App) -> Event {
        let is_running = self.run.is_some();
        let frame = |page: &mut Page| self.scene.draw(page, is_running);
        let mut result = None;
        let mut has_news = || {
            result = self.run.as_ref().and_then(Run::take_result);
            result.is_some() || self.watcher.has_changed()
        };
        match (
            app.frontend.watch(&mut app.ui, &frame, &mut has_news),
            result,
        ) {
            (Some(input), _) => Event::Input(input),
            (None, None) => Event::Saved,
            (None, Some(result)) => {
                self.run = None;
                Event::Tried(result)
            }
        }
    }

    fn show_climb(&mut self, app: &mut App, mut climb: Climb) {
        screen::remember(app, &self.file, &mut climb);
        self.scene.set_climb(climb);
        self.show_change(app, |page, scene| {
            page.blank();
            if let Some(climb) = &scene.climb {
                prose::own(page, climb);
            }
            page.line(Style::Dim.on(LessonText::Keys));
        });
    }

    /// `news` writes the change for text that scrolls.
    fn show_change(&self, app: &mut App, news: impl Fn(&mut Page, &Scene) + Sync) {
        let scene = &self.scene;
        app.frontend
            .tell_change(&mut app.ui, &|page| news(page, scene));
    }

    fn press(&mut self, app: &mut App, key: Key) {
        let Some(climb) = &self.scene.climb else {
            return;
        };
        let main_cause = climb
            .failed()
            .and_then(|attempt| attempt.record.causes.first());
        match key {
            Key::Enter if let Some(cause) = main_cause => arena::screen::watch(app, &cause.example),
            Key::Letter('p' | 'c') if let Some(lesson) = self.scene.lesson() => {
                self.scene.shows_clue = !self.scene.shows_clue;
                self.show_change(app, |page, _| prose::clue(page, lesson));
            }
            Key::Letter('s') => match Lesson::numbered(self.scene.most_passed) {
                Some(lesson) => show_solution(app, lesson),
                None => app.ui.complain(|page| page.line(LessonText::NoSolutionYet)),
            },
            Key::Letter('?') => {
                let write = |page: &mut Page| {
                    prose::own(page, climb);
                    prose::what_else_to_ask(page, climb);
                };
                app.frontend
                    .show_aside(&mut app.ui, &LessonText::Lessons, &write);
            }
            _ => {}
        }
    }
}

fn show_solution(app: &mut App, lesson: &Lesson) {
    let title = LessonText::SolutionTitle {
        number: lesson.number,
    };
    let write = |page: &mut Page| {
        for line in lesson.solution(page.lang).lines() {
            page.put(line).end_hanging(CODE_INDENT);
        }
    };
    app.frontend.show_aside(&mut app.ui, &title, &write);
}
