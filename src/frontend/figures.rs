//! The figures of a game's report, listed once. Tables, JSON and CSV all take theirs from here.

use std::fmt::{self, Write};

use jiff::Timestamp;

use crate::game::{GameKind, Report, Score};
use crate::grid::Pos;
use crate::maze::{BotKind, Par, Totals};
use crate::rules::Outcome;
use crate::spelling::Lang;
use crate::words::{Date, HotColdText, Item, Label, Localize, Point};

/// Declares `Figure`, with the label that people see and the key that programs see.
macro_rules! figures {
    ($($figure:ident => $label:ident, $key:expr;)+) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum Figure {
            $($figure,)+
        }

        impl Figure {
            pub const ALL: &[Self] = &[$(Self::$figure,)+];

            pub fn label(self) -> Label {
                match self {
                    $(Self::$figure => Label::$label,)+
                }
            }

            /// In JSON and CSV. A figure with no key is only shown to people.
            pub fn key(self) -> Option<&'static str> {
                match self {
                    $(Self::$figure => $key,)+
                }
            }
        }
    };
}

// This is the order of the CSV's columns. Programs rely on it, so a new figure goes last.
figures! {
    Id => Id, Some("id");
    Game => Game, Some("game");
    Map => Map, Some("map");
    Outcome => Outcome, Some("outcome");
    Bot => Bot, Some("bot");
    Gold => Gold, Some("gold");
    GoldGathered => GoldGathered, None;
    GoldLost => GoldLost, Some("gold_lost");
    Moves => Moves, Some("moves");
    BotMoves => BotMoves, Some("bot_moves");
    Sightings => Sightings, Some("sightings");
    Turns => Turns, Some("turns");
    Strikes => Strikes, Some("strikes");
    Hints => Hints, Some("hints");
    Attempts => Attempts, Some("attempts");
    Par => Par, Some("par");
    Object => Object, Some("object");
    Seed => Seed, Some("seed");
    FinishedAt => Date, Some("finished_at");
    Ranked => Ranked, Some("ranked");
}

#[derive(Clone, Copy)]
pub enum Value<'a> {
    Text(Option<&'a str>),
    Count(usize),
    Flag(bool),
    Game(GameKind),
    Outcome(Outcome),
    Bot(BotKind),
    Par(Par),
    Point(Pos),
    Seed(u64),
    Time(Timestamp),
}

impl Figure {
    /// Absent if that kind of game has no such figure.
    pub fn value(self, report: &Report) -> Option<Value<'_>> {
        let score = &report.score;
        let (maze, hotcold) = match score {
            Score::Maze(maze) => (Some(maze), None),
            Score::HotCold(hotcold) => (None, Some(hotcold)),
        };
        let totals = maze.map(|maze| maze.totals).unwrap_or_default();
        // Every total is named here, so that a new one does not compile until it has a figure.
        let Totals {
            gold,
            gold_lost,
            moves,
            bot_moves,
            sightings,
            turns,
            strikes,
            hints: _,
        } = totals;
        let only_in_maze = |count: usize| maze.is_some().then_some(Value::Count(count));
        match self {
            Self::Id => Some(Value::Text(report.id.as_deref())),
            Self::Game => Some(Value::Game(score.kind())),
            Self::Map => Some(Value::Text(Some(&maze?.deal.map))),
            Self::Outcome => Some(Value::Outcome(score.outcome())),
            Self::Bot => Some(Value::Bot(maze?.deal.bot)),
            Self::Gold => only_in_maze(gold),
            Self::GoldGathered => only_in_maze(totals.gold_gathered()),
            Self::GoldLost => only_in_maze(gold_lost),
            Self::Moves => only_in_maze(moves),
            Self::BotMoves => only_in_maze(bot_moves),
            Self::Sightings => only_in_maze(sightings),
            Self::Turns => only_in_maze(turns),
            Self::Strikes => only_in_maze(strikes),
            Self::Hints => Some(Value::Count(score.hints())),
            Self::Attempts => Some(Value::Count(hotcold?.attempts)),
            Self::Par => Some(Value::Par(score.par())),
            Self::Object => Some(Value::Point(hotcold?.object)),
            Self::Seed => Some(Value::Seed(score.seed())),
            Self::FinishedAt => Some(Value::Time(report.finished_at)),
            Self::Ranked => Some(Value::Flag(score.is_ranked())),
        }
    }

    /// In the report of one game, the label of the moves also says how the game ended.
    pub fn label_in(self, report: &Report) -> Label {
        if self == Self::Moves {
            Label::moves_until(report.score.outcome())
        } else {
            self.label()
        }
    }
}

impl Localize for Value<'_> {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        match *self {
            Self::Text(text) => text.localize(lang, out),
            Self::Count(count) => count.localize(lang, out),
            Self::Flag(flag) => flag.localize(lang, out),
            Self::Game(GameKind::Maze) => Item::DailyMaze.localize(lang, out),
            Self::Game(GameKind::HotCold) => HotColdText::Name.localize(lang, out),
            Self::Outcome(outcome) => outcome.localize(lang, out),
            Self::Bot(bot) => bot.localize(lang, out),
            Self::Par(par) => par.localize(lang, out),
            Self::Point(point) => Point(point).localize(lang, out),
            Self::Seed(seed) => seed.localize(lang, out),
            Self::Time(time) => Date(time).localize(lang, out),
        }
    }
}
