//! A map, valid or not, and its rating.

use serde_json::{Value, json};

use super::{Point, bot_name, merged, put};
use crate::frontend::{MapList, MapOutput, Page, RatedMap};
use crate::game::Stars;
use crate::grid::Pos;
use crate::map::{Drawing, MapError, Piece, UncheckedMap, Warning};
use crate::maze::explorer::rating::Difficulty;
use crate::spelling::Lang;
use crate::store::{BadMap, MapEntry, MapFileError, Origin};

pub fn show(page: &mut Page, output: MapOutput) {
    let lang = page.lang;
    match output {
        MapOutput::List(maps) => list(page, maps),
        MapOutput::Shown(entry)
        | MapOutput::Checked(Ok(entry))
        | MapOutput::Exported { entry, .. }
        | MapOutput::Written { entry, .. }
        | MapOutput::Renamed(entry)
        | MapOutput::Added { entry, .. } => put(page, usable(lang, entry)),
        MapOutput::Checked(Err(bad)) => put(page, refused(lang, bad)),
        MapOutput::Refused(bad) => put(page, refused(lang, bad)),
        MapOutput::Deleted { name } => put(page, json!({"name": name, "deleted": true})),
        MapOutput::Rated(rated) => put(page, describe_rating(rated)),
    }
}

fn list(page: &mut Page, maps: MapList) {
    let MapList {
        collection,
        progress,
        bot,
        ..
    } = maps;
    for entry in &collection.maps {
        let achieved = achieved(progress.best(&entry.map, bot), progress.stars(&entry.map));
        put(page, merged(usable(page.lang, entry), achieved));
    }
    for bad in &collection.broken {
        put(
            page,
            merged(refused(page.lang, bad), achieved(None, Stars::default())),
        );
    }
}

fn achieved(best_turns: Option<usize>, stars: Stars) -> Value {
    let mut names = Vec::new();
    for (name, is_won) in [
        ("won", stars.won),
        ("par", stars.par),
        ("hunter", stars.hunter),
    ] {
        if is_won {
            names.push(name);
        }
    }
    json!({"best_turns": best_turns, "stars": names})
}

fn usable(lang: Lang, entry: &MapEntry) -> Value {
    describe(lang, &entry.map.clone().into(), &entry.origin, None)
}

fn refused(lang: Lang, bad: &BadMap) -> Value {
    describe(lang, &bad.map, &bad.origin, bad.file_error.as_ref())
}

/// An error or a warning.
fn remark(code: &str, message: String, place: Option<Pos>) -> Value {
    let mut remark = json!({"code": code, "message": message});
    if let Some(pos) = place {
        remark["row"] = json!(pos.y + 1);
        remark["column"] = json!(pos.x + 1);
    }
    remark
}

fn describe(
    lang: Lang,
    map: &UncheckedMap,
    origin: &Origin,
    file_error: Option<&MapFileError>,
) -> Value {
    let mut errors = Vec::new();
    for error in &map.errors {
        let mut remark = remark(error_code(error), lang.text(error), place_in_file(error));
        if let MapError::BadTile { symbol, count, .. } = error {
            remark["symbol"] = json!(symbol);
            remark["count"] = json!(count);
        }
        errors.push(remark);
    }
    if let Some(error) = file_error {
        errors.push(remark(file_code(error), lang.text(error), None));
    }
    let describe_warning =
        |warning| remark(warning_code(warning), lang.text(warning), warning.place());
    let warnings: Vec<Value> = map.warnings.iter().map(describe_warning).collect();
    let drawing = map.drawing.as_ref();
    let mut described = json!({
        "name": map.name,
        "valid": errors.is_empty(),
        "bundled": *origin == Origin::Bundled,
        "width": drawing.map_or(0, |drawing| drawing.area().width),
        "height": drawing.map_or(0, |drawing| drawing.area().height),
        "required_gold": map.required_gold,
        "gold": drawing.map_or(0, |drawing| drawing.count(Piece::Gold)),
        "exits": drawing.map_or(0, |drawing| drawing.count(Piece::Exit)),
        "rows": drawing.map(Drawing::rows).unwrap_or_default(),
        "errors": errors,
        "warnings": warnings,
    });
    if let Origin::Generated { seed } = origin {
        described["seed"] = json!(seed.to_string());
    }
    described
}

fn file_code(error: &MapFileError) -> &'static str {
    match error {
        MapFileError::NotFound { .. } => "not_found",
        MapFileError::Unreadable { .. } | MapFileError::EmptyFolder => "unreadable",
        MapFileError::Unwritable { .. }
        | MapFileError::NotExported { .. }
        | MapFileError::ChangedMeanwhile => "write_failed",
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
        MapError::Document => "not_text",
        MapError::Syntax { .. } => "syntax",
        MapError::NewerVersion { .. } => "newer_version",
        MapError::NoRows => "no_rows",
        MapError::BadGoldLine { .. } | MapError::TwoGoldLines { .. } => "bad_header",
        MapError::BadTile { .. } | MapError::IgnoredTile { .. } => "bad_tile",
        MapError::MaybePlayer { .. } => "maybe_player",
        MapError::UnclearBlanks { .. } => "blank_as_wall",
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
        Warning::MaybeText { .. } => "maybe_text",
        Warning::ItemsBecameFloor { .. } => "items_became_floor",
        Warning::UnreachableGold { .. } => "unreachable_gold",
        Warning::UnreachableExits { .. } => "unreachable_exit",
        Warning::UnreachableFloor { .. } => "unreachable_floor",
        Warning::BotNotFourSteps { .. } => "bot_not_four_steps",
        Warning::SharedName { .. } => "shared_name",
    }
}

fn describe_rating(rated: RatedMap) -> Value {
    let RatedMap {
        map,
        bot,
        seed,
        rating,
    } = rated;
    let difficulty = match rating.difficulty() {
        Difficulty::Easy => "easy",
        Difficulty::Medium => "medium",
        Difficulty::Hard => "hard",
        Difficulty::VeryHard => "very_hard",
        Difficulty::Brutal => "brutal",
    };
    let catch = |(pos, count)| json!({"position": Point::from(pos), "count": count});
    let catches: Vec<Value> = rating.traps().into_iter().map(catch).collect();
    json!({
        "map": map.name(),
        "bot": bot_name(bot),
        "games": rating.games(),
        "won": rating.won,
        "caught": rating.caught,
        "stalled": rating.stalled,
        "median_turns": rating.median_turns(),
        "total_turns": rating.total_turns(),
        "win_rate": rating.win_rate(),
        "margin": rating.margin(),
        "difficulty": difficulty,
        "seed": seed.to_string(),
        "catches": catches,
    })
}
