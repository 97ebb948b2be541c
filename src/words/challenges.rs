//! The words of the challenges.

use std::fmt::{self, Write};

use super::{Bearing, Count};
use crate::grid::Direction;
use crate::maze::Action;
use crate::maze::challenge::{Flaw, Idea, MOST_COINS, MOST_OPEN_TILES, MOST_SIDE, Name};
use crate::spelling::Lang;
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
    SingleFile => "En fila", "Single file";
    Plug => "El tapón", "The plug";
    WhoGoesFirst => "¿Quién va primero?", "Who goes first?";
    BetweenTheTwo => "Entre los dos", "Between the two";
    Straggler => "El rezagado", "The straggler";
    TwoDoors => "Dos puertas", "Two doors";
    Train => "El tren", "The train";
    Divide => "Divide y vencerás", "Divide and conquer";
    Jam => "El atasco", "The jam";
    Hidden => "El reclamo", "The decoy";
    Relay => "El relevo", "The relay";
    Bait => "Por la puerta", "Through the door";
    TwoTrips => "Dos viajes", "Two trips";
}

messages! {
    ChallengeText<'a>;
    Title { number: usize, name: &'a Name } => "Reto {number}: {name}", "Challenge {number}: {name}";
    TitleWithoutNumber { name: &'a Name } => "Reto: {name}", "Challenge: {name}";
    TwoBotsRule => "Lo ves todo, y hay dos bots clásicos: en un turno miran, y en el otro dan un paso.",
        "You see everything, and there are two classic bots: they look on one turn, and step on the next.";
    InOrder => "Anda el 1, y luego el 2. Si el otro le estorba, un bot se queda quieto.",
        "Bot 1 steps, and then bot 2. A bot stands still if the other is in its way.";
    WorstDraw => "Si un bot duda entre varios pasos, da el peor para ti.", "When a bot has a choice of steps, it takes the worst for you.";
    Rule => "Lo ves todo, y el bot es el clásico: en un turno mira, y en el otro da un paso.",
        "You see everything, and the bot is the classic one: it looks on one turn, and steps on the next.";
    WhatStarsAreFor => "Una estrella es por resolverlo, y otra por hacerlo en el mínimo de turnos.",
        "One star is for solving it, and one for doing so in the fewest turns.";
    NoSuchChallenge { count: usize } => "Los retos van del 1 al {count}.", "The challenges run from 1 to {count}.";
    NoSuchSource { source: &'a str } =>
        "«{source}» no es el número, el nombre ni el código de un reto, ni tampoco un archivo.",
        "'{source}' is not the number, the name or the code of a challenge, and it is no file.";
    BadCode => "Ese código está incompleto o tiene un error. Cópialo otra vez, entero.", "That code is cut short, or has a slip. Copy it again, whole.";
    CannotBeOne { name: &'a str, flaw: Flaw } => "«{name}» no sirve como reto. {flaw}", "'{name}' cannot be a challenge. {flaw}";
    Fewest { turns: Count } => "Se puede en {turns}.", "It can be done in {turns}.";

    TwoBeatsTip => "Mientras el bot mira, no se mueve. Das dos jugadas por cada paso suyo.",
        "While the bot looks, it stands still. You play twice for each step that it takes.";
    PillarTip => "El bot va hacia donde te vio. Deja que te siga alrededor de la pared.",
        "The bot heads for where it saw you. Let it follow you round the wall.";
    LureTip => "Si tapa la salida, deja que te vea y aléjalo de ella.", "If it guards the exit, let it see you and lead it away.";
    WaitTip => "A veces lo mejor es no moverse: MIRAR deja pasar un turno.", "Sometimes it is best to stand still: LOOK lets a turn go by.";

    SingleFileTip => "Reúnelos detrás de ti, y te seguirán como si fueran uno.", "Gather them behind you, and they follow you as if they were one.";
    PlugTip => "Cada bot elige como si estuviera solo. Haz que uno le estorbe al otro.", "Each bot chooses as if it were alone. Put one in the other's way.";

    BotWillLook => "Tras tu jugada, el bot mira.", "After your move, the bot looks.";
    BotWillChase => "El bot te ha visto. Tras tu jugada, da un paso.", "The bot has seen you. After your move, it steps.";
    BotWillWander => "El bot no te ha visto. Tras tu jugada, da un paso cualquiera.", "The bot has not seen you. After your move, it may step anywhere.";
    BotsWillLook => "Tras tu jugada, los bots miran.", "After your move, the bots look.";
    BothWillChase => "Los dos te han visto. Tras tu jugada, dan un paso.", "Both have seen you. After your move, they step.";
    OneWillChase { number: usize } => "Solo el {number} te ha visto. Tras tu jugada, los dos dan un paso.", "Only bot {number} has seen you. After your move, both step.";
    BothWillWander => "Ninguno te ha visto. Tras tu jugada, dan un paso cualquiera.", "Neither has seen you. After your move, they may step anywhere.";
    Bumped { direction: Direction } => "Hay una pared al {direction}: pierdes el turno.", "There is a wall to the {direction}: you lose the turn.";
    MayStepTo { place: Bearing } => "Puede quedar: {place}.", "It may end up: {place}.";
    Waited => "Esperas un turno.", "You wait a turn.";
    Undone => "Deshaces tu última jugada.", "You take your last move back.";
    Restarted => "Empiezas de nuevo. También esto se puede deshacer.", "You start again. That can be undone too.";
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
    UndoHelp => "deshace un turno, una captura o un reinicio", "takes back a turn, a catch or a new start";
    RestartHelp => "empieza el reto de nuevo", "starts the challenge again";
    HintHelp => "da la mejor jugada; con pistas no hay récord", "gives the best move; with hints there is no best";
    ExitHelp => "gana en la salida con todo el oro; si no, deja el reto", "wins on the exit with all the gold; elsewhere, leaves";
    Keys => "Teclas: flechas (mover), Espacio (esperar), Enter (levantar, salir), Z (deshacer), 0 (reiniciar), Esc (dejarlo).",
        "Keys: arrows (move), Space (wait), Enter (pick up, leave), Z (undo), 0 (restart), Esc (give up).";
    HowTheBotSteps =>
        "El bot ve 5×5 casillas, también a través de las paredes. Si te ve, toma el camino más corto de los que ve; si no ve ninguno, se acerca en línea recta.",
        "The bot sees 5×5 tiles, also through walls. If it sees you, it takes the shortest way in its view; if there is none, it comes nearer in a straight line.";

    Solved => "¡Reto resuelto!", "Solved!";
    NotSolved => "Reto sin resolver", "Not solved";
    Perfect => "¡En el mínimo de turnos!", "In the fewest turns!";
    SolvedStar => "Resolverlo", "Solve it";
    FewestStar { turns: Count } => "En {turns}", "In {turns}";
    Result { turns: Count } => "Has tardado {turns}.", "You took {turns}.";
    Stars { stars: &'a dyn Localize } => "Llevas {stars}.", "You have {stars}.";
    ForAFriend { turns: Count } => "Lo resolví en {turns}:", "I solved it in {turns}:";
    WithHints { turns: Count } => "Lo resolví en {turns}, con pistas:", "I solved it in {turns}, with hints:";

    Solving => "Buscando la solución…", "Looking for the solution…";
    AsAChallenge { turns: Count } => "Como reto, se resuelve en {turns}.", "As a challenge, it takes {turns}.";
    NoSolution => "Como reto, no tiene solución.", "As a challenge, it has no solution.";
    Hopeless => "Nadie puede ganarlo: el bot cierra el paso.", "Nobody can win it: the bot stands in the way.";
    AskName => "¿Cómo se llama el reto?", "What is the challenge called?";
    IsListed { number: usize } => "Ese tablero ya viene con el juego: es el reto {number}.", "That board comes with the game: it is challenge {number}.";
    Saved { name: &'a str } => "«{name}» ya está en la lista de retos. Un amigo lo juega con:", "'{name}' is now in the list of challenges. A friend plays it with:";
}

wording! {
    Flaw;
    Starts => "Un reto necesita una J, y una o dos B.", "A challenge needs one J, and one or two B.";
    HasChance => "Un reto no tiene azar: cambia cada ? por G o por O.", "A challenge has no chance: change each ? to G or to O.";
    NoExit => "Un reto necesita una salida, S.", "A challenge needs an exit, S.";
    TooWide => "Un reto tiene hasta {MOST_SIDE} filas y {MOST_SIDE} columnas.", "A challenge has up to {MOST_SIDE} rows and {MOST_SIDE} columns.";
    TooManyTiles { count } =>
        "Un reto tiene hasta {MOST_OPEN_TILES} casillas sin pared, y aquí hay {count}.",
        "A challenge has up to {MOST_OPEN_TILES} tiles that are not wall, and here there are {count}.";
    TooManyCoins { count } => "Un reto tiene hasta {MOST_COINS} monedas, y aquí hay {count}.", "A challenge has up to {MOST_COINS} coins, and here there are {count}.";
    NoSolution => "Como reto, no tiene solución: abre otro camino o mueve un bot.", "As a challenge, it has no solution: open another way, or move a bot.";
}

impl Localize for Name {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        match self {
            Self::Listed(idea) => idea.localize(lang, out),
            Self::Given(name) => name.localize(lang, out),
        }
    }
}

impl Idea {
    /// The first challenges teach a trick. The others have only their name.
    pub fn tip(self) -> Option<ChallengeText<'static>> {
        match self {
            Self::TwoBeats => Some(ChallengeText::TwoBeatsTip),
            Self::Pillar => Some(ChallengeText::PillarTip),
            Self::Lure => Some(ChallengeText::LureTip),
            Self::Wait => Some(ChallengeText::WaitTip),
            Self::SingleFile => Some(ChallengeText::SingleFileTip),
            Self::Plug => Some(ChallengeText::PlugTip),
            _ => None,
        }
    }
}
