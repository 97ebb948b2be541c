//! Choosing what to play: a map, a random maze, the maze of the day or a rematch.

use super::choice::{self, BACK, Choice};
use super::collection::{self, Picked};
use super::{App, daily, options};
use crate::frontend::Closed;
use crate::game::{GameKind, Opening, Report};
use crate::words::{Item, Menu};

const EXTRAS: [Choice; 5] =
    [("A", Item::Random), ("D", Item::Daily), ("R", Item::Rematch), ("B", Item::OtherBot), BACK];

pub fn run(app: &mut App) -> Result<(), Closed> {
    app.tidy();
    let (collection, mut is_shown) = (app.store.collection(), false);
    loop {
        if !std::mem::replace(&mut is_shown, true) {
            app.ui.page.title(Menu::PickTitle { bot: app.bot });
            collection::list(app, &collection);
            choice::flow(&mut app.ui.page, &EXTRAS);
        }
        match collection::pick(&mut app.ui, &collection, &EXTRAS)? {
            Picked::Map(entry) => return app.play_map(&entry.map),
            Picked::Other(Item::Random) => return app.play_random(),
            Picked::Other(Item::Daily) => {
                return daily::play(app, GameKind::Maze, daily::today(), None);
            }
            Picked::Other(Item::Rematch) => match last_maze(app) {
                Some((opening, report)) => return app.play_again(opening, report),
                None => app.ui.page.line(Menu::NoRematch),
            },
            Picked::Other(Item::OtherBot) => {
                options::next_bot(app);
                is_shown = false;
            }
            Picked::Other(_) => return Ok(()),
        }
    }
}

/// The last maze played, exactly as it began, and its report if it was finished and recorded.
fn last_maze(app: &mut App) -> Option<(Opening, Option<Report>)> {
    let stored = app.store.progress().last_maze.map(|id| app.store.recording(&id, drop));
    let stored = stored.and_then(|recording| app.ui.or_warn(recording));
    let opening = app
        .last_maze
        .clone()
        .map(Opening::Maze)
        .or(stored.as_ref().map(|it| it.opening.clone()))?;
    let report =
        stored.and_then(|recording| recording.report()).filter(|it| it.score.is_of(&opening));
    Some((opening, report))
}
