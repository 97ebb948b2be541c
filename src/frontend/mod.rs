//! How things are shown: four front ends, and the pages and pictures that they share.

pub mod canvas;
mod chrome;
mod figures;
pub mod handouts;
mod json;
mod live;
mod menu;
pub mod menus;
mod output;
mod page;
mod pictures;
mod prompts;
mod prose;
mod scrolling;
mod spoken;
pub mod spreadsheet;
mod ui;

pub use menu::{Menu, MenuItem, Showing};
pub use output::{
    ArenaOutput, Desk, EditorOutput, GameOutput, LessonOutput, MapList, MapOutput, MapProblem,
    ProgramFailure, RatedMap, RecordsOutput, StarCount,
};
use page::Medium;
pub use page::{Markup, Page};
use ui::Prompt;
pub use ui::{Closed, StoreFirst, Ui};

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

    fn show_arena(&mut self, ui: &mut Ui, output: ArenaOutput) {
        prose::arena::write(&mut ui.page, output);
    }

    /// Only the explanations of a contest's failures, on standard error.
    fn show_arena_failures(&mut self, ui: &mut Ui, output: ArenaOutput) {
        ui.complain(|page| prose::failures::of_contest(page, output));
    }

    /// On standard error.
    fn show_program_failure(&mut self, ui: &mut Ui, failure: ProgramFailure) {
        ui.complain(|page| prose::failures::explain(page, failure));
    }

    fn show_lesson(&mut self, ui: &mut Ui, output: LessonOutput) {
        prose::lessons::show(&mut ui.page, output);
    }

    /// Waits for a key. Gives nothing as soon as `has_changed` says so.
    fn watch(
        &mut self,
        ui: &mut Ui,
        _: Desk,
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
