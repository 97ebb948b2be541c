//! `laberinto play`, `hotcold`, `replay` and `review`.

use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::args::PlayOptions;
use super::maps;
use crate::frontend::{Closed, Output, transcript};
use crate::game::GameKind;
use crate::grid::Pos;
use crate::map::bundled;
use crate::map::read::Letters;
use crate::screens::reports::LAST;
use crate::screens::{App, daily, replay};
use crate::store::{MapEntry, Recording};
use crate::words::{Argument, ReviewText, StoreText};

pub fn play(app: &mut App, options: PlayOptions, letters: &Letters) -> Result<(), Closed> {
    if let Some(source) = options.again {
        let Some(film) = replay::find(app, &source) else { return Ok(()) };
        app.play_again(film.opening, Some(film.report))?;
    } else if let Some(day) = options.daily {
        daily::play(app, GameKind::Maze, day, None)?;
    } else if options.random {
        app.play_random()?;
    } else if let Some(source) = options.map {
        let Some(entry) = map_to_play(app, &source, letters) else { return Ok(()) };
        app.ui.complain(|page| transcript::maps::warnings(page, &entry.map.warnings));
        app.play_map(&entry.map)?;
    } else {
        app.play_map(&bundled::MAPS[0].map())?;
    }
    Ok(())
}

/// If `source` is a journal, or the ID of a game, and no map's name, the job fails with what to do with it.
fn map_to_play(app: &mut App, source: &Path, letters: &Letters) -> Option<MapEntry> {
    let (collection, name) = (app.store.collection(), source.to_string_lossy());
    let is_a_game = || {
        Recording::id_in(source).is_some() || !source.exists() && app.store.locate(&name).is_ok()
    };
    if collection.choose(&name).is_none() && is_a_game() {
        app.ui.fail(StoreText::GameIsNoMap { game: &Argument(&name) });
        return None;
    }
    maps::require(app, collection.resolve(source, letters), "play")
}

/// After a game that no menu follows.
pub fn offer_to_play_on(app: &mut App) {
    let Some(ending) = app.ended.take() else { return };
    if let (Some(slip), Some(id)) = (ending.slip(), &ending.report.id) {
        app.show(Output::PlayOn { turn: slip.turn, id: Some(id) });
    }
}

pub fn hotcold(app: &mut App, start: Option<Pos>, daily: Option<Date>) -> Result<(), Closed> {
    match daily {
        Some(day) => daily::play(app, GameKind::HotCold, day, start),
        None => app.play_hotcold(start),
    }
}

pub fn watch(app: &mut App, source: Option<PathBuf>) {
    if let Some(film) = replay::find(app, source.as_deref().unwrap_or(Path::new(LAST))) {
        app.show(Output::Replay(&film));
    }
}

pub fn review(app: &mut App, source: Option<PathBuf>, plays_on: bool) -> Result<(), Closed> {
    let Some(film) = replay::find(app, source.as_deref().unwrap_or(Path::new(LAST))) else {
        return Ok(());
    };
    let review = film.review();
    match review.slip() {
        Some(slip) if plays_on => {
            return replay::play_from(app, film.opening, &film.plays, slip.turn);
        }
        None if plays_on => app.ui.fail(ReviewText::NoTurnToPlayFrom),
        slip => {
            app.show(Output::Review { id: film.report.id.as_deref(), review: &review });
            if let Some(slip) = slip {
                app.show(Output::PlayOn { turn: slip.turn, id: None });
            }
        }
    }
    Ok(())
}
