//! What is said about a program's turns, and about why it lost.

use super::{LABERINTO, Localize};
use crate::game::Role;
use crate::game::mistakes::Mistake;

wording! {
    Mistake;
    Crashed => "se cae.", "it crashes.";
    TimedOut => "no responde a tiempo.", "it does not answer in time.";
    BadLine => "escribe algo que no es una respuesta.", "it prints something that is no answer.";
    ExtraLines => "escribe más líneas de las que lee.", "it prints more lines than it reads.";
    DidNotLeave => "pisa una salida con todo el oro, y no sale.", "it stands on an exit with all the gold, and does not leave.";
    PassedCoin => "pisa monedas que necesita, y no las levanta.", "it walks over coins that it needs, and does not pick them up.";
    Bumped => "choca con paredes que ya había visto.", "it walks into walls that it had been shown.";
    StoodStill => "se queda en una casilla, y ya no avanza.", "it stays on one tile, and gets no further.";
    Circled => "da vueltas por las mismas pocas casillas.", "it goes round the same few tiles.";
    Wandered => "pasa media partida sin pisar una casilla nueva.", "it spends half the game without reaching a new tile.";
    SteppedNearBot => "se pone junto al bot que acaba de ver, y el bot lo atrapa.", "it steps next to a bot that it has just seen, and is caught.";
    DidNotLook => "lleva varios turnos sin mirar cuando el bot lo atrapa.", "it has not looked for several turns when the bot catches it.";
    Caught => "el bot lo atrapa.", "the bot catches it.";
    Blocked => "el bot le cierra el paso.", "the bot stands in its way.";
    OutOfTurns => "se le acaban los turnos.", "it runs out of turns.";
    LetEscape => "el jugador se le escapa.", "the player gets away from it.";
    RepeatedPoint => "pregunta una y otra vez en los mismos puntos.", "it asks at the same points again and again.";
}

messages! {
    /// What to try against a mistake.
    Remedy;
    Debug =>
        "Para repetir la partida en un depurador, añade --input al comando replay.",
        "To play the game again in a debugger, add --input to the replay command.";
    OnlyAnswers => "Solo las respuestas van a la salida normal. Las notas van a stderr.", "Only answers go to the ordinary output. Notes go to stderr.";
    OneLineEach =>
        "Sus respuestas llegan un turno tarde, o más. En cada vuelta del bucle, lee una línea y escribe solo una.",
        "Its answers come a turn late, or more. Each time round the loop, read one line and print only one.";
    Leave => "Con faltan = 0 y suelo = S, responde SALIR.", "With missing = 0 and under = S, answer EXIT.";
    PickUp => "Con suelo = G, responde LEVANTAR: pisar una moneda no la recoge.", "With under = G, answer PICKUP: stepping on a coin does not take it.";
    ReadTheView =>
        "Compara su vista con su respuesta. La fila f y la columna c están en la letra 5 * f + c, desde 0. El sur suma 1 a y.",
        "Compare its view with its answer. Row r and column c are at letter 5 * r + c, from 0. South adds 1 to y.";
    FindTheCase => "Mira qué lee ahí, y qué caso de tu programa le responde.", "See what it reads there, and which case of your program answers it.";
    Remember => "Haz que recuerde por dónde ha pasado, y que prefiera lo nuevo.", "Make it remember where it has been, and prefer what is new.";
    KeepClear => "El bot juega después de ti: evita su casilla y las cuatro de al lado.", "The bot plays after you: keep off its tile and the four beside it.";
    LookMore => "Mira más a menudo, sobre todo si visto = 1.", "Look more often, above all when spotted = 1.";
    Flee => "Aléjate en cuanto veas al bot, y no huyas hacia un callejón.", "Move away as soon as you see the bot, and do not flee into a dead end.";
    Lure => "Solo podrá pasar si el bot se aparta. Prueba a dejarte ver y alejarte.", "It can pass only if the bot moves away. Try to be seen, and then walk off.";
    Hurry => "Busca en la partida los pasos y las miradas que sobran.", "Look through the game for steps and looks that it did not need.";
    Chase => "Haz que vaya hacia la J, y que recuerde dónde la vio.", "Make it go towards the J, and remember where it saw it.";
    RuleOut => "Haz que descarte los puntos que no encajan con las respuestas.", "Make it rule out the points that do not fit the answers.";
}

impl Remedy {
    pub fn of(mistake: Mistake, role: Role) -> Self {
        match mistake {
            Mistake::Crashed | Mistake::TimedOut => Self::Debug,
            Mistake::BadLine => Self::OnlyAnswers,
            Mistake::ExtraLines => Self::OneLineEach,
            Mistake::DidNotLeave => Self::Leave,
            Mistake::PassedCoin => Self::PickUp,
            Mistake::Bumped => Self::ReadTheView,
            Mistake::StoodStill => Self::FindTheCase,
            Mistake::Circled | Mistake::Wandered => Self::Remember,
            Mistake::SteppedNearBot => Self::KeepClear,
            Mistake::DidNotLook => Self::LookMore,
            Mistake::Caught => Self::Flee,
            Mistake::Blocked => Self::Lure,
            Mistake::LetEscape => Self::Chase,
            Mistake::RepeatedPoint => Self::RuleOut,
            Mistake::OutOfTurns => match role {
                Role::Player => Self::Hurry,
                Role::Bot => Self::Chase,
                Role::Seeker => Self::RuleOut,
            },
        }
    }
}

messages! {
    /// The fields of the line that a program reads, as the starters call them.
    Field;
    X => "x", "x";
    Y => "y", "y";
    Missing => "faltan", "missing";
    Under => "suelo", "under";
    Spotted => "visto", "spotted";
    View => "vista", "view";
    Trend => "tendencia", "trend";
    Scale => "escala", "scale";
}

impl Field {
    pub fn all_of(role: Role) -> &'static [Self] {
        match role {
            Role::Player | Role::Bot => &[
                Self::X,
                Self::Y,
                Self::Missing,
                Self::Under,
                Self::Spotted,
                Self::View,
            ],
            Role::Seeker => &[Self::X, Self::Y, Self::Trend, Self::Scale],
        }
    }
}

messages! {
    AdviceText<'a>;
    AtTurn { name: &'a str, turn: usize, mistake: Mistake } => "{name}, turno {turn}: {mistake}", "{name}, turn {turn}: {mistake}";
    Here { mistake: Mistake } => "Aquí se tuerce: {mistake}", "It goes wrong here: {mistake}";

    Against { one: &'a str, other: &'a dyn Localize } => "{one} contra {other}", "{one} against {other}";
    TurnOf { turn: usize, last: usize } => "turno {turn} de {last}", "turn {turn} of {last}";
    TheEnd => "final", "the end";
    Reads { name: &'a str } => "{name} lee", "{name} reads";
    Answers => "Responde:", "It answers:";
    NoAnswer => "No responde.", "It gives no answer.";
    NotAsked { name: &'a str } => "{name} ya no juega este turno.", "{name} does not get to play this turn.";
    Markers { count: usize } => "Marcas: {count}", "Marks: {count}";
    MoreLines { count: usize } => "… y {count} más: presiona V", "… and {count} more: press V";
    Cut { turn_kib: usize, game_kib: usize } =>
        "(recortado: se guardan {turn_kib} KiB por turno y {game_kib} por partida)",
        "(cut: {turn_kib} KiB are kept for a turn, and {game_kib} for a game)";
    HowToRead => "Lo oscuro aún no lo ha visto. Para dibujar: MARCA x y texto, en stderr.", "It has not been shown what is dim. To draw: MARK x y text, on stderr.";
    NoProgram =>
        "Este diario no guarda lo que leyó ningún programa. Vuelve a jugar con «{LABERINTO} arena», y usa el diario nuevo.",
        "This journal does not hold what any program read. Play again with '{LABERINTO} arena', and use the new journal.";
    NoSuchSide { role: &'a str } => "En esta partida ningún programa juega como {role}. Quita --as.", "No program plays as {role} in this game. Leave --as out.";
    InputWritten { path: &'a dyn Localize } => "Las líneas quedan en {path}", "The lines are in {path}";
}
