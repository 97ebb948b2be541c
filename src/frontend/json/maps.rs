//! A map, valid or not, and its rating.

use serde::Serialize;

use crate::frontend::Page;
use crate::grid::Pos;
use crate::map::{Drawing, Map, MapError, Mark, UncheckedMap, Warning};
use crate::maze::explorer::rating::{Difficulty, Rating};
use crate::record::{BotKind, Point};
use crate::words::Localize;

#[derive(Serialize)]
struct Described<'a> {
    name: &'a str,
    valid: bool,
    bundled: bool,
    width: i32,
    height: i32,
    required_gold: Option<usize>,
    gold: usize,
    exits: usize,
    rows: Vec<String>,
    errors: Vec<Remark>,
    warnings: Vec<Remark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
}

#[derive(Serialize)]
struct Remark {
    code: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<i32>,
}

/// `seed` is that of a map just generated.
pub fn sheet(page: &mut Page, sheet: &UncheckedMap, is_bundled: bool, seed: Option<u64>) {
    let remark = |code, what: &dyn Localize, place: Option<Pos>| Remark {
        code,
        message: page.voice.without_color().text(what),
        row: place.map(|pos| pos.y + 1),
        column: place.map(|pos| pos.x + 1),
    };
    let drawing = sheet.drawing.as_ref();
    page.json(&Described {
        name: &sheet.name,
        valid: sheet.errors.is_empty(),
        bundled: is_bundled,
        width: drawing.map_or(0, |drawing| drawing.area().width),
        height: drawing.map_or(0, |drawing| drawing.area().height),
        required_gold: sheet.required_gold,
        gold: drawing.map_or(0, |drawing| drawing.count(Mark::Gold)),
        exits: drawing.map_or(0, |drawing| drawing.count(Mark::Exit)),
        rows: drawing.map(Drawing::rows).unwrap_or_default(),
        errors: sheet
            .errors
            .iter()
            .map(|fault| remark(fault_code(fault), fault, place_in_file(fault)))
            .collect(),
        warnings: sheet
            .warnings
            .iter()
            .map(|warning| remark(warning_code(warning), warning, warning.place()))
            .collect(),
        seed: seed.map(|seed| seed.to_string()),
    });
}

/// A fault outside the grid has its line and column in the file.
fn place_in_file(fault: &MapError) -> Option<Pos> {
    match *fault {
        MapError::Syntax { line, column, .. } => Some(Pos::new(column as i32 - 1, line as i32 - 1)),
        MapError::BadGoldLine { line, .. } | MapError::TwoGoldLines { line } => {
            Some(Pos::new(0, line as i32 - 1))
        }
        _ => fault.place(),
    }
}

fn fault_code(fault: &MapError) -> &'static str {
    match fault {
        MapError::NotFound => "not_found",
        MapError::Unreadable { .. } => "unreadable",
        MapError::Unwritable { .. } => "write_failed",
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
        MapError::NameInUse { .. } => "name_in_use",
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
        Warning::ItemsBecameFloor { .. } => "items_became_floor",
        Warning::UnreachableGold { .. } => "unreachable_gold",
        Warning::UnreachableExits { .. } => "unreachable_exit",
        Warning::UnreachableFloor { .. } => "unreachable_floor",
        Warning::BotNotFourSteps { .. } => "bot_not_four_steps",
        Warning::SharedName { .. } => "shared_name",
    }
}

pub fn deleted(page: &mut Page, name: &str) {
    #[derive(Serialize)]
    struct Deleted<'a> {
        name: &'a str,
        deleted: bool,
    }

    page.json(&Deleted { name, deleted: true });
}

#[derive(Serialize)]
struct Rated<'a> {
    map: &'a str,
    bot: &'a str,
    games: usize,
    won: usize,
    caught: usize,
    stalled: usize,
    median_turns: usize,
    total_turns: usize,
    win_rate: f64,
    margin: f64,
    difficulty: &'a str,
    seed: String,
    catches: Vec<Catch>,
}

#[derive(Serialize)]
struct Catch {
    position: Point,
    count: usize,
}

pub fn rating(page: &mut Page, map: &Map, level: BotKind, seed: u64, rating: &Rating) {
    page.json(&Rated {
        map: map.name(),
        bot: super::level(level),
        games: rating.games(),
        won: rating.won,
        caught: rating.caught,
        stalled: rating.stalled,
        median_turns: rating.median_turns(),
        total_turns: rating.total_turns(),
        win_rate: rating.win_rate(),
        margin: rating.margin(),
        difficulty: match rating.difficulty() {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
            Difficulty::VeryHard => "very_hard",
            Difficulty::Brutal => "brutal",
        },
        seed: seed.to_string(),
        catches: rating
            .traps()
            .into_iter()
            .map(|(pos, count)| Catch { position: pos.into(), count })
            .collect(),
    });
}
