//! Finding the item of a menu that a line names, and asking for a yes or a no.

use super::App;
use crate::frontend::{Closed, Menu, MenuItem, Showing};
use crate::spelling::{Lang, Spelled};
use crate::text;
use crate::words::{Item, Keyword, Localize, MenuText};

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

/// Asks until the user names one of `choices`.
pub fn ask<A: Copy>(
    app: &mut App,
    menu: &Menu,
    choices: &[Choice<A>],
    mut showing: Showing,
) -> Result<A, Closed> {
    loop {
        if let Some(action) = named(&app.ask_menu(menu, showing)?, choices) {
            return Ok(action);
        }
        app.say(MenuText::WrongChoice);
        showing = Showing::AfterMistake;
    }
}

/// Only a person is asked, so that a script needs no answer.
pub fn confirm(app: &mut App, question: impl Localize) -> Result<bool, Closed> {
    if !app.ui.is_interactive() {
        return Ok(true);
    }
    app.say(question);
    loop {
        let line = app.ask_line(MenuText::YesOrNo)?;
        match Keyword::parse(&text::answer(&line)) {
            Some(Keyword::Yes) => return Ok(true),
            Some(Keyword::No) => return Ok(false),
            _ => app.say(MenuText::AnswerYesOrNo),
        }
    }
}

/// For a menu in which `0` is the only item, and all else is typed.
pub const ONLY_BACK: [Choice<()>; 1] = [back(())];
