//! The command line: a short function a subcommand.

mod arena;
mod arena_options;
mod args;
mod games;
mod help;
mod lessons;
mod letters;
mod manuals;
mod maps;
mod reports;
mod setup;
mod sheet;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use args::{Cli, Command, MapCommand, Options, ReportOptions};
use clap::Parser;

use crate::frontend::{Closed, Page, Showing, Ui};
use crate::map::read::Letters;
use crate::school;
use crate::screens::finished::LAST;
use crate::screens::{App, map_files, menu, resume};
use crate::words::Usage;

const BAD_USAGE: u8 = 2;

pub fn run(arguments: &[OsString]) -> ExitCode {
    if let Some(failure) = school::programs::enter_if_asked(arguments) {
        return failure;
    }
    if let Some(folder) = arguments.iter().find_map(folder_with_stray_quote) {
        let ui = setup::app(&setup::options_for_help(arguments)).ui;
        return refuse(ui, |page| page.line(Usage::StrayQuote { folder }));
    }
    let Ok(mut cli) = Cli::try_parse_from(arguments) else {
        return help_or_error(arguments, &setup::options_for_help(arguments));
    };
    if let Some(topic) = help_topic(&cli) {
        let mut arguments = vec![OsString::from("laberinto")];
        arguments.extend(topic.into_iter().map(OsString::from));
        arguments.push("--help".into());
        return help_or_error(&arguments, &cli.options);
    }
    let mut app = setup::app(&cli.options);
    if let Some(misuse) = misuse(&cli) {
        return refuse(app.ui, |page| page.line(misuse));
    }
    let letters = match letters(&cli) {
        Ok(letters) => letters,
        Err(symbol) => return refuse(app.ui, |page| page.line(Usage::TwoMeanings { symbol })),
    };
    if let Some(command) = &cli.command {
        letters::warn_if_unused(&mut app, &letters, command.map_sources());
    }
    if cli.report && cli.command.is_none() {
        cli.command = Some(Command::Report(std::mem::take(&mut cli.report_options)));
    }
    if let Err(error) = app.store.check_folder() {
        app.ui.fail(error);
        // There is no sense in reading records from it, but a game can still be played.
        if cli.command.as_ref().is_some_and(reads_records) {
            return app.close();
        }
    }
    match dispatch(&mut app, cli, &letters) {
        // The end of input is one more way for a job to be done.
        Ok(()) | Err(Closed) => app.close(),
    }
}

/// Windows PowerShell passes `'.\mi clase\'` on as `.\mi clase"`, with the later arguments stuck to it.
fn folder_with_stray_quote(argument: &OsString) -> Option<&str> {
    let (folder, rest) = argument.to_str()?.split_once('"')?;
    let is_folder = Path::new(folder).is_dir() || folder.starts_with(".\\");
    let is_stray = (rest.is_empty() || rest.starts_with(' ')) && !Path::new(argument).exists();
    (is_folder && is_stray && folder.contains(' ')).then_some(folder)
}

/// The error is a character that was given two meanings.
fn letters(cli: &Cli) -> Result<Letters, char> {
    match cli.command.as_ref().and_then(Command::letter_options) {
        Some(options) => options.letters(),
        None => Ok(Letters::default()),
    }
}

fn reads_records(command: &Command) -> bool {
    matches!(
        command,
        Command::Report(_)
            | Command::Replay { .. }
            | Command::Review { .. }
            | Command::Resume { .. }
    )
}

/// The words of the command that `help` asks about.
fn help_topic(cli: &Cli) -> Option<Vec<String>> {
    match cli.command.as_ref()? {
        Command::Help { topic } => Some(topic.clone()),
        Command::Map {
            command: Some(MapCommand::Help { topic }),
        } => {
            let mut words = vec!["map".to_owned()];
            words.extend_from_slice(topic);
            Some(words)
        }
        _ => None,
    }
}

/// Parses again, this time with the help in the user's language, to show that or the error.
fn help_or_error(arguments: &[OsString], options: &Options) -> ExitCode {
    let App { mut ui, store, .. } = setup::app(options);
    let command = help::described(ui.page.lang).term_width(ui.page.size.columns);
    let command = help::with_data_folder(command, ui.page.lang, &store.folder());
    match command.try_get_matches_from(arguments) {
        Err(error) if error.use_stderr() => {
            return refuse(ui, |page| help::explain(page, &error, arguments));
        }
        Err(help) => help::show(&mut ui.page, &help),
        Ok(_) => {}
    }
    ui.close()
}

fn refuse(mut ui: Ui, explain: impl FnOnce(&mut Page)) -> ExitCode {
    ui.complain(explain);
    ui.complain(|page| page.line(Usage::SeeHelp));
    ui.keep_window_open();
    ExitCode::from(BAD_USAGE)
}

/// Finds the mistakes in a command line that clap cannot find.
fn misuse(cli: &Cli) -> Option<Usage<'static>> {
    let options = &cli.options;
    let has_report_options = cli.report_options != ReportOptions::default();
    match &cli.command {
        None if cli.report => reports::misuse(&cli.report_options, options),
        _ if has_report_options => Some(Usage::NeedsReport),
        Some(Command::Report(report)) => reports::misuse(report, options),
        Some(_) if cli.report => Some(Usage::ReportAlone),
        Some(Command::Arena(arena)) => arena::misuse(arena, options),
        Some(Command::Lesson(lesson)) => lessons::misuse(lesson, options),
        Some(Command::Play { bot_program, .. }) => arena::bot_misuse(bot_program, options),
        Some(Command::Replay { input: true, .. }) if options.json => Some(Usage::Conflict {
            argument: "--input",
            other: "--json",
        }),
        command if options.json && !has_json_form(command.as_ref()) => Some(Usage::NoJson),
        Some(Command::Map {
            command: Some(MapCommand::Import { files, labels, .. }),
        }) if labels.name.is_some() && count_files(files) > 1 => Some(Usage::OneNameManyFiles),
        _ => None,
    }
}

/// With no command, the program opens the menu.
fn has_json_form(command: Option<&Command>) -> bool {
    match command {
        None | Some(Command::Starter { .. } | Command::Completions { .. } | Command::Man) => false,
        Some(Command::Map { command }) => {
            !matches!(command, Some(MapCommand::Create | MapCommand::Edit { .. }))
        }
        Some(_) => true,
    }
}

/// A folder counts as the files in it.
fn count_files(sources: &[PathBuf]) -> usize {
    sources
        .iter()
        .filter_map(|source| map_files::files_of(source).ok())
        .map(|files| files.len())
        .sum()
}

fn dispatch(app: &mut App, cli: Cli, letters: &Letters) -> Result<(), Closed> {
    match cli.command {
        None => menu::run(app, Showing::First, school::menu::run)?,
        Some(Command::Play {
            which, bot_program, ..
        }) => games::play(app, which, bot_program.into_iter().next(), letters)?,
        Some(Command::Arena(options)) => arena::run(app, options, letters, cli.options.bot)?,
        Some(Command::Lesson(options)) => lessons::run(app, &options)?,
        Some(Command::Starter { file, role }) => {
            school::arena::starter::write(app, &file, role.unwrap_or_default())
        }
        Some(Command::Challenge { source, .. }) => games::challenge(app, source, letters)?,
        Some(Command::Hotcold { start, daily }) => games::hotcold(app, start, daily)?,
        Some(Command::Resume { id: Some(id) }) if id != LAST => resume::game(app, &id)?,
        Some(Command::Resume { .. }) => resume::latest(app)?,
        Some(Command::Report(options)) => reports::run(app, options, cli.options.bot.is_some())?,
        Some(Command::Replay {
            source,
            input: false,
            ..
        }) => games::replay(app, source),
        Some(Command::Replay {
            source,
            input: true,
            role,
            output,
        }) => games::program_input(app, source, role, output)?,
        Some(Command::Review {
            source,
            play: false,
        }) => games::review(app, source),
        Some(Command::Review { source, play: true }) => games::play_from_review(app, source)?,
        Some(Command::Map { command }) => maps::run(
            app,
            command.unwrap_or(MapCommand::List),
            letters,
            cli.options.bot,
        )?,
        Some(Command::Completions { shell }) => manuals::completions(&mut app.ui.page, shell),
        Some(Command::Man) => manuals::man_page(&mut app.ui.page),
        Some(Command::Help { .. }) => unreachable!("help is shown before anything is set up"),
    }
    if app.ended.is_some() {
        menu::run(app, Showing::AfterCommand, school::menu::run)?;
    }
    Ok(())
}
