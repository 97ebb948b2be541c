//! What saves typing at a prompt: keys that act at once, completion, and a warning.

use rustyline::{KeyCode, KeyEvent, Modifiers};

use super::Input;
use crate::grid::Direction;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    /// An arrow with Shift or Ctrl.
    Leap(Direction),
    /// PageUp, PageDown, Home or End. Where it has no use of its own, it acts as a `Leap`.
    Page(Direction),
    /// In lower case.
    Letter(char),
    Space,
    Tab,
    Enter,
    Escape,
}

impl Key {
    pub(super) fn of_character(character: char) -> Self {
        match character {
            '\r' | '\n' => Self::Enter,
            '\u{1b}' => Self::Escape,
            ' ' => Self::Space,
            letter => Self::Letter(letter.to_ascii_lowercase()),
        }
    }

    pub(super) fn of(KeyEvent(code, modifiers): KeyEvent) -> Option<Self> {
        let arrow = if modifiers.is_empty() {
            Self::Arrow
        } else {
            Self::Leap
        };
        Some(match code {
            KeyCode::Up => arrow(Direction::North),
            KeyCode::Down => arrow(Direction::South),
            KeyCode::Right => arrow(Direction::East),
            KeyCode::Left => arrow(Direction::West),
            KeyCode::PageUp => Self::Page(Direction::North),
            KeyCode::PageDown => Self::Page(Direction::South),
            KeyCode::End => Self::Page(Direction::East),
            KeyCode::Home => Self::Page(Direction::West),
            KeyCode::Char(' ') => Self::Space,
            KeyCode::Char(letter) if Modifiers::SHIFT.contains(modifiers) => {
                Self::Letter(letter.to_ascii_lowercase())
            }
            KeyCode::Tab => Self::Tab,
            KeyCode::Enter => Self::Enter,
            // Typed ahead of the first prompt, Enter arrives as a line feed.
            KeyCode::Char('J') if modifiers == Modifiers::CTRL => Self::Enter,
            KeyCode::Esc => Self::Escape,
            _ => return None,
        })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Shortcuts {
    /// The lines, or beginnings of lines, that Tab offers, the likeliest first.
    pub completions: Vec<String>,
    /// Each of these keys stands for a line. Pressed at an empty prompt, it enters that line.
    pub line_keys: Vec<(Key, String)>,
    /// These keys stand for no line. Pressed at an empty prompt, each gives an `Input::Key`.
    pub bare_keys: Vec<Key>,
    pub warning: Option<Warning>,
    /// Whether to write nothing but what is typed: no hints, and not the line that a key stood for.
    pub is_quiet: bool,
    /// Whether only the keys above work, so that no line can be typed.
    pub has_only_keys: bool,
    /// Tells whether a line is a row from a spreadsheet. There a tab is text, and not the Tab key.
    pub is_row: Option<fn(&str) -> bool>,
}

/// What is shown beside a line that had better not be entered.
#[derive(Clone, Debug)]
pub struct Warning {
    pub applies_to: fn(&str) -> bool,
    pub text: String,
}

impl Shortcuts {
    pub fn completing(completions: impl IntoIterator<Item = String>) -> Self {
        Self {
            completions: completions.into_iter().collect(),
            ..Self::default()
        }
    }

    pub(super) fn is_row(&self, line: &str) -> bool {
        self.is_row.is_some_and(|is_row| is_row(line))
    }

    pub(super) fn input_for(&self, key: Key) -> Option<Input> {
        if self.bare_keys.contains(&key) {
            return Some(Input::Key(key));
        }
        if let Some((_, line)) = self.line_keys.iter().find(|(other, _)| *other == key) {
            return Some(Input::Line(line.clone()));
        }
        match key {
            Key::Page(direction) => self.input_for(Key::Leap(direction)),
            _ => None,
        }
    }

    /// Where a letter is a key, pasted letters must act one by one, unless they may be a map's rows.
    pub(super) fn takes_pasted_text(&self) -> bool {
        self.is_row.is_some() || (!self.has_only_keys && !self.has_letter_keys())
    }

    fn has_letter_keys(&self) -> bool {
        let mut keys = self
            .line_keys
            .iter()
            .map(|(key, _)| key)
            .chain(&self.bare_keys);
        keys.any(|key| matches!(key, Key::Letter(letter) if letter.is_alphabetic()))
    }

    /// The completions that begin with `typed`.
    pub(super) fn offers(&self, typed: &str) -> Vec<&str> {
        let typed = text::fold(typed.trim_start());
        let completions = self.completions.iter().map(String::as_str);
        completions
            .filter(|offer| text::fold(offer).starts_with(&typed))
            .collect()
    }

    /// The likeliest offer. If several offers share the word that is being typed, it stops after
    /// that word.
    pub(super) fn best_offer(&self, typed: &str) -> Option<&str> {
        let best = *self.offers(typed).first()?;
        let typed_letters = typed.trim_start().chars().count();
        let mut rest = best.char_indices().skip(typed_letters);
        if let Some((space, _)) = rest.find(|&(_, c)| c == ' ')
            && self.offers(&best[..=space]).len() > 1
        {
            return Some(&best[..=space]);
        }
        Some(best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_offer_stops_where_a_choice_begins() {
        let shortcuts = Shortcuts::completing(
            ["MIRAR", "MOVER N", "MOVER AL ORO", "Cañón rojo"].map(String::from),
        );
        let best = ["m", "mo", "mover a", "cano", "z"].map(|typed| shortcuts.best_offer(typed));
        assert_eq!(
            best,
            [
                Some("MIRAR"),
                Some("MOVER "),
                Some("MOVER AL ORO"),
                Some("Cañón rojo"),
                None
            ]
        );
    }
}
