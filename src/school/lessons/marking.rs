//! One run up the lessons, for a program or for a class.

use std::path::PathBuf;
use std::time::Duration;

use serde_json::Value;

use super::climb::{Climb, Course};
use super::mark::{self, Doubt, Mark};
use super::words::LessonText;
use super::{Lesson, by_heart, json, marks_prose, prose, screen};
use crate::frontend::spreadsheet::{self, Separator};
use crate::frontend::{Closed, Page, Printout};
use crate::school::class::{
    self, Destinations, Entries, FilledWorksheet, Grade, Job, JobResult, Worksheet,
};
use crate::school::programs::Program;
use crate::screens::App;
use crate::spelling::Lang;
use crate::text;

struct Marks {
    /// In the order of the job's students.
    marks: Vec<Mark>,
    course: Course,
    /// Of a class's new mazes.
    seed: u64,
    is_class: bool,
    /// The first that the user named.
    path: PathBuf,
    worksheet: Option<FilledWorksheet>,
}

pub fn is_class(paths: &[PathBuf]) -> bool {
    paths.len() > 1 || paths.iter().any(|path| class::is_class(path))
}

pub fn run(
    app: &mut App,
    entries: Entries,
    lessons: &'static [Lesson],
    timeout: Duration,
    destinations: Destinations,
) -> Result<(), Closed> {
    let paths = entries.paths;
    if let [path] = paths
        && !is_class(paths)
        && !path.exists()
    {
        app.ui.fail(LessonText::Missing { path });
        return Ok(());
    }
    let course = Course { lessons, timeout };
    let seed = app.next_seed();
    let worksheet = destinations.worksheet;
    let Some(mut job) = Job::begin(app, entries, destinations, seed)? else {
        return Ok(());
    };
    let students = job.students.clone();
    let programs: usize = students.iter().map(|student| student.programs.len()).sum();
    let is_class = is_class(paths);
    let mut games = programs * course.count_games();
    if is_class {
        games += students.len() * lessons.len() * by_heart::FIRST_GAMES;
    }
    let mut marks = job.play(app, games, |mut sitting| {
        let mut marks = mark::all(&students, course, &mut sitting);
        if is_class {
            mark::check_on_new_mazes(&mut marks, seed, &sitting);
        }
        Marks {
            marks,
            course,
            seed,
            is_class,
            path: paths[0].clone(),
            worksheet: None,
        }
    });
    if let Some(worksheet) = worksheet {
        marks.fill(worksheet, app.ui.page.lang);
    }
    if marks.own_climb().is_some_and(|climb| !climb.is_partial())
        && let Some(climb) = &mut marks.marks[0].climb
    {
        screen::remember(app, &paths[0], climb);
    }
    job.show(app, &marks)
}

impl Marks {
    /// Absent for a class, and if the user's own program could not be tried.
    fn own_climb(&self) -> Option<&Climb> {
        if self.is_class {
            None
        } else {
            self.marks.first()?.counted()
        }
    }

    fn by_name(&self) -> Vec<&Mark> {
        let mut marks: Vec<&Mark> = self.marks.iter().collect();
        marks.sort_by_cached_key(|mark| text::fold(&mark.student.name));
        marks
    }

    fn fill(&mut self, worksheet: &Worksheet, lang: Lang) {
        let mut grades = Vec::new();
        for mark in &self.marks {
            let climb = mark.counted().filter(|_| !mark.is_partial);
            grades.push(Grade {
                student: &mark.student,
                share: climb.map(|climb| climb.passed() as f64 / self.course.lessons.len() as f64),
                comment: climb
                    .map(|climb| marks_prose::comment(lang, climb))
                    .unwrap_or_default(),
            });
        }
        self.worksheet = Some(worksheet.fill(&grades));
    }

    fn write_worksheet_summary(&self, page: &mut Page) {
        if let Some(worksheet) = &self.worksheet {
            worksheet.write_summary(page);
        }
    }
}

impl Printout for Marks {
    fn write(&self, page: &mut Page) {
        match self.own_climb() {
            Some(climb) => {
                prose::own(page, climb, &self.path);
                prose::what_else_to_ask(page, climb);
            }
            None => marks_prose::class(page, &self.by_name(), self.course, self.seed),
        }
        self.write_worksheet_summary(page);
    }

    fn objects(&self, lang: Lang) -> Vec<Value> {
        match self.own_climb() {
            Some(climb) => climb
                .attempts
                .iter()
                .map(|attempt| json::attempt(lang, climb, attempt, self.seed))
                .collect(),
            None => json::students(lang, &self.by_name(), self.seed),
        }
    }

    fn write_problems(&self, page: &mut Page) {
        marks_prose::problems(page, &self.by_name());
        self.write_worksheet_summary(page);
    }
}

impl JobResult for Marks {
    fn is_incomplete(&self) -> bool {
        self.marks.iter().any(|mark| mark.is_partial)
    }

    fn is_hindered(&self) -> bool {
        self.marks
            .iter()
            .flat_map(|mark| &mark.doubt)
            .any(|doubt| matches!(doubt, Doubt::Untried(obstacle) if obstacle.is_this_computers()))
    }

    fn sheet_lines(&self, lang: Lang, separator: Separator) -> Vec<String> {
        match &self.worksheet {
            Some(worksheet) => worksheet.lines.clone(),
            None => {
                spreadsheet::of_objects(json::students(lang, &self.by_name(), self.seed), separator)
                    .collect()
            }
        }
    }

    fn program_that_counts(&self, index: usize) -> Option<&Program> {
        Some(&self.marks[index].counted()?.program)
    }

    fn write_handout(&self, page: &mut Page, index: usize) {
        marks_prose::handout(page, &self.marks[index]);
    }

    fn forget_journals(&mut self) {
        for climb in self.marks.iter_mut().flat_map(|mark| &mut mark.climb) {
            climb.forget_journals();
        }
    }
}
