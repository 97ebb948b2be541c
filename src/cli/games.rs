//! `laberinto play`, `challenge`, `hotcold`, `replay` and `review`.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use jiff::civil::Date;

use super::args::PlayOptions;
use super::maps;
use crate::frontend::{Closed, MapProblem, RecordsOutput, spreadsheet};
use crate::game::TracedProgram;
use crate::game::{FinishedGame, GameKind, Role};
use crate::grid::Pos;
use crate::map::bundled;
use crate::map::read::Letters;
use crate::maze::BotKind;
use crate::school::arena::written_bot;
use crate::screens::{App, challenges, daily, finished, sheets};
use crate::spelling::{Lang, Spelled};
use crate::store::{JournalContents, MapEntry, STANDARD_STREAM};
use crate::words::{AdviceText, Argument, ReviewText, StoreText};

pub fn play(
    app: &mut App,
    options: PlayOptions,
    bot_program: Option<PathBuf>,
    letters: &Letters,
) -> Result<(), Closed> {
    if let Some(file) = bot_program {
        let Some(program) = written_bot::load(app, &file) else {
            return Ok(());
        };
        app.bot = BotKind::Program;
        app.daily_bot = BotKind::Program;
        app.written_bot = Some(Rc::new(program));
    }
    if let Some(source) = options.again {
        let Some(game) = finished::game(app, &source) else {
            return Ok(());
        };
        app.play_again(game.played.opening(), Some(game.report))?;
    } else if let Some(day) = options.daily {
        daily::play(app, GameKind::Maze, day, None)?;
    } else if options.random {
        app.play_random()?;
    } else if let Some(source) = options.map {
        let Some(entry) = map_to_play(app, &source, letters)? else {
            return Ok(());
        };
        app.show_map_problem(MapProblem::Warnings(&entry.map.warnings));
        app.play_map(&entry.map)?;
    } else {
        app.play_map(&bundled::MAPS[0].map())?;
    }
    Ok(())
}

/// If `source` names a game instead of a map, the job fails and says how to play that game.
fn map_to_play(
    app: &mut App,
    source: &Path,
    letters: &Letters,
) -> Result<Option<MapEntry>, Closed> {
    let name = source.to_string_lossy();
    if names_a_game(app, source) && app.store.collection().choose(&name).is_none() {
        app.ui.fail(StoreText::GameIsNoMap {
            game: &Argument(&name),
        });
        return Ok(None);
    }
    maps::require(app, source, letters)
}

/// Whether `source` is a journal, or the ID of a game.
fn names_a_game(app: &App, source: &Path) -> bool {
    if source.exists() {
        JournalContents::id_in(source).is_some()
    } else {
        app.store.has_game_named(&source.to_string_lossy())
    }
}

/// With no source, it lists them.
pub fn challenge(app: &mut App, source: Option<PathBuf>, letters: &Letters) -> Result<(), Closed> {
    match source {
        Some(source) => challenges::play_source(app, &source, letters)?,
        None => {
            let all = challenges::all(app);
            app.show_records(RecordsOutput::Challenges(&all));
        }
    }
    Ok(())
}

pub fn hotcold(app: &mut App, start: Option<Pos>, daily: Option<Date>) -> Result<(), Closed> {
    match daily {
        Some(day) => daily::play(app, GameKind::HotCold, day, start),
        None => app.play_hotcold(start),
    }
}

fn named_or_last(app: &mut App, source: Option<PathBuf>) -> Option<FinishedGame> {
    let source = source.unwrap_or(finished::LAST.into());
    let game = finished::game(app, &source)?;
    // Whoever has watched a friend's game knows its deal.
    if source.is_file() {
        app.ui
            .or_warn(app.store.note_glimpse(game.report.score.deal_id()));
    }
    Some(game)
}

pub fn replay(app: &mut App, source: Option<PathBuf>) {
    if let Some(game) = named_or_last(app, source) {
        app.show_records(RecordsOutput::Replay(&game));
    }
}

/// `replay --input`. Without `role`, they are the entrant's lines.
pub fn program_input(
    app: &mut App,
    source: Option<PathBuf>,
    role: Option<Role>,
    output: Option<PathBuf>,
) -> Result<(), Closed> {
    let Some(game) = named_or_last(app, source.clone()) else {
        return Ok(());
    };
    let programs = TracedProgram::all_of(&game);
    let Some(program) = programs
        .iter()
        .find(|program| role.is_none_or(|role| role == program.trace.role))
    else {
        app.ui.fail(match role {
            Some(role) if !programs.is_empty() => AdviceText::NoSuchSide {
                role: role.name_in(Lang::En),
            },
            _ => AdviceText::NoProgram,
        });
        return Ok(());
    };
    let lines = program
        .lines_read(game.replay())
        .into_iter()
        .map(|line| line + "\n");
    match output.filter(|path| path != STANDARD_STREAM) {
        None => spreadsheet::print(&mut app.ui, lines)?,
        Some(path) => {
            if sheets::may_write_to(app, &path, source.as_slice())? {
                sheets::write_lines(app, &path, lines, AdviceText::InputWritten { path: &path });
            }
        }
    }
    Ok(())
}

pub fn review(app: &mut App, source: Option<PathBuf>) {
    let Some(game) = named_or_last(app, source) else {
        return;
    };
    let review = game.review();
    app.show_records(RecordsOutput::Review {
        id: game.report.id.as_deref(),
        review: &review,
    });
    if let Some(slip) = review.slip() {
        app.show_records(RecordsOutput::PlayOn { turn: slip.turn });
    }
}

/// `review --play`.
pub fn play_from_review(app: &mut App, source: Option<PathBuf>) -> Result<(), Closed> {
    let Some(game) = named_or_last(app, source) else {
        return Ok(());
    };
    match game.slip() {
        Some(slip) => app.play_from(&slip)?,
        None => app.ui.fail(ReviewText::NoTurnToPlayFrom),
    }
    Ok(())
}
