//! On a capable terminal: screens that are redrawn in place, and the transcript for all the rest.

mod hotcold;
mod replay;

use super::{Frontend, Output, Page, Record, Ui, prompts, transcript};
use crate::console::Input;
use crate::game::{Awaited, Events};

#[derive(Default)]
pub struct Live {
    room: Option<hotcold::Screen>,
}

impl Frontend for Live {
    fn show(&mut self, ui: &mut Ui, output: Output) {
        match (output, &mut self.room) {
            (Output::Events { events: Events::HotCold(events), ending: None, .. }, room) => {
                events.iter().for_each(|event| hotcold::show(&mut ui.page, room, event));
            }
            (Output::Refused(why), Some(room)) => room.refuse(ui.page.voice.text(why)),
            (Output::Replay(film), _) => replay::browse(ui, film),
            (output, room) => {
                *room = None;
                transcript::show(ui, output);
            }
        }
    }

    fn read(&mut self, ui: &mut Ui, awaited: Awaited, record: Record) -> Input {
        let frame = self.room.as_ref().map(|room| |page: &mut Page| room.draw(page));
        let shortcuts = prompts::shortcuts(ui, awaited);
        ui.read(Some(&awaited), &shortcuts, frame.as_ref().map(|frame| frame as _), record)
    }
}
