//! How things are shown: one front end, chosen at start-up, and the pages and pictures that they share.

pub mod canvas;
mod drawn;
mod json;
mod live;
mod medium;
mod page;
mod pager;
mod picture;
mod prompts;
mod room;
mod spoken;
pub mod spreadsheet;
pub mod transcript;
mod ui;

use std::path::Path;

pub use page::Page;
pub use ui::{Closed, Record, Ui};

use crate::console::{Input, Meter};
use crate::editor::cursor::Stroke;
use crate::game::{Awaited, Ending, Events, Film, Report, Review};
use crate::map::Map;
use crate::maze::BotKind;
use crate::maze::explorer::rating::{Difficulty, Rating};
use crate::stats::{Overview, Progress};
use crate::store::{BadMap, Collection, MapEntry, Ratings, ResolvedMap};
use crate::words::Localize;

/// Everything that front ends show differently. Menus and the editor are only ever text.
#[derive(Clone, Copy)]
pub enum Output<'a> {
    /// What one line brought about in game `id`.
    Events {
        events: &'a Events,
        id: Option<&'a str>,
        ending: Option<&'a Ending>,
    },
    /// Why a line did nothing.
    Refused(&'a dyn Localize),
    Saved {
        id: &'a str,
    },
    /// Input ended in mid-game. The game is kept if it has an `id`.
    Left {
        id: Option<&'a str>,
    },
    Replay(&'a Film),
    Review {
        id: Option<&'a str>,
        review: &'a Review,
    },
    /// How to play on from a review's turn: in game `id`, or else in the one just reviewed.
    PlayOn {
        turn: usize,
        id: Option<&'a str>,
    },
    Report(&'a Report),
    Games(&'a [Report]),
    Overview(&'a Overview),
    /// The finished games were moved to `folder`, if there were any.
    Archived {
        games: usize,
        folder: Option<&'a Path>,
    },
    MapList {
        collection: &'a Collection,
        progress: &'a Progress,
        ratings: &'a Ratings,
        bot: BotKind,
    },
    MapShown(&'a MapEntry),
    MapChecked(&'a ResolvedMap),
    MapExported {
        entry: &'a MapEntry,
        text: &'a str,
    },
    MapWritten {
        entry: &'a MapEntry,
        path: &'a Path,
    },
    MapRenamed(&'a MapEntry),
    MapAdded {
        entry: &'a MapEntry,
        difficulty: Option<Difficulty>,
    },
    /// `command` is the subcommand to try again with.
    MapRefused {
        bad: &'a BadMap,
        command: &'a str,
    },
    MapDeleted {
        name: &'a str,
    },
    MapRated {
        map: &'a Map,
        bot: BotKind,
        seed: u64,
        rating: &'a Rating,
    },
}

pub trait Frontend {
    fn show(&mut self, ui: &mut Ui, output: Output);

    /// The next line of a game. `record` runs before anything is written.
    fn read(&mut self, ui: &mut Ui, awaited: Awaited, record: Record) -> Input;

    /// The next key of drawing with the cursor, or nothing to go back.
    fn read_stroke(
        &mut self,
        ui: &mut Ui,
        view: canvas::View,
        record: Record,
    ) -> Result<Option<Stroke>, Closed> {
        canvas::read(ui, view, ui.console.can_redraw(), record)
    }

    fn meter(&self, steps: u64) -> Meter {
        Meter::new(steps)
    }
}

/// Who reads the output.
#[derive(Clone, Copy)]
pub enum Reader {
    Program,
    Person { has_screen_reader: bool, prefers_scrolling: bool },
}

/// The only place that tells the front ends apart. It also prepares the page for the one chosen.
pub fn choose(reader: Reader, ui: &mut Ui) -> Box<dyn Frontend> {
    (ui.page.medium, ui.pager) = (&drawn::Drawn, None);
    match reader {
        Reader::Program => Box::new(json::Json::default()),
        Reader::Person { has_screen_reader: true, .. } => {
            ui.page.medium = &spoken::Spoken;
            Box::new(spoken::Spoken)
        }
        Reader::Person { prefers_scrolling, .. } if ui.has_keys() => {
            ui.pager = Some(pager::Pager::default());
            if prefers_scrolling || !ui.console.can_redraw() {
                Box::new(transcript::Transcript)
            } else {
                Box::new(live::Live::default())
            }
        }
        Reader::Person { .. } => Box::new(transcript::Transcript),
    }
}
