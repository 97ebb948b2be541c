//! The short programs that a student starts from. They are in the top folder `starters`.

use crate::game::Role;
use crate::school::programs::Language;
use crate::spelling::Lang;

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
