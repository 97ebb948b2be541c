//! The command line. Its help is added, in the user's language, by `help`.

use std::path::PathBuf;

use clap::{ArgAction, Args, Parser, Subcommand, ValueEnum, value_parser};

use crate::grid::Pos;
use crate::hotcold::command;
use crate::map::MAX_SIDE;
use crate::map::generator::{DEFAULT_HEIGHT, DEFAULT_WIDTH, MIN_SIDE};
use crate::record::BotKind;
use crate::store::Lang;

#[derive(Parser)]
#[command(name = "laberinto", version, disable_help_flag = true, disable_version_flag = true)]
#[command(disable_help_subcommand = true, args_override_self = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[arg(long)]
    pub report: bool,
    #[command(flatten)]
    pub options: Options,
    #[arg(short, long, global = true, action = ArgAction::Help)]
    help: (),
    #[arg(short = 'V', long, action = ArgAction::Version)]
    version: (),
}

#[derive(Args, Default)]
pub struct Options {
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    #[arg(long, global = true, ignore_case = true)]
    pub bot: Option<Bot>,
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    #[arg(long, global = true)]
    pub no_record: bool,
    #[arg(long, global = true, ignore_case = true)]
    pub lang: Option<Language>,
    #[arg(long, global = true, ignore_case = true)]
    pub color: Option<Color>,
    #[arg(long, global = true, overrides_with = "no_screen_reader")]
    pub screen_reader: bool,
    #[arg(long, global = true)]
    pub no_screen_reader: bool,
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(alias = "jugar")]
    Play {
        map: Option<PathBuf>,
    },
    #[command(alias = "caliente")]
    Hotcold {
        #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
        start: Option<Pos>,
    },
    #[command(alias = "continuar")]
    Resume {
        id: Option<String>,
    },
    #[command(alias = "reporte")]
    Report {
        #[arg(long)]
        games: bool,
        #[arg(long, value_name = "ID", conflicts_with = "games")]
        game: Option<String>,
    },
    #[command(alias = "repetir")]
    Replay {
        #[arg(value_name = "ID|FILE")]
        source: Option<PathBuf>,
    },
    #[command(alias = "mapa")]
    Map {
        #[command(subcommand)]
        command: Option<MapCommand>,
    },
    Completions {
        shell: clap_complete::Shell,
    },
}

#[derive(Subcommand)]
pub enum MapCommand {
    List,
    Show {
        map: PathBuf,
    },
    Check {
        #[arg(required = true, value_name = "MAP")]
        maps: Vec<PathBuf>,
    },
    Create,
    Edit {
        #[arg(value_name = "NAME")]
        entry: String,
    },
    Delete {
        #[arg(value_name = "NAME")]
        entry: String,
    },
    Import {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        labels: Labels,
    },
    Export {
        map: PathBuf,
    },
    Generate {
        #[arg(long, value_name = "N", default_value_t = DEFAULT_WIDTH as u16, value_parser = side())]
        width: u16,
        #[arg(long, value_name = "N", default_value_t = DEFAULT_HEIGHT as u16, value_parser = side())]
        height: u16,
        #[command(flatten)]
        labels: Labels,
    },
    Rate {
        map: PathBuf,
        #[arg(long = "games", value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
        simulated: u32,
    },
}

#[derive(Args)]
pub struct Labels {
    #[arg(long)]
    pub name: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub gold: Option<usize>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Bot {
    Off,
    #[value(alias = "clasico", alias = "clásico")]
    Classic,
    #[value(alias = "cazador")]
    Hunter,
}

impl From<Bot> for BotKind {
    fn from(bot: Bot) -> Self {
        match bot {
            Bot::Off => Self::Off,
            Bot::Classic => Self::Classic,
            Bot::Hunter => Self::Hunter,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Language {
    Es,
    En,
}

impl From<Language> for Lang {
    fn from(language: Language) -> Self {
        match language {
            Language::Es => Self::Es,
            Language::En => Self::En,
        }
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Color {
    Auto,
    Always,
    Never,
}

fn side() -> clap::builder::RangedI64ValueParser<u16> {
    value_parser!(u16).range(MIN_SIDE as i64..=MAX_SIDE as i64)
}

/// A point is written as it is in the game. The error's text is never shown.
fn point(text: &str) -> Result<Pos, &'static str> {
    match command::parse(text) {
        command::Command::Go(point) => Ok(point),
        _ => Err("not a point of the room"),
    }
}
