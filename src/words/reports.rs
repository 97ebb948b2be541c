//! The words of reports and replays.

use std::fmt::{self, Write};

use super::{Count, Date, Decimal, LABERINTO, List};
use crate::game::Standing;
use crate::grid::Pos;
use crate::maze::{Action, BotKind};
use crate::rules::Outcome;
use crate::spelling::Lang;
use crate::stats::Filter;
use crate::words::{HotColdText, Localize, Noun};

messages! {
    Label;
    Number => "N.º", "No.";
    Id => "Partida", "Game";
    Game => "Juego", "Kind of game";
    Ranked => "Cuenta", "Counts";
    Map => "Mapa", "Map";
    Outcome => "Resultado", "Outcome";
    Gold => "Oro", "Gold";
    GoldGathered => "Oro recogido", "Gold gathered";
    GoldLost => "Oro perdido en fallos", "Gold lost to strikes";
    MovesToExit => "Movimientos hasta salir", "Moves to get out";
    MovesToLoss => "Movimientos hasta perder", "Moves until the loss";
    BotMoves => "Movimientos del bot", "The bot's moves";
    Sightings => "Veces que el bot te vio", "Times the bot saw you";
    Turns => "Turnos", "Turns";
    Strikes => "Fallos", "Strikes";
    Hints => "Pistas", "Hints";
    Bot => "Bot", "Bot";
    Seed => "Semilla", "Seed";
    When => "Cuándo", "When";
    Date => "Fecha", "Date";
    Attempts => "Intentos", "Attempts";
    Par => "Par", "Par";
    Object => "Objeto", "Object";
    Progress => "Lleva", "So far";

    Moves => "Movimientos", "Moves";
    MovesShort => "Mov.", "Moves";
    BotMovesShort => "Mov. bot", "Bot moves";
    SightingsShort => "Visto", "Seen";

    Played => "Partidas jugadas", "Games played";
    Won => "Partidas ganadas", "Games won";
    Caught => "Veces atrapado", "Times caught";
    AverageGold => "Promedio de oro por partida", "Average gold a game";
    AverageMoves => "Promedio de movimientos por partida", "Average moves a game";
    MostPlayed => "Mapa más jugado", "Map played most";
    MostLost => "Mapa en que se perdió más veces", "Map lost most";
    MostWon => "Mapa en que se ganó más veces", "Map won most";
    MapsCreated => "Mapas creados", "Maps created";
    PlayedShort => "Jugadas", "Played";
    WonShort => "Ganadas", "Won";
    LostShort => "Perdidas", "Lost";
    WinRate => "Victorias", "Win rate";

    Size => "Fil×col", "Row×col";
    Difficulty => "Dificultad", "Difficulty";
    Best => "Tu marca", "Your best";
    Challenge => "Reto", "Challenge";
    Fewest => "Mínimo", "Fewest";
    Stars => "Estrellas", "Stars";
    Point => "Punto", "Point";
    Before => "Antes", "Before";
    After => "Después", "After";
    BestPoint => "El mejor", "The best";
    BestLeaves => "Dejaría, de media", "Would leave, on average";
    Figure => "Cara a cara", "Side by side";
    You => "Tú, ahora", "You, now";
    Rival => "La otra partida", "The other game";
    Games => "Partidas", "Games";
    Stalled => "Sin acabar", "Stalled";
    MedianTurns => "Mediana de turnos", "Median turns";
}

impl Label {
    /// The label for the moves of a game that ended with `outcome`.
    pub fn moves_until(outcome: Outcome) -> Self {
        if outcome == Outcome::Won {
            Self::MovesToExit
        } else {
            Self::MovesToLoss
        }
    }

    /// The form for the head of a narrow column.
    pub fn short(self) -> Self {
        match self {
            Self::GoldGathered => Self::Gold,
            Self::Moves => Self::MovesShort,
            Self::BotMoves => Self::BotMovesShort,
            Self::Sightings => Self::SightingsShort,
            short => short,
        }
    }
}

messages! {
    ReportText<'a>;
    GeneralTitle => "Reporte general", "General report";
    AskSheet => "Escribe el archivo, como partidas.csv, o 0 para volver.", "Type the file, such as games.csv, or 0 to go back.";
    AskDecimalComma => "¿Tu hoja de cálculo escribe los decimales con coma, como en 3,5?", "Does your spreadsheet write decimals with a comma, as in 3,5?";
    GameTitle => "Reporte de la partida", "Report of the game";
    SheetWritten { path: &'a dyn Localize } => "La hoja queda en {path}", "The sheet is now in {path}";
    NoWorkbook { path: &'a dyn Localize, other: &'a dyn Localize } =>
        "{path} tendría texto CSV, y no un libro de Excel. Usa {other}, que Excel también abre.",
        "{path} would hold CSV, and no workbook. Use {other}, which Excel opens too.";
    CloseTheSheet => "Si está abierto en Excel, ciérralo.", "If it is open in Excel, close it.";
    OutputIsInput { path: &'a dyn Localize } =>
        "{path} es uno de los archivos que se leen, y se deja como está. Elige otro nombre.",
        "{path} is one of the files that are read, and is left as it is. Choose another name.";
    CannotWrite { path: &'a dyn Localize, cause: std::io::ErrorKind } => "No se puede escribir {path}: {cause}.", "{path} cannot be written: {cause}.";
    MapsTitle => "Por mapa", "By map";
    BotsTitle => "Por bot", "By bot";
    Streak { streak: usize, best: usize } => "Victorias seguidas: {streak} ahora, y {best} en tu mejor racha.", "Wins in a row: {streak} now, and {best} in your best streak.";

    Only { conditions: &'a dyn Localize } => "Solo las partidas {conditions}.", "Only the games {conditions}.";
    OnMap { map: &'a str } => "en «{map}»", "on '{map}'";
    Against { bot: BotKind } => "con el bot «{bot}»", "with the bot '{bot}'";
    Since { date: Date } => "desde {date}", "since {date}";
    Last { games: usize } => "más recientes, hasta {games}", "played last, up to {games}";
    NoGames => "No hay partidas que mostrar.", "There are no games to show.";
    NoGamesOn { map: &'a str } =>
        "Ninguna de esas partidas es en «{map}». Verás los mapas con «{LABERINTO} map list».",
        "None of those games is on '{map}'. '{LABERINTO} map list' shows the maps.";
    BotIsNoFilter =>
        "--bot elige el bot con que juegas, y no filtra el reporte. Para eso, usa --against.",
        "--bot chooses the bot that you play, and does not filter the report. For that, use --against.";
    NotAGameOrFilter => "Eso no es el número de una partida ni un filtro.", "That is neither a game's number nor a filter.";
    HowToFilter =>
        "Para filtrar: MAPA El patio, CONTRA cazador, DESDE 2026-01-31, ÚLTIMAS 20 o TODO.",
        "To filter: MAP El patio, AGAINST hunter, SINCE 2026-01-31, LAST 20 or ALL.";
    ConfirmReset { games: Count } =>
        "¿Empezar de cero? Vas a apartar {games} y tus récords; no se borra nada.",
        "Start afresh? This moves {games} and your bests aside; nothing is deleted.";
    NotReset => "Todo queda como estaba.", "Everything stays as it was.";
    Archived { games: Count } => "Empiezas de cero. Lo que había ({games}) queda en:", "You start afresh. What there was ({games}) is now in:";
    HowToUndo =>
        "Para deshacerlo, copia esa carpeta games sobre la de tu carpeta de datos.",
        "To undo it, copy that folder games over the one in your data folder.";
    RecentTitle => "Últimas partidas", "Last games";
    HotCold { games: Count, won: Count } => "Caliente y Frío: {games}, {won}.", "Hot and Cold: {games}, {won}.";
    HotColdWins { average: Decimal, best: usize } =>
        "Intentos para ganar: {average} de promedio y {best} en la mejor.",
        "Attempts to win: {average} on average, and {best} at best.";
    Unfinished { count: usize } => "Partidas sin terminar: {count}.", "Unfinished games: {count}.";
    NothingToPick => "Todavía no hay partidas que ver.", "There are no games to see yet.";
    PickGame =>
        "Elige una partida para ver su reporte y su repetición. Exportar las guarda en un CSV.",
        "Choose a game to see its report and its replay. Export writes them to a CSV file.";

    ReplayOf { game: &'a dyn Localize } => "Repetición: {game}", "Replay: {game}";
    Start => "Así empieza la partida.", "This is how the game starts.";
    You => "Tú", "You";
    Explorer => "Explorador", "Explorer";
    Bot => "Bot", "Bot";
    Turn { turn: usize, who: &'a dyn Localize, action: Action } => "Turno {turn}. {who}: {action}.", "Turn {turn}. {who}: {action}.";
    StrikeTurn { turn: usize } => "Turno {turn}. Tú: un comando que no existe.", "Turn {turn}. You: an unknown command.";
    BotTurn { who: &'a dyn Localize, action: Action } => "{who}: {action}.", "{who}: {action}.";
    Carrying { gold: usize, required: usize } => "Oro: {gold} de {required}.", "Gold: {gold} of {required}.";
    Dropped { at: Pos } => "Cae una moneda en la {at}.", "A coin lands at {at}.";
}

wording! {
    Outcome;
    Won => "victoria", "won";
    Caught => "atrapado", "caught";
    Strikes => "3 fallos", "3 strikes";
    Quit => "abandono", "quit";
}

impl Localize for Filter {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        let mut conditions = Vec::new();
        if let Some(map) = &self.map {
            conditions.push(ReportText::OnMap { map });
        }
        if let Some(bot) = self.against {
            conditions.push(ReportText::Against { bot });
        }
        if let Some(since) = self.since {
            conditions.push(ReportText::Since { date: Date(since) });
        }
        if let Some(games) = self.last {
            conditions.push(ReportText::Last { games });
        }
        ReportText::Only {
            conditions: &List(&conditions),
        }
        .localize(lang, out)
    }
}

impl Standing {
    pub fn name(&self) -> &dyn Localize {
        match self {
            Self::Maze { map, .. } => map,
            Self::HotCold { .. } => &HotColdText::Name,
        }
    }

    pub fn count(&self) -> Count {
        match *self {
            Self::Maze { turns, .. } => Noun::Turn.count(turns),
            Self::HotCold { attempts } => Noun::Attempt.count(attempts),
        }
    }
}
