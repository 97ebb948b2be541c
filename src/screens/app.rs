//! What every screen of one run shares, and the ways to start a game.

use std::cell::RefCell;
use std::process::ExitCode;
use std::rc::Rc;

use super::choice;
use crate::frontend::{
    self, Audience, Closed, EditorOutput, Frontend, MapOutput, MapProblem, Markup, Menu, Printout,
    RecordsOutput, Showing, Ui,
};
use crate::game::{Ending, Opening, PlayedGame, Report};
use crate::grid::Pos;
use crate::map::{Dealer, Map};
use crate::maze::challenge::{self, Challenge};
use crate::maze::explorer::review::Slip;
use crate::maze::{self, BotKind, OutsideBot};
use crate::rules::{Occasion, Source};
use crate::session::Session;
use crate::stats::Pair;
use crate::store::{Journal, Store};
use crate::words::{ChallengeText, Localize, Noun, StoreText};
use crate::{chance, hotcold};

/// What has just ended.
pub enum Ended {
    Game(Box<Ending>),
    Challenge(Box<challenge::Game>, Box<challenge::Scene>),
}

/// A user's program that takes the bot's place.
pub trait WrittenBot {
    /// Starts the program, plays the game with `App::play_against`, and stops the program.
    fn play(&self, app: &mut App, played: PlayedGame, rival: Option<Report>) -> Result<(), Closed>;
}

pub struct App {
    pub ui: Ui,
    pub store: Store,
    pub bot: BotKind,
    pub daily_bot: BotKind,
    /// The user's program that plays when `bot` is `BotKind::Program`.
    pub written_bot: Option<Rc<dyn WrittenBot>>,
    /// Whether Caliente y Frío shades the possible points.
    pub is_shaded: bool,
    /// The game that has just ended, until the menu has offered what may follow it.
    pub ended: Option<Ended>,
    pub frontend: Box<dyn Frontend>,
    pub(super) audience: Audience,
    /// How the last maze of this run began, finished or not.
    pub(super) last_maze: Option<maze::Opening>,
    seed: u64,
    seeds_taken: usize,
}

impl App {
    pub fn new(mut ui: Ui, audience: Audience, store: Store, bot: BotKind, seed: u64) -> Self {
        let frontend = frontend::choose(audience, &mut ui);
        Self {
            ui,
            store,
            bot,
            daily_bot: BotKind::OF_THE_DAY,
            written_bot: None,
            is_shaded: false,
            ended: None,
            frontend,
            audience,
            last_maze: None,
            seed,
            seeds_taken: 0,
        }
    }

    /// A sentence for a person.
    pub fn say(&mut self, text: impl Markup) {
        self.ui.page.line(text);
    }

    pub fn show_records(&mut self, output: RecordsOutput) {
        self.frontend.show_records(&mut self.ui, output);
    }

    pub fn show_printout(&mut self, printout: &dyn Printout) {
        self.frontend.show_printout(&mut self.ui, printout);
    }

    pub fn show_map(&mut self, output: MapOutput) {
        self.frontend.show_map(&mut self.ui, output);
    }

    pub fn show_map_problem(&mut self, problem: MapProblem) {
        self.frontend.show_map_problem(&mut self.ui, problem);
    }

    pub(super) fn show_editor(&mut self, output: EditorOutput) {
        self.frontend.show_editor(&mut self.ui, output);
    }

    pub(super) fn ask_menu(&mut self, menu: &Menu, showing: Showing) -> Result<String, Closed> {
        self.frontend.ask_menu(&mut self.ui, menu, showing)
    }

    pub(super) fn ask_line(&mut self, prompt: impl Localize) -> Result<String, Closed> {
        self.frontend.ask_line(&mut self.ui, &prompt)
    }

    pub(super) fn repair_store(&mut self) {
        self.store.repair(&mut |error| self.ui.warn(error));
    }

    /// Ends the run. If something could not be stored, a person gets a last chance to mend that.
    pub fn close(mut self) -> ExitCode {
        loop {
            let what = match (self.store.retry(), self.store.retry_files()) {
                (0, 0) => break,
                (0, files) => Noun::File.count(files),
                (games, _) => Noun::Game.count(games),
            };
            self.ui.fail(StoreText::StillUnsaved { what });
            let tries_again = self.ui.is_interactive()
                && choice::confirm(&mut self, StoreText::AskRetry) == Ok(true);
            if !tries_again {
                break;
            }
        }
        self.ui.close()
    }

    /// The first seed is the run's own. The later ones are derived from it.
    pub fn next_seed(&mut self) -> u64 {
        let seed = chance::game_seed(self.seed, self.seeds_taken);
        self.seeds_taken += 1;
        seed
    }

    pub fn play_map(&mut self, map: &Map) -> Result<(), Closed> {
        self.play_map_against(map, self.bot)
    }

    pub(super) fn play_map_against(&mut self, map: &Map, bot: BotKind) -> Result<(), Closed> {
        let opening = self.deal(map, bot);
        self.play(opening, None)
    }

    pub fn play_random(&mut self) -> Result<(), Closed> {
        self.play_random_against(self.bot)
    }

    pub(super) fn play_random_against(&mut self, bot: BotKind) -> Result<(), Closed> {
        let occasion = Occasion {
            source: Source::Random,
            is_repeat: false,
        };
        let opening = maze::Opening::generated(occasion, bot, self.next_seed());
        self.play(Opening::Maze(opening), None)
    }

    pub fn play_hotcold(&mut self, start: Option<Pos>) -> Result<(), Closed> {
        let opening = hotcold::Opening::new(self.next_seed(), start);
        self.play(Opening::HotCold(opening), None)
    }

    pub fn play_challenge(&mut self, challenge: Challenge) -> Result<(), Closed> {
        let name = self.ui.page.lang.text(&challenge.name);
        match challenge::Game::new(challenge, name.clone()) {
            Ok(game) => self.play_on_at_challenge(game)?,
            Err(flaw) => self
                .ui
                .fail(ChallengeText::CannotBeOne { name: &name, flaw }),
        }
        Ok(())
    }

    pub(super) fn play_on_at_challenge(&mut self, game: challenge::Game) -> Result<(), Closed> {
        let game = self.session(None).play_challenge(game)?;
        let scene = game.scene();
        self.ended = Some(Ended::Challenge(Box::new(game), Box::new(scene)));
        Ok(())
    }

    pub(super) fn play_pair(&mut self, pair: Pair) -> Result<(), Closed> {
        self.play_map_against(&pair.map.map(), pair.bot)
    }

    pub fn note_ending(&mut self, ending: Option<Ending>) {
        self.ended = ending.map(|ending| Ended::Game(Box::new(ending)));
    }

    /// Plays a deal again, as practice. The ending compares the result with `rival`.
    pub fn play_again(&mut self, opening: Opening, rival: Option<Report>) -> Result<(), Closed> {
        self.play(opening.into_practice(), rival)
    }

    /// Plays on from just before the turn of `slip`, unrecorded.
    pub fn play_from(&mut self, slip: &Slip) -> Result<(), Closed> {
        self.resume(None, PlayedGame::Maze(slip.game_before.clone()))
    }

    /// Plays the editor's drawing. It is not recorded, and the menu offers nothing after it.
    pub(super) fn try_map(&mut self, map: &Map) -> Result<Option<Ending>, Closed> {
        let played = unplayed(self.deal(map, self.bot));
        self.session(None).play(played)
    }

    pub(super) fn play(
        &mut self,
        mut opening: Opening,
        rival: Option<Report>,
    ) -> Result<(), Closed> {
        self.repair_store();
        if self.store.has_seen(opening.deal_id()) {
            opening = opening.into_practice();
        }
        if let Opening::Maze(maze) = &mut opening
            && maze.deal.bot == BotKind::Program
        {
            if let Some(bot) = self.written_bot.clone() {
                return bot.play(self, unplayed(opening), rival);
            }
            // The deal comes from a journal, and its program is not at hand.
            maze.deal.bot = BotKind::Hunter;
        }
        let journal = self.store.begin(&opening);
        let played = unplayed(opening);
        self.remember_if_maze(&played);
        let session = Session {
            rival,
            ..self.session(journal)
        };
        let ending = session.play(played)?;
        self.note_ending(ending);
        Ok(())
    }

    /// Plays with `bot` in the bot's place, unrecorded.
    pub fn play_against(
        &mut self,
        bot: Rc<RefCell<dyn OutsideBot>>,
        played: PlayedGame,
        rival: Option<Report>,
    ) -> Result<Option<Ending>, Closed> {
        let session = Session {
            rival,
            outside_bot: Some(bot),
            ..self.session(None)
        };
        session.play(played)
    }

    pub(super) fn resume(
        &mut self,
        journal: Option<Journal>,
        played: PlayedGame,
    ) -> Result<(), Closed> {
        self.remember_if_maze(&played);
        let session = Session {
            is_resumed: true,
            ..self.session(journal)
        };
        let ending = session.play(played)?;
        self.note_ending(ending);
        Ok(())
    }

    fn deal(&mut self, map: &Map, bot: BotKind) -> Opening {
        let seed = self.next_seed();
        Opening::Maze(maze::Opening::new(&Dealer::new(map), bot, seed))
    }

    fn remember_if_maze(&mut self, played: &PlayedGame) {
        if let PlayedGame::Maze(played) = played {
            self.last_maze = Some(played.opening().clone());
        }
    }

    fn session(&mut self, journal: Option<Journal>) -> Session<'_> {
        Session {
            ui: &mut self.ui,
            frontend: self.frontend.as_mut(),
            store: &self.store,
            journal,
            rival: None,
            is_resumed: false,
            is_shaded: &mut self.is_shaded,
            outside_bot: None,
        }
    }
}

fn unplayed(opening: Opening) -> PlayedGame {
    PlayedGame::new(opening)
        .expect("the opening was dealt from a valid map, or checked with its journal")
}
