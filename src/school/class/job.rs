//! One run of some programs, for the arena or for the lessons: find them, build them, play, keep the
//! games and write the sheet. All that can be checked is checked before the first game.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::words::ClassText;
use super::{HandedIn, KeptGames};
use crate::console::{GentleStop, Meter, Size};
use crate::frontend::{Closed, Page, Printout, spreadsheet};
use crate::school::programs::{self, Janitor, Program, Unfit};
use crate::screens::App;
use crate::screens::sheets::{self, Sheet};
use crate::spelling::Lang;
use crate::store::StoreError;
use crate::words::ReportText;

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
}

/// Where the results go, besides the screen.
#[derive(Default)]
pub struct Destinations<'a> {
    pub sheet: Option<Sheet>,
    /// The folder for every game's journal.
    pub keep: Option<&'a Path>,
    /// The files that are read besides the programs. The sheet may not replace one.
    pub inputs: Vec<PathBuf>,
}

/// How the programs fared.
pub trait JobResult: Printout {
    /// Whether some of it is missing. The job then fails, and its sheet replaces no file.
    fn is_incomplete(&self) -> bool;

    fn sheet_rows(&self, lang: Lang) -> Vec<Value>;

    /// What the student of the program with that index is handed back. It tells of no classmate.
    fn write_handout(&self, page: &mut Page, index: usize);

    /// The games could not be kept, so no text may point to their journals.
    fn forget_journals(&mut self);
}

/// What the games report to while they are played.
pub struct Sitting<'a> {
    pub kept: Option<&'a mut KeptGames>,
    pub stop: &'a GentleStop,
    /// It takes one step for each game.
    pub meter: &'a Meter,
}

pub struct Job {
    pub programs: Vec<Program>,
    pub bot: Option<Program>,
    sheet: Option<Sheet>,
    kept: Option<KeptGames>,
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
        Ok(Self::build(
            app,
            handed_in,
            entries,
            destinations,
            seed,
            &janitor,
        ))
    }

    fn build(
        app: &mut App,
        handed_in: HandedIn,
        entries: Entries,
        destinations: Destinations,
        seed: u64,
        janitor: &Janitor,
    ) -> Option<Self> {
        let mut programs = app.ui.or_fail(handed_in.build())?;
        let bot = programs.pop_if(|_| entries.bot.is_some());
        if !entries.command.is_empty() {
            let program = Program::of_command(entries.command.to_vec(), janitor);
            programs.push(app.ui.or_fail(program)?);
        }
        let mut kept = None;
        if let Some(folder) = destinations.keep {
            let students: Vec<&str> = programs
                .iter()
                .map(|program| program.name.as_str())
                .collect();
            match KeptGames::begin(folder, &students, seed) {
                Ok(begun) => kept = Some(begun),
                Err(error) => {
                    fail_to_keep(app, error);
                    return None;
                }
            }
        }
        warn_of_this_computer(app, &programs);
        Some(Self {
            programs,
            bot,
            sheet: destinations.sheet,
            kept,
        })
    }

    /// Has `play` play up to `games` games, and then writes those that are kept.
    pub fn play<R: JobResult>(
        &mut self,
        app: &mut App,
        games: usize,
        play: impl FnOnce(Sitting) -> R,
    ) -> R {
        let stop = app.ui.begin_long_job();
        let meter = app.frontend.meter(games as u64);
        let mut result = play(Sitting {
            kept: self.kept.as_mut(),
            stop: &stop,
            meter: &meter,
        });
        drop(meter);

        if let Some(mut kept) = self.kept.take() {
            let lang = app.ui.page.lang;
            for (index, program) in self.programs.iter().enumerate() {
                let mut page = Page::new(lang, PAPER, false);
                result.write_handout(&mut page, index);
                kept.add_text(
                    &program.name,
                    &lang.text(ClassText::ResultFile),
                    &page.text(),
                );
            }
            if let Err(error) = kept.finish() {
                fail_to_keep(app, error);
                result.forget_journals();
            }
        }
        if result.is_incomplete() {
            app.ui.set_failed();
        }
        result
    }

    /// Whether the standard output is a sheet, and not text for a person.
    pub fn prints_a_sheet(&self) -> bool {
        self.sheet
            .as_ref()
            .is_some_and(|sheet| sheet.file.is_none())
    }

    pub fn show(&self, app: &mut App, result: &impl JobResult) -> Result<(), Closed> {
        let Some(sheet) = &self.sheet else {
            app.show_printout(result);
            return Ok(());
        };
        let lines = spreadsheet::of_objects(result.sheet_rows(app.ui.page.lang), sheet.separator);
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

/// What the teacher should know while there is still time to stop.
fn warn_of_this_computer(app: &mut App, programs: &[Program]) {
    if programs.len() > 1 && !programs::can_fence() {
        app.ui.complain(|page| page.line(ClassText::NoFence));
    }
    let mut missing_tools = Vec::new();
    for program in programs {
        if let Some(&Unfit::NoTool { tool }) = program.why_unfit()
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
