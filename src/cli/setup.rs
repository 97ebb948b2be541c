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
use crate::frontend::{Reader, Ui};
use crate::screens::App;
use crate::spelling::Lang;
use crate::store::Store;
use crate::words::{Usage, Voice};

const LANG_VARIABLE: &str = "LABERINTO_LANG";

fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

fn language(text: &OsString) -> Option<Lang> {
    Lang::from_str(text.to_str()?, true).ok()
}

pub fn app(options: &Options) -> App {
    let folder =
        options.data_dir.clone().or_else(|| variable("LABERINTO_DATA_DIR").map(PathBuf::from));
    let store = Store::new(folder, !options.no_record);
    let stored = store.settings();
    let settings = stored.clone().unwrap_or_default();
    let has_screen_reader =
        options.screen_reader || settings.screen_reader && !options.no_screen_reader;
    let prefers_scrolling = options.scroll || settings.scroll && !options.no_scroll;
    let from_environment = variable(LANG_VARIABLE);
    let lang = options.lang.or_else(|| language(from_environment.as_ref()?));
    let color = match options.color.unwrap_or_default() {
        ColorChoice::Auto => anstream::ColorChoice::Auto,
        ColorChoice::Always => anstream::ColorChoice::Always,
        ColorChoice::Never => anstream::ColorChoice::Never,
    };
    let console = Console::standard(options.json, color);
    let voice = Voice { lang: lang.unwrap_or(settings.lang), has_color: console.has_color() };
    let mut ui = Ui::new(console, voice);
    ui.or_warn(stored);
    if let (Some(value), None) = (from_environment, lang) {
        let bad = Usage::BadValue { argument: LANG_VARIABLE, value: &value.to_string_lossy() };
        ui.complain(|page| page.put(bad).then(Usage::Choices { values: "es, en" }).end());
    }
    let reader = if options.json {
        Reader::Program
    } else {
        Reader::Person { has_screen_reader, prefers_scrolling }
    };
    App::new(
        ui,
        reader,
        store,
        options.bot.unwrap_or(settings.bot),
        options.seed.unwrap_or_else(random_seed),
    )
}

/// The options that decide the language, picked out of a command line that did not parse.
pub fn options_for_help(arguments: &[OsString]) -> Options {
    let value = |flag: &str| {
        let joined =
            arguments.iter().find_map(|word| word.to_str()?.strip_prefix(flag)?.strip_prefix('='));
        joined
            .map(OsString::from)
            .or_else(|| arguments.iter().skip_while(|&word| word != flag).nth(1).cloned())
    };
    Options {
        lang: value("--lang").as_ref().and_then(language),
        data_dir: value("--data-dir").map(PathBuf::from),
        ..Options::default()
    }
}

fn random_seed() -> u64 {
    chance::short_seed(UnwrapErr(SysRng).next_u64())
}
