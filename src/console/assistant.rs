//! The line editor's helper, which puts a prompt's shortcuts to work.

use std::borrow::Cow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use anstyle::Style;
use rustyline::completion::Completer;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::{
    Cmd, ConditionalEventHandler, Context, Event, EventContext, KeyEvent, RepeatCount,
};

use super::brake::Brake;
use super::{Key, Shortcuts, platform};

#[derive(Default)]
pub struct State {
    pub shortcuts: Shortcuts,
    pub has_color: bool,
    /// The line of the key that ended the prompt, if Enter did not.
    pub pressed: Option<String>,
    pub last_key: Option<Instant>,
    pub brake: Brake,
    /// The line so far, on either side of the cursor.
    pub typed: (String, String),
}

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
        state.last_key = Some(Instant::now());
        if event == KeyEvent::ctrl('Z') {
            platform::Hold::suspend();
            return Some(Cmd::Noop);
        } else if Key::of(event) == Some(Key::Tab) && state.shortcuts.is_row(context.line()) {
            return Some(Cmd::Insert(1, "\t".to_owned()));
        }
        let key = if context.line().is_empty() { Key::of(event) } else { None };
        if state.brake.holds_back(key, Instant::now(), platform::has_key_within) {
            return Some(Cmd::Noop);
        }
        let Some(line) = key.and_then(|key| state.shortcuts.line_for(key)) else {
            let is_ending = [KeyEvent::ctrl('C'), KeyEvent::ctrl('D')].contains(&event);
            return (state.shortcuts.has_only_keys && !is_ending).then_some(Cmd::Noop);
        };
        state.pressed = Some(line.clone());
        Some(Cmd::AcceptLine)
    }
}

impl Completer for Assistant {
    type Candidate = String;

    /// Tab takes the hint. Where none is shown, it lists every offer.
    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let (shortcuts, typed) = (&self.state().shortcuts, &line[..cursor]);
        let is_hinted = super::is_in_frames() || !shortcuts.is_quiet && !typed.is_empty();
        let best = || shortcuts.best_offer(typed).into_iter().map(str::to_owned).collect();
        Ok((0, if is_hinted { best() } else { shortcuts.offers(typed).cloned().collect() }))
    }
}

pub struct Hint {
    shown: String,
    /// How much of it is the rest of the line, and not a warning.
    completion: usize,
}

impl rustyline::hint::Hint for Hint {
    fn display(&self) -> &str {
        &self.shown
    }

    fn completion(&self) -> Option<&str> {
        Some(&self.shown[..self.completion])
    }
}

impl Hinter for Assistant {
    type Hint = Hint;

    fn hint(&self, line: &str, cursor: usize, _: &Context) -> Option<Hint> {
        let mut state = self.state();
        state.typed = (line[..cursor].to_owned(), line[cursor..].to_owned());
        let shortcuts = &state.shortcuts;
        let warning = shortcuts.warning.as_ref().filter(|warning| (warning.applies_to)(line));
        // A lone letter that is a command in itself needs no completing.
        let is_whole = line.len() == 1 && warning.is_none();
        if shortcuts.is_quiet
            || line.trim().is_empty()
            || is_whole
            || line.contains(char::REPLACEMENT_CHARACTER)
        {
            return None;
        }
        let offer = shortcuts.best_offer(line).unwrap_or_default();
        let mut shown: String = offer.chars().skip(line.trim_start().chars().count()).collect();
        if line.contains(char::is_lowercase) && !offer.contains(char::is_lowercase) {
            shown = shown.to_lowercase();
        }
        let completion = shown.len();
        if let Some(warning) = warning {
            shown.extend([if completion > 0 { " [Tab]  " } else { "  " }, &warning.text]);
        }
        (!shown.is_empty()).then_some(Hint { shown, completion })
    }
}

impl Highlighter for Assistant {
    fn highlight_hint<'a>(&self, hint: &'a str) -> Cow<'a, str> {
        let style = if self.state().has_color { Style::new().dimmed() } else { Style::new() };
        format!("{style}{hint}{style:#}").into()
    }
}

impl rustyline::validate::Validator for Assistant {}
impl rustyline::Helper for Assistant {}
