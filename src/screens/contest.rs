//! Runs a contest, and shows how it went. All that can be checked is checked before the first game.

use std::path::{Path, PathBuf};

use super::App;
use super::sheets::{self, Sheet};
use crate::arena::{Arena, Example, Results};
use crate::frontend::{ArenaOutput, Closed, RecordsOutput, handouts, spreadsheet};
use crate::programs::{self, Unfit};
use crate::store::{KeptGames, StoreError};
use crate::words::{AdviceText, ArenaText, ReportText};

/// Where a contest's results go, besides the screen.
pub struct Destinations<'a> {
    pub sheet: Option<Sheet>,
    /// The folder for every game's journal.
    pub keep: Option<&'a Path>,
    /// The files that the contest reads. The sheet may not replace one.
    pub inputs: Vec<PathBuf>,
}

pub fn run(app: &mut App, arena: &Arena, destinations: &Destinations) -> Result<(), Closed> {
    let sheet = destinations.sheet.as_ref();
    if let Some(path) = sheet.and_then(|sheet| sheet.file.as_ref())
        && !sheets::may_write_to(app, path, &destinations.inputs)?
    {
        return Ok(());
    }
    let students: Vec<&str> = arena
        .programs
        .iter()
        .map(|program| program.name.as_str())
        .collect();
    let begun = destinations
        .keep
        .map(|folder| KeptGames::begin(folder, &students, arena.seed));
    let mut kept = match begun.transpose() {
        Ok(kept) => kept,
        Err(error) => {
            fail_to_keep(app, error);
            return Ok(());
        }
    };
    warn_of_this_computer(app, arena);

    let gentle_stop = app.ui.begin_long_job();
    let meter = app.frontend.meter(arena.count_games() as u64);
    let mut results = arena.run(kept.as_mut(), &gentle_stop, || meter.step());
    drop(meter);
    if let Some(mut kept) = kept {
        let title = app.ui.page.lang.text(AdviceText::ResultFile);
        let output = ArenaOutput {
            arena,
            results: &results,
        };
        for (student, text) in handouts::of_contest(&app.ui.page, output) {
            kept.add_text(student, &title, &text);
        }
        if let Err(error) = kept.finish() {
            fail_to_keep(app, error);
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
    if results.counted == 0 || (results.is_partial && path.exists()) {
        app.say(ArenaText::SheetNotWritten { path });
    } else {
        sheets::write_file(app, path, lines);
    }
    Ok(())
}

/// What the teacher should know while there is still time to stop.
fn warn_of_this_computer(app: &mut App, arena: &Arena) {
    if arena.programs.len() > 1 && !programs::can_fence() {
        app.ui.complain(|page| page.line(ArenaText::NoFence));
    }
    let mut missing_tools = Vec::new();
    for program in &arena.programs {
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
