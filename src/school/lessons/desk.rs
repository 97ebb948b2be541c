//! The lessons on a terminal: the screen stays open, and the program is tried each time that it is saved.

use std::fs::File;
use std::io::Write;
use std::path::{self, Path};
use std::time::Duration;

use super::climb::Course;
use super::run::{News, Run};
use super::scene::Scene;
use super::watcher::Watcher;
use super::words::LessonText;
use super::{LESSONS, Lesson, frame, prose, reading, screen, texts};
use crate::console::{Input, Key};
use crate::frontend::page::Style;
use crate::frontend::{Closed, Page};
use crate::school::arena::{self, words::ArenaText};
use crate::school::programs::{Janitor, Language, Tools};
use crate::screens::{App, choice};
use crate::words::ReportText;

struct Desk {
    course: Course,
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
    News(News),
}

pub fn open(app: &mut App, file: &Path, timeout: Duration) -> Result<(), Closed> {
    if !file.exists() && !offer_first_lines(app, file)? {
        return Ok(());
    }
    let file = path::absolute(file).unwrap_or(file.to_owned());
    let progress = screen::progress(app);
    let passed_before = progress.as_ref().map(|progress| progress.passed);
    let of_this_file = progress.filter(|progress| file == Path::new(&progress.file));
    let stars = of_this_file.map_or(0, |progress| progress.passed);
    let mut desk = Desk {
        course: Course {
            lessons: &LESSONS,
            timeout,
        },
        janitor: Janitor::new(app.ui.watch_signals()),
        tools: Tools::default(),
        watcher: Watcher::new(&file),
        run: None,
        scene: Scene::new(&file, stars.min(LESSONS.len()), passed_before),
    };
    desk.start_run();
    loop {
        match desk.wait(app) {
            Event::Saved => desk.start_run(),
            Event::News(News::Tried(program, attempt)) => {
                let is_first = desk.scene.add(program, *attempt, desk.course);
                if is_first && desk.scene.has_a_result() {
                    desk.tell_first_result(app);
                }
            }
            Event::News(News::Finished) => desk.end_run(app),
            Event::News(News::CannotRun(error)) if desk.scene.climb.is_none() => {
                app.ui.fail(error);
                return Ok(());
            }
            Event::News(News::CannotRun(error)) => {
                desk.run = None;
                app.ui.complain(|page| page.line(error));
            }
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
    fn start_run(&mut self) {
        // The old run is stopped before the new one starts.
        self.run = None;
        let current = self.scene.begin_run();
        let file = &self.scene.file;
        self.watcher = Watcher::new(file);
        self.run = Some(Run::start(
            file,
            self.course,
            current,
            &self.janitor,
            &self.tools,
        ));
    }

    fn wait(&mut self, app: &mut App) -> Event {
        let (scene, is_running) = (&self.scene, self.run.is_some());
        let frame = |page: &mut Page| frame::draw(page, scene, is_running);
        let mut news = None;
        let mut has_news = || {
            news = self.run.as_ref().and_then(Run::take_news);
            news.is_some() || self.watcher.has_changed()
        };
        let input = app.frontend.watch(&mut app.ui, &frame, &mut has_news);
        match (input, news) {
            (Some(input), _) => Event::Input(input),
            (None, Some(news)) => Event::News(news),
            (None, None) => Event::Saved,
        }
    }

    fn tell_first_result(&self, app: &mut App) {
        self.tell(app, |page, scene| {
            if let Some(climb) = &scene.climb {
                page.blank();
                prose::results(page, climb);
            }
        });
    }

    fn end_run(&mut self, app: &mut App) {
        self.run = None;
        if let Some(climb) = &mut self.scene.climb {
            screen::remember(app, &self.scene.file, climb);
        }
        self.scene.end_run();
        self.tell(app, |page, scene| {
            page.blank();
            match (&scene.climb, scene.lesson()) {
                (Some(climb), Some(lesson)) if scene.is_new_lesson => {
                    prose::results(page, climb);
                    prose::text(page, lesson, scene.language());
                }
                (Some(climb), _) => prose::own(page, climb, &scene.file),
                (None, _) => {}
            }
            page.line(Style::Dim.on(LessonText::Keys));
        });
    }

    /// `news` writes a change for text that scrolls.
    fn tell(&self, app: &mut App, news: impl Fn(&mut Page, &Scene) + Sync) {
        let scene = &self.scene;
        app.frontend
            .tell_change(&mut app.ui, &|page| news(page, scene));
    }

    fn press(&mut self, app: &mut App, key: Key) {
        let scene = &self.scene;
        let Some(climb) = scene.climb.as_ref().filter(|_| scene.has_a_result()) else {
            return;
        };
        let main_cause = climb
            .failed()
            .and_then(|attempt| attempt.record.causes.first());
        match key {
            Key::Space => self.scene.page += 1,
            Key::Enter if let Some(cause) = main_cause => arena::screen::watch(app, &cause.example),
            Key::Letter('p' | 'c') if let Some(lesson) = scene.lesson() => {
                self.next_clue(app, lesson)
            }
            Key::Letter('s') => match Lesson::numbered(scene.most_passed()) {
                Some(lesson) => show_solution(app, lesson, scene.language()),
                None => app.ui.complain(|page| page.line(LessonText::NoSolutionYet)),
            },
            Key::Letter('?') => {
                let write = |page: &mut Page| {
                    prose::results(page, climb);
                    prose::why_it_failed(page, climb, |path| path);
                    page.blank();
                    prose::what_else_to_ask(page, climb);
                };
                app.frontend
                    .show_aside(&mut app.ui, &LessonText::Lessons, &write);
            }
            _ => {}
        }
    }

    /// After the last clue comes the lesson's text again.
    fn next_clue(&mut self, app: &mut App, lesson: &Lesson) {
        let language = self.scene.language();
        let clues = lesson.chapter(app.ui.page.lang).clues(language).len();
        let step = self.scene.clue.unwrap_or(0) + 1;
        self.scene.clue = (step <= clues).then_some(step);
        self.scene.page = 0;
        self.tell(app, |page, scene| match scene.clue {
            Some(step) => reading::write(page, reading::clue(page, lesson, language, step)),
            None => prose::text(page, lesson, language),
        });
    }
}

fn show_solution(app: &mut App, lesson: &Lesson, language: Language) {
    let title = LessonText::SolutionTitle {
        number: lesson.number,
    };
    let write = |page: &mut Page| match lesson.solution(language, page.lang) {
        Some(solution) => {
            for line in solution.lines() {
                page.put(Style::Code.on(line))
                    .end_hanging(reading::CODE_INDENT);
            }
        }
        None => reading::solution_in_words(page, lesson, language),
    };
    app.frontend.show_aside(&mut app.ui, &title, &write);
}
