//! The words of the challenges.

use super::{Bearing, Count};
use crate::maze::Action;
use crate::maze::challenge::Idea;
use crate::words::Localize;

wording! {
    Idea;
    TwoBeats => "Dos tiempos", "Two beats";
    Pillar => "La columna", "The pillar";
    Lure => "El señuelo", "The lure";
    Wait => "La espera", "The wait";
    InPassing => "Al paso", "In passing";
    OtherDoor => "La otra puerta", "The other door";
    GoldCanWait => "El oro no se va", "The gold can wait";
    Detour => "El rodeo", "The detour";
    BehindItsBack => "Por la espalda", "Behind its back";
    Goalkeeper => "El portero", "The goalkeeper";
    Cross => "La cruz", "The cross";
    Feint => "La finta", "The feint";
    Bullfighter => "El torero", "The bullfighter";
    Leash => "La correa", "The leash";
    BehindTheWall => "Tras la pared", "Behind the wall";
    ThereAndBack => "Ida y vuelta", "There and back";
    Burrow => "La madriguera", "The burrow";
    LongWayRound => "La gran vuelta", "The long way round";
    FigureOfEight => "El ocho", "The figure of eight";
    NoShortcuts => "Sin atajos", "No shortcuts";
    Square => "La plaza", "The square";
    OneAtATime => "Por partes", "One at a time";
    Thread => "El hilo de Ariadna", "Ariadne's thread";
}

messages! {
    ChallengeText<'a>;
    Title { number: usize, idea: Idea } => "Reto {number}: {idea}", "Challenge {number}: {idea}";
    Rule => "Lo ves todo, y el bot es el clásico: en un turno mira, y en el otro da un paso.",
        "You see everything, and the bot is the classic one: it looks on one turn, and steps on the next.";
    WhatStarsAreFor => "Una estrella es por resolverlo, y otra por hacerlo en el mínimo de turnos.",
        "One star is for solving it, and one for doing so in the fewest turns.";
    NoSuchChallenge { count: usize } => "Los retos van del 1 al {count}.", "The challenges run from 1 to {count}.";
    Fewest { turns: Count } => "Se puede en {turns}.", "It can be done in {turns}.";

    TwoBeatsTip => "Mientras el bot mira, no se mueve. Das dos jugadas por cada paso suyo.",
        "While the bot looks, it stands still. You play twice for each step that it takes.";
    PillarTip => "El bot va hacia donde te vio. Deja que te siga alrededor de la pared.",
        "The bot heads for where it saw you. Let it follow you round the wall.";
    LureTip => "Si tapa la salida, deja que te vea y aléjalo de ella.", "If it guards the exit, let it see you and lead it away.";
    WaitTip => "A veces lo mejor es no moverse: MIRAR deja pasar un turno.", "Sometimes it is best to stand still: LOOK lets a turn go by.";

    BotWillLook => "Tras tu jugada, el bot mira.", "After your move, the bot looks.";
    BotWillChase => "El bot te ha visto. Tras tu jugada, da un paso.", "The bot has seen you. After your move, it steps.";
    BotWillWander => "El bot no te ha visto. Tras tu jugada, da un paso al azar.", "The bot has not seen you. After your move, it steps at random.";
    MayStepTo { place: Bearing } => "Puede quedar: {place}.", "It may end up: {place}.";
    Waited => "Esperas un turno.", "You wait a turn.";
    Undone => "Deshaces un turno.", "You take a turn back.";
    Restarted => "Empiezas de nuevo.", "You start again.";
    NothingToUndo => "No hay ningún turno que deshacer.", "There is no turn to take back.";
    NoWalks => "En un reto no hay caminatas: da cada paso con MOVER.", "A challenge has no walks: take each step with MOVE.";
    NoSaving => "Un reto no se guarda a medias. Para dejarlo, escribe SALIR.", "A challenge is not saved halfway. To leave it, type EXIT.";
    Caught => "¡El bot te atrapa!", "The bot catches you!";
    OnlyUndo => "Escribe DESHACER, REINICIAR o SALIR.", "Type UNDO, RESTART or EXIT.";
    UndoKeys => "Presiona Z para deshacer, o 0 para empezar de nuevo.", "Press Z to undo, or 0 to start again.";
    Hint { action: Action } => "Pista: {action}.", "Hint: {action}.";
    BestMove => "Así sigue una solución de las más cortas.", "One of the shortest solutions goes on so.";
    Lost => "Desde aquí ya no se puede ganar: deshaz algún turno.", "This position is lost: take some turns back.";
    HintsSetNoBest => "Con pistas no hay récord ni estrellas.", "With hints there is no best and no star.";

    WaitHelp => "deja pasar un turno", "lets a turn go by";
    UndoHelp => "vuelve un turno atrás, también si te atrapan", "takes a turn back, also after a catch";
    RestartHelp => "empieza el reto de nuevo", "starts the challenge again";
    HintHelp => "da la mejor jugada; con pistas no hay récord", "gives the best move; with hints there is no best";
    ExitHelp => "gana en la salida con todo el oro; si no, deja el reto", "wins on the exit with all the gold; elsewhere, leaves";
    Keys => "Teclas: flechas (mover), Espacio (esperar), Enter (levantar, salir), Z (deshacer), 0 (reiniciar), Esc (dejarlo).",
        "Keys: arrows (move), Space (wait), Enter (pick up, leave), Z (undo), 0 (restart), Esc (give up).";
    HowTheBotSteps =>
        "El bot ve 5×5 casillas, también a través de las paredes. Si te ve, toma el camino más corto de los que ve; si no ve ninguno, se acerca en línea recta. Los empates se deciden al azar.",
        "The bot sees 5×5 tiles, also through walls. If it sees you, it takes the shortest way in its view; if there is none, it comes nearer in a straight line. Chance breaks ties.";

    Solved => "¡Reto resuelto!", "Solved!";
    NotSolved => "Reto sin resolver", "Not solved";
    Perfect => "¡En el mínimo de turnos!", "In the fewest turns!";
    SolvedStar => "Resolverlo", "Solve it";
    FewestStar { turns: Count } => "En {turns}", "In {turns}";
    Result { turns: Count } => "Has tardado {turns}.", "You took {turns}.";
    Stars { stars: &'a dyn Localize } => "Llevas {stars}.", "You have {stars}.";
}

impl Idea {
    /// The first challenges teach a trick. The others have only their name.
    pub fn tip(self) -> Option<ChallengeText<'static>> {
        match self {
            Self::TwoBeats => Some(ChallengeText::TwoBeatsTip),
            Self::Pillar => Some(ChallengeText::PillarTip),
            Self::Lure => Some(ChallengeText::LureTip),
            Self::Wait => Some(ChallengeText::WaitTip),
            _ => None,
        }
    }
}
