//! The words of the maze's live screen. Each fits in a line of 50 columns.

use super::{Bearing, Count};
use crate::maze::Action;

messages! {
    LiveText;
    Gold { gold: usize, required: usize } => "Oro {gold} de {required}", "Gold {gold} of {required}";
    Strikes { strikes: usize, most: usize } => "Fallos {strikes} de {most}", "Strikes {strikes} of {most}";
    Turn { turn: usize } => "Turno {turn}", "Turn {turn}";
    FirstView => "Vista inicial", "First view";
    View { turn: usize } => "Vista, turno {turn}", "View, turn {turn}";

    BotUnseen => "Aún no has visto al bot.", "You have not seen the bot.";
    BotAt { place: Bearing } => "Bot: {place}.", "Bot: {place}.";
    BotJustLeft { place: Bearing } => "Bot, antes de su jugada: {place}.", "Bot, before its move: {place}.";
    BotWasAt { ago: Count, place: Bearing } => "Bot, hace {ago}: {place}.", "Bot, {ago} ago: {place}.";
    BotLooks => "Tras tu jugada mirará, sin moverse.", "After your move it will look, and stay put.";
    BotWanders => "Tras tu jugada dará un paso al azar.", "After your move it will take a random step.";
    BotChases => "Tras tu jugada dará un paso hacia ti.", "After your move it will step toward you.";
    BotLooksOrSteps => "Tras tu jugada puede mirar o avanzar.", "After your move it may look or step.";

    StepKeys => "Flechas: MOVER", "Arrows: MOVE";
    LookKey => "Espacio: MIRAR", "Space: LOOK";
    IdleEnterKey => "Intro: LEVANTAR", "Enter: PICKUP";
    EnterKey { action: Action } => "Intro: {action}", "Enter: {action}";
    FarKeys => "Mayús+flecha: lejos", "Shift+arrow: far";
    CoinKey => "Tab: al oro", "Tab: to gold";
    ExitKey => "Tab: a la salida", "Tab: to exit";
    TypedCommands => "También puedes escribir: PISTA, GUARDAR, SALIR, AYUDA", "You can also type: HINT, SAVE, EXIT, HELP";
}
