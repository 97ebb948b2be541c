//! The options: language, bot and screen reader.

use super::App;
use super::choice::{self, BACK};
use crate::console::Shortcuts;
use crate::frontend::Closed;
use crate::record::BotKind;
use crate::spelling::{Lang, Spelled};
use crate::store::Settings;
use crate::text;
use crate::words::{Item, Keyword, List, Localize, Menu};

#[derive(Clone, Copy)]
enum Change {
    Lang(Lang),
    Bot(BotKind),
    ScreenReader(bool),
}

pub fn run(app: &mut App) -> Result<(), Closed> {
    let mut bots = BotKind::ALL.to_vec();
    bots.rotate_left(1);
    loop {
        let page = &mut app.ui.page;
        page.title(Menu::OptionsTitle);
        page.glossary([
            (&"1" as &dyn Localize, &Menu::Language as &dyn Localize),
            (&"2", &Menu::Bot { level: app.level, all: &List(&bots) }),
            (&"3", &Menu::ScreenReader { is_on: page.is_spoken }),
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
        Some(Keyword::Bot) => Some(Change::Bot(app.level.next())),
        Some(Keyword::ScreenReader) => Some(Change::ScreenReader(!app.ui.page.is_spoken)),
        _ => Lang::parse(&answer).map(Change::Lang).or(BotKind::parse(&answer).map(Change::Bot)),
    }
}

fn apply(app: &mut App, change: Change) {
    let page = &mut app.ui.page;
    let set = |lang: &mut Lang, bot: &mut BotKind, screen_reader: &mut bool| match change {
        Change::Lang(new) => *lang = new,
        Change::Bot(new) => *bot = new,
        Change::ScreenReader(new) => *screen_reader = new,
    };
    set(&mut page.voice.lang, &mut app.level, &mut page.is_spoken);
    let stored = app
        .store
        .change_settings(|Settings { lang, bot, screen_reader, .. }| set(lang, bot, screen_reader));
    app.ui.or_warn(stored);
}
