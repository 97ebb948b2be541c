//! The lessons on a terminal: the screen stays open, and the program is tried each time that it is saved.

use std::fs::File;
use std::io::Write;
use std::path::{self, Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::{App, choice, lessons};
use crate::arena::Climbs;
use crate::console::{Input, Key};
use crate::frontend::{Closed, Desk, LessonOutput, RecordsOutput};
use crate::lessons::Lesson;
use crate::programs::{HandedIn, Janitor, Language, ProgramError, Workshop, starter};
use crate::words::{ArenaText, LessonText, ReportText};

/// Notices when some of a program's files have been saved.
#[derive(Default)]
struct Watcher {
    files: Vec<PathBuf>,
    tried: Stamps,
    last_seen: Stamps,
}

/// The time and the size of each file, if it is there.
type Stamps = Vec<Option<(SystemTime, u64)>>;

impl Watcher {
    fn restart(&mut self, files: Vec<PathBuf>) {
        self.files = files;
        self.tried = self.stamps();
    }

    fn stamps(&self) -> Stamps {
        let stamp = |file: &PathBuf| {
            let metadata = file.metadata().ok()?;
            Some((metadata.modified().ok()?, metadata.len()))
        };
        self.files.iter().map(stamp).collect()
    }

    /// An editor may save in several steps, so the files must look the same twice running.
    fn has_changed(&mut self) -> bool {
        let now = self.stamps();
        let has_changed = now != self.tried && now == self.last_seen;
        self.last_seen = now;
        has_changed
    }
}

struct Student {
    file: PathBuf,
    timeout: Duration,
    janitor: Janitor,
    /// Absent until the first run has ended.
    climbs: Option<Climbs>,
    /// The most lessons that any run has passed since the screen opened.
    most_passed: usize,
    is_new_lesson: bool,
    shows_clue: bool,
}

pub fn open(app: &mut App, file: &Path, timeout: Duration) -> Result<(), Closed> {
    if !file.exists() && !offer_first_lines(app, file)? {
        return Ok(());
    }
    let mut student = Student {
        janitor: Janitor::new(app.ui.watch_signals()),
        file: path::absolute(file).unwrap_or(file.to_owned()),
        timeout,
        climbs: None,
        most_passed: 0,
        is_new_lesson: false,
        shows_clue: false,
    };
    let mut watcher = Watcher::default();
    let first_run = student.climb(app, &mut watcher)?;
    if app.ui.or_fail(first_run).is_none() {
        return Ok(());
    }
    loop {
        match app
            .frontend
            .watch(&mut app.ui, student.desk(), &mut || watcher.has_changed())
        {
            None => {
                if let Err(error) = student.climb(app, &mut watcher)? {
                    app.ui.complain(|page| page.line(error));
                }
            }
            Some(Input::End) => return Err(Closed),
            Some(Input::Key(Key::Escape | Key::Letter('q'))) => return Ok(()),
            Some(Input::Key(key)) => student.press(app, key),
            Some(Input::Line(_) | Input::Skipped(_)) => {}
        }
    }
}

/// Returns whether the file now exists.
fn offer_first_lines(app: &mut App, file: &Path) -> Result<bool, Closed> {
    let path = &file;
    let lines = Language::by_extension(file)
        .and_then(|language| starter::first_lines(language, app.ui.page.lang));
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

impl Student {
    fn desk(&self) -> Desk<'_> {
        let failed = self
            .climbs
            .as_ref()
            .and_then(|climbs| climbs.climbs[0].failed());
        Desk {
            file: &self.file,
            climbs: self.climbs.as_ref(),
            lesson: failed
                .map(|attempt| Lesson::numbered(self.most_passed + 1).unwrap_or(attempt.lesson)),
            is_running: false,
            is_new_lesson: self.is_new_lesson,
            shows_clue: self.shows_clue,
        }
    }

    /// The last run stays on the screen meanwhile.
    fn climb(
        &mut self,
        app: &mut App,
        watcher: &mut Watcher,
    ) -> Result<Result<(), ProgramError>, Closed> {
        let desk = Desk {
            is_running: true,
            ..self.desk()
        };
        app.frontend.watch(&mut app.ui, desk, &mut || true);

        watcher.restart(vec![self.file.clone()]);
        let found = HandedIn::find(std::slice::from_ref(&self.file), None, &self.janitor);
        let built = found.and_then(|handed_in| {
            watcher.restart([handed_in.inputs(), vec![self.file.clone()]].concat());
            Workshop::build(handed_in)
        });
        let programs = match built {
            Ok(programs) => programs,
            Err(error) => return Ok(Err(error)),
        };
        let gentle_stop = app.ui.begin_job_in_place();
        let mut climbs = Climbs::run(
            programs,
            app.next_seed(),
            self.timeout,
            None,
            &gentle_stop,
            || {},
        );
        if climbs.is_partial {
            return Err(Closed);
        }
        lessons::remember(app, &self.file, &mut climbs.climbs[0]);
        app.show_lesson(LessonOutput::Watched(&climbs));
        let passed = climbs.climbs[0].passed();
        self.is_new_lesson = passed > self.most_passed;
        self.shows_clue &= !self.is_new_lesson;
        self.most_passed = self.most_passed.max(passed);
        self.climbs = Some(climbs);
        Ok(Ok(()))
    }

    fn press(&mut self, app: &mut App, key: Key) {
        let Some(climbs) = &self.climbs else { return };
        let main_cause = climbs.climbs[0]
            .failed()
            .and_then(|attempt| attempt.causes.first());
        match key {
            Key::Enter if let Some(cause) = main_cause => {
                let turn = cause.example.finding.turn;
                app.show_records(RecordsOutput::ReplayAt {
                    game: &cause.example.game(),
                    turn,
                });
            }
            Key::Letter('p' | 'c') if let Some(lesson) = self.desk().lesson => {
                self.shows_clue = !self.shows_clue;
                app.show_lesson(LessonOutput::Clue(lesson));
            }
            Key::Letter('s') => match Lesson::numbered(self.most_passed) {
                Some(lesson) => app.show_lesson(LessonOutput::Solution(lesson)),
                None => app.ui.complain(|page| page.line(LessonText::NoSolutionYet)),
            },
            Key::Letter('?') => app.show_lesson(LessonOutput::Own(climbs)),
            _ => {}
        }
    }
}
