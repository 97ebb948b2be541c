//! The lessons on a terminal: the screen stays open, and the program is tried each time that it is saved.

use std::fs::File;
use std::io::Write;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use super::climb::Course;
use super::frame::Scene;
use super::watcher::Watcher;
use super::words::LessonText;
use super::{LESSONS, Lesson, prose, screen, texts};
use crate::console::{Input, Key, Meter};
use crate::frontend::page::Style;
use crate::frontend::{Closed, Page};
use crate::school::arena::{self, words::ArenaText};
use crate::school::class::{DownloadError, HandedIn, Sitting};
use crate::school::programs::{Janitor, Language, Program};
use crate::screens::{App, choice};
use crate::words::ReportText;

/// A line of a solution that is too long goes on at this column.
const CODE_INDENT: usize = 16;

struct Desk {
    file: PathBuf,
    timeout: Duration,
    janitor: Janitor,
    watcher: Watcher,
    scene: Scene,
}

pub fn open(app: &mut App, file: &Path, timeout: Duration) -> Result<(), Closed> {
    if !file.exists() && !offer_first_lines(app, file)? {
        return Ok(());
    }
    let file = path::absolute(file).unwrap_or(file.to_owned());
    let mut desk = Desk {
        janitor: Janitor::new(app.ui.watch_signals()),
        watcher: Watcher::default(),
        scene: Scene::new(&file),
        file,
        timeout,
    };
    let built = desk.build(app);
    let Some(program) = app.ui.or_fail(built) else {
        return Ok(());
    };
    desk.climb(app, program)?;
    loop {
        let frame = |page: &mut Page| desk.scene.draw(page);
        match app
            .frontend
            .watch(&mut app.ui, &frame, &mut || desk.watcher.has_changed())
        {
            None => match desk.build(app) {
                Ok(program) => desk.climb(app, program)?,
                Err(error) => app.ui.complain(|page| page.line(error)),
            },
            Some(Input::End) => return Err(Closed),
            Some(Input::Key(Key::Escape | Key::Letter('q'))) => return Ok(()),
            Some(Input::Key(key)) => desk.press(app, key),
            Some(Input::Line(_) | Input::Skipped(_)) => {}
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
    fn build(&mut self, app: &mut App) -> Result<Program, DownloadError> {
        let frame = |page: &mut Page| self.scene.draw_while_running(page);
        app.frontend.show_change(&mut app.ui, &|_| {}, &frame);

        let mut files = vec![self.file.clone()];
        self.watcher.restart(files.clone());
        let handed_in = HandedIn::find(&files, None, &self.janitor)?;
        files.extend(handed_in.inputs());
        self.watcher.restart(files);
        Ok(handed_in.build()?.remove(0).programs.remove(0))
    }

    fn climb(&mut self, app: &mut App, program: Program) -> Result<(), Closed> {
        let course = Course {
            lessons: &LESSONS,
            seed: app.next_seed(),
            timeout: self.timeout,
        };
        let mut sitting = Sitting {
            kept: None,
            stop: &app.ui.begin_job_in_place(),
            meter: &Meter::default(),
        };
        let mut climb = course.climb(vec![program], &mut sitting).remove(0);
        if climb.is_partial() {
            return Err(Closed);
        }
        screen::remember(app, &self.file, &mut climb);
        self.scene.set_climb(climb);
        self.show_change(app, |page, scene| {
            page.blank();
            if let Some(climb) = &scene.climb {
                prose::own(page, climb);
            }
            page.line(Style::Dim.on(LessonText::Keys));
        });
        Ok(())
    }

    /// `news` writes the change for text that scrolls.
    fn show_change(&self, app: &mut App, news: impl Fn(&mut Page, &Scene) + Sync) {
        let scene = &self.scene;
        app.frontend
            .show_change(&mut app.ui, &|page| news(page, scene), &|page| {
                scene.draw(page)
            });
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
