//! The daily games: the same for everyone, and only the first attempt counts.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::App;
use super::choice::{self, BACK};
use crate::frontend::Closed;
use crate::game::{GameKind, Opening};
use crate::grid::Pos;
use crate::rules::{Occasion, Source};
use crate::spelling::Spelled;
use crate::words::{Day, Finish, Item, Localize, Noun, ReviewText};
use crate::{day, hotcold, maze, text};

pub fn today() -> Date {
    Timestamp::now().to_zoned_datetime(TimeZone::system()).date()
}

/// Only the order year, month, day cannot be misread.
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
    let occasion = Occasion { source: Source::Daily, is_repeat: !is_first };
    app.play(match kind {
        GameKind::Maze => Opening::Maze(maze::Opening::generated(occasion, app.bot, seed)),
        GameKind::HotCold => {
            Opening::HotCold(hotcold::Opening { occasion, ..hotcold::Opening::new(seed, start) })
        }
    })
}

/// Shows how today's games stand, and offers them.
pub fn choose(app: &mut App) -> Result<(), Closed> {
    app.tidy();
    let (today, progress) = (today(), app.store.progress());
    app.ui.page.title(ReviewText::DailyTitle { day: &today.to_string() });
    app.ui.page.line(ReviewText::DailyRule);
    for (kind, item) in [(GameKind::Maze, Item::DailyMaze), (GameKind::HotCold, Item::HotCold)] {
        let result: &dyn Localize = match progress.dailies.get(&(kind, day::seed(today))) {
            Some(&Some(result)) => &Finish(kind, result),
            None if !app.store.is_daily_begun(kind, day::seed(today)) => {
                &ReviewText::NotPlayedToday
            }
            Some(None) | None => &ReviewText::LeftToday,
        };
        let streak = ReviewText::Streak { days: Noun::Day.count(progress.streak(kind, today)) };
        app.ui.page.item(((item, ": "), result, (". ", streak)));
    }
    match choice::offer(&mut app.ui, &[("1", Item::DailyMaze), ("2", Item::HotCold), BACK])? {
        Item::DailyMaze => play(app, GameKind::Maze, today, None),
        Item::HotCold => play(app, GameKind::HotCold, today, None),
        _ => Ok(()),
    }
}
