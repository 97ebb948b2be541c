//! Asking for an item of a menu, or for a yes or a no.

use super::App;
pub use crate::choices::{Choice, back, choice, items, keyed, named};
use crate::console::{Key, Shortcuts};
use crate::frontend::{Closed, Menu, Showing};
use crate::spelling::Spelled;
use crate::text;
use crate::words::{Keyword, Localize, MenuText};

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

/// For a question whose yes could do harm. Enter, and any answer but yes, is a no.
pub fn confirm_with_no_as_default(app: &mut App, question: impl Localize) -> Result<bool, Closed> {
    app.say(question);
    let shortcuts = Shortcuts {
        line_keys: vec![(Key::Enter, "no".to_owned())],
        ..Shortcuts::default()
    };
    let line = app.ui.ask(MenuText::YesOrDefaultNo, &shortcuts)?;
    Ok(Keyword::parse(&text::answer(&line)) == Some(Keyword::Yes))
}

/// For a menu in which `0` is the only item, and all else is typed.
pub const ONLY_BACK: [Choice<()>; 1] = [back(())];
