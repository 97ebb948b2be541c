//! What saves typing at a prompt: keys that stand for whole lines, and Tab completion.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustyline::completion::Completer;
use rustyline::{
    Cmd, ConditionalEventHandler, Context, Event, EventContext, KeyCode, KeyEvent, Modifiers,
    RepeatCount,
};

use crate::grid::Direction;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    /// An arrow with Shift or Ctrl; or PageUp, PageDown, Home or End.
    Leap(Direction),
    /// In lower case.
    Letter(char),
    Enter,
    Escape,
}

impl Key {
    fn of(KeyEvent(code, modifiers): KeyEvent) -> Option<Self> {
        let arrow = if modifiers.is_empty() { Self::Arrow } else { Self::Leap };
        Some(match code {
            KeyCode::Up => arrow(Direction::North),
            KeyCode::Down => arrow(Direction::South),
            KeyCode::Right => arrow(Direction::East),
            KeyCode::Left => arrow(Direction::West),
            KeyCode::PageUp => Self::Leap(Direction::North),
            KeyCode::PageDown => Self::Leap(Direction::South),
            KeyCode::End => Self::Leap(Direction::East),
            KeyCode::Home => Self::Leap(Direction::West),
            KeyCode::Char(letter) if Modifiers::SHIFT.contains(modifiers) => {
                Self::Letter(letter.to_ascii_lowercase())
            }
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Escape,
            _ => return None,
        })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Shortcuts {
    /// The lines, or beginnings of lines, that Tab offers.
    pub completions: Vec<String>,
    /// Each key, pressed on an empty line, enters its line at once.
    pub keys: Vec<(Key, String)>,
    /// Whether to spare the screen the line that a key stood for.
    pub is_quiet: bool,
}

impl Shortcuts {
    pub fn completing(completions: impl IntoIterator<Item = String>) -> Self {
        Self { completions: completions.into_iter().collect(), ..Self::default() }
    }
}

/// What ended a line, if not Enter.
pub enum Pressed {
    Shortcut(String),
    Suspend,
}

#[derive(Default)]
pub struct State {
    pub shortcuts: Shortcuts,
    pub pressed: Option<Pressed>,
}

/// The line editor's view of the current prompt's shortcuts.
#[derive(Clone, Default)]
pub struct Assistant(Arc<Mutex<State>>);

impl Assistant {
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ConditionalEventHandler for Assistant {
    fn handle(
        &self,
        event: &Event,
        _: RepeatCount,
        _: bool,
        context: &EventContext,
    ) -> Option<Cmd> {
        let (event, mut state) = (*event.get(0)?, self.state());
        state.pressed = Some(if event == KeyEvent::ctrl('Z') {
            Pressed::Suspend
        } else {
            let key = if context.line().is_empty() { Key::of(event)? } else { return None };
            Pressed::Shortcut(
                state.shortcuts.keys.iter().find(|(other, _)| *other == key)?.1.clone(),
            )
        });
        Some(Cmd::AcceptLine)
    }
}

impl Completer for Assistant {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = text::fold(line[..cursor].trim_start());
        let state = self.state();
        let offers = state
            .shortcuts
            .completions
            .iter()
            .filter(|offer| text::fold(offer).starts_with(&typed));
        Ok((0, offers.cloned().collect()))
    }
}

impl rustyline::hint::Hinter for Assistant {
    type Hint = String;
}

impl rustyline::highlight::Highlighter for Assistant {}
impl rustyline::validate::Validator for Assistant {}
impl rustyline::Helper for Assistant {}
