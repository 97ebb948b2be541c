//! One run of some programs, for the arena or for the lessons: find them, build them, play, keep the
//! games and write the sheet. All that can be checked is checked before the first game.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::consent;
use super::handed_in::{Download, Uncompiled};
use super::words::ClassText;
use super::{DownloadError, HandedIn, KeptGames, Obstacle, Student, Worksheet};
use crate::console::{Meter, Size};
use crate::frontend::spreadsheet::Separator;
use crate::frontend::{Closed, Page, Printout, spreadsheet};
use crate::school::programs::{Janitor, Program, Tools, Unfit};
use crate::screens::App;
use crate::screens::sheets::{self, Sheet};
use crate::spelling::Lang;
use crate::store::StoreError;
use crate::words::{Noun, ReportText};

/// The size of a student's text.
const PAPER: Size = Size {
    columns: 80,
    rows: 24,
};

/// What the user asks to be run.
#[derive(Clone, Copy, Default)]
pub struct Entries<'a> {
    /// Each is a class, or the main file of one program.
    pub paths: &'a [PathBuf],
    /// Any other command, with its arguments. It is empty if there is none.
    pub command: &'a [OsString],
    /// The main file of a bot that the others play against.
    pub bot: Option<&'a Path>,
    /// Whether other people's programs may run where they cannot be fenced.
    pub is_trusted: bool,
}

/// Where the results go, besides the screen.
#[derive(Default)]
pub struct Destinations<'a> {
    pub sheet: Option<Sheet>,
    /// If there is one, the sheet is this worksheet, filled in.
    pub worksheet: Option<&'a Worksheet>,
    /// The folder for every game's journal.
    pub keep: Option<&'a Path>,
    /// The files that are read besides the programs. The sheet may not replace one.
    pub inputs: Vec<PathBuf>,
}

/// How the students fared. An `index` is a student's place in `Job::students`.
pub trait JobResult: Printout {
    /// Whether it was cut short. The job then fails, and its sheet replaces no file.
    fn is_incomplete(&self) -> bool;

    /// Whether this computer kept some work from being marked. The job then fails.
    fn is_hindered(&self) -> bool;

    fn sheet_lines(&self, lang: Lang, separator: Separator) -> Vec<String>;

    /// The program whose result is the student's.
    fn program_that_counts(&self, index: usize) -> Option<&Program>;

    /// What the student is handed back. It tells of no classmate.
    fn write_handout(&self, page: &mut Page, index: usize);

    /// The games could not be kept, so no text may point to their journals.
    fn forget_journals(&mut self);
}

/// What the games report to while they are played.
pub struct Sitting<'a> {
    pub kept: Option<&'a mut KeptGames>,
    /// It knows whether they should stop.
    pub janitor: &'a Janitor,
    /// It takes one step for each game.
    pub meter: &'a Meter,
}

impl Sitting<'_> {
    /// For games that only help to decide something.
    pub fn without_keeping(&self) -> Sitting<'_> {
        Sitting {
            kept: None,
            janitor: self.janitor,
            meter: self.meter,
        }
    }
}

pub struct Job {
    pub students: Vec<Student>,
    pub bot: Option<Program>,
    sheet: Option<Sheet>,
    kept: Option<KeptGames>,
    janitor: Janitor,
}

impl Job {
    /// Gives nothing if the job cannot begin. The user has then been told why.
    pub fn begin(
        app: &mut App,
        entries: Entries,
        mut destinations: Destinations,
        seed: u64,
    ) -> Result<Option<Self>, Closed> {
        let janitor = Janitor::new(app.ui.watch_signals());
        let found = HandedIn::find(entries.paths, entries.bot, &janitor);
        let Some(handed_in) = app.ui.or_fail(found) else {
            return Ok(None);
        };
        destinations.inputs.extend(handed_in.inputs());
        destinations
            .inputs
            .extend(entries.command.iter().map(PathBuf::from));
        if let Some(Sheet {
            file: Some(path), ..
        }) = &destinations.sheet
            && !sheets::may_write_to(app, path, &destinations.inputs)?
        {
            return Ok(None);
        }
        tell_how_it_was_read(
            app,
            &handed_in.downloads,
            prints_a_sheet(destinations.sheet.as_ref()),
        );
        let needs_fence = handed_in.has_other_people(entries.bot.is_some()) && !entries.is_trusted;
        let Some(uncompiled) = app.ui.or_fail(handed_in.install(&Tools::default())) else {
            return Ok(None);
        };
        if needs_fence && !uncompiled.is_fenced && !consent::ask(app)? {
            return Ok(None);
        }
        Ok(Self::build(
            app,
            uncompiled,
            entries,
            destinations,
            seed,
            janitor,
        ))
    }

    fn build(
        app: &mut App,
        uncompiled: Uncompiled,
        entries: Entries,
        destinations: Destinations,
        seed: u64,
        janitor: Janitor,
    ) -> Option<Self> {
        let mut students = app.ui.or_fail(uncompiled.compile())?;
        let bot = students
            .pop_if(|_| entries.bot.is_some())
            .and_then(|mut bot| bot.programs.pop());
        if let Some(command) = entries.command.first() {
            let program =
                Program::of_command(entries.command.to_vec(), &janitor).map_err(|error| {
                    DownloadError::CannotRun {
                        command: command.into(),
                        cause: error.kind(),
                    }
                });
            students.push(Student::with(app.ui.or_fail(program)?));
        }
        if let Some(worksheet) = destinations.worksheet {
            app.ui.or_fail(worksheet.check(&students))?;
        }
        let mut kept = None;
        if let Some(folder) = destinations.keep {
            let names: Vec<&str> = students
                .iter()
                .map(|student| student.name.as_str())
                .collect();
            match KeptGames::begin(folder, &names, seed) {
                Ok(begun) => kept = Some(begun),
                Err(error) => {
                    fail_to_keep(app, error);
                    return None;
                }
            }
        }
        warn_of_missing_tools(app, &students);
        Some(Self {
            students,
            bot,
            sheet: destinations.sheet,
            kept,
            janitor,
        })
    }

    /// Has `play` play up to `games` games, and then writes those that are kept.
    pub fn play<R: JobResult>(
        &mut self,
        app: &mut App,
        games: usize,
        play: impl FnOnce(Sitting) -> R,
    ) -> R {
        let _gentle_stop = app.ui.begin_long_job();
        let meter = app.frontend.meter(games as u64);
        let mut result = play(Sitting {
            kept: self.kept.as_mut(),
            janitor: &self.janitor,
            meter: &meter,
        });
        drop(meter);

        if let Some(mut kept) = self.kept.take() {
            let lang = app.ui.page.lang;
            let mut counted = HashMap::new();
            for (index, student) in self.students.iter().enumerate() {
                let mut page = Page::new(lang, PAPER, false);
                result.write_handout(&mut page, index);
                kept.add_text(
                    &student.name,
                    &lang.text(ClassText::ResultFile),
                    page.text(),
                );
                if let Some(program) = result.program_that_counts(index) {
                    counted.insert(student.name.as_str(), program.file.as_path());
                }
            }
            if let Err(error) = kept.finish(&counted) {
                fail_to_keep(app, error);
                result.forget_journals();
            }
        }
        if result.is_incomplete() || result.is_hindered() {
            app.ui.set_failed();
        }
        result
    }

    pub fn prints_a_sheet(&self) -> bool {
        prints_a_sheet(self.sheet.as_ref())
    }

    pub fn show(&self, app: &mut App, result: &impl JobResult) -> Result<(), Closed> {
        let Some(sheet) = &self.sheet else {
            app.show_printout(result);
            return Ok(());
        };
        let lines = result
            .sheet_lines(app.ui.page.lang, sheet.separator)
            .into_iter();
        let Some(path) = &sheet.file else {
            app.ui.complain(|page| result.write_problems(page));
            return spreadsheet::print(&mut app.ui, lines);
        };
        // The table comes first, so that a failed write loses nothing.
        app.show_printout(result);
        if result.is_incomplete() && path.exists() {
            app.say(ClassText::SheetNotWritten { path });
        } else {
            sheets::write_file(app, path, lines);
        }
        Ok(())
    }
}

/// Whether the standard output is a sheet, and not text for a person.
fn prints_a_sheet(sheet: Option<&Sheet>) -> bool {
    sheet.is_some_and(|sheet| sheet.file.is_none())
}

fn tell_how_it_was_read(app: &mut App, downloads: &[Download], prints_a_sheet: bool) {
    for download in downloads {
        if prints_a_sheet {
            app.ui.complain(|page| download.write(page));
        } else {
            app.show_printout(download);
        }
    }
}

/// It has no JSON form.
impl Printout for Download {
    fn write(&self, page: &mut Page) {
        page.line(ClassText::ReadAs {
            path: &self.path,
            layout: self.layout,
            students: &Noun::Student.count(self.students),
        });
        if !self.left_over.is_empty() {
            page.line(ClassText::LeftOver {
                files: &self.left_over,
            });
        }
    }

    fn objects(&self, _: Lang) -> Vec<Value> {
        Vec::new()
    }

    fn write_problems(&self, page: &mut Page) {
        self.write(page);
    }
}

/// What the teacher should know while there is still time to stop.
fn warn_of_missing_tools(app: &mut App, students: &[Student]) {
    let mut missing_tools = Vec::new();
    for obstacle in students.iter().flat_map(|student| &student.obstacles) {
        if let &Obstacle::Unfit {
            why: Unfit::NoTool { tool },
        } = obstacle
            && !missing_tools.contains(&tool)
        {
            missing_tools.push(tool);
            app.ui
                .complain(|page| page.line(ClassText::ToolMissing { tool }));
        }
    }
}

/// The store's own message would advise `--data-dir`, which is not the folder here.
fn fail_to_keep(app: &mut App, error: StoreError) {
    match error {
        StoreError::Write { path, cause } => {
            app.ui.fail(ReportText::CannotWrite { path: &path, cause })
        }
        other => app.ui.fail(other),
    }
}
