//! `laberinto arena`.

use std::collections::HashSet;
use std::path::PathBuf;

use super::arena_options::ArenaOptions;
use super::args::Options;
use super::maps;
use crate::frontend::Closed;
use crate::game::Role;
use crate::map::read::Letters;
use crate::map::{Map, bundled};
use crate::maze::BotKind;
use crate::school::arena::{self, Arena, mazes};
use crate::school::class::Entries;
use crate::screens::App;
use crate::words::Usage;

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
    let usual = Arena::for_role(options.role.unwrap_or_default(), maps, seed);
    let contest = Arena {
        games_per_map: options
            .games
            .map_or(usual.games_per_map, |games| games as usize),
        bot: bot.unwrap_or_default(),
        timeout: options.running.timeout(),
        ..usual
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
