//! A choice, as a screen hands it to the front end. The front end presents it and returns the line
//! that the user entered. The screen decides what that line means.

use jiff::civil::Date;

use super::MapList;
use crate::game::{GameKind, Report};
use crate::map::{Drawing, Map};
use crate::maze::BotKind;
use crate::stats::{DailyResult, Overview};
use crate::store::Unfinished;
use crate::words::Item;

#[derive(Clone, Copy, PartialEq)]
pub struct MenuItem {
    /// What is typed to choose it. Its name works too.
    pub key: &'static str,
    pub name: Item,
}

pub struct Menu<'a> {
    pub subject: Subject<'a>,
    pub items: Vec<MenuItem>,
}

/// What a menu is about.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// `offers` are those of the items that follow from the game that has just ended.
    Main {
        offers: &'a [MenuItem],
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
    Left,
    Finished(DailyResult),
}
