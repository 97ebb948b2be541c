//! The words of a game in the maze.

use std::fmt::{self, Write};

use super::{Count, MenuText};
use crate::grid::{Direction, Pos};
use crate::map::Tile;
use crate::maze::command::{Distance, Verb};
use crate::maze::explorer::Reason;
use crate::maze::{Action, BotKind, MAX_STRIKES, Target, Walk};
use crate::spelling::Lang;
use crate::words::Localize;

messages! {
    MazeText<'a>;
    Title { map: &'a str, bot: BotKind, seed: u64 } =>
        "{map} (bot: {bot}; semilla: {seed})",
        "{map} (bot: {bot}; seed: {seed})";
    Goal { coins: Count } =>
        "Reúne {coins}, llega a una salida y escribe SALIR.",
        "Gather {coins}, reach an exit and type EXIT.";
    GoalWithoutGold => "Llega a una salida y escribe SALIR.", "Reach an exit and type EXIT.";
    BotIsNear =>
        "¡Cuidado! El bot anda cerca y juega después de ti. Si te alcanza, pierdes.",
        "Careful! The bot is near, and plays after you. If it reaches you, you lose.";
    Resumed { turns: Count, coins: Count, required: usize } =>
        "Retomas la partida tras {turns}. Llevas {coins} de {required}. Escribe MIRAR, MAPA o AYUDA.",
        "You pick the game up after {turns}. You carry {coins} of {required}. Type LOOK, MAP or HELP.";
    Prompt { turn: usize } => "Turno {turn}> ", "Turn {turn}> ";
    AnswerPrompt => "1 o 2> ", "1 or 2> ";

    MoveSyntax => "MOVER N/S/E/O", "MOVE N/S/E/W";
    MoveHelp => "da un paso; también valen n, s, e, o", "takes a step; n, s, e, w work too";
    Keys => "Teclas: flechas (mover), Espacio (mirar), Enter (levantar, salir), Tab (ir).",
        "Keys: arrows (move), Space (look), Enter (pick up, leave), Tab (go on).";
    WalkKeys => "Tab es AUTO. Para correr, usa Mayús o Ctrl con una flecha, o RePág, AvPág, Inicio y Fin.",
        "Tab is AUTO. To run, use Shift or Ctrl with an arrow, or PageUp, PageDown, Home and End.";
    StraightHelp => "camina recto, mirando cuando hace falta", "walks straight on, looking when it must";
    FastHelp => "sigue el pasillo hasta un cruce; cruza las salas en recta", "follows the corridor to a fork; goes straight across rooms";
    ExploreHelp => "busca terreno sin ver, hasta dar con lo que necesitas", "seeks unseen ground, until it finds what you need";
    OnwardHelp => "va a lo que necesitas, o explora; nunca va hacia el bot", "goes to what you need, or explores; never toward the bot";
    TargetHelp => "va a la moneda más cercana que has visto; o A LA SALIDA", "goes to the nearest coin that you have seen; or TO THE EXIT";
    WalkCommands => "Las caminatas juegan varios turnos, y se paran antes de correr un riesgo:", "Walks play several turns, and stop rather than take a risk:";
    WalkToCoin => "MOVER AL ORO", "MOVE TO GOLD";
    WalkToExit => "MOVER A LA SALIDA", "MOVE TO THE EXIT";
    ClassicHabit =>
        "El bot clásico alterna: en los turnos impares mira, y en los pares da un paso hacia donde te vio. Tú eres el doble de rápido.",
        "The classic bot takes turns: it looks on odd ones, and on even ones steps toward where it saw you. You are twice as fast.";
    ProgramHabit => "El bot es un programa: en cada turno puede mirar o dar un paso.", "The bot is a program: on each turn it may look or take a step.";
    Forfeited => "La partida se corta: un programa falla o no termina.", "The game is cut short: a program fails or does not finish.";
    HunterHabit =>
        "El cazador recuerda el laberinto. Camina como el clásico hasta que te ve; entonces corre unos turnos, hasta tres pasos entre dos miradas.",
        "The hunter remembers the maze. It walks as the classic bot does until it sees you; then it runs for some turns, up to three steps between looks.";
    LookHelp => "muestra las 5×5 casillas que te rodean", "shows the 5×5 tiles around you";
    PickupHelp => "recoge la moneda que pisas", "picks up the coin that you stand on";
    GoldHelp => "dice cuánto oro llevas", "says how much gold you carry";
    RequiredHelp => "dice cuánto oro pide el mapa", "says how much gold the map asks for";
    ExitHelp => "gana, si estás en una salida con el oro necesario", "wins, if you are on an exit with enough gold";
    MapHelp => "dibuja lo que has visto hasta ahora", "draws what you have seen so far";
    HintHelp => "aconseja una jugada; con pistas no hay récord ni estrellas", "advises a move; a game with hints sets no best or star";
    SaveHelp => "deja la partida para seguir otro día", "leaves the game, to go on another day";
    HelpHelp => "muestra esta ayuda", "shows this help";
    TurnCommands => "Gastan un turno:", "These take a turn:";
    FreeCommands => "No gastan turno:", "These are free:";
    FreeInBrief { commands: &'a dyn Localize } =>
        "Cada uno gasta un turno. Son gratis {commands}.",
        "Each takes a turn. {commands} are free.";
    HowToGiveUp => "Para rendirte, escribe SALIR y luego 2.", "To give up, type EXIT and then 2.";
    EscapeKey => "Esc hace una pausa, para guardar o rendirte.", "Esc pauses the game, to save it or give up.";
    StrikeRule =>
        "Un comando inexistente cuesta una moneda y un fallo. Al tercer fallo, pierdes.",
        "An unknown command is a strike: you drop a coin. The third strike loses.";

    Required { required: Count, missing: Count } =>
        "El mapa pide {required}: {missing}.",
        "The map asks for {required}: {missing}.";
    RequiredAndMet { required: Count } =>
        "El mapa pide {required}: no te falta ninguna.",
        "The map asks for {required}: you have enough.";
    Gold { coins: Count } => "Llevas {coins}.", "You carry {coins}.";
    Moved { direction: Direction } => "Avanzas al {direction}.", "You move {direction}.";
    Blocked { direction: Direction } =>
        "No puedes: hay una pared al {direction}.",
        "You cannot: there is a wall to the {direction}.";
    GoldHere => "¡Aquí hay oro! Recógelo con LEVANTAR.", "There is gold here! Take it with PICKUP.";
    ThreatenedGoldHere =>
        "Aquí hay oro, pero si te detienes a levantarlo, el bot puede atraparte.",
        "There is gold here, but if you stop to pick it up, the bot may catch you.";
    ExitHere { missing: Count } => "Aquí hay una salida, pero {missing}.", "There is an exit here, but {missing}.";
    OpenExitHere => "¡Aquí hay una salida! Escribe SALIR.", "There is an exit here! Type EXIT.";
    PickedUp { gold: usize, required: usize } =>
        "Levantas 1 moneda. Llevas {gold} de {required}.",
        "You pick up 1 coin. You carry {gold} of {required}.";
    Enough => "¡Ya puedes ir a una salida!", "Now head for an exit!";
    NoGoldHere { gold: usize, required: usize } =>
        "Aquí no hay oro. Llevas {gold} de {required}.",
        "There is no gold here. You carry {gold} of {required}.";
    Under { tile: Tile } => "Pisas {tile}.", "You stand on {tile}.";
    NotOnExit => "No estás en una salida.", "You are not on an exit.";
    NotOnExitAndShort { missing: Count } => "No estás en una salida y {missing}.", "You are not on an exit, and {missing}.";
    OnExitButShort { missing: Count } => "Estás en una salida, pero {missing}.", "You are on an exit, but {missing}.";
    Question =>
        "¿Qué haces? Escribe 1 para seguir o 2 para terminar (pierdes la partida).",
        "What now? Type 1 to continue, or 2 to end the game (a loss).";
    Stayed => "Sigues jugando.", "You play on.";
    Strike { strikes: usize } =>
        "Ese comando no existe. Fallo {strikes} de {MAX_STRIKES}.",
        "There is no such command. Strike {strikes} of {MAX_STRIKES}.";
    CoinLost => "Se te cae una moneda y rueda a otra casilla.", "You drop a coin, and it rolls to another tile.";
    OneALine => "Escribe un solo comando en cada línea. No pierdes el turno.", "Type one command on each line. You do not lose the turn.";
    MoveUsage =>
        "MOVER lleva una dirección: N, S, E u O. Por ejemplo: MOVER N, MOVER N 5, MOVER N RÁPIDO o MOVER AL ORO.",
        "MOVE takes a direction: N, S, E or W. For example: MOVE N, MOVE N 5, MOVE N FAST or MOVE TO GOLD.";
    Walked { legs: &'a dyn Localize, turns: Count } => "Caminas {legs} ({turns}).", "You walk {legs} ({turns}).";
    LookedRound => "Miras alrededor.", "You look around.";
    AtAWall => "Hay una pared delante.", "There is a wall ahead.";
    AtAFork => "Aquí hay más de un camino.", "There is more than one way from here.";
    CoinInView => "¡Ves oro!", "You see gold!";
    ExitInView => "¡Ves una salida!", "You see an exit!";
    BotInView => "¡Ves al bot!", "You see the bot!";
    TooRisky => "El bot podría estar al lado: decide tú el próximo paso.", "The bot could be next to you: the next step is yours.";
    TowardTheBot => "El bot anda por ahí: elige tú el camino.", "The bot is around there: choose the way yourself.";
    NoWayToCoin => "No conoces un camino a ninguna moneda. Prueba con EXPLORAR.", "You know no way to a coin. Try EXPLORE.";
    NoWayToExit => "No conoces un camino a ninguna salida. Prueba con EXPLORAR.", "You know no way to an exit. Try EXPLORE.";
    WayToCoin => "¡Encuentras un camino al oro!", "You find a way to some gold!";
    WayToExit => "¡Encuentras un camino a la salida!", "You find a way to the exit!";
    AllSeen => "Ya has visto todo lo que se puede alcanzar.", "You have seen all that can be reached.";
    StrikeWarning => "(Enter sería un fallo)", "(Enter would be a strike)";
    Spotted => "¡El bot te ha visto!", "The bot has seen you!";
    Hint { action: Action, reason: Reason } => "Pista: {action}. {reason}", "Hint: {action}. {reason}";

    Here => "aquí mismo", "right here";
    Leg { steps: u32, direction: Direction } => "{steps} al {direction}", "{steps} {direction}";
    GoldAt => "Oro:", "Gold:";
    FirstBotAt => "Bot 1:", "Bot 1:";
    SecondBotAt => "Bot 2:", "Bot 2:";
    ExitAt => "Salida:", "Exit:";
    BotAt => "Bot:", "Bot:";
    AndMore { count: usize } => "y {count} más", "and {count} more";
    Way { direction: Direction } => "al {direction}", "{direction}";
    CanGo { ways: &'a dyn Localize } => "Puedes ir {ways}.", "You can go {ways}.";
    WalledIn => "Hay pared por los cuatro lados.", "There is a wall on every side.";

    Won => "¡Has ganado! Sales del laberinto con tu oro.", "You win! You leave the maze with your gold.";
    Caught => "¡El bot te ha atrapado! Pierdes la partida.", "The bot has caught you! You lose.";
    StruckOut => "Tres fallos: pierdes la partida.", "Three strikes: you lose.";
    Quit => "Te rindes: pierdes la partida.", "You give up: you lose.";
    FirstBest { turns: Count } => "¡Tu primer récord en este mapa: {turns}!", "Your first best on this map: {turns}!";
    NewBest { turns: Count, beaten: usize } =>
        "¡Nuevo récord personal: {turns}! El anterior era de {beaten}.",
        "A new personal best: {turns}! The last one was {beaten}.";
}

wording! {
    Reason;
    Win => "Estás en una salida y tienes el oro.", "You are on an exit, with the gold.";
    TakeGold => "Pisas una moneda que necesitas.", "You stand on a coin that you need.";
    ToGold => "Por ahí se va a una moneda que has visto.", "That way leads to a coin that you have seen.";
    ToExit => "Ya tienes el oro, y por ahí se va a la salida.", "You have the gold, and that way leads to the exit.";
    ToUnseen => "Por ahí queda laberinto sin explorar.", "That way leads to unexplored ground.";
    SeeUnseen => "Desde aquí verás casillas nuevas.", "From here you will see new tiles.";
    RiskyStep => "El bot podría estar justo delante.", "The bot could be just ahead.";
    DeadEnd => "Vas a entrar en un callejón: asegúrate de que el bot no está cerca.", "That way is a dead end: make sure that the bot is not near.";
    Gamble => "No hay jugada segura: esta es la mejor apuesta.", "No move is safe: this is the best chance.";
    Flee => "El bot está cerca: aléjate.", "The bot is near: get away.";
    Wait => "El bot está cerca: averigua dónde antes de moverte.", "The bot is near: find out where before you move.";
}

wording! {
    Tile;
    Wall => "una pared", "a wall";
    Floor => "suelo", "floor";
    Gold => "oro", "gold";
    Exit => "una salida", "an exit";
}

impl Verb {
    /// How it is written, and what it does.
    pub fn help(&self) -> (&dyn Localize, &dyn Localize) {
        match self {
            Self::Move => (&MazeText::MoveSyntax, &MazeText::MoveHelp),
            Self::Look => (self, &MazeText::LookHelp),
            Self::Pickup => (self, &MazeText::PickupHelp),
            Self::Gold => (self, &MazeText::GoldHelp),
            Self::Required => (self, &MazeText::RequiredHelp),
            Self::Exit => (self, &MazeText::ExitHelp),
            Self::Explore => (self, &MazeText::ExploreHelp),
            Self::Onward => (self, &MazeText::OnwardHelp),
            Self::Map => (self, &MazeText::MapHelp),
            Self::Hint => (self, &MazeText::HintHelp),
            Self::Save => (self, &MazeText::SaveHelp),
            Self::Help => (self, &MazeText::HelpHelp),
        }
    }
}

/// Says the command that would be typed for it.
impl Localize for Walk {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        let mut moving = |way: Direction, distance: &dyn Localize| {
            write!(
                out,
                "{} {}",
                lang.text(Action::Move(way)),
                lang.text(distance)
            )
        };
        match *self {
            Self::Straight(way, steps) => moving(way, &steps),
            Self::Fast(way) => moving(way, &Distance::Fast),
            Self::To(Target::Coin) => MazeText::WalkToCoin.localize(lang, out),
            Self::To(Target::Exit) => MazeText::WalkToExit.localize(lang, out),
        }
    }
}

/// What is said of a command with a missing or wrong argument.
pub struct Misuse(pub Verb);

impl Localize for Misuse {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        match &self.0 {
            Verb::Move => MazeText::MoveUsage.localize(lang, out),
            verb => MenuText::StandsAlone { verb }.localize(lang, out),
        }
    }
}

/// An offset from the player: `2 al este, 1 al sur`.
#[derive(Clone, Copy)]
pub struct Bearing(pub Pos);

impl Localize for Bearing {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        let leg = |steps: i32, onward, back| MazeText::Leg {
            steps: steps.unsigned_abs(),
            direction: if steps > 0 { onward } else { back },
        };
        let across = leg(self.0.x, Direction::East, Direction::West);
        let down = leg(self.0.y, Direction::South, Direction::North);
        match (self.0.x, self.0.y) {
            (0, 0) => MazeText::Here.localize(lang, out),
            (_, 0) => across.localize(lang, out),
            (0, _) => down.localize(lang, out),
            _ => write!(out, "{}, {}", lang.text(across), lang.text(down)),
        }
    }
}

/// A direction as `MOVER` takes it.
struct Initial(Direction);

impl Localize for Initial {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        out.write_str(match self.0 {
            Direction::North => "N",
            Direction::South => "S",
            Direction::East => "E",
            Direction::West => lang.pick("O", "W"),
        })
    }
}

/// Says the command that would be typed for it.
impl Localize for Action {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        match *self {
            Self::Move(way) => write!(out, "{} {}", lang.text(Verb::Move), lang.text(Initial(way))),
            Self::Forfeit => out.write_str(lang.pick("el programa falla", "the program fails")),
            action => action.verb().localize(lang, out),
        }
    }
}
