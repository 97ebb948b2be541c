//! A map, valid or not, and its rating.

use serde_json::{Value, json};

use super::{Point, bot_name, merged};
use crate::grid::Pos;
use crate::map::{Drawing, Map, MapError, Mark, UncheckedMap, Warning};
use crate::maze::BotKind;
use crate::maze::explorer::rating::{Difficulty, Rating};
use crate::stats::Progress;
use crate::store::{BadMap, MapEntry, MapFileError, Origin};
use crate::words::{Localize, Voice};

pub fn usable(voice: Voice, entry: &MapEntry) -> Value {
    describe(voice, &entry.map.clone().into(), &entry.origin, None)
}

pub fn progress(progress: &Progress, map: &Map, bot: BotKind) -> Value {
    let stars = ["won", "par", "hunter"].into_iter().zip(progress.stars(map).all());
    let stars: Vec<&str> = stars.filter(|&(_, is_won)| is_won).map(|(name, _)| name).collect();
    json!({"best_turns": progress.best(map, bot), "stars": stars})
}

pub fn refused(voice: Voice, bad: &BadMap) -> Value {
    describe(voice, &bad.map, &bad.origin, bad.file_error.as_ref())
}

fn describe(
    voice: Voice,
    map: &UncheckedMap,
    origin: &Origin,
    file_error: Option<&MapFileError>,
) -> Value {
    let remark = |code, what: &dyn Localize, place: Option<Pos>| {
        let place = place.map(|pos| json!({"row": pos.y + 1, "column": pos.x + 1}));
        merged(json!({"code": code, "message": voice.text(what)}), place.into())
    };
    let errors = map.errors.iter().map(|error| {
        let remark = remark(error_code(error), error, place_in_file(error));
        match error {
            MapError::BadTile { symbol, count, .. } => {
                merged(remark, json!({"symbol": symbol, "count": count}))
            }
            _ => remark,
        }
    });
    let errors =
        Vec::from_iter(errors.chain(file_error.map(|error| remark(file_code(error), error, None))));
    let warnings = map.warnings.iter().map(|it| remark(warning_code(it), it, it.place()));
    let drawing = map.drawing.as_ref();
    let mut described = json!({
        "name": map.name, "valid": errors.is_empty(), "bundled": *origin == Origin::Bundled,
        "width": drawing.map_or(0, |drawing| drawing.area().width),
        "height": drawing.map_or(0, |drawing| drawing.area().height),
        "required_gold": map.required_gold,
        "gold": drawing.map_or(0, |drawing| drawing.count(Mark::Gold)),
        "exits": drawing.map_or(0, |drawing| drawing.count(Mark::Exit)),
        "rows": drawing.map(Drawing::rows).unwrap_or_default(),
        "errors": errors, "warnings": Vec::from_iter(warnings),
    });
    if let Some(letters) = &map.likely_letters {
        let given = |mark| letters.given_for(mark);
        described["likely_legend"] = json!({
            "wall": given(Mark::Wall), "floor": given(Mark::Floor), "coin": given(Mark::Gold),
            "exit": given(Mark::Exit), "player": given(Mark::Player),
        });
    }
    if let Origin::Generated { seed } = origin {
        described["seed"] = json!(seed.to_string());
    }
    described
}

fn file_code(error: &MapFileError) -> &'static str {
    match error {
        MapFileError::NotFound { .. } => "not_found",
        MapFileError::Unreadable { .. } | MapFileError::EmptyFolder => "unreadable",
        MapFileError::Unwritable { .. } | MapFileError::NotExported { .. } => "write_failed",
        MapFileError::NameInUse { .. } => "name_in_use",
    }
}

/// An error outside the grid has its line and column in the file.
fn place_in_file(error: &MapError) -> Option<Pos> {
    match *error {
        MapError::Syntax { line, column, .. } => Some(Pos::new(column as i32 - 1, line as i32 - 1)),
        MapError::BadGoldLine { line, .. } | MapError::TwoGoldLines { line } => {
            Some(Pos::new(0, line as i32 - 1))
        }
        _ => error.place(),
    }
}

fn error_code(error: &MapError) -> &'static str {
    match error {
        MapError::FileTooLarge | MapError::TooLarge { .. } => "too_large",
        MapError::Syntax { .. } => "syntax",
        MapError::NewerVersion { .. } => "newer_version",
        MapError::NoRows => "no_rows",
        MapError::BadGoldLine { .. } | MapError::TwoGoldLines { .. } => "bad_header",
        MapError::BadTile { .. } => "bad_tile",
        MapError::EmptyName
        | MapError::LongName { .. }
        | MapError::NumericName
        | MapError::UnprintableName => "bad_name",
        MapError::TwoPins { .. } => "two_starts",
        MapError::NoExit => "no_exit",
        MapError::NoFloor | MapError::ExitWalledOff { .. } | MapError::NoRoomForBot => "no_start",
        MapError::NotEnoughGold { .. } => "not_enough_gold",
    }
}

fn warning_code(warning: &Warning) -> &'static str {
    match warning {
        Warning::NoGoldLine { .. } => "no_gold_line",
        Warning::IgnoredLine { .. } => "ignored_line",
        Warning::IgnoredNote { .. } => "ignored_note",
        Warning::SeveralGrids { .. } => "several_grids",
        Warning::BlankAsWall { .. } => "blank_as_wall",
        Warning::MaybePlayer { .. } => "maybe_player",
        Warning::ItemsBecameFloor { .. } => "items_became_floor",
        Warning::UnreachableGold { .. } => "unreachable_gold",
        Warning::UnreachableExits { .. } => "unreachable_exit",
        Warning::UnreachableFloor { .. } => "unreachable_floor",
        Warning::BotNotFourSteps { .. } => "bot_not_four_steps",
        Warning::SharedName { .. } => "shared_name",
    }
}

pub fn rating(map: &Map, bot: BotKind, seed: u64, rating: &Rating) -> Value {
    let difficulty = match rating.difficulty() {
        Difficulty::Easy => "easy",
        Difficulty::Medium => "medium",
        Difficulty::Hard => "hard",
        Difficulty::VeryHard => "very_hard",
        Difficulty::Brutal => "brutal",
    };
    let catch = |(pos, count)| json!({"position": Point::from(pos), "count": count});
    json!({
        "map": map.name(), "bot": bot_name(bot), "games": rating.games(),
        "won": rating.won, "caught": rating.caught, "stalled": rating.stalled,
        "median_turns": rating.median_turns(), "total_turns": rating.total_turns(),
        "win_rate": rating.win_rate(), "margin": rating.margin(), "difficulty": difficulty,
        "seed": seed.to_string(), "catches": Vec::from_iter(rating.traps().into_iter().map(catch)),
    })
}
