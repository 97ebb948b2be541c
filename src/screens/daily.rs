//! The daily games: the same for everyone, and only the first attempt counts.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::{self, TimeZone};

use super::choice::{self, back, choice};
use super::{App, resume};
use crate::frontend::menus::{self, DailyGame, DailyState};
use crate::frontend::{Closed, Showing};
use crate::game::{GameKind, Opening};
use crate::grid::Pos;
use crate::rules::Occasion;
use crate::spelling::Spelled;
use crate::words::{Day, Item, ReviewText};
use crate::{day, hotcold, maze, text};

/// The time zone in which each day begins first.
const EARLIEST_ZONE: TimeZone = TimeZone::fixed(tz::offset(14));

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

/// A day that is over is practice. A day that may have begun for a friend further east is not.
fn is_open(day: Date) -> bool {
    let today = today();
    let earliest_today = Timestamp::now().to_zoned_datetime(EARLIEST_ZONE).date();
    (today..=earliest_today).contains(&day)
        || today.tomorrow().is_ok_and(|tomorrow| tomorrow == day)
}

/// `start` is for Caliente y Frío.
fn opening(app: &App, kind: GameKind, day: Date, start: Option<Pos>) -> Opening {
    let seed = day::seed(day);
    let occasion = Occasion {
        is_repeat: !is_open(day),
        ..Occasion::DAILY_ATTEMPT
    };
    match kind {
        GameKind::Maze => Opening::Maze(maze::Opening::generated(occasion, app.daily_bot, seed)),
        GameKind::HotCold => Opening::HotCold(hotcold::Opening {
            occasion,
            ..hotcold::Opening::new(seed, start)
        }),
    }
}

/// For `--daily`. A person is offered their saved attempt. A script is refused, so that it cannot
/// void that attempt.
pub fn play(app: &mut App, kind: GameKind, day: Date, start: Option<Pos>) -> Result<(), Closed> {
    let opening = opening(app, kind, day, start);
    if let Some(id) = &app.store.saved_attempt(&opening) {
        if !app.ui.is_interactive() {
            app.ui.complain(|page| page.line(ReviewText::DailyIsSaved));
            app.ui.fail(ReviewText::HowToGoOn { id });
            return Ok(());
        }
        app.say(ReviewText::DailyIsSaved);
        if choice::confirm(app, ReviewText::GoOnWithIt)? {
            return resume::game(app, id);
        }
    }
    app.play(opening, None)
}

/// For the menus, which go on with a saved attempt.
pub fn play_today(app: &mut App, kind: GameKind) -> Result<(), Closed> {
    let opening = opening(app, kind, today(), None);
    match app.store.saved_attempt(&opening) {
        Some(id) => resume::game(app, &id),
        None => app.play(opening, None),
    }
}

/// Shows how today's games stand, and offers them.
pub fn choose(app: &mut App) -> Result<(), Closed> {
    let today = today();
    let progress = app.store.read_progress();
    let maze = choice("1", Item::DailyMaze, Some(GameKind::Maze));
    let hotcold = choice("2", Item::HotCold, Some(GameKind::HotCold));
    let go_back = back(None);
    let games = [
        (GameKind::Maze, maze.item),
        (GameKind::HotCold, hotcold.item),
    ];
    let games = games.map(|(kind, item)| {
        let opening = opening(app, kind, today, None);
        let state = match progress.dailies.get(&(kind, day::seed(today))) {
            Some(&result) => DailyState::Finished(result),
            None if app.store.saved_attempt(&opening).is_some() => DailyState::Saved,
            None if app.store.has_seen(opening.deal_id()) => DailyState::Spent,
            None => DailyState::NotPlayed,
        };
        DailyGame {
            item,
            kind,
            state,
            streak: progress.streak(kind, today),
        }
    });
    let menu = menus::dailies(&app.ui.page, today, &games, &[go_back.item]);
    match choice::ask(app, &menu, &[maze, hotcold, go_back], Showing::First)? {
        Some(kind) => play_today(app, kind),
        None => Ok(()),
    }
}
