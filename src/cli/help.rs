//! Help and usage errors in the user's language. clap's own are in English only.

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command, CommandFactory};

use super::args::Cli;
use crate::frontend::Page;
use crate::words::{Help, Menu, Usage, Voice};

/// The whole command line, described.
pub fn described(voice: Voice) -> Command {
    describe(Cli::command(), voice)
        .about(voice.text(Help::About))
        .after_help(voice.text(Help::Examples))
}

fn describe(command: Command, voice: Voice) -> Command {
    let [usage, commands, placeholder, arguments, options] = Help::headings(voice);
    let template =
        format!("{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}");
    let command = command
        .help_template(template)
        .subcommand_help_heading(commands)
        .subcommand_value_name(placeholder);
    let command = command.mut_args(|arg| {
        let (heading, help) =
            (if arg.is_positional() { arguments } else { options }, of_argument(&arg));
        let takes_values = arg.get_action().takes_values();
        arg.help_heading(heading)
            .help(voice.text(help))
            .hide_possible_values(takes_values)
            .hide_default_value(takes_values)
    });
    command.mut_subcommands(|command| {
        let about = voice.text(of_command(command.get_name()));
        describe(command, voice).about(about)
    })
}

fn of_command(name: &str) -> Option<Help> {
    Some(match name {
        "play" => Help::Play,
        "hotcold" => Help::HotCold,
        "resume" => Help::Resume,
        "report" => Help::Report,
        "replay" => Help::Replay,
        "map" => Help::Map,
        "completions" => Help::Completions,
        "list" => Help::List,
        "show" => Help::Show,
        "check" => Help::Check,
        "create" => Help::Create,
        "edit" => Help::Edit,
        "delete" => Help::Delete,
        "import" => Help::Import,
        "export" => Help::Export,
        "generate" => Help::Generate,
        "rate" => Help::Rate,
        _ => return None,
    })
}

fn of_argument(arg: &Arg) -> Option<Help> {
    Some(match arg.get_id().as_str() {
        "seed" => Help::Seed,
        "bot" => Help::Bot,
        "data_dir" => Help::DataDir,
        "no_record" => Help::NoRecord,
        "lang" => Help::Lang,
        "color" => Help::Color,
        "screen_reader" => Help::ScreenReader,
        "no_screen_reader" => Help::NoScreenReader,
        "json" => Help::Json,
        "help" => Help::Itself,
        "version" => Help::Version,
        "report" => Help::ReportFlag,
        "map" | "maps" => Help::AnyMap,
        "entry" => Help::OwnMap,
        "start" => Help::Start,
        "id" => Help::ResumeId,
        "games" => Help::AllGames,
        "game" => Help::OneGame,
        "source" => Help::ReplaySource,
        "files" => Help::Files,
        "name" => Help::Name,
        "gold" => Help::Gold,
        "width" => Help::Width,
        "height" => Help::Height,
        "simulated" => Help::Simulated,
        "shell" => Help::Shell,
        _ => return None,
    })
}

/// The help of the option that an error writes as `--seed <N>`.
fn of_option(command: &Command, written: &str) -> Option<Help> {
    let long = written.split(' ').next()?.strip_prefix("--");
    let here = command
        .get_arguments()
        .find(|arg| long.is_some() && arg.get_long() == long && arg.get_action().takes_values());
    here.and_then(of_argument)
        .or_else(|| command.get_subcommands().find_map(|command| of_option(command, written)))
}

/// Shows the help or the version, which clap hands over as an error.
pub fn show(page: &mut Page, help: &clap::Error) {
    let placeholder = page.voice.text(Help::OptionsPlaceholder);
    page.put_verbatim(&help.render().to_string().replace("[OPTIONS]", &placeholder));
}

/// Says what is wrong with the command line, and what would be right.
pub fn explain(page: &mut Page, error: &clap::Error) {
    let context = |kind| match error.get(kind) {
        Some(ContextValue::String(text)) => text.clone(),
        Some(ContextValue::Strings(texts)) => texts.join(", "),
        _ => String::new(),
    };
    let (argument, value) =
        (&context(ContextKind::InvalidArg), &context(ContextKind::InvalidValue));
    let (word, other) = (&context(ContextKind::InvalidSubcommand), &context(ContextKind::PriorArg));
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
    if !values.is_empty() {
        page.then(Usage::Choices { values });
    } else if let Some(other) = suggestions.rsplit(", ").next().filter(|best| !best.is_empty()) {
        page.then(Menu::DidYouMean { other: &other });
    } else if let Some(help) = of_option(&Cli::command(), argument).filter(|_| !value.is_empty()) {
        page.then((help, "."));
    }
    page.end();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_described(command: &Command) {
        for arg in command.get_arguments() {
            assert!(of_argument(arg).is_some(), "{} has no help", arg.get_id());
        }
        for command in command.get_subcommands() {
            assert!(of_command(command.get_name()).is_some(), "{} has no help", command.get_name());
            assert_described(command);
        }
    }

    #[test]
    fn every_command_and_argument_has_its_help() {
        assert_described(&Cli::command());
        described(Voice::default()).debug_assert();
    }
}
