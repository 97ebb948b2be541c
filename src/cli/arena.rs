//! `laberinto arena` and `laberinto starter`.

use std::collections::HashSet;
use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::arena_options::ArenaOptions;
use super::args::Options;
use super::maps;
use crate::frontend::Closed;
use crate::game::Role;
use crate::map::read::Letters;
use crate::map::{Map, bundled};
use crate::maze::BotKind;
use crate::school::arena::words::ArenaText;
use crate::school::arena::{self, Arena, DEALS_OF_EACH_MAP, Reference, mazes, starter};
use crate::school::class::Entries;
use crate::school::programs::Language;
use crate::screens::App;
use crate::spelling::{Lang, Spelled};
use crate::words::{Argument, LABERINTO, ReportText, Usage};

const OBJECTS: usize = 100;

/// clap cannot find these conflicts, because they depend on a value or on an option before the command.
pub fn misuse(arena: &ArenaOptions, options: &Options) -> Option<Usage<'static>> {
    let (argument, other) = match arena.role.unwrap_or_default() {
        _ if options.json && arena.running.sheet.sheet().is_some() => ("--csv", "--json"),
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
pub fn run(
    app: &mut App,
    options: ArenaOptions,
    letters: &Letters,
    bot: Option<BotKind>,
) -> Result<(), Closed> {
    let seed = app.next_seed();
    let Some(maps) = choose_maps(app, &options, letters, seed)? else {
        return Ok(());
    };
    let role = options.role.unwrap_or_default();
    let usual_games = match role {
        Role::Player | Role::Bot => DEALS_OF_EACH_MAP,
        Role::Seeker => OBJECTS,
    };
    let contest = Arena {
        role,
        references: Reference::all_for(role),
        games_per_map: options.games.map_or(usual_games, |games| games as usize),
        bot: bot.unwrap_or_default(),
        timeout: options.running.timeout(),
        ..Arena::new(maps, seed)
    };
    let entries = Entries {
        paths: &options.programs,
        command: &options.command,
        bot: options.bot_program.first().map(PathBuf::as_path),
        is_trusted: options.running.trust,
    };
    let destinations = options.running.destinations(options.maps.clone());
    arena::screen::run(app, contest, entries, destinations)
}

/// A map that is named twice is played once.
fn choose_maps(
    app: &mut App,
    options: &ArenaOptions,
    letters: &Letters,
    seed: u64,
) -> Result<Option<Vec<Map>>, Closed> {
    let mut maps = Vec::new();
    if options.bundled {
        maps.extend(bundled::MAPS.iter().map(|bundled| bundled.map()));
    } else if options.maps.is_empty() && options.role != Some(Role::Seeker) {
        maps = mazes::all(seed);
    }
    for source in &options.maps {
        let Some(entry) = maps::require(app, source, letters)? else {
            return Ok(None);
        };
        maps.push(entry.map);
    }
    let mut drawings = HashSet::new();
    maps.retain(|map| drawings.insert(map.fingerprint()));
    Ok(Some(maps))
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
            page.put(format!("  {LABERINTO} arena "))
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
