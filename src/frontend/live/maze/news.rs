//! What the last line did, as far as the board and the panel do not show it.

use crate::frontend::Page;
use crate::frontend::page::Style;
use crate::frontend::prose::maze as text;
use crate::map::Tile;
use crate::maze::{Action, Event, Memory, Status, Stop, Target};
use crate::rules::Practice;
use crate::words::{LiveText, MazeText, Noun, ReviewText};

pub enum News {
    Nothing,
    /// The game has opened, and does not count.
    Practice(Practice),
    /// A look showed something new.
    Seen(Target),
    Stopped(Stop),
    /// It is told as scrolling text tells it.
    Event(Box<Event>),
    Refused(String),
}

impl News {
    /// `memory` has not learned of `event` yet.
    pub fn of(event: &Event, memory: &Memory) -> Self {
        match event {
            Event::Turn { percept, .. } if percept.action == Action::Look => {
                memory.news_in(percept).map_or(Self::Nothing, Self::Seen)
            }
            Event::Turn { percept, .. } if percept.status.here != memory.status.here => {
                Self::Nothing
            }
            Event::Walked { steps, stop, .. } => match stop {
                Stop::Sighting | Stop::Fork => Self::Nothing,
                Stop::Wall if !steps.is_empty() => Self::Nothing,
                _ => Self::Stopped(*stop),
            },
            Event::Opened {
                practice: Some(why),
                ..
            } => Self::Practice(*why),
            Event::Opened { .. } | Event::Help { .. } | Event::Map { .. } => Self::Nothing,
            Event::Turn { .. }
            | Event::Question(_)
            | Event::NoAnswer
            | Event::Usage(_)
            | Event::TwoCommands
            | Event::Hint { .. } => Self::Event(Box::new(event.clone())),
        }
    }

    pub fn write(&self, page: &mut Page, memory: &Memory) {
        match self {
            Self::Nothing => {}
            Self::Practice(why) => page.line(ReviewText::IsPractice { why: *why }),
            Self::Seen(target) => say_why_stopped(page, Stop::Seen(*target)),
            Self::Stopped(stop) => say_why_stopped(page, *stop),
            Self::Refused(why) => {
                page.line(why);
                return;
            }
            Self::Event(event) => {
                write_event(page, event);
                return;
            }
        }
        say_what_is_underfoot(
            page,
            memory.status,
            memory.is_threatened(),
            !memory.is_bot_near(),
        );
    }
}

/// A coin is offered in green only if `is_calm`. With the bot near, the turn that it takes may cost the game later.
pub fn say_what_is_underfoot(page: &mut Page, status: Status, is_threatened: bool, is_calm: bool) {
    match status.under {
        Tile::Gold if is_threatened => page.line(Style::Alarm.on(LiveText::OnThreatenedGold)),
        Tile::Gold if is_calm => page.line(Style::Good.on(LiveText::OnGold)),
        Tile::Gold => page.line(LiveText::OnGold),
        Tile::Exit if status.can_win() => page.line(Style::Good.on(LiveText::OnExit)),
        Tile::Exit => page.line(MazeText::ExitHere {
            missing: Noun::MissingCoin.count(status.missing()),
        }),
        Tile::Floor | Tile::Wall => {}
    }
}

fn say_why_stopped(page: &mut Page, stop: Stop) {
    if let Some(reason) = text::why_stopped(stop, false) {
        page.line(reason);
    }
}

fn write_event(page: &mut Page, event: &Event) {
    match event {
        // The panel tells of the bot.
        Event::Turn {
            percept,
            suggestion,
            is_threatened,
        } => text::answer(page, percept, *suggestion, *is_threatened),
        _ => text::event(page, event),
    }
}
