//! Choosing what to play: a map, a random maze, the maze of the day or a rematch.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::App;
use super::choice::{self, BACK, Choice};
use super::collection::{self, Picked};
use crate::frontend;
use crate::frontend::Closed;
use crate::map::generator::{self, DEFAULT_HEIGHT, DEFAULT_WIDTH};
use crate::record::{MazeOpening, Opening};
use crate::words::{Item, Menu};

const EXTRAS: [Choice; 4] = [("A", Item::Random), ("D", Item::Daily), ("R", Item::Rematch), BACK];
/// These are names of maps, stored with their games, and so the same in every language.
const RANDOM_NAME: &str = "Laberinto al azar";
const DAILY_NAME: &str = "Laberinto del día";

pub fn run(app: &mut App) -> Result<(), Closed> {
    let (collection, bests) = (collection::load(app), app.store.bests());
    app.ui.page.title(Menu::PickTitle { level: app.level });
    frontend::maps::list(&mut app.ui.page, &collection, &bests, app.level);
    choice::flow(&mut app.ui.page, &EXTRAS);
    loop {
        return match collection::pick(&mut app.ui, &collection, &EXTRAS)? {
            Picked::Map(entry) => app.play_map(&entry.map),
            Picked::Other(Item::Random) => {
                let seed = app.next_seed();
                play_generated(app, RANDOM_NAME, seed)
            }
            Picked::Other(Item::Daily) => play_generated(app, DAILY_NAME, seed_of_the_day()),
            Picked::Other(Item::Rematch) => match last_opening(app, bests.last_maze.as_deref()) {
                Some(opening) => app.play_maze(opening),
                None => {
                    app.ui.page.line(Menu::NoRematch);
                    continue;
                }
            },
            Picked::Other(_) => Ok(()),
        };
    }
}

/// The local date as a number, such as 20261225.
fn seed_of_the_day() -> u64 {
    let today = Timestamp::now().to_zoned_datetime(TimeZone::system()).date();
    (i32::from(today.year()) * 10_000 + i32::from(today.month()) * 100 + i32::from(today.day()))
        .unsigned_abs()
        .into()
}

/// One seed makes the maze and plays it, so the seed on the screen brings back both.
fn play_generated(app: &mut App, name: &str, seed: u64) -> Result<(), Closed> {
    let maze = generator::generate(DEFAULT_WIDTH, DEFAULT_HEIGHT, None, seed)
        .expect("the default size is allowed");
    let map = maze.sheet(name).review().map.expect("a generated maze is valid");
    app.play_maze(app.deal(&map, seed))
}

/// The last maze played, exactly as it began: from this run, or else from its journal.
fn last_opening(app: &mut App, last_id: Option<&str>) -> Option<MazeOpening> {
    app.last_maze.clone().or_else(|| {
        match app.ui.or_warn(app.store.recording(last_id?, drop))?.header.opening {
            Opening::Maze(opening) => Some(opening),
            Opening::HotCold(_) => None,
        }
    })
}
