//! Choosing what to play: a map, a random maze, the maze of the day or a rematch.

use super::choice::{self, Choice, back, choice};
use super::collection::{self, Listing, Picked};
use super::{App, daily, offers, options};
use crate::frontend::{Closed, Showing, menus};
use crate::game::{FinishedGame, GameKind, Opening, Report};
use crate::stats::Pair;
use crate::words::{Item, MenuText};

#[derive(Clone, Copy)]
enum Action {
    Pair(Pair),
    Random,
    Daily,
    Rematch,
    OtherBot,
    Back,
}

const ACTIONS: [Choice<Action>; 5] = [
    choice("A", Item::Random, Action::Random),
    choice("D", Item::Daily, Action::Daily),
    choice("R", Item::Rematch, Action::Rematch),
    choice("B", Item::OtherBot, Action::OtherBot),
    back(Action::Back),
];

pub fn run(app: &mut App) -> Result<(), Closed> {
    let mut listing = Listing::read(app);
    let mut actions = ACTIONS.to_vec();
    if let Some(pair) = Pair::first_not_won(&app.store.read_progress()) {
        actions.insert(0, offers::of_pair(pair, Action::Pair(pair)));
    }
    let mut showing = Showing::First;
    loop {
        let menu = menus::picker(&app.ui.page, listing.list(), &choice::items(&actions));
        match collection::pick(app, &menu, &listing.collection, &actions, showing)? {
            Picked::Map(entry) => return app.play_map(&entry.map),
            Picked::Other(Action::Pair(pair)) => return app.play_pair(pair),
            Picked::Other(Action::Random) => return app.play_random(),
            Picked::Other(Action::Daily) => {
                return daily::play_today(app, GameKind::Maze);
            }
            Picked::Other(Action::Rematch) => {
                if let Some((opening, report)) = last_maze(app) {
                    return app.play_again(opening, report);
                }
                app.say(MenuText::NoRematch);
                showing = Showing::AfterMistake;
            }
            Picked::Other(Action::OtherBot) => {
                options::next_bot(app);
                listing = Listing::read(app);
                showing = Showing::First;
            }
            Picked::Other(Action::Back) => return Ok(()),
        }
    }
}

/// The last maze that was played, exactly as it began. It has a report if it was finished and recorded.
fn last_maze(app: &mut App) -> Option<(Opening, Option<Report>)> {
    let stored = last_stored_maze(app);
    let opening = match &app.last_maze {
        Some(of_this_run) => Opening::Maze(of_this_run.clone()),
        None => stored.as_ref()?.played.opening(),
    };
    let report = stored.map(|stored| stored.report);
    let report = report.filter(|report| report.score.deal_id() == opening.deal_id());
    Some((opening, report))
}

fn last_stored_maze(app: &mut App) -> Option<FinishedGame> {
    let id = app.store.read_progress().last_maze?;
    app.ui.or_warn(app.store.finished_game(&id))
}
