//! The items of a menu with their actions, and finding the one that a line names.

use crate::frontend::MenuItem;
use crate::spelling::{Lang, Spelled};
use crate::text;
use crate::words::{Item, Keyword};

/// A shorter start of a name could be the key of another item.
const LEAST_NAME_LETTERS: usize = 3;

/// An item of a menu, and what choosing it does. Each menu has its own enum of actions, so that the
/// compiler finds an action that nothing handles.
#[derive(Clone, Copy)]
pub struct Choice<A> {
    pub item: MenuItem,
    pub action: A,
}

pub const fn choice<A>(key: &'static str, name: Item, action: A) -> Choice<A> {
    Choice {
        item: MenuItem {
            key,
            name,
            is_available: true,
        },
        action,
    }
}

pub const fn back<A>(action: A) -> Choice<A> {
    choice("0", Item::Back, action)
}

pub fn items<A>(choices: &[Choice<A>]) -> Vec<MenuItem> {
    choices.iter().map(|choice| choice.item).collect()
}

/// The action of the item whose key is exactly `line`.
pub fn keyed<A: Copy>(line: &str, choices: &[Choice<A>]) -> Option<A> {
    find(choices, |item| item.key.eq_ignore_ascii_case(line.trim()))
}

/// The action of the item that `line` names. A key is tried first, then the start of a name, and
/// then one word of a name. Names in both languages work.
pub fn named<A: Copy>(line: &str, choices: &[Choice<A>]) -> Option<A> {
    let answer = text::answer(line);
    let is_quit = Keyword::parse(&answer) == Some(Keyword::Quit);
    let by_key = find(choices, |item| {
        item.key.eq_ignore_ascii_case(&answer) || (is_quit && item.name == Item::Quit)
    });
    if by_key.is_some() || answer.len() < LEAST_NAME_LETTERS {
        return by_key;
    }
    let by_start = find(choices, |item| {
        names_of(item).iter().any(|name| name.starts_with(&answer))
    });
    let by_word = find(choices, |item| {
        names_of(item)
            .join(" ")
            .split(' ')
            .any(|word| word == answer)
    });
    by_start.or(by_word)
}

fn find<A: Copy>(choices: &[Choice<A>], test: impl Fn(MenuItem) -> bool) -> Option<A> {
    let choice = choices.iter().find(|choice| test(choice.item))?;
    Some(choice.action)
}

fn names_of(item: MenuItem) -> Vec<String> {
    Lang::ALL
        .iter()
        .map(|lang| text::answer(&lang.text(item.name)))
        .collect()
}
