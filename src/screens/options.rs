//! The options: language, bot, screen reader and scrolling.

use super::App;
use super::choice::{self, ONLY_BACK};
use crate::frontend::menus::{self, Options};
use crate::frontend::{self, Audience, Closed, Showing};
use crate::maze::BotKind;
use crate::spelling::{Lang, Spelled};
use crate::text;
use crate::words::{Keyword, MenuText};

#[derive(Clone, Copy)]
enum Change {
    Lang(Lang),
    Bot(BotKind),
    ScreenReader(bool),
    Scroll(bool),
}

pub fn run(app: &mut App) -> Result<(), Closed> {
    let folder = &app.store.folder();
    let mut showing = Showing::First;
    loop {
        let Audience {
            has_screen_reader,
            prefers_scrolling,
            ..
        } = app.audience;
        let options = Options {
            bot: app.bot,
            has_screen_reader,
            prefers_scrolling,
            folder,
        };
        let menu = menus::options(&app.ui.page, options, &choice::items(&ONLY_BACK));
        let line = app.ask_menu(&menu, showing)?;
        if let Some(change) = parse(app, &line) {
            apply(app, change);
            showing = Showing::First;
        } else if choice::named(&line, &ONLY_BACK).is_some() {
            return Ok(());
        } else {
            app.say(MenuText::WrongChoice);
            showing = Showing::AfterMistake;
        }
    }
}

/// The number or name of an option moves it on to its next value. The name of a value sets it.
fn parse(app: &App, line: &str) -> Option<Change> {
    let answer = text::answer(line);
    if let Some(lang) = Lang::parse(&answer) {
        return Some(Change::Lang(lang));
    }
    if let Some(bot) = BotKind::parse(&answer)
        && BotKind::CHOICES.contains(&bot)
    {
        return Some(Change::Bot(bot));
    }
    match Keyword::parse(&answer)? {
        Keyword::Language => Some(Change::Lang(app.ui.page.lang.next())),
        Keyword::Bot => Some(Change::Bot(app.bot.next_choice())),
        Keyword::ScreenReader => Some(Change::ScreenReader(!app.audience.has_screen_reader)),
        Keyword::Scroll => Some(Change::Scroll(!app.audience.prefers_scrolling)),
        Keyword::Yes | Keyword::No | Keyword::Quit | Keyword::Discard => None,
    }
}

pub fn next_bot(app: &mut App) {
    apply(app, Change::Bot(app.bot.next_choice()));
}

fn apply(app: &mut App, change: Change) {
    match change {
        Change::Lang(lang) => app.ui.page.lang = lang,
        Change::Bot(bot) => app.bot = bot,
        Change::ScreenReader(is_on) => app.audience.has_screen_reader = is_on,
        Change::Scroll(is_on) => app.audience.prefers_scrolling = is_on,
    }
    if let Change::ScreenReader(_) | Change::Scroll(_) = change {
        app.frontend = frontend::choose(app.audience, &mut app.ui);
    }
    let stored = app.store.change_settings(|settings| match change {
        Change::Lang(lang) => settings.lang = lang,
        Change::Bot(bot) => settings.bot = bot,
        Change::ScreenReader(is_on) => settings.screen_reader = is_on,
        Change::Scroll(is_on) => settings.scroll = is_on,
    });
    app.ui.or_warn(stored);
}
