//! The options of `laberinto arena` and `laberinto lesson`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};

use super::letters::LetterOptions;
use super::sheet::SheetOptions;
use crate::game::Role;
use crate::school::arena::DEFAULT_TIMEOUT;
use crate::school::class::Destinations;
use crate::school::lessons::{LESSONS, MOST_CLUES};
use crate::words::Help;

#[derive(Args)]
pub struct ArenaOptions {
    #[arg(value_name = "PROGRAM", required_unless_present = "command", help = Help::Programs)]
    pub programs: Vec<PathBuf>,
    #[arg(last = true, value_name = "COMMAND", conflicts_with = "programs", help = Help::AnyCommand)]
    pub command: Vec<OsString>,
    #[arg(long = "as", value_name = "ROLE", ignore_case = true, help = Help::Role)]
    pub role: Option<Role>,
    #[arg(long = "map", value_name = "MAP", help = Help::ArenaMaps)]
    pub maps: Vec<PathBuf>,
    #[arg(long, help = Help::BundledMaps)]
    pub bundled: bool,
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000), help = Help::ArenaGames)]
    pub games: Option<u32>,
    #[arg(long, value_name = "FILE", help = Help::BotProgram)]
    pub bot_program: Vec<PathBuf>,
    #[command(flatten)]
    pub running: RunningOptions,
    #[command(flatten)]
    pub letters: LetterOptions,
}

#[derive(Args)]
pub struct LessonOptions {
    #[arg(value_name = "N|PROGRAM", help = Help::LessonOrPrograms)]
    pub programs: Vec<PathBuf>,
    #[arg(long, alias = "pista", help = Help::Clue)]
    pub clue: bool,
    #[arg(long, alias = "paso", value_name = "N", requires = "clue", value_parser = value_parser!(u8).range(1..=MOST_CLUES as i64), help = Help::ClueStep)]
    pub step: Option<u8>,
    #[arg(long, alias = "solucion", conflicts_with = "clue", help = Help::Solution)]
    pub solution: bool,
    #[arg(long, alias = "hasta", value_name = "N", value_parser = value_parser!(u8).range(1..=LESSONS.len() as i64), help = Help::UpTo { lessons: LESSONS.len() })]
    pub up_to: Option<u8>,
    #[arg(long, alias = "calificaciones", value_name = "FILE", conflicts_with = "separator", help = Help::Gradebook)]
    pub gradebook: Option<PathBuf>,
    #[command(flatten)]
    pub running: RunningOptions,
}

/// What the two commands share.
#[derive(Args)]
pub struct RunningOptions {
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..), help = Help::Timeout)]
    timeout: Option<u32>,
    #[arg(long, value_name = "DIR", help = Help::Keep)]
    pub keep: Option<PathBuf>,
    #[arg(long, alias = "confiar", help = Help::Trust)]
    pub trust: bool,
    #[command(flatten)]
    pub sheet: SheetOptions,
}

impl RunningOptions {
    pub fn timeout(&self) -> Duration {
        self.timeout
            .map_or(DEFAULT_TIMEOUT, |time| Duration::from_millis(time.into()))
    }

    pub fn destinations(&self, inputs: Vec<PathBuf>) -> Destinations<'_> {
        Destinations {
            sheet: self.sheet.sheet(),
            keep: self.keep.as_deref(),
            worksheet: None,
            inputs,
        }
    }
}
