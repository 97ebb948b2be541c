//! Choosing what to play: a map, a random maze, the maze of the day or a rematch.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::App;
use super::choice::{self, BACK, Choice};
use super::collection::{self, Picked};
use crate::frontend::Closed;
use crate::game::Opening;
use crate::map::generator::{self, DEFAULT_HEIGHT, DEFAULT_WIDTH};
use crate::words::{Item, Menu};

const EXTRAS: [Choice; 4] = [("A", Item::Random), ("D", Item::Daily), ("R", Item::Rematch), BACK];
/// These are names of maps, stored with their games, and so the same in every language.
const RANDOM_NAME: &str = "Laberinto al azar";
const DAILY_NAME: &str = "Laberinto del día";

pub fn run(app: &mut App) -> Result<(), Closed> {
    app.tidy();
    let collection = app.store.collection();
    app.ui.page.title(Menu::PickTitle { bot: app.bot });
    collection::list(app, &collection);
    choice::flow(&mut app.ui.page, &EXTRAS);
    loop {
        return match collection::pick(&mut app.ui, &collection, &EXTRAS)? {
            Picked::Map(entry) => app.play_map(&entry.map),
            Picked::Other(Item::Random) => {
                let seed = app.next_seed();
                play_generated(app, RANDOM_NAME, seed)
            }
            Picked::Other(Item::Daily) => play_generated(app, DAILY_NAME, seed_of_the_day()),
            Picked::Other(Item::Rematch) => match last_opening(app) {
                Some(opening) => app.play(opening),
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
    let map = maze.named(name).check().expect("a generated maze is valid");
    app.play(app.deal(&map, seed))
}

/// The last maze played, exactly as it began: from this run, or else from its journal.
fn last_opening(app: &mut App) -> Option<Opening> {
    app.last_maze.clone().map(Opening::Maze).or_else(|| {
        let recording = app.store.recording(&app.store.progress().last_maze?, drop);
        Some(app.ui.or_warn(recording)?.opening)
    })
}
