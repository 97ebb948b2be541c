//! What saves typing at a prompt: keys that stand for whole lines, completion, and a warning.

use rustyline::{KeyCode, KeyEvent, Modifiers};

use crate::grid::Direction;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    /// An arrow with Shift or Ctrl.
    Leap(Direction),
    /// PageUp, PageDown, Home or End. With no line of its own, it is a `Leap`.
    Page(Direction),
    /// In lower case.
    Letter(char),
    Space,
    Tab,
    Enter,
    Escape,
}

impl Key {
    pub(super) fn of(KeyEvent(code, modifiers): KeyEvent) -> Option<Self> {
        let arrow = if modifiers.is_empty() { Self::Arrow } else { Self::Leap };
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
    /// Each key, pressed on an empty line, enters its line at once.
    pub keys: Vec<(Key, String)>,
    pub warning: Option<Warning>,
    /// Whether to write nothing but what is typed: no hints, and not the line that a key stood for.
    pub is_quiet: bool,
    /// Whether nothing can be typed but `keys`.
    pub has_only_keys: bool,
    /// Tells a spreadsheet's row, in which a tab is text. Not every terminal marks what is pasted.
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
        Self { completions: completions.into_iter().collect(), ..Self::default() }
    }

    pub(super) fn is_row(&self, line: &str) -> bool {
        self.is_row.is_some_and(|is_row| is_row(line))
    }

    pub(super) fn line_for(&self, key: Key) -> Option<&String> {
        match (self.keys.iter().find(|(other, _)| *other == key), key) {
            (Some((_, line)), _) => Some(line),
            (None, Key::Page(way)) => self.line_for(Key::Leap(way)),
            (None, _) => None,
        }
    }

    pub(super) fn offers(&self, typed: &str) -> impl Iterator<Item = &String> {
        let typed = text::fold(typed.trim_start());
        self.completions.iter().filter(move |offer| text::fold(offer).starts_with(&typed))
    }

    /// The likeliest offer, as far as the end of the word being typed if others part from it there.
    pub(super) fn best_offer(&self, typed: &str) -> Option<&str> {
        let (best, length) = (self.offers(typed).next()?, typed.trim_start().chars().count());
        let gap = best.char_indices().skip(length).find(|&(_, c)| c == ' ');
        let word = gap.map(|(end, _)| &best[..=end]);
        Some(word.filter(|word| self.offers(word).nth(1).is_some()).unwrap_or(best))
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
            [Some("MIRAR"), Some("MOVER "), Some("MOVER AL ORO"), Some("Cañón rojo"), None]
        );
    }
}
