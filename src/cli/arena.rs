//! `laberinto arena` and `laberinto starter`.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, value_parser};

use super::args::Options;
use super::maps;
use super::sheet::SheetOptions;
use crate::arena::{Arena, DEFAULT_TIMEOUT};
use crate::contest::Role;
use crate::frontend::Closed;
use crate::map::read::Letters;
use crate::map::{Map, bundled, contest_mazes};
use crate::maze::BotKind;
use crate::programs::{HandedIn, Language, Program, Workshop, starter};
use crate::screens::contest::{self, Destinations};
use crate::screens::{App, written_bot};
use crate::spelling::{Lang, Spelled};
use crate::words::{ArenaText, Argument, Help, ReportText, Usage};

const DEALS_OF_EACH_MAP: u32 = 30;
const OBJECTS: u32 = 100;

#[derive(Args)]
pub struct ArenaOptions {
    #[arg(value_name = "PROGRAM", required_unless_present = "command", help = Help::Programs)]
    programs: Vec<PathBuf>,
    #[arg(last = true, value_name = "COMMAND", conflicts_with = "programs", help = Help::AnyCommand)]
    command: Vec<OsString>,
    #[arg(long = "as", value_name = "ROLE", ignore_case = true, help = Help::Role)]
    role: Option<Role>,
    #[arg(long = "map", value_name = "MAP", help = Help::ArenaMaps)]
    maps: Vec<PathBuf>,
    #[arg(long, help = Help::BundledMaps)]
    bundled: bool,
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000), help = Help::ArenaGames)]
    games: Option<u32>,
    #[arg(long, value_name = "FILE", help = Help::BotProgram)]
    bot_program: Vec<PathBuf>,
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..), help = Help::Timeout)]
    timeout: Option<u32>,
    #[arg(long, value_name = "DIR", help = Help::Keep)]
    keep: Option<PathBuf>,
    #[command(flatten)]
    sheet: SheetOptions,
}

/// clap cannot find these conflicts, because they depend on a value or on an option before the command.
pub fn misuse(arena: &ArenaOptions, options: &Options) -> Option<Usage<'static>> {
    let (argument, other) = match arena.role.unwrap_or_default() {
        _ if options.json && arena.sheet.sheet().is_some() => ("--csv", "--json"),
        Role::Player => return bot_misuse(&arena.bot_program, options),
        Role::Bot if options.bot.is_some() => ("--bot", "--as bot"),
        Role::Bot if !arena.bot_program.is_empty() => ("--bot-program", "--as bot"),
        Role::Seeker if options.bot.is_some() => ("--bot", "--as seeker"),
        Role::Seeker if !arena.bot_program.is_empty() => ("--bot-program", "--as seeker"),
        Role::Seeker if !arena.maps.is_empty() => ("--map", "--as seeker"),
        Role::Seeker if arena.bundled => ("--bundled", "--as seeker"),
        _ => return None,
    };
    Some(Usage::Conflict { argument, other })
}

/// A game has one bot.
pub fn bot_misuse(bot_programs: &[PathBuf], options: &Options) -> Option<Usage<'static>> {
    match bot_programs {
        [_, _, ..] => Some(Usage::TwoBots),
        [_] if options.bot.is_some() => Some(Usage::Conflict {
            argument: "--bot",
            other: "--bot-program",
        }),
        _ => None,
    }
}

/// `bot` is the one asked for by a flag: a contest does not depend on the stored options.
pub fn run(app: &mut App, options: ArenaOptions, bot: Option<BotKind>) -> Result<(), Closed> {
    let found = HandedIn::find(
        &options.programs,
        options.bot_program.first().map(PathBuf::as_path),
    );
    let Some(handed_in) = app.ui.or_fail(found) else {
        return Ok(());
    };
    let mut inputs = handed_in.inputs();
    inputs.extend_from_slice(&options.maps);
    inputs.extend(options.command.iter().map(PathBuf::from));
    let destinations = Destinations {
        sheet: options.sheet.sheet(),
        keep: options.keep.as_deref(),
        inputs,
    };
    match prepare(app, &options, handed_in, bot) {
        Some(arena) => contest::run(app, &arena, &destinations),
        None => Ok(()),
    }
}

/// If anything is missing, the job fails before any game.
fn prepare(
    app: &mut App,
    options: &ArenaOptions,
    handed_in: HandedIn,
    bot: Option<BotKind>,
) -> Option<Arena> {
    let role = options.role.unwrap_or_default();
    let seed = app.next_seed();
    let (maps, usual_games) = match role {
        Role::Player | Role::Bot => (choose_maps(app, options, seed)?, DEALS_OF_EACH_MAP),
        Role::Seeker => (Vec::new(), OBJECTS),
    };
    let mut programs = app.ui.or_fail(Workshop::build(handed_in))?;
    let rival = programs.pop_if(|_| !options.bot_program.is_empty());
    if rival
        .as_ref()
        .is_some_and(|rival| !written_bot::can_play(app, rival))
    {
        return None;
    }
    if !options.command.is_empty() {
        programs.push(
            app.ui
                .or_fail(Program::of_command(options.command.clone()))?,
        );
    }
    Some(Arena {
        role,
        programs,
        maps,
        games_per_map: options.games.unwrap_or(usual_games) as usize,
        seed,
        bot: if rival.is_some() {
            BotKind::Program
        } else {
            bot.unwrap_or_default()
        },
        rival,
        timeout: options
            .timeout
            .map_or(DEFAULT_TIMEOUT, |time| Duration::from_millis(time.into())),
    })
}

/// A map that is named twice is played once.
fn choose_maps(app: &mut App, options: &ArenaOptions, seed: u64) -> Option<Vec<Map>> {
    let mut maps = Vec::new();
    if options.bundled {
        maps.extend(bundled::MAPS.iter().map(|bundled| bundled.map()));
    } else if options.maps.is_empty() {
        return Some(contest_mazes::all(seed));
    }
    let collection = app.store.collection();
    for source in &options.maps {
        let resolved = collection.resolve(source, &Letters::default());
        maps.push(maps::require(app, resolved, "map import")?.map);
    }
    let mut drawings = HashSet::new();
    maps.retain(|map| drawings.insert(map.fingerprint()));
    Some(maps)
}

pub fn write_starter(app: &mut App, file: &Path, role: Role) {
    let path = &file.to_owned();
    let source = Language::by_extension(file)
        .and_then(|language| starter::source(role, language, app.ui.page.lang));
    let Some(source) = source else {
        app.ui.fail(ArenaText::NoSuchStarter { path });
        return;
    };
    match File::create_new(file).and_then(|mut file| file.write_all(source.as_bytes())) {
        Ok(()) => {
            app.say(ArenaText::StarterWritten { path });
            let page = &mut app.ui.page;
            page.put("  laberinto arena ")
                .put(Argument(&file.to_string_lossy()));
            if role != Role::Player {
                page.put(" --as ").put(role.name_in(Lang::En));
            }
            page.end_row();
        }
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            app.ui.fail(ArenaText::StarterExists { path })
        }
        Err(error) => app.ui.fail(ReportText::CannotWrite {
            path,
            cause: error.kind(),
        }),
    }
}
