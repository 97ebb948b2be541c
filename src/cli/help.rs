//! Help and usage errors in the user's language. clap's own are in English only.

use std::cell::Cell;
use std::ffi::OsString;
use std::path::Path;

use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Args, Command, CommandFactory};

use super::args::{Cli, ReportOptions};
use crate::frontend::Page;
use crate::spelling::Lang;
use crate::words::{Headings, Help, MenuText, OptionText, Usage};

thread_local! {
    /// The language of the help. clap's attributes take no argument, so they find it here.
    static LANG: Cell<Lang> = Cell::default();
}

impl From<Help> for StyledStr {
    fn from(help: Help) -> Self {
        LANG.get().text(help).into()
    }
}

/// The whole command line, described.
pub fn described(lang: Lang) -> Command {
    LANG.set(lang);
    // The options of `--report` are listed only under the command `report`.
    let report = ReportOptions::augment_args(Command::new(""));
    let hide_if_of_report = |arg: Arg| {
        let is_of_report = report
            .get_arguments()
            .any(|other| other.get_id() == arg.get_id());
        if is_of_report { arg.hide(true) } else { arg }
    };
    translate_headings(Cli::command().mut_args(hide_if_of_report), lang)
}

/// Ends the main help with the place of the data folder.
pub fn with_data_folder(command: Command, lang: Lang, folder: &Path) -> Command {
    let examples = lang.text(Help::Examples);
    let heading = lang.text(OptionText::DataFolder);
    let folder = lang.text(folder);
    command.after_help(format!("{examples}\n\n{heading}\n  {folder}"))
}

fn translate_headings(command: Command, lang: Lang) -> Command {
    let Headings {
        usage,
        commands,
        any_command,
        arguments,
        options,
    } = Headings::new(lang);
    command
        .help_template(format!(
            "{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(commands)
        .subcommand_value_name(any_command)
        .mut_args(|arg| {
            let heading = if arg.is_positional() {
                arguments
            } else {
                options
            };
            let takes_values = arg.get_action().takes_values();
            arg.help_heading(heading)
                .hide_possible_values(takes_values)
                .hide_default_value(takes_values)
        })
        .mut_subcommands(|command| translate_headings(command, lang))
}

/// The help of the option that an error writes as `--seed <N>`. Two commands may have an option of one
/// name, so the one that `arguments` name is asked first.
fn help_of(command: &Command, written: &str, arguments: &[OsString]) -> Option<String> {
    let long = written.split(' ').next()?.strip_prefix("--")?;
    let named = arguments
        .iter()
        .find_map(|argument| command.find_subcommand(argument));
    if let Some(help) = named.and_then(|named| help_of(named, written, arguments)) {
        return Some(help);
    }
    let option = command
        .get_arguments()
        .find(|arg| arg.get_long() == Some(long))?;
    let help = option
        .get_help()
        .filter(|_| option.get_action().takes_values())?;
    Some(help.to_string())
}

/// Shows the help or the version, which clap hands over as an error.
pub fn show(page: &mut Page, help: &clap::Error) {
    let placeholder = page.lang.text(Help::OptionsPlaceholder);
    page.add_verbatim(&help.render().to_string().replace("[OPTIONS]", &placeholder));
}

/// Says what is wrong with the command line, and what would be right.
pub fn explain(page: &mut Page, error: &clap::Error, arguments: &[OsString]) {
    let context = |kind| match error.get(kind) {
        Some(ContextValue::String(text)) => text.clone(),
        Some(ContextValue::Strings(texts)) => texts.join(", "),
        _ => String::new(),
    };
    let argument = &context(ContextKind::InvalidArg);
    let value = &context(ContextKind::InvalidValue);
    let word = &context(ContextKind::InvalidSubcommand);
    let other = &context(ContextKind::PriorArg);
    page.put(match error.kind() {
        ErrorKind::InvalidSubcommand => Usage::UnknownCommand { word },
        ErrorKind::UnknownArgument => Usage::UnknownArgument { word: argument },
        ErrorKind::InvalidValue if value.is_empty() => Usage::NoValue { argument },
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            Usage::BadValue { argument, value }
        }
        ErrorKind::MissingRequiredArgument => Usage::Missing { argument },
        ErrorKind::ArgumentConflict => Usage::Conflict { argument, other },
        _ => Usage::Unreadable,
    });
    let values = &context(ContextKind::ValidValue);
    let suggestions =
        context(ContextKind::SuggestedSubcommand) + &context(ContextKind::SuggestedArg);
    // clap gives its best suggestion last.
    let suggestion = suggestions.rsplit(", ").next().unwrap_or_default();
    if !values.is_empty() {
        page.then(Usage::Choices { values });
    } else if !suggestion.is_empty() {
        page.then(MenuText::DidYouMean { other: &suggestion });
    } else if error.kind() != ErrorKind::UnknownArgument
        && let Some(help) = help_of(&described(page.lang), argument, arguments)
    {
        page.then((help, "."));
    }
    page.end();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_described(command: &Command) {
        for arg in command.get_arguments() {
            assert!(arg.get_help().is_some(), "{} has no help", arg.get_id());
        }
        for command in command.get_subcommands() {
            assert!(
                command.get_about().is_some(),
                "{} has no help",
                command.get_name()
            );
            assert!(
                command.get_all_aliases().count() > 0,
                "{} has no Spanish name",
                command.get_name()
            );
            assert_described(command);
        }
    }

    #[test]
    fn every_command_and_argument_has_its_help() {
        assert_described(&Cli::command());
        described(Lang::Es).debug_assert();
    }
}
