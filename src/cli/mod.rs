//! The command line: a short function a subcommand.

mod args;
mod games;
mod help;
mod letters;
mod manuals;
mod maps;
mod reports;
mod setup;

use std::ffi::OsString;
use std::process::ExitCode;

use args::{Cli, Command, MapCommand, Options, ReportOptions};
use clap::Parser;
use letters::LetterOptions;

use crate::frontend::{Closed, Page, Ui};
use crate::map::read::Letters;
use crate::screens::reports::LAST;
use crate::screens::{App, map_files, menu, resume};
use crate::words::Usage;

const BAD_USAGE: u8 = 2;

pub fn run(arguments: &[OsString]) -> ExitCode {
    let Ok(mut cli) = Cli::try_parse_from(arguments) else {
        return help_or_error(arguments, &setup::options_for_help(arguments));
    };
    if let Some(topic) = help_topic(&cli) {
        let words = std::iter::once("laberinto").chain(topic).chain(["--help"]);
        return help_or_error(&Vec::from_iter(words.map(OsString::from)), &cli.options);
    }
    let mut app = setup::app(&cli.options);
    if let Some(misuse) = misuse(&cli) {
        return refuse(app.ui, |page| page.line(misuse));
    }
    let letters =
        match cli.command.as_ref().and_then(Command::letter_options).map(LetterOptions::letters) {
            None => Letters::default(),
            Some(Ok(letters)) => letters,
            Some(Err(symbol)) => {
                return refuse(app.ui, |page| page.line(Usage::TwoMeanings { symbol }));
            }
        };
    if cli.report && cli.command.is_none() {
        cli.command = Some(Command::Report(std::mem::take(&mut cli.report_options)));
    }
    if let Err(error) = app.store.check_folder() {
        app.ui.fail(error);
        // There is no sense in reading records from it, but a game can still be played.
        if matches!(
            cli.command,
            Some(
                Command::Report { .. }
                    | Command::Replay { .. }
                    | Command::Review { .. }
                    | Command::Resume { .. }
            )
        ) {
            return app.close();
        }
    }
    // The end of input is one more way for a job to be done.
    let (Ok(()) | Err(Closed)) = dispatch(&mut app, cli, &letters);
    app.close()
}

/// The command that `help` asks about, in words.
fn help_topic(cli: &Cli) -> Option<Vec<&str>> {
    let (parent, topic) = match cli.command.as_ref()? {
        Command::Help { topic } => (None, topic),
        Command::Map { command: Some(MapCommand::Help { topic }) } => (Some("map"), topic),
        _ => return None,
    };
    Some(parent.into_iter().chain(topic.iter().map(String::as_str)).collect())
}

/// Parses again, this time with the help in the user's language, to show that or the error.
fn help_or_error(arguments: &[OsString], options: &Options) -> ExitCode {
    let mut ui = setup::app(options).ui;
    match help::described(ui.page.voice)
        .term_width(ui.page.size.columns)
        .try_get_matches_from(arguments)
    {
        Err(error) if error.use_stderr() => return refuse(ui, |page| help::explain(page, &error)),
        Err(help) => help::show(&mut ui.page, &help),
        Ok(_) => {}
    }
    ui.close()
}

fn refuse(mut ui: Ui, explain: impl FnOnce(&mut Page)) -> ExitCode {
    ui.complain(explain);
    ui.complain(|page| page.line(Usage::SeeHelp));
    ExitCode::from(BAD_USAGE)
}

/// What clap cannot see is wrong.
fn misuse(cli: &Cli) -> Option<Usage<'static>> {
    let (options, stray) = (&cli.options, cli.report_options != ReportOptions::default());
    match &cli.command {
        None if cli.report => reports::misuse(&cli.report_options, options),
        _ if stray => Some(Usage::NeedsReport),
        Some(Command::Report(report)) => reports::misuse(report, options),
        Some(_) if cli.report => Some(Usage::ReportAlone),
        None
        | Some(
            Command::Completions { .. }
            | Command::Man
            | Command::Map { command: Some(MapCommand::Create | MapCommand::Edit { .. }) },
        ) => cli.options.json.then_some(Usage::NoJson),
        Some(Command::Map { command: Some(MapCommand::Import { files, labels, .. }) }) => {
            let are_many = || {
                files.iter().flat_map(|file| map_files::files_of(file)).flatten().nth(1).is_some()
            };
            (labels.name.is_some() && are_many()).then_some(Usage::OneNameManyFiles)
        }
        Some(_) => None,
    }
}

fn dispatch(app: &mut App, cli: Cli, letters: &Letters) -> Result<(), Closed> {
    match cli.command {
        None => menu::run(app)?,
        Some(Command::Play { which, .. }) => games::play(app, which, letters)?,
        Some(Command::Hotcold { start, daily }) => games::hotcold(app, start, daily)?,
        Some(Command::Resume { id }) => match id.filter(|id| id != LAST) {
            Some(id) => resume::game(app, &id)?,
            None => resume::latest(app)?,
        },
        Some(Command::Report(options)) => reports::run(app, options, cli.options.bot.is_some())?,
        Some(Command::Replay { source }) => games::watch(app, source),
        Some(Command::Review { source, play }) => games::review(app, source, play)?,
        Some(Command::Map { command }) => {
            maps::run(app, command.unwrap_or(MapCommand::List), letters, cli.options.bot)?
        }
        Some(Command::Completions { shell }) => manuals::completions(&mut app.ui.page, shell),
        Some(Command::Man) => manuals::man_page(&mut app.ui.page),
        Some(Command::Help { .. }) => unreachable!("help is shown before anything is set up"),
    }
    games::offer_to_play_on(app);
    Ok(())
}
