//! Every word that can be typed: Spanish, then English. Both always work.
//!
//! The first word of each list is the one that the program shows. The rest are written in lower case
//! and without accents. A script that follows the last release's docs must keep working, so a word
//! that those docs show goes only if users gain by it, and with a line in `docs/changelog.md`.

use std::collections::HashMap;
use std::fmt::{self, Write};
use std::sync::LazyLock;

use super::Localize;
use crate::editor::command as editor;
use crate::game::Role;
use crate::grid::Direction;
use crate::hotcold::command as hotcold;
use crate::maze::{BotKind, Target, challenge, command as maze};
use crate::spelling::{self, Lang, Link, Spelled};

/// Gives each variant of an enum its spellings. A variant or a language left out does not compile.
macro_rules! spellings {
    ($type:ty; $($variant:ident => [$($spanish:literal),+], [$($english:literal),+];)+) => {
        impl Spelled for $type {
            const ALL: &[Self] = &[$(Self::$variant),+];
            const SPELLINGS: &[(&str, Self)] =
                &[$($(($spanish, Self::$variant),)+ $(($english, Self::$variant),)+)+];

            fn parse(folded: &str) -> Option<Self> {
                static INDEX: LazyLock<HashMap<String, $type>> = LazyLock::new(spelling::index);
                INDEX.get(folded).copied()
            }

            fn spellings_in(self, lang: Lang) -> &'static [&'static str] {
                match (self, lang) {
                    $((Self::$variant, Lang::Es) => &[$($spanish),+],
                    (Self::$variant, Lang::En) => &[$($english),+],)+
                }
            }
        }

        impl Localize for $type {
            fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
                out.write_str(self.name_in(lang))
            }
        }
    };
}

spellings! {
    maze::Verb;
    Move => [
        "MOVER", "mueve", "muevete", "moverse", "moverme", "ir", "ve", "vete", "voy", "vamos", "dirigete",
        "andar", "anda", "caminar", "camina", "avanzar", "avanza"
    ], ["MOVE", "go", "walk"];
    Look => ["MIRAR", "mira", "miro", "ver", "observar", "observa", "mirar alrededor", "mira alrededor"], ["LOOK", "look around"];
    Pickup => [
        "LEVANTAR", "levanta", "levantala", "levantalo", "levantarla", "levantarlo",
        "recoger", "recoge", "recogela", "recogelo", "recogerla", "recogerlo",
        "tomar", "toma", "tomala", "tomalo", "tomarla", "tomarlo",
        "coger", "coge", "cogela", "cogelo", "cogerla", "cogerlo",
        "agarrar", "agarra", "agarrala", "agarralo", "agarrarla", "agarrarlo"
    ], ["PICKUP", "pick up", "take", "grab"];
    Gold => ["ORO"], ["GOLD"];
    Required => ["ORO_REQUERIDO", "oro requerido", "ororequerido", "requerido"], ["REQUIRED", "required gold"];
    Exit => ["SALIR", "sal"], ["EXIT", "quit"];
    Explore => ["EXPLORAR", "explora"], ["EXPLORE"];
    Onward => ["AUTO"], ["AUTO"];
    Map => ["MAPA", "ver mapa"], ["MAP"];
    Hint => ["PISTA"], ["HINT"];
    Save => ["GUARDAR", "guarda"], ["SAVE"];
    Help => ["AYUDA"], ["HELP", "?"];
}

spellings! {
    challenge::Verb;
    Undo => ["DESHACER", "deshaz", "z"], ["UNDO"];
    Restart => ["REINICIAR", "reinicia", "0"], ["RESTART"];
}

spellings! {
    maze::Distance;
    Fast => ["RÁPIDO", "rapido", "lejos"], ["FAST", "far"];
}

spellings! {
    Target;
    Coin => ["oro", "moneda", "monedas"], ["gold", "coin", "coins"];
    Exit => ["salida"], ["exit"];
}

spellings! {
    maze::Decision;
    Stay => ["seguir", "sigue", "continuar", "1"], ["continue"];
    GiveUp => ["terminar", "termina", "2"], ["end"];
}

spellings! {
    hotcold::Verb;
    Ask => ["X", "preguntar", "pregunta"], ["X", "ask"];
    Move => ["MOVER", "mueve", "muevete"], ["MOVE"];
    Go => ["IR", "ve", "vete"], ["GO", "goto"];
    Shade => ["SOMBRA"], ["SHADE"];
    Hint => ["PISTA"], ["HINT"];
    Save => ["GUARDAR", "guarda"], ["SAVE"];
    Quit => ["SALIR", "sal"], ["QUIT", "exit"];
    Help => ["AYUDA"], ["HELP", "?"];
}

spellings! {
    editor::Verb;
    Draw => ["DIBUJAR", "dibuja"], ["DRAW"];
    New => ["NUEVO"], ["NEW"];
    Generate => ["GENERAR", "genera"], ["GENERATE"];
    Put => ["PONER", "pon"], ["PUT", "set"];
    Row => ["FILA"], ["ROW"];
    Delete => ["BORRAR", "borra"], ["DELETE"];
    Undo => ["DESHACER", "deshaz"], ["UNDO"];
    Show => ["VER"], ["SHOW", "view"];
    Try => ["PROBAR", "prueba"], ["TRY", "test"];
    Done => ["LISTO", "guardar", "fin"], ["DONE", "save"];
    Cancel => ["CANCELAR", "cancela"], ["CANCEL"];
    Help => ["AYUDA"], ["HELP", "?"];
}

spellings! {
    editor::As;
    Challenge => ["RETO", "como reto"], ["CHALLENGE", "as a challenge"];
}

spellings! {
    Direction;
    North => ["norte", "n", "arriba", "subir", "sube", "subo"], ["north", "up"];
    South => ["sur", "s", "abajo", "bajar", "baja", "bajo"], ["south", "down"];
    East => ["este", "e", "derecha"], ["east", "right"];
    West => ["oeste", "o", "izquierda"], ["west", "w", "left"];
}

spellings! {
    Link;
    To => ["a", "al", "el", "la", "las", "una", "esa", "hacia", "para", "por"], ["to", "the"];
}

spellings! {
    maze::Joiner;
    And => ["y", "luego", "despues"], ["and", "then"];
}

spellings! {
    BotKind;
    Off => ["ninguno", "sin bot"], ["off"];
    Classic => ["clásico", "clasico"], ["classic"];
    Hunter => ["cazador"], ["hunter"];
    Program => ["programa"], ["program"];
}

spellings! {
    Role;
    Player => ["jugador"], ["player"];
    Bot => ["bot"], ["bot"];
    Seeker => ["buscador"], ["seeker"];
}

spellings! {
    Lang;
    Es => ["es", "espanol"], ["es", "spanish"];
    En => ["en", "ingles"], ["en", "english"];
}

/// What menus and questions take besides their items.
#[derive(Clone, Copy, PartialEq)]
pub enum Keyword {
    Yes,
    No,
    Quit,
    Discard,
    Language,
    Bot,
    ScreenReader,
    Scroll,
}

spellings! {
    Keyword;
    Yes => ["sí", "si", "s"], ["yes", "y"];
    No => ["no", "n"], ["no"];
    Quit => ["salir"], ["exit", "q"];
    Discard => ["DESCARTAR", "borrar", "d"], ["DISCARD", "delete"];
    Language => ["idioma", "1"], ["language"];
    Bot => ["bot", "2"], ["bot"];
    ScreenReader => ["lector de pantalla", "lector", "3"], ["screen reader"];
    Scroll => ["texto corrido", "4"], ["scroll", "scrolling"];
}

/// What narrows the report in the menu.
#[derive(Clone, Copy, PartialEq)]
pub enum FilterWord {
    Map,
    Against,
    Since,
    Last,
    All,
}

spellings! {
    FilterWord;
    Map => ["MAPA"], ["MAP"];
    Against => ["CONTRA", "bot"], ["AGAINST"];
    Since => ["DESDE"], ["SINCE"];
    Last => ["ÚLTIMAS", "ultimas"], ["LAST"];
    All => ["TODO", "todas"], ["ALL"];
}

#[derive(Clone, Copy, PartialEq)]
pub enum Day {
    Today,
    Yesterday,
}

spellings! {
    Day;
    Today => ["hoy"], ["today"];
    Yesterday => ["ayer"], ["yesterday"];
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text;

    fn each_means_itself<T: Spelled>() {
        for &(spelling, value) in T::SPELLINGS {
            assert!(
                T::parse(&text::answer(spelling)) == Some(value),
                "{spelling}"
            );
        }
    }

    #[test]
    fn no_spelling_is_out_of_reach_or_has_two_meanings() {
        each_means_itself::<maze::Verb>();
        each_means_itself::<maze::Decision>();
        each_means_itself::<challenge::Verb>();
        each_means_itself::<hotcold::Verb>();
        each_means_itself::<editor::Verb>();
        each_means_itself::<Direction>();
        each_means_itself::<Target>();
        each_means_itself::<BotKind>();
        each_means_itself::<Lang>();
        each_means_itself::<Role>();
        each_means_itself::<Keyword>();
        each_means_itself::<FilterWord>();
    }
}
