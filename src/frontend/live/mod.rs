//! On a capable terminal: screens that are redrawn in place, and the transcript for all the rest.

mod ending;
mod hotcold;
mod log;
mod maze;
mod replay;
mod sheet;

use super::{Frontend, Output, Page, Record, Ui, prompts, transcript};
use crate::console::{Input, Key, Shortcuts};
use crate::game::{Awaited, Events, Playback};
use crate::maze::Event;

/// At most one of the screens is up.
#[derive(Default)]
pub struct Live {
    maze: Option<maze::Screen>,
    room: Option<hotcold::Screen>,
}

impl Frontend for Live {
    fn show(&mut self, ui: &mut Ui, output: Output) {
        match (output, &mut self.maze, &mut self.room) {
            (Output::Events { events: Events::Maze(events), ending, .. }, screen, _) => {
                if let [Event::Opened { deal, memory, is_resumed }] = &events[..] {
                    *screen = Some(maze::Screen::new(&ui.page, deal, memory, *is_resumed));
                } else if let Some(screen) = screen {
                    screen.update(&ui.page, events);
                }
                prompts::check_keys(ui, events);
                if let Some(ending) = ending
                    && let (Some(screen), Playback::Maze(board)) = (screen.take(), &ending.revealed)
                {
                    ending::write(&mut ui.page, &screen.log, board, ending);
                }
            }
            (Output::Events { events: Events::HotCold(events), ending: None, .. }, _, room) => {
                events.iter().for_each(|event| hotcold::show(&mut ui.page, room, event));
            }
            (Output::Refused(why), Some(screen), _) => {
                screen.log.add(&ui.page, |page| page.line(why))
            }
            (Output::Refused(why), _, Some(room)) => room.refuse(ui.page.voice.text(why)),
            (Output::Replay(film), ..) => replay::browse(ui, film),
            (output, ..) => {
                *self = Self::default();
                transcript::show(ui, output);
            }
        }
    }

    fn read(&mut self, ui: &mut Ui, awaited: Awaited, record: Record) -> Input {
        let shortcuts = prompts::shortcuts(ui, awaited);
        let Some(screen) = &mut self.maze else {
            let Some(room) = &mut self.room else {
                return ui.read(Some(&awaited), &shortcuts, None, record);
            };
            if room.take_help()
                && let Some(input) = sheet::show(ui, &transcript::hotcold::help, &shortcuts, record)
            {
                return input;
            }
            return ui.read(
                Some(&awaited),
                &shortcuts,
                Some(&|page: &mut Page| room.draw(page)),
                record,
            );
        };
        let typed = screen.sheet.take().and_then(|sheet| {
            // No key may take a turn while the maze is out of sight.
            let keys = shortcuts
                .keys
                .iter()
                .map(|&(key, _): &(Key, _)| (key, sheet::NEXT.to_owned()))
                .collect();
            let blind = Shortcuts { keys, ..shortcuts.clone() };
            sheet::show(ui, &|page| screen.draw_sheet(page, sheet), &blind, record)
        });
        let input = typed.unwrap_or_else(|| {
            ui.read(Some(&awaited), &shortcuts, Some(&|page| screen.draw(page)), record)
        });
        screen.log.note_command(screen.memory.status.turns + 1, &input);
        input
    }
}
