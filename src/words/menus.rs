//! The words of the menus, and those that every prompt shares.

use super::Count;
use crate::console::{Flaw, MAX_LINE_BYTES};
use crate::maze::BotKind;
use crate::words::Localize;

messages! {
    #[derive(PartialEq)]
    Item;
    Play => "Jugar", "Play";
    Create => "Crear mapa", "Create map";
    Reports => "Reportes", "Reports";
    Quit => "Salir", "Quit";
    HotCold => "Caliente y Frío", "Hot and Cold";
    Maps => "Mapas", "Maps";
    Options => "Opciones / English", "Options / Español";
    Resume => "Continuar", "Continue";
    Dailies => "Juegos del día", "Daily games";
    Challenges => "Retos", "Challenges";
    Programming => "Programar", "Program";
    NextChallenge => "Siguiente reto", "Next challenge";
    TryAgain => "Otra vez", "Try again";
    NextPair { number: usize, bot: BotKind } => "Mapa {number}, bot {bot}", "Map {number}, {bot} bot";
    TryChallenges => "Probar los retos", "Try the challenges";
    TwoBots => "Retos con dos bots", "Two-bot challenges";
    UndoTheWin => "Deshacer la salida", "Undo the exit";
    PlayOn => "Seguir jugando", "Play on";
    SaveGame => "Guardar para después", "Save for later";
    GiveUp => "Rendirse", "Give up";
    DailyMaze => "Laberinto", "Maze";
    NextMap => "Siguiente mapa", "Next map";
    Another => "Otra partida", "Another game";
    ShortReplay => "Repetición", "Replay";
    GoBack { turn: usize } => "Volver al turno {turn}", "Go back to turn {turn}";
    Review => "Repaso", "Review";
    Hunter => "Contra el cazador", "Against the hunter";
    Menu => "Menú", "Menu";
    OtherBot => "Cambiar de bot", "Change the bot";
    Back => "Volver", "Back";
    Random => "Al azar", "Random";
    Daily => "Del día", "Daily";
    Rematch => "Revancha", "Rematch";
    Edit => "Editar", "Edit";
    Delete => "Borrar", "Delete";
    Import => "Importar", "Import";
    Rename => "Renombrar", "Rename";
    Export => "Exportar", "Export";
    Rate => "Medir", "Rate";
    Replay => "Ver la repetición", "Watch the replay";
    SaveMap => "Guardar", "Save";
    TryMap => "Probar", "Try";
    TryChallenge => "Probar como reto", "Try as a challenge";
    SaveChallenge => "Guardar como reto", "Save as a challenge";
    GenerateMap => "Generar otro", "Generate one";
    LeaveEditor => "Salir sin guardar", "Leave unsaved";
    DrawOn => "Seguir dibujando", "Draw on";
    Recover => "Recuperarlo", "Recover it";
    Discard => "Descartarlo", "Discard it";
    Later => "Dejarlo para luego", "Leave it for later";
    Wall => "Pared", "Wall";
    Floor => "Suelo", "Floor";
    Gold => "Oro", "Gold";
    Exit => "Salida", "Exit";
    Player => "Jugador", "Player";
    Nothing => "Nada", "Nothing";
    Other { spanish: &'static str, english: &'static str } => "{spanish}", "{english}";
}

messages! {
    MenuText<'a>;
    Title => "LABERINTO", "LABERINTO";
    Tagline => "Reúne el oro, esquiva al bot y encuentra la salida.", "Gather the gold, dodge the bot and find the way out.";
    Prompt => "Elige> ", "Choose> ";
    WrongChoice => "Esa opción no existe. Escribe su número o su nombre.", "There is no such item. Type its number or its name.";
    More => "-- Sigue (Espacio) --> ", "-- More (Space) --> ";

    Paused => "Pausa", "Paused";
    Goodbye => "¡Hasta pronto!", "See you soon!";

    UnknownCommand { way_out: &'a dyn Localize } => "Ese comando no existe. {way_out}", "There is no such command. {way_out}";
    DidYouMean { other: &'a dyn Localize } => "¿Querías decir {other}?", "Did you mean {other}?";
    SeeHelp => "Escribe AYUDA para ver los comandos.", "Type HELP to see the commands.";
    StandsAlone { verb: &'a dyn Localize } => "{verb} se escribe sin nada detrás.", "{verb} takes nothing after it.";
    YesOrNo => "s/n> ", "y/n> ";
    YesOrDefaultNo => "s/N> ", "y/N> ";
    AnswerYesOrNo => "Responde sí o no.", "Answer yes or no.";

    Streak { days: Count } => "racha de {days}", "streak of {days}";
    PickTitle => "Elige un mapa", "Choose a map";
    MapPrompt => "Número o nombre> ", "Number or name> ";
    NoSuchMap => "Ese mapa no está en la lista.", "That map is not in the list.";
    NumberOrName => "Escribe su número o su nombre, o 0 para volver.", "Type its number or its name, or 0 to go back.";
    NoRematch => "Todavía no hay ninguna partida que repetir.", "There is no game to play again yet.";

    UnfinishedTitle => "Partidas sin terminar", "Unfinished games";
    UnfinishedHelp =>
        "Elige una para continuarla. Para borrarla, escribe DESCARTAR y su número.",
        "Choose one to continue it. To delete it, type DISCARD and its number.";
    ConfirmDiscard { game: &'a dyn Localize, progress: Count } =>
        "¿Borrar para siempre la partida de {game} ({progress})?",
        "Delete the game of {game} ({progress}) for good?";
    Discarded => "Partida descartada.", "Game discarded.";
}

messages! {
    OptionText;
    Title => "Opciones / Options", "Options / Opciones";
    Language => "Idioma / Language", "Language / Idioma";
    LanguageName => "español", "English";
    LanguageNote => "Choose this for English.", "Elige esta opción para usar el español.";
    Bot => "Bot", "Bot";
    BotNote =>
        "El clásico anda un turno de cada dos. El cazador recuerda el laberinto y corre. Sin bot, las partidas son de práctica.",
        "The classic bot steps every other turn. The hunter remembers the maze, and runs. With no bot, games are practice.";
    ScreenReader => "Lector de pantalla", "Screen reader";
    ScreenReaderNote => "Usa frases en lugar de dibujos y tablas.", "Uses sentences in place of drawings and tables.";
    Scroll => "Texto corrido", "Scrolling";
    ScrollNote =>
        "Escribe cada respuesta debajo de la anterior, sin redibujar la pantalla.",
        "Writes each answer below the last, and does not redraw the screen.";
    DataFolder => "Tus mapas y tus partidas se guardan en:", "Your maps and your games are kept in:";
}

impl<'a> MenuText<'a> {
    /// What follows an unknown command: the nearest one, or else where to find them all.
    pub fn way_out(suggestion: Option<&'a impl Localize>) -> Self {
        suggestion.map_or(Self::SeeHelp, |other| Self::DidYouMean { other })
    }
}

wording! {
    Flaw;
    TooLong =>
        "La línea pasa de {MAX_LINE_BYTES} bytes, que es el límite, y se ignora.",
        "The line is over the limit of {MAX_LINE_BYTES} bytes, and is skipped.";
    NotText =>
        "La línea lleva un carácter ilegible, y se ignora. Pon la terminal en UTF-8, o escribe sin tildes.",
        "The line holds an unreadable character, and is skipped. Set the terminal to UTF-8, or type without accents.";
}
