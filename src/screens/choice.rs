//! Short menus and confirmations.

use crate::console::Shortcuts;
use crate::frontend::{Closed, Page, Ui};
use crate::spelling::{Lang, Spelled};
use crate::text;
use crate::words::{Item, Keyword, Localize, Menu, Style, Voice};

/// What is typed for an item, and the item.
pub type Choice = (&'static str, Item);

pub const BACK: Choice = ("0", Item::Back);

fn label((key, item): Choice) -> impl Localize {
    (Style::Strong.on(key), " ", item)
}

pub fn list(page: &mut Page, choices: &[Choice]) {
    choices.iter().for_each(|&choice| page.item(label(choice)));
}

pub fn flow(page: &mut Page, choices: &[Choice]) {
    page.flow(choices.iter().copied().map(label));
}

pub fn keyed(line: &str, choices: &[Choice]) -> Option<Item> {
    choices.iter().find(|(key, _)| key.eq_ignore_ascii_case(line.trim())).map(|&(_, item)| item)
}

/// The item that `line` names: by its key, by how its name begins, or by a word of it, in either language.
pub fn named(line: &str, choices: &[Choice]) -> Option<Item> {
    let answer = text::answer(line);
    let is_quit = Keyword::parse(&answer) == Some(Keyword::Quit);
    let names = |item| {
        Lang::ALL
            .iter()
            .map(move |&lang| text::answer(&Voice { lang, has_color: false }.text(item)))
    };
    let with_name = |test: &dyn Fn(String) -> bool| {
        choices.iter().find(|&&(_, item)| answer.len() > 2 && names(item).any(test))
    };
    let by_key = choices
        .iter()
        .find(|&&(key, item)| key.eq_ignore_ascii_case(&answer) || is_quit && item == Item::Quit);
    let by_name = || {
        with_name(&|name| name.starts_with(&answer))
            .or_else(|| with_name(&|name| name.split(' ').any(|word| word == answer)))
    };
    by_key.or_else(by_name).map(|&(_, item)| item)
}

/// Asks until one of `choices`, which have been shown, is named.
pub fn ask(ui: &mut Ui, choices: &[Choice]) -> Result<Item, Closed> {
    let shortcuts =
        Shortcuts::completing(choices.iter().map(|&(_, item)| ui.page.voice.text(item)));
    loop {
        if let Some(item) = named(&ui.ask(Menu::Prompt, &shortcuts)?, choices) {
            return Ok(item);
        }
        ui.page.line(Menu::WrongChoice);
        flow(&mut ui.page, choices);
    }
}

pub fn offer(ui: &mut Ui, choices: &[Choice]) -> Result<Item, Closed> {
    flow(&mut ui.page, choices);
    ask(ui, choices)
}

/// Only a person is asked, so that a script needs no answer.
pub fn confirm(ui: &mut Ui, question: impl Localize) -> Result<bool, Closed> {
    if !ui.is_interactive() {
        return Ok(true);
    }
    ui.page.line(question);
    loop {
        match Keyword::parse(&text::answer(&ui.ask(Menu::YesOrNo, &Shortcuts::default())?)) {
            Some(Keyword::Yes) => return Ok(true),
            Some(Keyword::No) => return Ok(false),
            _ => ui.page.line(Menu::AnswerYesOrNo),
        }
    }
}
