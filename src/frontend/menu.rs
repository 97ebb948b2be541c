//! A choice, as a screen hands it to the front end. The front end presents it and returns the line
//! that the user entered. The screen decides what that line means.

use std::path::Path;

use jiff::civil::Date;

use super::MapList;
use crate::game::{Ending, GameKind, Report, Stars};
use crate::map::{Drawing, Map};
use crate::maze::BotKind;
use crate::stats::{DailyResult, Overview, Progress};
use crate::store::{Collection, Unfinished};
use crate::words::Item;

#[derive(Clone, Copy, PartialEq)]
pub struct MenuItem {
    /// What is typed to choose it. Its name works too.
    pub key: &'static str,
    pub name: Item,
    /// An item that is not available is dimmed, or left out.
    pub is_available: bool,
}

pub struct Menu<'a> {
    pub subject: Subject<'a>,
    pub items: Vec<MenuItem>,
}

/// What a menu is about.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// The main menu. A script is not shown its achievements.
    Main(Option<Achievements>),
    /// The main menu, just after a game. `offers` are those of its items that follow from that game.
    Ending {
        ending: &'a Ending,
        offers: &'a [MenuItem],
        /// Those of the map that was played.
        stars: Stars,
    },
    /// A map to play.
    Picker(MapList<'a>),
    /// A map to look after.
    Collection(MapList<'a>),
    Map(&'a Map),
    Options {
        bot: BotKind,
        has_screen_reader: bool,
        prefers_scrolling: bool,
        /// The data folder.
        folder: &'a Path,
    },
    Report(&'a Overview),
    Game(&'a Report),
    Unfinished(&'a [Unfinished]),
    Dailies {
        today: Date,
        games: &'a [DailyGame],
    },
    /// A drawing that was cut off.
    Draft(&'a Drawing),
}

#[derive(Clone, Copy)]
pub struct Achievements {
    pub stars: StarCount,
    /// The longer of the streaks of the two daily games.
    pub streak: usize,
}

/// The stars of all the maps together.
#[derive(Clone, Copy)]
pub struct StarCount {
    pub won: usize,
    pub all: usize,
}

impl StarCount {
    pub fn of(collection: &Collection, progress: &Progress) -> Self {
        let won = collection
            .maps
            .iter()
            .map(|entry| progress.stars(&entry.map).count())
            .sum();
        Self {
            won,
            all: Stars::PER_MAP * collection.maps.len(),
        }
    }
}

/// Why a menu is being shown. Scrolling text repeats less of it after the first time.
#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    First,
    AfterMistake,
    /// The user chose an item, and has come back.
    AfterDetour,
}

#[derive(Clone, Copy)]
pub struct DailyGame {
    pub kind: GameKind,
    pub state: DailyState,
    pub streak: usize,
}

#[derive(Clone, Copy)]
pub enum DailyState {
    NotPlayed,
    /// The attempt that counts is waiting to be resumed.
    Saved,
    /// The deal has been played, but no attempt that counts was finished or saved.
    Spent,
    Finished(DailyResult),
}
