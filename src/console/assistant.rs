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
use super::frames::{Frames, Typed};
use super::paste::Paste;
use super::{Input, Key, Shortcuts, system};

#[derive(Default)]
pub struct State {
    pub shortcuts: Shortcuts,
    pub has_color: bool,
    pub frames: Frames,
    /// The shortcut that ended the prompt, if one did.
    pub pressed: Option<Input>,
    pub last_key: Option<Instant>,
    pub brake: Brake,
    pub paste: Paste,
    pub typed: Typed,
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
        let event = *event.get(0)?;
        let mut state = self.state();
        state.last_key = Some(Instant::now());
        if event == KeyEvent::ctrl('Z') {
            system::Hold::suspend();
            return Some(Cmd::Noop);
        }
        if event == KeyEvent::ctrl('L') && state.frames.is_shown() {
            state.frames.ask_for_redraw();
            return Some(Cmd::Noop);
        }
        let key = Key::of(event);
        if key == Some(Key::Tab) && state.shortcuts.is_row(context.line()) {
            return Some(Cmd::Insert(1, "\t".to_owned()));
        }
        let is_key_waiting = system::is_unmarked_paste_waiting();
        let is_pasted_blank = state.paste.is_white_space(key, is_key_waiting);
        // A row may begin with `?`, which is also the key of the help.
        let is_pasted_tile = is_key_waiting && key == Some(Key::Letter('?'));
        let is_pasted_text =
            (is_pasted_blank || is_pasted_tile) && state.shortcuts.takes_pasted_text();
        if is_pasted_text && key == Some(Key::Tab) {
            return Some(Cmd::Insert(1, "\t".to_owned()));
        }
        // A key is a shortcut only if it is pressed at an empty prompt.
        let shortcut = if context.line().is_empty() && !is_pasted_text {
            key
        } else {
            None
        };
        if state
            .brake
            .holds_back(shortcut, Instant::now(), system::has_key_within)
        {
            return Some(Cmd::Noop);
        }
        if let Some(input) = shortcut.and_then(|key| state.shortcuts.input_for(key)) {
            state.pressed = Some(input);
            state.frames.keep_from_scrolling();
            return Some(Cmd::AcceptLine);
        }
        let ends_input = event == KeyEvent::ctrl('C') || event == KeyEvent::ctrl('D');
        if state.shortcuts.has_only_keys && !ends_input {
            return Some(Cmd::Noop);
        }
        if key == Some(Key::Enter) {
            state.frames.keep_from_scrolling();
        }
        // The line editor handles the key in its usual way.
        None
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
        let state = self.state();
        let shortcuts = &state.shortcuts;
        let typed = &line[..cursor];
        let shows_hint = !shortcuts.is_quiet && !typed.is_empty();
        // A list would scroll a frame out of place.
        let offers = if shows_hint || state.frames.is_shown() {
            shortcuts.best_offer(typed).into_iter().collect()
        } else {
            shortcuts.offers(typed)
        };
        Ok((0, offers.into_iter().map(str::to_owned).collect()))
    }
}

pub struct Hint {
    shown: String,
    /// The first so many bytes of `shown` complete the line. A warning may follow them.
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
        let (before, after) = line.split_at(cursor);
        state.typed = Typed {
            before: before.to_owned(),
            after: after.to_owned(),
        };
        let shortcuts = &state.shortcuts;
        let warning = shortcuts
            .warning
            .as_ref()
            .filter(|warning| (warning.applies_to)(line));
        // A lone letter that is a command in itself needs no completing.
        let is_whole = line.len() == 1 && warning.is_none();
        let is_unreadable = line.contains(char::REPLACEMENT_CHARACTER);
        if shortcuts.is_quiet || line.trim().is_empty() || is_whole || is_unreadable {
            return None;
        }
        let offer = shortcuts.best_offer(line).unwrap_or_default();
        let mut shown: String = offer
            .chars()
            .skip(line.trim_start().chars().count())
            .collect();
        if line.contains(char::is_lowercase) && !offer.contains(char::is_lowercase) {
            shown = shown.to_lowercase();
        }
        let completion = shown.len();
        if let Some(warning) = warning {
            if completion > 0 {
                shown += " [Tab]";
            }
            shown += "  ";
            shown += &warning.text;
        }
        if shown.is_empty() {
            None
        } else {
            Some(Hint { shown, completion })
        }
    }
}

impl Highlighter for Assistant {
    fn highlight_hint<'a>(&self, hint: &'a str) -> Cow<'a, str> {
        let style = if self.state().has_color {
            super::GREY.on_default()
        } else {
            Style::new()
        };
        format!("{style}{hint}{style:#}").into()
    }
}

impl rustyline::validate::Validator for Assistant {}
impl rustyline::Helper for Assistant {}
