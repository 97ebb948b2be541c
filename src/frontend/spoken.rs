//! For a screen reader: the prose, with nothing redrawn and nothing said twice.
//!
//! The page's `Medium` puts the grids and the tables into words.

use super::{Closed, Frontend, Prompt, StoreFirst, Ui, canvas, prompts};
use crate::console::{Input, Meter, Shortcuts};
use crate::game::Awaited;

pub struct Spoken;

impl Frontend for Spoken {
    fn read_command(&mut self, ui: &mut Ui, awaited: Awaited, store_first: StoreFirst) -> Input {
        let shortcuts = Shortcuts {
            is_quiet: true,
            ..prompts::shortcuts(ui, awaited)
        };
        ui.read(Prompt::new(&awaited, &shortcuts), store_first)
    }

    fn read_at_canvas(
        &mut self,
        ui: &mut Ui,
        view: canvas::View,
        store_first: StoreFirst,
    ) -> Result<canvas::Answer, Closed> {
        canvas::read_in_words(ui, view, store_first)
    }

    fn meter(&self, _: u64) -> Meter {
        Meter::default()
    }
}
