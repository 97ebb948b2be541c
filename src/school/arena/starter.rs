//! The short programs that a student starts from. They are in the top folder `starters`.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;

use super::words::ArenaText;
use crate::game::Role;
use crate::school::programs::Language;
use crate::screens::App;
use crate::spelling::{Lang, Spelled};
use crate::words::{Argument, LABERINTO, ReportText};

/// The file of that name, with its comments in `$lang`.
macro_rules! starter {
    ($lang:expr, $file:literal) => {
        $lang.pick(
            include_str!(concat!("../../../starters/es/", $file)),
            include_str!(concat!("../../../starters/en/", $file)),
        )
    };
}

/// Absent if there is no starter in that language.
fn source(role: Role, language: Language, lang: Lang) -> Option<&'static str> {
    let source = match (role, language) {
        (Role::Player, Language::Python) => starter!(lang, "player.py"),
        (Role::Player, Language::Java) => starter!(lang, "player.java"),
        (Role::Player, Language::C) => starter!(lang, "player.c"),
        (Role::Bot, Language::Python) => starter!(lang, "bot.py"),
        (Role::Bot, Language::Java) => starter!(lang, "bot.java"),
        (Role::Bot, Language::C) => starter!(lang, "bot.c"),
        (Role::Seeker, Language::Python) => starter!(lang, "seeker.py"),
        (Role::Seeker, Language::Java) => starter!(lang, "seeker.java"),
        (Role::Seeker, Language::C) => starter!(lang, "seeker.c"),
        (_, Language::Cpp | Language::JavaScript | Language::Jar | Language::Other) => return None,
    };
    Some(source)
}

/// It never replaces a file.
pub fn write(app: &mut App, file: &Path, role: Role) {
    let path = &file.to_owned();
    let source =
        Language::by_extension(file).and_then(|language| source(role, language, app.ui.page.lang));
    let Some(source) = source else {
        app.ui.fail(ArenaText::NoSuchStarter { path });
        return;
    };
    match File::create_new(file).and_then(|mut file| file.write_all(source.as_bytes())) {
        Ok(()) => {
            app.say(ArenaText::StarterWritten { path });
            let page = &mut app.ui.page;
            page.put(format!("  {LABERINTO} arena "))
                .put(Argument(&file.to_string_lossy()));
            if role != Role::Player {
                page.put(" --as ").put(role.name_in(Lang::En));
            }
            page.end_row();
        }
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            app.ui.fail(ArenaText::StarterExists { path })
        }
        Err(error) => app.ui.fail(ReportText::CannotWrite {
            path,
            cause: error.kind(),
        }),
    }
}
