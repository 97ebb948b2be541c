//! Runs a contest, and shows how it went. All that can be checked is checked before the first game.

use std::path::{Path, PathBuf};

use super::App;
use super::sheets::{self, Sheet};
use crate::arena::{Arena, Example, Results};
use crate::frontend::{ArenaOutput, Closed, RecordsOutput, handouts, spreadsheet};
use crate::programs::{self, Program, Unfit};
use crate::store::{KeptGames, StoreError};
use crate::words::{AdviceText, ArenaText, ReportText};

/// Where a contest's results go, besides the screen.
#[derive(Default)]
pub struct Destinations<'a> {
    pub sheet: Option<Sheet>,
    /// The folder for every game's journal.
    pub keep: Option<&'a Path>,
    /// The files that the contest reads. The sheet may not replace one.
    pub inputs: Vec<PathBuf>,
}

/// What is ready to take the games. It exists only once every destination has been tried.
pub(super) struct Ready {
    pub kept: Option<KeptGames>,
}

impl Destinations<'_> {
    /// Gives nothing if the job cannot begin.
    pub(super) fn prepare(
        &self,
        app: &mut App,
        programs: &[Program],
        seed: u64,
    ) -> Result<Option<Ready>, Closed> {
        if let Some(path) = self.sheet.as_ref().and_then(|sheet| sheet.file.as_ref())
            && !sheets::may_write_to(app, path, &self.inputs)?
        {
            return Ok(None);
        }
        let students: Vec<&str> = programs
            .iter()
            .map(|program| program.name.as_str())
            .collect();
        let begun = self
            .keep
            .map(|folder| KeptGames::begin(folder, &students, seed));
        match begun.transpose() {
            Ok(kept) => {
                warn_of_this_computer(app, programs);
                Ok(Some(Ready { kept }))
            }
            Err(error) => {
                fail_to_keep(app, error);
                Ok(None)
            }
        }
    }
}

/// Writes the kept games, with a text for each student. Returns whether that worked.
pub(super) fn finish_keeping(
    app: &mut App,
    mut kept: KeptGames,
    texts: Vec<(&str, String)>,
) -> bool {
    let title = app.ui.page.lang.text(AdviceText::ResultFile);
    for (student, text) in texts {
        kept.add_text(student, &title, &text);
    }
    kept.finish()
        .map_err(|error| fail_to_keep(app, error))
        .is_ok()
}

pub fn run(app: &mut App, arena: &Arena, destinations: &Destinations) -> Result<(), Closed> {
    let sheet = destinations.sheet.as_ref();
    let Some(Ready { mut kept }) = destinations.prepare(app, &arena.programs, arena.seed)? else {
        return Ok(());
    };

    let gentle_stop = app.ui.begin_long_job();
    let meter = app.frontend.meter(arena.count_games() as u64);
    let mut results = arena.run(kept.as_mut(), &gentle_stop, || meter.step());
    drop(meter);
    if let Some(kept) = kept {
        let texts = handouts::of_contest(
            &app.ui.page,
            ArenaOutput {
                arena,
                results: &results,
            },
        );
        if !finish_keeping(app, kept, texts) {
            for cause in results.causes.iter_mut().flatten() {
                cause.example.journal = None;
            }
        }
    }
    drop(gentle_stop);

    if results.is_partial || results.counted == 0 {
        app.ui.set_failed();
    }
    keep_examples(app, &mut results);
    show(
        app,
        ArenaOutput {
            arena,
            results: &results,
        },
        sheet,
    )?;
    let is_shown = sheet.is_none_or(|sheet| sheet.file.is_some());
    if arena.programs.len() == 1 && is_shown && !results.is_partial {
        let own_example = results.causes[0].first().map(|cause| &cause.example);
        if let Some(example) = results.rival_example.as_ref().or(own_example) {
            offer_to_watch(app, example);
        }
    }
    Ok(())
}

fn offer_to_watch(app: &mut App, example: &Example) {
    let turn = example.finding.turn;
    if app.ui.offer_enter(AdviceText::EnterWatches { turn }) {
        app.show_records(RecordsOutput::ReplayAt {
            game: &example.game(),
            turn,
        });
    }
}

fn show(app: &mut App, output: ArenaOutput, sheet: Option<&Sheet>) -> Result<(), Closed> {
    let Some(sheet) = sheet else {
        app.frontend.show_arena(&mut app.ui, output);
        return Ok(());
    };
    let lines = spreadsheet::standings(app.ui.page.lang, output, sheet.separator);
    let Some(path) = &sheet.file else {
        app.frontend.show_arena_failures(&mut app.ui, output);
        return spreadsheet::print(&mut app.ui, lines);
    };
    // The table comes first, so that a failed write loses nothing.
    app.frontend.show_arena(&mut app.ui, output);
    let results = output.results;
    if results.counted == 0 {
        app.say(ArenaText::SheetNotWritten { path });
    } else {
        write_sheet(app, path, lines, results.is_partial);
    }
    Ok(())
}

/// A partial sheet never replaces a file.
pub(super) fn write_sheet(
    app: &mut App,
    path: &PathBuf,
    lines: impl Iterator<Item = String>,
    is_partial: bool,
) {
    if is_partial && path.exists() {
        app.say(ArenaText::SheetNotWritten { path });
    } else {
        sheets::write_file(app, path, lines);
    }
}

/// What the teacher should know while there is still time to stop.
fn warn_of_this_computer(app: &mut App, programs: &[Program]) {
    if programs.len() > 1 && !programs::can_fence() {
        app.ui.complain(|page| page.line(ArenaText::NoFence));
    }
    let mut missing_tools = Vec::new();
    for program in programs {
        if let Some(&Unfit::NoTool { tool }) = program.why_unfit()
            && !missing_tools.contains(&tool)
        {
            missing_tools.push(tool);
            app.ui
                .complain(|page| page.line(ArenaText::ToolMissing { tool }));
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

/// Even without `--keep`, there are a few lost games to watch.
fn keep_examples(app: &mut App, results: &mut Results) {
    let best_loser = results.best_loser();
    let mut examples: Vec<&mut Example> = results.rival_example.iter_mut().collect();
    if let Some(index) = best_loser {
        examples.extend(
            results.causes[index]
                .iter_mut()
                .map(|cause| &mut cause.example),
        );
    }
    keep_to_watch(app, examples);
}

/// Gives a journal in the data folder to each example that has none.
pub(super) fn keep_to_watch(app: &mut App, mut examples: Vec<&mut Example>) {
    examples.retain(|example| example.journal.is_none());
    for (number, example) in (1..).zip(examples) {
        match app.store.keep_contest_loss(&example.game(), number) {
            Ok(journal) => example.journal = journal,
            Err(error) => {
                app.ui.complain(|page| page.put(error).end_row());
                return;
            }
        }
    }
}
