//! The words of the live screens. They are short, because they must fit in a bar or a side panel.

use super::{Bearing, Count};
use crate::maze::BotKind;

messages! { KeyName;
    Arrows => "←↑→↓", "←↑→↓";
    UpDown => "↑↓", "↑↓";
    LeftRight => "←→", "←→";
    Enter => "Enter", "Enter";
    Space => "Espacio", "Space";
    Tab => "Tab", "Tab";
    Escape => "Esc", "Esc";
    HomeEnd => "Inicio Fin", "Home End";
    ShiftArrows => "Mayús+←↑→↓", "Shift+←↑→↓";
}

messages! {
    /// What a key does, as the bar of keys says it.
    KeyUse;
    Move => "mover", "move";
    Look => "mirar", "look";
    PickUp => "levantar", "pick up";
    Leave => "salir y ganar", "leave and win";
    Explore => "explorar", "explore";
    ToGold => "al oro", "to gold";
    ToExit => "a la salida", "to exit";
    Help => "ayuda", "help";
    Choose => "elegir", "choose";
    Open => "entrar", "open";
    Change => "cambiar", "change";
    Back => "volver", "back";
    Menu => "menú", "menu";
    More => "más", "more";
    ReadOn => "seguir leyendo", "read on";
    Answer => "responder", "answer";
    GoOn => "seguir", "go on";
    Ask => "preguntar", "ask";
    Shade => "sombra", "shade";

    TenSteps => "10 pasos", "10 steps";
    StartInCentre => "empezar en el centro", "start in the centre";
    Step => "paso", "step";
    Run => "reproducir", "play";
    Stop => "parar", "stop";
    ToReview => "repaso", "review";
    ToNote => "nota", "note";
    ToMistake => "error", "mistake";
    OtherSide => "rival", "rival";
    ToEnds => "saltar", "jump";
    Paint => "pintar", "paint";
    StopPainting => "dejar de pintar", "stop painting";
    TryOrSave => "probar o guardar", "try or save";
    Undo => "deshacer", "undo";
    Wait => "esperar", "wait";
    Restart => "reiniciar", "restart";
    Pause => "pausa", "pause";
}

messages! { LiveText;
    Against { bot: BotKind } => "bot {bot}", "{bot} bot";
    NoBot => "sin bot", "no bot";
    Practice => "práctica", "practice";
    OutOf { part: usize, whole: usize } => "{part} de {whole}", "{part} of {whole}";
    HelpTitle => "Ayuda", "Help";
    MapTitle => "Lo que has visto", "What you have seen";

    Goal { coins: Count } => "Reúne {coins} y llega a una salida.", "Gather {coins} and reach an exit.";
    FindTheExit => "Llega a una salida.", "Reach an exit.";
    ClassicTip => "El bot solo anda un turno de cada dos: eres el doble de rápido.", "The bot steps only every other turn: you are twice as fast.";
    HunterTip => "El cazador camina hasta que te ve. Entonces corre.", "The hunter walks until it sees you. Then it runs.";
    HunterRuns { turns: Count } => "¡El cazador corre, {turns} más!", "The hunter runs, for {turns} more!";
    HunterWalks => "El cazador camina.", "The hunter is walking.";
    View => "Lo que ves", "What you see";
    OnGold => "Pisas una moneda: presiona Enter para levantarla.", "You stand on a coin: press Enter to pick it up.";
    OnThreatenedGold => "¡Cuidado! Si levantas la moneda ahora, el bot puede atraparte.", "Careful! If you pick the coin up now, the bot may catch you.";
    OnExit => "Estás en la salida: presiona Enter para salir.", "You are on the exit: press Enter to leave.";

    BotUnknown => "No sabes dónde está el bot.", "You do not know where the bot is.";
    BotNear => "El bot anda cerca.", "The bot is near.";
    BotAt { place: Bearing } => "Bot: {place}.", "Bot: {place}.";
    BotLooks => "Tras tu jugada mirará, sin moverse.", "After your move it will look, and stay put.";
    BotWanders => "Tras tu jugada dará un paso.", "After your move it will take a step.";
    BotChases => "Tras tu jugada dará un paso hacia ti.", "After your move it will step toward you.";
    BotLooksOrSteps => "Tras tu jugada puede mirar o dar un paso.", "After your move it may look or step.";

    BotStepsOnYou => "¡El bot entra en tu casilla y te atrapa!", "The bot steps onto you, and catches you!";
    YouStepOnBot => "¡Entras en la casilla del bot, y te atrapa!", "You step onto the bot, and it catches you!";

    OrBothAtOnce => "O escribe las dos a la vez: 50,40", "Or type both at once: 50,40";
    StepPrompt => "Paso> ", "Step> ";
    ReviewTitle { turn: usize } => "Repaso del turno {turn}", "Review of turn {turn}";
}

impl LiveText {
    pub fn against(bot: BotKind) -> Self {
        if bot == BotKind::Off {
            Self::NoBot
        } else {
            Self::Against { bot }
        }
    }
}

messages! {
    /// The screen at the end of a game.
    EndingText;
    Won => "¡Has escapado!", "You got out!";
    Caught => "El bot te ha atrapado", "The bot caught you";
    StruckOut => "Pierdes por tres fallos", "Three strikes: you lose";
    Quit => "Te has rendido", "You gave up";
    UnderPar { turns: Count } => "¡{turns} bajo el par!", "{turns} under par!";
    OnPar => "¡Justo en el par!", "Right on par!";
    BeyondPar => "¡Aquí la computadora pierde!", "The computer loses here!";
    NewBest => "¡Nuevo récord personal!", "A new personal best!";
    Practice => "Partida de práctica", "A practice game";
    WinStar => "Ganar", "Win";
    ParStar => "Cumplir el par", "Meet par";
    HunterStar => "Ganar al cazador", "Beat the hunter";
    NewStar => "¡nueva!", "new!";
    Sightings => "Veces que te vio", "Times it saw you";
}
