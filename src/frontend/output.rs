//! All that a front end can be asked to show, apart from menus and single sentences.

use std::path::Path;

use serde_json::Value;

use crate::editor::command::Misread;
use crate::frontend::{MenuItem, Page};
use crate::game::{Ending, Events, FinishedGame, PlayedGame, Report, Review, Stars};
use crate::grid::{Grid, Pos};
use crate::map::{Drawing, Map, MapError, Warning};
use crate::maze::explorer::rating::{Difficulty, Rating};
use crate::maze::{BotKind, challenge};
use crate::spelling::Lang;
use crate::stats::{Overview, Progress};
use crate::store::{BadMap, Collection, MapEntry, Ratings, ResolvedMap};
use crate::words::Localize;

/// What a game says while it is played.
#[derive(Clone, Copy)]
pub enum GameOutput<'a> {
    /// What happened because of one line. `id` is absent from a game that is not recorded.
    Events {
        events: &'a Events,
        id: Option<&'a str>,
        ending: Option<&'a Ending>,
    },
    /// The last event of a challenge.
    ChallengeEnded(&'a challenge::Event),
    /// Why a line did nothing.
    Refused(&'a dyn Localize),
    Saved {
        id: &'a str,
    },
    /// Input ended in mid-game. The game is kept if it has an `id`.
    Left {
        id: Option<&'a str>,
    },
}

/// The result of a command about finished games.
#[derive(Clone, Copy)]
pub enum RecordsOutput<'a> {
    Replay(&'a FinishedGame),
    /// One turn of a program's game.
    ReplayAt {
        game: &'a FinishedGame,
        turn: usize,
    },
    Review {
        id: Option<&'a str>,
        review: &'a Review,
    },
    /// How to play on from the turn of the review that was just shown.
    PlayOn {
        turn: usize,
    },
    Challenges(&'a [challenge::Challenge]),
    Report(&'a Report),
    Games(&'a [Report]),
    Overview(&'a Overview),
    /// The finished games were moved to `folder`, if there were any.
    Archived {
        games: usize,
        folder: Option<&'a Path>,
    },
}

/// The collection, with how the player has fared on each map against `bot`.
#[derive(Clone, Copy)]
pub struct MapList<'a> {
    pub collection: &'a Collection,
    pub progress: &'a Progress,
    pub ratings: &'a Ratings,
    pub bot: BotKind,
}

/// The stars of all the maps together, or of all the challenges.
#[derive(Clone, Copy)]
pub struct StarCount {
    pub won: usize,
    pub all: usize,
}

impl StarCount {
    pub fn of_challenges(challenges: &[challenge::Challenge]) -> Self {
        let mut count = Self { won: 0, all: 0 };
        for challenge in challenges {
            let stars = challenge.stars(challenge.best);
            count.won += usize::from(stars.solved) + usize::from(stars.fewest);
            count.all += 2;
        }
        count
    }

    /// A map that nobody can win has no stars to offer.
    pub fn of(collection: &Collection, progress: &Progress) -> Self {
        let mut count = Self { won: 0, all: 0 };
        for MapEntry { map, .. } in &collection.maps {
            let won = progress.stars(map).count();
            if won > 0 || !challenge::is_hopeless(map.drawing(), map.required_gold()) {
                count.won += won;
                count.all += Stars::PER_MAP;
            }
        }
        count
    }
}

/// The result of a command about maps.
#[derive(Clone, Copy)]
pub enum MapOutput<'a> {
    List(MapList<'a>),
    Shown(&'a MapEntry),
    Checked(&'a ResolvedMap),
    Exported {
        entry: &'a MapEntry,
        text: &'a str,
    },
    Written {
        entry: &'a MapEntry,
        path: &'a Path,
    },
    Renamed(&'a MapEntry),
    Added {
        entry: &'a MapEntry,
        difficulty: Option<Difficulty>,
        /// Whether it was read with letters that the user gave, and has not been shown yet.
        has_legend: bool,
    },
    Refused(&'a BadMap),
    Deleted {
        name: &'a str,
    },
    Rated(RatedMap<'a>),
}

/// How the explorer fared on `map`, against `bot`, in the games that `seed` dealt.
#[derive(Clone, Copy)]
pub struct RatedMap<'a> {
    pub map: &'a Map,
    pub bot: BotKind,
    pub seed: u64,
    pub rating: &'a Rating,
}

/// What is wrong with a map, where that is not the result of the command. It has no JSON form.
#[derive(Clone, Copy)]
pub enum MapProblem<'a> {
    /// About a map that is about to be played. They go to standard error.
    Warnings(&'a [Warning]),
    /// It goes to standard error.
    Unusable(&'a BadMap),
    /// The menu cannot import this file.
    NotImported(&'a BadMap),
    /// The grid of a file in other letters, and what the user can say that each one is.
    OtherLetters {
        file: &'a Path,
        cells: &'a Grid<char>,
        meanings: &'a [MenuItem],
    },
    /// What the user's answers make of that grid.
    Reading(&'a Drawing),
    /// The menu cannot give a map its new name.
    NotRenamed(&'a BadMap),
}

/// What the editor says. It has no JSON form.
#[derive(Clone, Copy)]
pub enum EditorOutput<'a> {
    /// `errors` are those of a file that was opened to be mended.
    Opened {
        name: Option<&'a str>,
        drawing: Option<&'a Drawing>,
        errors: &'a [MapError],
    },
    Help,
    /// A trial game has ended.
    Tried(&'a PlayedGame),
    Whole(&'a Drawing),
    Changed {
        drawing: &'a Drawing,
        at: Pos,
    },
    /// What the solver has found about the drawing.
    Judged(&'a Drawing, challenge::Verdict),
    Misread(&'a Misread),
    Warnings(&'a [Warning]),
    /// Why the drawing cannot be played, and what to type to mend it.
    Repairs {
        drawing: &'a Drawing,
        errors: &'a [MapError],
    },
    Saved {
        name: &'a str,
        difficulty: Option<Difficulty>,
    },
    /// The drawing could not be stored, so it is printed for the user to copy.
    NotKept(&'a Drawing),
}

/// A result that no front end knows. It gives each of its forms itself.
pub trait Printout {
    /// For a person.
    fn write(&self, page: &mut Page);

    /// For a program: one object for each line of JSON.
    fn objects(&self, lang: Lang) -> Vec<Value>;

    /// What a person must still be told when the result goes to a program. It goes to standard error.
    fn write_problems(&self, _: &mut Page) {}
}
