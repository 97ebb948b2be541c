//! The options: language, bot and screen reader.

use super::App;
use super::choice::{self, BACK};
use crate::console::Shortcuts;
use crate::frontend::Closed;
use crate::record::BotKind;
use crate::store::{Lang, Settings};
use crate::text;
use crate::words::{Item, Menu};

#[derive(Clone, Copy)]
enum Change {
    Lang(Lang),
    Bot(BotKind),
    ScreenReader(bool),
}

pub fn run(app: &mut App) -> Result<(), Closed> {
    loop {
        let page = &mut app.ui.page;
        page.title(Menu::OptionsTitle);
        page.glossary(&[
            (&"1", &Menu::Language),
            (&"2", &Menu::Bot { level: app.level }),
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
    Some(match text::answer(line).as_str() {
        "1" | "idioma" | "language" => Change::Lang(app.ui.page.voice.pick(Lang::En, Lang::Es)),
        "es" | "espanol" | "spanish" => Change::Lang(Lang::Es),
        "en" | "ingles" | "english" => Change::Lang(Lang::En),
        "2" | "bot" => Change::Bot(match app.level {
            BotKind::Classic => BotKind::Hunter,
            BotKind::Hunter => BotKind::Off,
            BotKind::Off => BotKind::Classic,
        }),
        "clasico" | "classic" => Change::Bot(BotKind::Classic),
        "cazador" | "hunter" => Change::Bot(BotKind::Hunter),
        "ninguno" | "sin bot" | "off" => Change::Bot(BotKind::Off),
        "3" | "lector" | "lector de pantalla" | "screen reader" => {
            Change::ScreenReader(!app.ui.page.is_spoken)
        }
        _ => return None,
    })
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
