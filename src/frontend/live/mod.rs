//! On a capable terminal: screens that are redrawn in place, and scrolling text for all the rest.

mod challenge;
mod dialog;
mod editor;
mod ending;
mod hotcold;
mod maze;
mod menus;
mod overlay;
mod rating;
mod replay;
mod review;
mod thought;

use self::dialog::Dialog;
use self::menus::Menus;
use super::ui::{Prompt, store_nothing};
use super::{
    Closed, Draw, EditorOutput, Frontend, GameOutput, MapOutput, Menu, RecordsOutput, Showing,
    StoreFirst, Ui, canvas, prompts, prose,
};
use crate::console::{Input, Shortcuts};
use crate::game::{Awaited, Ending, Events, Review};
use crate::words::{Localize, MenuText};

#[derive(Default)]
pub struct Live {
    /// Absent between two games.
    game: Option<GameScreen>,
    menus: Menus,
    dialog: Dialog,
}

enum GameScreen {
    Maze(Box<maze::Screen>),
    HotCold(hotcold::Screen),
    Challenge(Box<challenge::Screen>),
}

impl Frontend for Live {
    fn show_game(&mut self, ui: &mut Ui, output: GameOutput) {
        match output {
            GameOutput::Events { events, ending, .. } => {
                self.update(ui, events);
                if let Some(ending) = ending {
                    self.end_game(ui, ending);
                }
            }
            GameOutput::ChallengeEnded(event) => {
                ui.console.stop_held_key();
                self.game = None;
                self.menus = Menus::default();
                let mut result = ui.page.part();
                result.title(prose::challenge::title(&event.scene.challenge));
                prose::challenge::ending(&mut result, &event.scene);
                ui.print_after_frames(result);
            }
            GameOutput::Refused(why) => match &mut self.game {
                Some(GameScreen::Challenge(screen)) => screen.refuse(ui.page.lang.text(why)),
                Some(GameScreen::Maze(screen)) => screen.refuse(ui.page.lang.text(why)),
                Some(GameScreen::HotCold(screen)) => screen.refuse(ui.page.lang.text(why)),
                None => ui.page.line(why),
            },
            GameOutput::Saved { .. } | GameOutput::Left { .. } => {
                self.game = None;
                prose::show_game(ui, output);
            }
        }
    }

    fn read_command(&mut self, ui: &mut Ui, awaited: Awaited, store_first: StoreFirst) -> Input {
        let shortcuts = prompts::live_shortcuts(ui, awaited);
        let prompt = Prompt::new(&awaited, &shortcuts);
        match &mut self.game {
            Some(GameScreen::Maze(screen)) => screen.read(ui, prompt, awaited, store_first),
            Some(GameScreen::HotCold(screen)) => screen.read(ui, prompt, store_first),
            Some(GameScreen::Challenge(screen)) => screen.read(ui, prompt, awaited, store_first),
            None => ui.read(prompt, store_first),
        }
    }

    fn show_records(&mut self, ui: &mut Ui, output: RecordsOutput) {
        match output {
            RecordsOutput::Replay(game) => replay::browse(ui, game, 1),
            RecordsOutput::ReplayAt { game, turn } => replay::browse(ui, game, turn),
            // From the command line, a review is text that stays in the terminal.
            RecordsOutput::Review {
                review: Review::Slip(slip),
                ..
            } if ui.console.is_in_frames() => review::show(ui, slip),
            _ => prose::show_records(ui, output),
        }
    }

    fn show_map(&mut self, ui: &mut Ui, output: MapOutput) {
        match output {
            MapOutput::Rated(rated) => rating::show(ui, rated),
            _ => prose::maps::show(ui, output),
        }
    }

    fn show_aside(&mut self, ui: &mut Ui, title: &dyn Localize, write: Draw) {
        let shortcuts = Shortcuts::default();
        let prompt = Prompt::new(&MenuText::Prompt, &shortcuts);
        overlay::show(ui, title, write, prompt, &mut store_nothing);
    }

    fn tell_change(&mut self, _: &mut Ui, _news: Draw) {}

    fn watch(
        &mut self,
        ui: &mut Ui,
        frame: Draw,
        has_changed: &mut dyn FnMut() -> bool,
    ) -> Option<Input> {
        ui.watch(Some(frame), has_changed)
    }

    fn show_editor(&mut self, ui: &mut Ui, output: EditorOutput) {
        editor::show(ui, output);
    }

    fn keeps_drawing_in_view(&self) -> bool {
        true
    }

    fn read_at_canvas(
        &mut self,
        ui: &mut Ui,
        view: canvas::View,
        store_first: StoreFirst,
    ) -> Result<canvas::Answer, Closed> {
        self.dialog = Dialog::default();
        self.menus = Menus::default();
        editor::read(ui, view, store_first)
    }

    fn ask_menu(&mut self, ui: &mut Ui, menu: &Menu, _: Showing) -> Result<String, Closed> {
        self.dialog = Dialog::default();
        if self.game.is_some() {
            // A pause always opens on its first item.
            self.menus = Menus::default();
        }
        self.menus.ask(ui, menu)
    }

    fn ask_line(&mut self, ui: &mut Ui, prompt: &dyn Localize) -> Result<String, Closed> {
        self.dialog.ask(ui, prompt)
    }
}

impl Live {
    fn update(&mut self, ui: &mut Ui, events: &Events) {
        match events {
            Events::Maze(event) => self.update_maze(ui, event),
            Events::Challenge(event) => self.start_game(GameScreen::Challenge(Box::new(
                challenge::Screen::new(event),
            ))),
            Events::HotCold(events) => {
                for event in events {
                    self.update_hotcold(event);
                }
            }
        }
    }

    fn update_maze(&mut self, ui: &mut Ui, event: &crate::maze::Event) {
        prompts::check_keys(ui, event);
        if let crate::maze::Event::Opened { deal, memory, .. } = event {
            self.start_game(GameScreen::Maze(Box::new(maze::Screen::new(deal, memory))));
        }
        if let Some(GameScreen::Maze(screen)) = &mut self.game {
            screen.update(event);
        }
    }

    fn update_hotcold(&mut self, event: &crate::hotcold::Event) {
        if let crate::hotcold::Event::Opened { .. } = event {
            self.start_game(GameScreen::HotCold(hotcold::Screen::default()));
        }
        if let Some(GameScreen::HotCold(screen)) = &mut self.game {
            screen.update(event);
        }
    }

    fn start_game(&mut self, screen: GameScreen) {
        self.game = Some(screen);
        self.menus = Menus::default();
    }

    /// The menu shows the ending. Here only the last turn is shown, if it lost the game.
    fn end_game(&mut self, ui: &mut Ui, ending: &Ending) {
        // A key that is still held down must not choose anything on the ending's screen.
        ui.console.stop_held_key();
        self.menus = Menus::default();
        if let Some(GameScreen::Maze(screen)) = self.game.take() {
            screen.show_defeat(ui, &ending.game.played);
        }
        let mut result = ui.page.part();
        prose::ending::in_brief(&mut result, ending);
        ui.print_after_frames(result);
    }
}
