//! How things are shown: four front ends, and the pages and pictures that they share.

pub mod canvas;
pub mod chrome;
mod figures;
pub mod json;
mod live;
mod menu;
pub mod menus;
mod output;
pub mod page;
pub mod pictures;
mod prompts;
pub mod prose;
mod scrolling;
mod spoken;
pub mod spreadsheet;
mod ui;

pub use menu::{Menu, MenuItem, Showing};
pub use output::{
    EditorOutput, GameOutput, MapList, MapOutput, MapProblem, Printout, RatedMap, RecordsOutput,
    StarCount,
};
use page::Medium;
pub use page::{Markup, Page};
use ui::Prompt;
pub use ui::{Closed, Draw, StoreFirst, Ui};

use crate::console::{Input, Meter, Shortcuts};
use crate::game::Awaited;
use crate::words::Localize;

/// Each method begins as scrolling text does it. A front end replaces those that it does otherwise.
pub trait Frontend {
    fn show_game(&mut self, ui: &mut Ui, output: GameOutput) {
        prose::show_game(ui, output);
    }

    /// The next line of a game.
    fn read_command(&mut self, ui: &mut Ui, awaited: Awaited, store_first: StoreFirst) -> Input {
        let shortcuts = prompts::shortcuts(ui, awaited);
        ui.read(Prompt::new(&awaited, &shortcuts), store_first)
    }

    fn show_records(&mut self, ui: &mut Ui, output: RecordsOutput) {
        prose::show_records(ui, output);
    }

    fn show_map(&mut self, ui: &mut Ui, output: MapOutput) {
        prose::maps::show(ui, output);
    }

    fn show_map_problem(&mut self, ui: &mut Ui, problem: MapProblem) {
        prose::map_faults::show(ui, problem);
    }

    fn show_printout(&mut self, ui: &mut Ui, printout: &dyn Printout) {
        printout.write(&mut ui.page);
    }

    /// A text that the user has asked for from a screen, and reads before going back to it.
    fn show_aside(&mut self, ui: &mut Ui, _title: &dyn Localize, write: Draw) {
        write(&mut ui.page);
    }

    /// Tells what has changed on a watched screen. A live screen needs no telling, because its frame shows that.
    fn tell_change(&mut self, ui: &mut Ui, news: Draw) {
        news(&mut ui.page);
    }

    /// Waits for a key on a watched screen. Gives nothing as soon as `has_changed` says so.
    fn watch(
        &mut self,
        ui: &mut Ui,
        _frame: Draw,
        has_changed: &mut dyn FnMut() -> bool,
    ) -> Option<Input> {
        ui.watch(None, has_changed)
    }

    fn show_editor(&mut self, ui: &mut Ui, output: EditorOutput) {
        prose::editor::show(ui, output);
    }

    /// Presents `menu`, and returns the line that the user enters.
    fn ask_menu(&mut self, ui: &mut Ui, menu: &Menu, showing: Showing) -> Result<String, Closed> {
        prose::menu::ask(ui, menu, showing)
    }

    /// The answer to the question that was just said, between two menus.
    fn ask_line(&mut self, ui: &mut Ui, prompt: &dyn Localize) -> Result<String, Closed> {
        ui.ask(prompt, &Shortcuts::default())
    }

    /// Whether the editor's prompt stands under the drawing. If not, only `DIBUJAR` shows a cursor.
    fn keeps_drawing_in_view(&self) -> bool {
        false
    }

    /// The next key or line, while the editor's drawing is in view.
    fn read_at_canvas(
        &mut self,
        ui: &mut Ui,
        view: canvas::View,
        store_first: StoreFirst,
    ) -> Result<canvas::Answer, Closed> {
        if ui.console.can_redraw() {
            canvas::read_under_frame(ui, view, store_first)
        } else {
            canvas::read_in_words(ui, view, store_first)
        }
    }

    fn meter(&self, steps: u64) -> Meter {
        Meter::new(steps)
    }
}

/// Who reads the output.
#[derive(Clone, Copy, Default)]
pub struct Audience {
    pub is_program: bool,
    pub has_screen_reader: bool,
    pub prefers_scrolling: bool,
}

/// Chooses the front end, and prepares `ui` for it. It runs at the start, and again whenever the
/// options change.
pub fn choose(audience: Audience, ui: &mut Ui) -> Box<dyn Frontend> {
    let is_spoken = audience.has_screen_reader && !audience.is_program;
    ui.page.medium = if is_spoken {
        Medium::Spoken
    } else {
        Medium::Drawn
    };
    ui.set_paging(ui.has_keys() && !is_spoken);
    if audience.is_program {
        Box::new(json::Json::default())
    } else if is_spoken {
        Box::new(spoken::Spoken)
    } else if ui.console.can_redraw() && !audience.prefers_scrolling {
        Box::new(live::Live::default())
    } else {
        Box::new(scrolling::Scrolling)
    }
}
