//! On a capable terminal: screens that are redrawn in place, and the transcript for all the rest.

mod ending;
mod hotcold;
mod log;
mod maze;
mod replay;
mod sheet;

use super::{Frontend, GameOutput, Prompt, RecordsOutput, StoreFirst, Ui, prompts, transcript};
use crate::console::Input;
use crate::game::{Awaited, Ending, Events, PlayedGame};
use crate::maze::Event;

/// The screen that is up.
#[derive(Default)]
pub enum Live {
    #[default]
    Scrolling,
    Maze(Box<maze::Screen>),
    HotCold(hotcold::Screen),
}

impl Frontend for Live {
    fn show_game(&mut self, ui: &mut Ui, output: GameOutput) {
        match output {
            GameOutput::Events {
                events: Events::Maze(event),
                ending,
                ..
            } => self.show_maze(ui, event, ending),
            GameOutput::Events {
                events: Events::HotCold(events),
                ending: None,
                ..
            } => {
                for event in events {
                    self.show_hotcold(ui, event);
                }
            }
            GameOutput::Refused(why) => match self {
                Self::Scrolling => ui.page.line(why),
                Self::Maze(screen) => screen.log.add(&ui.page, |page| page.line(why)),
                Self::HotCold(screen) => screen.refuse(ui.page.lang.text(why)),
            },
            GameOutput::Events { .. } | GameOutput::Saved { .. } | GameOutput::Left { .. } => {
                *self = Self::Scrolling;
                transcript::show_game(ui, output);
            }
        }
    }

    fn read_command(&mut self, ui: &mut Ui, awaited: Awaited, store_first: StoreFirst) -> Input {
        let shortcuts = prompts::shortcuts(ui, awaited);
        let prompt = Prompt::new(&awaited, &shortcuts);
        match self {
            Self::Scrolling => ui.read(prompt, store_first),
            Self::Maze(screen) => screen.read(ui, prompt, store_first),
            Self::HotCold(screen) => screen.read(ui, prompt, store_first),
        }
    }

    fn show_records(&mut self, ui: &mut Ui, output: RecordsOutput) {
        match output {
            RecordsOutput::Replay(game) => replay::browse(ui, game),
            _ => transcript::show_records(ui, output),
        }
    }
}

impl Live {
    fn show_maze(&mut self, ui: &mut Ui, event: &Event, ending: Option<&Ending>) {
        prompts::check_keys(ui, event);
        if let Event::Opened {
            deal,
            memory,
            is_resumed,
        } = event
        {
            *self = Self::Maze(Box::new(maze::Screen::new(
                &ui.page,
                deal,
                memory,
                *is_resumed,
            )));
            return;
        }
        let Self::Maze(screen) = self else { return };
        screen.update(&ui.page, event);
        if let Some(ending) = ending
            && let PlayedGame::Maze(played) = &ending.game.played
        {
            ending::write(&mut ui.page, &screen.log, played.board(), ending);
            *self = Self::Scrolling;
        }
    }

    /// The start is asked for in scrolling text. The screen begins with the first answer.
    fn show_hotcold(&mut self, ui: &mut Ui, event: &crate::hotcold::Event) {
        use crate::hotcold::Event::{Opened, Reading};
        if let Self::HotCold(screen) = self {
            screen.update(event);
            return;
        }
        match event {
            Opened {
                seed,
                trail,
                is_repeat,
                ..
            } if trail.player.is_some() => {
                transcript::hotcold::introduction(&mut ui.page, *seed, *is_repeat);
                *self = Self::HotCold(hotcold::Screen::new(trail));
            }
            Reading { trail, .. } => *self = Self::HotCold(hotcold::Screen::new(trail)),
            _ => transcript::hotcold::event(&mut ui.page, event),
        }
    }
}
