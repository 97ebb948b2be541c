//! Runs a contest, and shows how it went.

use std::path::Path;

use serde_json::Value;

use super::output::ArenaOutput;
use super::words::ArenaText;
use super::{Arena, Example, json, prose, trial, written_bot};
use crate::frontend::spreadsheet::{self, Separator};
use crate::frontend::{Closed, Page, Printout, RecordsOutput};
use crate::maze::BotKind;
use crate::school::class::{Destinations, Entries, Job, JobResult};
use crate::school::programs::Program;
use crate::screens::App;
use crate::spelling::Lang;

/// `arena` has its rules. Its programs come from `entries`.
pub fn run(
    app: &mut App,
    mut arena: Arena,
    entries: Entries,
    destinations: Destinations,
) -> Result<(), Closed> {
    let Some(mut job) = Job::begin(app, entries, destinations, arena.seed)? else {
        return Ok(());
    };
    if let Some(bot) = &job.bot {
        if !written_bot::can_play(app, bot) {
            return Ok(());
        }
        arena.bot = BotKind::Program;
        arena.rival = Some(bot.clone());
    }

    let students = job.students.clone();
    let trial = trial::of(&arena, &students);
    let games = trial.count_games() + arena.count_games() + students.len() * arena.count_deals();
    let mut output = job.play(app, games, |mut sitting| {
        ArenaOutput::play(arena, &trial, &students, &mut sitting)
    });
    keep_to_watch(app, output.results.examples_to_watch());
    job.show(app, &output)?;

    let results = &output.results;
    if let [causes] = results.causes.as_slice()
        && !job.prints_a_sheet()
        && !results.is_partial
        && output.unranked().next().is_none()
    {
        let own_example = causes.first().map(|cause| &cause.example);
        if let Some(example) = results.rival_example.as_ref().or(own_example) {
            offer_to_watch(app, example);
        }
    }
    Ok(())
}

fn offer_to_watch(app: &mut App, example: &Example) {
    let turn = example.finding.turn;
    if app.ui.offer_enter(ArenaText::EnterWatches { turn }) {
        watch(app, example);
    }
}

/// Opens the game at the turn of its mistake.
pub fn watch(app: &mut App, example: &Example) {
    app.show_records(RecordsOutput::ReplayAt {
        game: &example.game(),
        turn: example.finding.turn,
    });
}

/// Even without `--keep`, there are a few lost games to watch. They replace those of the last run.
pub fn keep_to_watch(app: &mut App, mut examples: Vec<&mut Example>) {
    examples.retain(|example| example.journal.is_none());
    for (number, example) in (1..).zip(examples) {
        let name = match number {
            1 => "lost.ron".to_owned(),
            _ => format!("lost-{number}.ron"),
        };
        match app
            .store
            .write_journal(&Path::new("arena").join(name), &example.game())
        {
            Ok(journal) => example.journal = journal,
            Err(error) => {
                app.ui.complain(|page| page.put(error).end_row());
                return;
            }
        }
    }
}

impl Printout for ArenaOutput {
    fn write(&self, page: &mut Page) {
        prose::write(page, self);
    }

    fn objects(&self, lang: Lang) -> Vec<Value> {
        json::rows(lang, self)
    }

    fn write_problems(&self, page: &mut Page) {
        prose::failures(page, self);
    }
}

impl JobResult for ArenaOutput {
    fn is_incomplete(&self) -> bool {
        self.results.is_partial || self.results.counted == 0
    }

    fn is_hindered(&self) -> bool {
        self.unranked()
            .any(|(_, obstacle)| obstacle.is_this_computers())
    }

    fn sheet_lines(&self, lang: Lang, separator: Separator) -> Vec<String> {
        spreadsheet::of_objects(json::rows(lang, self), separator).collect()
    }

    fn program_that_counts(&self, index: usize) -> Option<&Program> {
        let &entrant = self.seats[index].entrant.as_ref().ok()?;
        Some(&self.arena.programs[entrant])
    }

    fn write_handout(&self, page: &mut Page, index: usize) {
        prose::handout(page, self, index);
    }

    fn forget_journals(&mut self) {
        for cause in self.results.causes.iter_mut().flatten() {
            cause.example.journal = None;
        }
    }
}
