//! The screens, each a conversation that ends by going back, or with `Closed`.

mod choice;
pub mod collection;
pub mod editor;
mod editor_state;
pub mod menu;
mod options;
mod picker;
pub mod replay;
pub mod reports;
pub mod resume;

use crate::chance;
use crate::frontend::{Closed, Ui};
use crate::grid::Pos;
use crate::map::{Dealer, Map};
use crate::record::{BotKind, MazeOpening, Opening};
use crate::session::Session;
use crate::store::Store;
use crate::{hotcold, maze};

/// What every screen of one run shares.
pub struct App {
    pub ui: Ui,
    pub store: Store,
    pub level: BotKind,
    seed: u64,
    seeds_taken: usize,
    last_maze: Option<MazeOpening>,
}

impl App {
    pub fn new(ui: Ui, store: Store, level: BotKind, seed: u64) -> Self {
        Self { ui, store, level, seed, seeds_taken: 0, last_maze: None }
    }

    /// The run's seed the first time, and then others derived from it.
    pub fn next_seed(&mut self) -> u64 {
        self.seeds_taken += 1;
        chance::game_seed(self.seed, self.seeds_taken - 1)
    }

    pub fn play_map(&mut self, map: &Map) -> Result<(), Closed> {
        let seed = self.next_seed();
        self.play_maze(self.deal(map, seed))
    }

    pub fn play_hotcold(&mut self, start: Option<Pos>) -> Result<(), Closed> {
        let opening = hotcold::opening(self.next_seed(), start);
        self.play(&Opening::HotCold(opening))
    }

    fn deal(&self, map: &Map, seed: u64) -> MazeOpening {
        maze::opening(&Dealer::new(map), self.level, seed)
    }

    fn play_maze(&mut self, opening: MazeOpening) -> Result<(), Closed> {
        self.last_maze = Some(opening.clone());
        self.play(&Opening::Maze(opening))
    }

    fn play(&mut self, opening: &Opening) -> Result<(), Closed> {
        let journal = self.ui.or_warn(self.store.begin(opening)).flatten();
        Session { ui: &mut self.ui, store: &self.store, journal }.play(opening, None)
    }
}
