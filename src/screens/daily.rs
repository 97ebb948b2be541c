//! The daily games: the same for everyone, and only the first attempt counts.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::App;
use super::choice::{self, back, choice};
use crate::frontend::{Closed, DailyGame, DailyState, Showing, Subject};
use crate::game::{GameKind, Opening};
use crate::grid::Pos;
use crate::rules::{Occasion, Source};
use crate::spelling::Spelled;
use crate::words::{Day, Item};
use crate::{day, hotcold, maze, text};

pub fn today() -> Date {
    Timestamp::now()
        .to_zoned_datetime(TimeZone::system())
        .date()
}

/// A date is written as year, month and day. That is the only order that cannot be misread.
pub fn parse_day(text: &str) -> Option<Date> {
    match Day::parse(&text::key(text)) {
        Some(Day::Today) => Some(today()),
        Some(Day::Yesterday) => today().yesterday().ok(),
        None => text.trim().replace('/', "-").parse().ok(),
    }
}

/// Another day's game is practice. `start` is for Caliente y Frío.
pub fn play(app: &mut App, kind: GameKind, day: Date, start: Option<Pos>) -> Result<(), Closed> {
    let seed = day::seed(day);
    let is_first = day == today() && app.store.begin_daily(kind, seed);
    let occasion = Occasion {
        source: Source::Daily,
        is_repeat: !is_first,
    };
    let opening = match kind {
        GameKind::Maze => Opening::Maze(maze::Opening::generated(occasion, app.bot, seed)),
        GameKind::HotCold => Opening::HotCold(hotcold::Opening {
            occasion,
            ..hotcold::Opening::new(seed, start)
        }),
    };
    app.play(opening, None)
}

/// Shows how today's games stand, and offers them.
pub fn choose(app: &mut App) -> Result<(), Closed> {
    app.tidy_store();
    let today = today();
    let seed = day::seed(today);
    let progress = app.store.progress();
    let games = [GameKind::Maze, GameKind::HotCold].map(|kind| {
        let state = match progress.dailies.get(&(kind, seed)) {
            Some(&Some(result)) => DailyState::Finished(result),
            Some(None) => DailyState::Left,
            None if app.store.is_daily_begun(kind, seed) => DailyState::Left,
            None => DailyState::NotPlayed,
        };
        DailyGame {
            kind,
            state,
            streak: progress.streak(kind, today),
        }
    });
    let choices = [
        choice("1", Item::DailyMaze, Some(GameKind::Maze)),
        choice("2", Item::HotCold, Some(GameKind::HotCold)),
        back(None),
    ];
    match choice::ask(
        app,
        Subject::Dailies {
            today,
            games: &games,
        },
        &choices,
        Showing::First,
    )? {
        Some(kind) => play(app, kind, today, None),
        None => Ok(()),
    }
}
