//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{ArgAction, Args, ColorChoice, Parser, Subcommand, ValueEnum, value_parser};
use jiff::Timestamp;
use jiff::civil::Date;

use super::arena_options::{ArenaOptions, LessonOptions};
use super::letters::LetterOptions;
use super::sheet::SheetOptions;
use crate::game::Role;
use crate::grid::Pos;
use crate::hotcold::command;
use crate::map::MAX_SIDE;
use crate::map::generator::{DEFAULT_HEIGHT, DEFAULT_WIDTH, MIN_SIDE};
use crate::maze::BotKind;
use crate::rules::Request;
use crate::screens::{collection, daily, reports};
use crate::spelling::{Lang, Spelled};
use crate::text;
use crate::words::{Bots, Help};

#[derive(Parser)]
#[command(
    name = "laberinto",
    bin_name = "laberinto",
    version,
    disable_help_flag = true,
    disable_version_flag = true
)]
#[command(disable_help_subcommand = true, args_override_self = true)]
#[command(about = Help::About, after_help = Help::Examples)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[arg(long, help = Help::ReportFlag)]
    pub report: bool,
    #[command(flatten)]
    pub report_options: ReportOptions,
    #[command(flatten)]
    pub options: Options,
    #[arg(short, long, global = true, action = ArgAction::Help, help = Help::Itself)]
    help: (),
    #[arg(short = 'V', long, action = ArgAction::Version, help = Help::Version)]
    version: (),
}

#[derive(Args, Default)]
pub struct Options {
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true, help = Help::Seed)]
    pub seed: Option<u64>,
    #[arg(long, global = true, ignore_case = true, help = Help::Bot { bots: Bots { names_default: true } })]
    pub bot: Option<BotKind>,
    #[arg(long, global = true, value_name = "DIR", help = Help::DataDir)]
    pub data_dir: Option<PathBuf>,
    #[arg(long, global = true, help = Help::NoRecord)]
    pub no_record: bool,
    #[arg(long, global = true, ignore_case = true, help = Help::Lang)]
    pub lang: Option<Lang>,
    #[arg(long, global = true, ignore_case = true, help = Help::Color)]
    pub color: Option<ColorChoice>,
    #[arg(long, global = true, overrides_with = "no_screen_reader", help = Help::ScreenReader)]
    pub screen_reader: bool,
    #[arg(long, global = true, help = Help::NoScreenReader)]
    pub no_screen_reader: bool,
    #[arg(long, global = true, overrides_with = "no_scroll", help = Help::Scroll)]
    pub scroll: bool,
    #[arg(long, global = true, help = Help::NoScroll)]
    pub no_scroll: bool,
    #[arg(long, global = true, help = Help::Json)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(alias = "jugar", about = Help::Play)]
    Play {
        #[command(flatten)]
        which: PlayOptions,
        #[arg(long, value_name = "FILE", conflicts_with = "again", help = Help::BotProgram)]
        bot_program: Vec<PathBuf>,
        #[command(flatten)]
        letters: LetterOptions,
    },
    #[command(aliases = ["reto", "retos", "challenges"], about = Help::Challenge)]
    Challenge {
        #[arg(value_name = "N|CODE|FILE", allow_negative_numbers = true, help = Help::WhichChallenge)]
        source: Option<PathBuf>,
        #[command(flatten)]
        letters: LetterOptions,
    },
    #[command(alias = "caliente", about = Help::HotCold)]
    Hotcold {
        #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true, help = Help::Start)]
        start: Option<Pos>,
        #[arg(long, value_name = "DATE", num_args = 0..=1, require_equals = true, default_missing_value = "today", value_parser = date, help = Help::Daily)]
        daily: Option<Date>,
    },
    #[command(alias = "continuar", about = Help::Resume)]
    Resume {
        #[arg(help = Help::ResumeId)]
        id: Option<String>,
    },
    #[command(alias = "reporte", about = Help::Report)]
    Report(ReportOptions),
    #[command(alias = "repetir", about = Help::Replay)]
    Replay {
        #[arg(value_name = "ID|FILE", help = Help::ReplaySource)]
        source: Option<PathBuf>,
        #[arg(long, help = Help::Input)]
        input: bool,
        #[arg(long = "as", value_name = "ROLE", requires = "input", ignore_case = true, help = Help::InputOf)]
        role: Option<Role>,
        #[arg(long, value_name = "FILE", requires = "input", help = Help::OutputFile)]
        output: Option<PathBuf>,
    },
    #[command(alias = "repaso", about = Help::Review)]
    Review {
        #[arg(value_name = "ID|FILE", help = Help::ReplaySource)]
        source: Option<PathBuf>,
        #[arg(long, help = Help::PlayOn)]
        play: bool,
    },
    #[command(alias = "mapa", about = Help::Map)]
    Map {
        #[command(subcommand)]
        command: Option<MapCommand>,
    },
    #[command(aliases = ["leccion", "lección", "lecciones", "lessons"], about = Help::Lesson)]
    Lesson(LessonOptions),
    #[command(alias = "torneo", about = Help::Arena)]
    Arena(ArenaOptions),
    #[command(alias = "plantilla", about = Help::Starter)]
    Starter {
        #[arg(help = Help::StarterFile)]
        file: PathBuf,
        #[arg(long = "as", value_name = "ROLE", ignore_case = true, help = Help::Role)]
        role: Option<Role>,
    },
    #[command(alias = "autocompletado", about = Help::Completions)]
    Completions {
        #[arg(help = Help::Shell)]
        shell: clap_complete::Shell,
    },
    #[command(alias = "manual", about = Help::Man)]
    Man,
    #[command(alias = "ayuda", about = Help::OfCommand)]
    Help {
        #[arg(value_name = "COMMAND", help = Help::Topic)]
        topic: Vec<String>,
    },
}

#[derive(Args)]
#[group(multiple = false)]
pub struct PlayOptions {
    #[arg(help = Help::AnyMap)]
    pub map: Option<PathBuf>,
    #[arg(long, help = Help::Random)]
    pub random: bool,
    #[arg(long, value_name = "DATE", num_args = 0..=1, require_equals = true, default_missing_value = "today", value_parser = date, help = Help::Daily)]
    pub daily: Option<Date>,
    #[arg(long, value_name = "ID|FILE", help = Help::Again)]
    pub again: Option<PathBuf>,
}

#[derive(Args, Default, PartialEq)]
pub struct ReportOptions {
    #[arg(long, help = Help::AllGames)]
    pub games: bool,
    #[arg(long, value_name = "ID", conflicts_with_all = ["games", "csv", "separator", "output", "map", "against", "since", "last"], help = Help::OneGame)]
    pub game: Option<String>,
    #[arg(long, value_name = "NAME", help = Help::OnlyMap)]
    pub map: Option<String>,
    #[arg(long, value_name = "BOT", value_parser = bot, help = Help::OnlyAgainst { bots: Bots { names_default: false } })]
    pub against: Option<BotKind>,
    #[arg(long, value_name = "DATE", value_parser = start_of_day, help = Help::OnlySince)]
    pub since: Option<Timestamp>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = Help::OnlyLast)]
    pub last: Option<NonZeroUsize>,
    #[command(flatten)]
    pub sheet: SheetOptions,
    #[arg(long, conflicts_with_all = ["games", "game", "csv", "separator", "output", "map", "against", "since", "last"], help = Help::Reset)]
    pub reset: bool,
}

#[derive(Subcommand)]
pub enum MapCommand {
    #[command(aliases = ["lista", "listar"], about = Help::List)]
    List,
    #[command(aliases = ["ver", "mostrar"], about = Help::Show)]
    Show {
        #[arg(help = Help::AnyMap)]
        map: PathBuf,
        #[command(flatten)]
        letters: LetterOptions,
    },
    #[command(aliases = ["revisar", "comprobar"], about = Help::Check)]
    Check {
        #[arg(required = true, value_name = "MAP", help = Help::AnyMap)]
        maps: Vec<PathBuf>,
        #[command(flatten)]
        letters: LetterOptions,
    },
    #[command(alias = "crear", about = Help::Create)]
    Create,
    #[command(alias = "editar", about = Help::Edit)]
    Edit {
        #[arg(help = Help::AnyMap)]
        map: PathBuf,
        #[command(flatten)]
        letters: LetterOptions,
    },
    #[command(alias = "renombrar", about = Help::Rename)]
    Rename {
        #[arg(help = Help::OwnMap)]
        old: String,
        #[arg(help = Help::NewName)]
        new: String,
    },
    #[command(alias = "borrar", about = Help::Delete)]
    Delete {
        #[arg(help = Help::OwnMap)]
        name: String,
    },
    #[command(alias = "importar", about = Help::Import)]
    Import {
        #[arg(required = true, value_name = "FILE", help = Help::Files)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        labels: Labels,
        #[arg(long, help = Help::Replace)]
        replace: bool,
        #[command(flatten)]
        letters: LetterOptions,
    },
    #[command(alias = "exportar", about = Help::Export)]
    Export {
        #[arg(help = Help::AnyMap)]
        map: PathBuf,
        #[arg(long, help = Help::AsText)]
        text: bool,
        #[arg(short, long, value_name = "FILE", help = Help::OutputFile)]
        output: Option<PathBuf>,
        #[command(flatten)]
        letters: LetterOptions,
    },
    #[command(alias = "generar", about = Help::Generate)]
    Generate {
        #[arg(long, value_name = "N", default_value_t = DEFAULT_WIDTH as u16, value_parser = side(), help = Help::Width)]
        width: u16,
        #[arg(long, value_name = "N", default_value_t = DEFAULT_HEIGHT as u16, value_parser = side(), help = Help::Height)]
        height: u16,
        #[command(flatten)]
        labels: Labels,
    },
    #[command(alias = "medir", about = Help::Rate)]
    Rate {
        #[arg(help = Help::AnyMap)]
        map: PathBuf,
        #[arg(long = "games", value_name = "N", default_value_t = collection::GAMES_RATED, value_parser = value_parser!(u32).range(1..), help = Help::Simulated)]
        simulated: u32,
        #[command(flatten)]
        letters: LetterOptions,
    },
    #[command(alias = "ayuda", about = Help::OfCommand)]
    Help {
        #[arg(value_name = "COMMAND", help = Help::Topic)]
        topic: Vec<String>,
    },
}

#[derive(Args)]
pub struct Labels {
    #[arg(long, help = Help::Name)]
    pub name: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = Help::Gold)]
    pub gold: Option<usize>,
}

impl Command {
    /// The maps that the command names, if it takes `--wall` and its like.
    pub fn map_sources(&self) -> &[PathBuf] {
        match self {
            Self::Play { which, .. } => which.map.as_slice(),
            Self::Arena(arena) => &arena.maps,
            Self::Map {
                command:
                    Some(MapCommand::Check { maps, .. } | MapCommand::Import { files: maps, .. }),
            } => maps,
            Self::Map {
                command:
                    Some(
                        MapCommand::Show { map, .. }
                        | MapCommand::Edit { map, .. }
                        | MapCommand::Export { map, .. }
                        | MapCommand::Rate { map, .. },
                    ),
            } => std::slice::from_ref(map),
            _ => &[],
        }
    }

    /// `--wall` and its like, if the command reads map files.
    pub fn letter_options(&self) -> Option<&LetterOptions> {
        match self {
            Self::Play { letters, .. } | Self::Challenge { letters, .. } => Some(letters),
            Self::Arena(arena) => Some(&arena.letters),
            Self::Map {
                command: Some(command),
            } => command.letter_options(),
            _ => None,
        }
    }
}

impl MapCommand {
    fn letter_options(&self) -> Option<&LetterOptions> {
        match self {
            Self::Show { letters, .. }
            | Self::Check { letters, .. }
            | Self::Edit { letters, .. }
            | Self::Import { letters, .. }
            | Self::Export { letters, .. }
            | Self::Rate { letters, .. } => Some(letters),
            Self::List
            | Self::Create
            | Self::Rename { .. }
            | Self::Delete { .. }
            | Self::Generate { .. }
            | Self::Help { .. } => None,
        }
    }
}

/// A bot is known by its English name, and its Spanish ones work too.
impl ValueEnum for BotKind {
    fn value_variants<'a>() -> &'a [Self] {
        Self::CHOICES
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name_in(Lang::En)).aliases(self.spellings_in(Lang::Es)))
    }
}

impl ValueEnum for Role {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name_in(Lang::En)).aliases(self.spellings_in(Lang::Es)))
    }
}

impl ValueEnum for Lang {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name_in(*self)))
    }
}

fn side() -> clap::builder::RangedI64ValueParser<u16> {
    value_parser!(u16).range(MIN_SIDE as i64..=MAX_SIDE as i64)
}

// The errors of these parsers are never shown: the option's help is.

fn bot(text: &str) -> Result<BotKind, &'static str> {
    BotKind::parse(&text::key(text)).ok_or("not a bot")
}

fn date(text: &str) -> Result<Date, &'static str> {
    daily::parse_day(text)
        .filter(|day| day.year() > 0)
        .ok_or("not a day")
}

fn start_of_day(text: &str) -> Result<Timestamp, &'static str> {
    reports::start_of_day(text).ok_or("not a day")
}

/// A point is written as it is in the game.
fn point(text: &str) -> Result<Pos, &'static str> {
    match command::parse(text) {
        Request::Play(command::Command::Go(point)) => Ok(point),
        _ => Err("not a point of the room"),
    }
}
