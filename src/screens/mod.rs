//! The screens, each a conversation that ends by going back, or with `Closed`.

mod choice;
pub mod collection;
pub mod daily;
mod drawing;
pub mod editor;
mod editor_state;
pub mod map_files;
pub mod menu;
mod new_map;
mod next;
mod options;
mod picker;
pub mod replay;
pub mod reports;
pub mod resume;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use crate::frontend::{self, Closed, Frontend, Output, Reader, Ui};
use crate::game::{Ending, Opening, Play, Report};
use crate::grid::Pos;
use crate::map::{Dealer, Map};
use crate::maze::BotKind;
use crate::rules::{Occasion, Source};
use crate::session::Session;
use crate::store::{Journal, Store};
use crate::words::{Noun, StoreText};
use crate::{chance, hotcold, maze};

/// What every screen of one run shares.
pub struct App {
    pub ui: Ui,
    pub frontend: Box<dyn Frontend>,
    pub store: Store,
    pub bot: BotKind,
    reader: Reader,
    seed: u64,
    seeds_taken: usize,
    last_maze: Option<maze::Opening>,
    /// The game that has just ended, until the menu has offered what may follow it.
    pub ended: Option<Ending>,
}

impl App {
    pub fn new(mut ui: Ui, reader: Reader, store: Store, bot: BotKind, seed: u64) -> Self {
        let frontend = frontend::choose(reader, &mut ui);
        Self {
            ui,
            frontend,
            store,
            bot,
            reader,
            seed,
            seeds_taken: 0,
            last_maze: None,
            ended: None,
        }
    }

    pub fn show(&mut self, output: Output) {
        self.frontend.show(&mut self.ui, output);
    }

    fn tidy(&mut self) {
        self.store.tidy(&mut |error| self.ui.warn(error));
    }

    /// Ends the run. A person gets a last chance to have the games stored that could not be.
    pub fn close(mut self) -> ExitCode {
        while let unsaved @ 1.. = self.store.retry() {
            self.ui.fail(StoreText::StillUnsaved { games: Noun::Game.count(unsaved) });
            if !self.ui.is_interactive()
                || choice::confirm(&mut self.ui, StoreText::AskRetry) != Ok(true)
            {
                break;
            }
        }
        self.ui.close()
    }

    /// The run's seed the first time, and then others derived from it.
    pub fn next_seed(&mut self) -> u64 {
        self.seeds_taken += 1;
        chance::game_seed(self.seed, self.seeds_taken - 1)
    }

    pub fn play_map(&mut self, map: &Map) -> Result<(), Closed> {
        let seed = self.next_seed();
        self.play(self.deal(map, seed))
    }

    pub fn play_random(&mut self) -> Result<(), Closed> {
        let occasion = Occasion { source: Source::Random, is_repeat: false };
        let opening = maze::Opening::generated(occasion, self.bot, self.next_seed());
        self.play(Opening::Maze(opening))
    }

    /// Plays a deal again, as practice. The ending sets it beside `rival`.
    pub fn play_again(&mut self, opening: Opening, rival: Option<Report>) -> Result<(), Closed> {
        let opening = opening.repeated();
        self.go_on(self.store.begin(&opening), opening, None, rival)
    }

    pub fn play_hotcold(&mut self, start: Option<Pos>) -> Result<(), Closed> {
        let opening = hotcold::Opening::new(self.next_seed(), start);
        self.play(Opening::HotCold(opening))
    }

    fn deal(&self, map: &Map, seed: u64) -> Opening {
        Opening::Maze(maze::Opening::new(&Dealer::new(map), self.bot, seed))
    }

    fn play(&mut self, opening: Opening) -> Result<(), Closed> {
        let journal = self.store.begin(&opening);
        self.go_on(journal, opening, None, None)
    }

    fn go_on(
        &mut self,
        journal: Option<Journal>,
        opening: Opening,
        resumed: Option<&[Play]>,
        rival: Option<Report>,
    ) -> Result<(), Closed> {
        if let Opening::Maze(opening) = &opening {
            self.last_maze = Some(opening.clone());
        }
        self.ended = Session { rival, ..self.session(journal) }.play(opening, resumed)?;
        Ok(())
    }

    fn session(&mut self, journal: Option<Journal>) -> Session<'_> {
        Session {
            ui: &mut self.ui,
            frontend: &mut *self.frontend,
            store: &self.store,
            journal,
            rival: None,
        }
    }
}
