//! The options: language, bot, screen reader and scrolling.

use super::App;
use super::choice::{self, BACK};
use crate::console::Shortcuts;
use crate::frontend;
use crate::frontend::Closed;
use crate::maze::BotKind;
use crate::screens::Reader;
use crate::spelling::{Lang, Spelled};
use crate::text;
use crate::words::{Item, Keyword, List, Localize, Menu};

#[derive(Clone, Copy)]
enum Change {
    Lang(Lang),
    Bot(BotKind),
    ScreenReader(bool),
    Scroll(bool),
}

pub fn run(app: &mut App) -> Result<(), Closed> {
    let mut bots = BotKind::ALL.to_vec();
    bots.rotate_left(1);
    loop {
        let (has_screen_reader, prefers_scrolling) = switches(app);
        let page = &mut app.ui.page;
        page.title(Menu::OptionsTitle);
        page.glossary([
            (&"1" as &dyn Localize, &Menu::Language as &dyn Localize),
            (&"2", &Menu::Bot { bot: app.bot, all: &List(&bots) }),
            (&"3", &Menu::ScreenReader { is_on: has_screen_reader }),
            (&"4", &Menu::Scroll { is_on: prefers_scrolling }),
            (&"0", &Item::Back),
        ]);
        let line = app.ui.ask(Menu::Prompt, &Shortcuts::default())?;
        match parse(app, &line) {
            Some(change) => apply(app, change),
            None if choice::named(&line, &[BACK]).is_some() => return Ok(()),
            None => app.ui.page.line(Menu::WrongChoice),
        }
    }
}

/// An option's number or name moves it on to its next value; a value's name sets it.
fn parse(app: &App, line: &str) -> Option<Change> {
    let answer = text::answer(line);
    match Keyword::parse(&answer) {
        Some(Keyword::Language) => Some(Change::Lang(app.ui.page.voice.lang.next())),
        Some(Keyword::Bot) => Some(Change::Bot(app.bot.next())),
        Some(Keyword::ScreenReader) => Some(Change::ScreenReader(!switches(app).0)),
        Some(Keyword::Scroll) => Some(Change::Scroll(!switches(app).1)),
        _ => Lang::parse(&answer).map(Change::Lang).or(BotKind::parse(&answer).map(Change::Bot)),
    }
}

pub fn next_bot(app: &mut App) {
    apply(app, Change::Bot(app.bot.next()));
}

/// Whether the screen reader is on, and whether scrolling is.
fn switches(app: &App) -> (bool, bool) {
    match app.reader {
        Reader::Person { has_screen_reader, prefers_scrolling } => {
            (has_screen_reader, prefers_scrolling)
        }
        Reader::Program => (false, false),
    }
}

fn apply(app: &mut App, change: Change) {
    let (mut has_screen_reader, mut prefers_scrolling) = switches(app);
    match change {
        Change::Lang(lang) => app.ui.page.voice.lang = lang,
        Change::Bot(bot) => app.bot = bot,
        Change::ScreenReader(is_on) => has_screen_reader = is_on,
        Change::Scroll(is_on) => prefers_scrolling = is_on,
    }
    app.reader = Reader::Person { has_screen_reader, prefers_scrolling };
    app.frontend = frontend::choose(app.reader, &mut app.ui);
    let stored = app.store.change_settings(|settings| match change {
        Change::Lang(lang) => settings.lang = lang,
        Change::Bot(bot) => settings.bot = bot,
        Change::Scroll(is_on) => settings.scroll = is_on,
        Change::ScreenReader(is_on) => settings.screen_reader = is_on,
    });
    app.ui.or_warn(stored);
}
