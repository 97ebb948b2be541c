//! Settles how a run behaves: a flag comes first, then the environment, then the stored settings.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use clap::{ColorChoice, ValueEnum};
use rand::Rng;
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;

use super::args::Options;
use crate::chance;
use crate::console::Console;
use crate::frontend::{Audience, Ui};
use crate::screens::App;
use crate::spelling::Lang;
use crate::store::Store;
use crate::words::{Laberinto, Usage};

const LANG_VARIABLE: &str = "LABERINTO_LANG";

fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

fn language(text: &OsString) -> Option<Lang> {
    Lang::from_str(text.to_str()?, true).ok()
}

pub fn app(options: &Options) -> App {
    if let Some(folder) = &options.data_dir {
        Laberinto::keep_data_dir(folder);
    }
    let folder = options
        .data_dir
        .clone()
        .or_else(|| variable("LABERINTO_DATA_DIR").map(PathBuf::from));
    let store = Store::new(folder, !options.no_record);
    let stored = store.settings();
    let settings = stored.clone().unwrap_or_default();
    let audience = Audience {
        is_program: options.json,
        has_screen_reader: options.screen_reader
            || (settings.screen_reader && !options.no_screen_reader),
        prefers_scrolling: options.scroll || (settings.scroll && !options.no_scroll),
    };
    let from_environment = variable(LANG_VARIABLE);
    let lang = options
        .lang
        .or(from_environment.as_ref().and_then(language));
    let color = match options.color.unwrap_or_default() {
        ColorChoice::Auto => anstream::ColorChoice::Auto,
        ColorChoice::Always => anstream::ColorChoice::Always,
        ColorChoice::Never => anstream::ColorChoice::Never,
    };
    let console = Console::standard(options.json, color);
    let mut ui = Ui::new(console, lang.unwrap_or(settings.lang));
    ui.or_warn(stored);
    if lang.is_none()
        && let Some(value) = from_environment
    {
        let bad = Usage::BadValue {
            argument: LANG_VARIABLE,
            value: &value.to_string_lossy(),
        };
        ui.complain(|page| {
            page.put(bad)
                .then(Usage::Choices { values: "es, en" })
                .end()
        });
    }
    let bot = options.bot.unwrap_or(settings.bot);
    let seed = options.seed.unwrap_or_else(random_seed);
    let mut app = App::new(ui, audience, store, bot, seed);
    app.is_shaded = settings.shade;
    if let Some(bot) = options.bot {
        app.daily_bot = bot;
    }
    app
}

/// The options that decide the language, picked out of a command line that did not parse.
pub fn options_for_help(arguments: &[OsString]) -> Options {
    Options {
        lang: value_of("--lang", arguments).as_ref().and_then(language),
        data_dir: value_of("--data-dir", arguments).map(PathBuf::from),
        ..Options::default()
    }
}

/// A value follows its flag after `=`, or as the next argument.
fn value_of(flag: &str, arguments: &[OsString]) -> Option<OsString> {
    let with_equals = format!("{flag}=");
    for argument in arguments {
        if let Some(value) = argument
            .to_str()
            .and_then(|text| text.strip_prefix(&with_equals))
        {
            return Some(value.into());
        }
    }
    let index = arguments.iter().position(|argument| argument == flag)?;
    arguments.get(index + 1).cloned()
}

fn random_seed() -> u64 {
    chance::short_seed(UnwrapErr(SysRng).next_u64())
}
