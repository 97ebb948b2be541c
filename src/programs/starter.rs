//! The short programs that a student starts from. They are in the folders `starters` and `lessons`.

use super::Language;
use crate::contest::Role;
use crate::spelling::Lang;

/// The file of that name, with its comments in `$lang`.
macro_rules! starter {
    ($lang:expr, $file:literal) => {
        starter!($lang, "starters", $file)
    };
    ($lang:expr, $folder:literal, $file:literal) => {
        match $lang {
            Lang::Es => include_str!(concat!("../../", $folder, "/es/", $file)),
            Lang::En => include_str!(concat!("../../", $folder, "/en/", $file)),
        }
    };
}

/// A few lines that read and answer, and pass no lesson yet. Absent if there are none in that language.
pub fn first_lines(language: Language, lang: Lang) -> Option<&'static str> {
    match language {
        Language::Python => Some(starter!(lang, "lessons", "start.py")),
        Language::Java => Some(starter!(lang, "lessons", "start.java")),
        Language::C | Language::Cpp => Some(starter!(lang, "lessons", "start.c")),
        Language::JavaScript | Language::Jar | Language::Other => None,
    }
}

/// Absent if there is no starter in that language.
pub fn source(role: Role, language: Language, lang: Lang) -> Option<&'static str> {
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
