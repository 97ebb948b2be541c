//! The words of `--help`.

use std::fmt::{self, Write};

use super::Localize;
use super::grammar::Choices;
use crate::maze::BotKind;
use crate::spelling::{Lang, Spelled};

messages! {
    Help;
    About =>
        "Dos juegos de consola: un laberinto con un bot que te persigue, y Caliente y Frío. Sin comando, abre el menú. English: --lang en",
        "Two console games: a maze with a bot that hunts you, and Hot and Cold. With no command, it opens the menu. Español: --lang es";
    Examples =>
        "Ejemplos:\n  laberinto                          abre el menú\n  laberinto play --bot hunter        juega el primer mapa contra el cazador\n  laberinto play cueva.txt --seed 7  juega un archivo, siempre igual\n  laberinto play < guion.txt         juega los comandos de un archivo\n  laberinto hotcold --start 50,50    busca el objeto desde el centro\n  laberinto map rate 3               mide la dificultad del tercer mapa",
        "Examples:\n  laberinto                          opens the menu\n  laberinto play --bot hunter        plays the first map against the hunter\n  laberinto play cave.txt --seed 7   plays a file, the same way each time\n  laberinto play < script.txt        plays the commands in a file\n  laberinto hotcold --start 50,50    seeks the object from the centre\n  laberinto map rate 3               measures how hard the third map is";

    OptionsPlaceholder => "[OPCIONES]", "[OPTIONS]";

    Play => "Juega una partida en el laberinto (alias: jugar)", "Plays one game in the maze";
    Challenge => "Lista los retos, o juega uno (alias: reto)", "Lists the challenges, or plays one";
    WhichChallenge => "El número, el nombre o el código de un reto, o un mapa con una J y una o dos B", "The number, the name or the code of a challenge, or a map with a J and one or two B";
    HotCold => "Juega una partida de Caliente y Frío (alias: caliente)", "Plays one game of Hot and Cold";
    Resume => "Sigue una partida sin terminar (alias: continuar)", "Goes on with an unfinished game";
    Report => "Muestra el reporte general (alias: reporte)", "Shows the general report";
    Replay => "Repite una partida terminada (alias: repetir)", "Replays a finished game";
    Review => "Explica en qué turno se perdió una partida (alias: repaso)", "Explains on which turn a game was lost";
    Map => "Lista, crea, revisa y comparte mapas (alias: mapa)", "Lists, makes, checks and shares maps";
    Lesson => "Enseña a programar un jugador, en diez lecciones (alias: leccion)", "Teaches you to program a player, in ten lessons";
    LessonOrPrograms =>
        "El número de la lección que quieres leer, el archivo de tu programa, o la carpeta o el .zip de una clase",
        "The number of the lesson to read, your program's file, or the folder or .zip of a class";
    Clue => "Da una pista de esa lección, si ya la has intentado", "Gives a clue to that lesson, once you have tried it";
    ClueStep => "Qué pista: 1 es una pregunta, 2 son los pasos, y 3 es el código con huecos", "Which clue: 1 is a question, 2 is the steps, and 3 is the code with gaps";
    Solution => "Muestra una solución de esa lección, si ya la has superado", "Shows a solution to that lesson, once you have passed it";
    UpTo { lessons: usize } => "Califica solo las primeras lecciones, de 1 a {lessons}", "Marks only the first lessons, from 1 to {lessons}";
    Gradebook => "La hoja de calificaciones fuera de línea de Moodle. El CSV es esa hoja, ya llena", "Moodle's offline grading worksheet. The CSV is that sheet, filled in";
    Arena => "Enfrenta programas en las mismas partidas y los clasifica (alias: torneo)", "Has programs play the same games, and ranks them";
    Starter => "Escribe un programa que ya juega, para que lo mejores (alias: plantilla)", "Writes a program that already plays, for you to improve";
    Completions => "Completa con Tab en tu shell (alias: autocompletado)", "Prints the completions for your shell";
    Man => "Escribe la página de manual (alias: manual)", "Prints the man page";
    OfCommand => "Muestra la ayuda de un comando (alias: ayuda)", "Shows a command's help";
    Topic => "El comando; sin él, la ayuda general", "The command; with none, the general help";
    List => "Lista los mapas (alias: lista)", "Lists the maps";
    Show => "Dibuja un mapa (alias: ver)", "Draws a map";
    Check => "Revisa mapas y explica sus fallos (alias: revisar)", "Checks maps, and explains their faults";
    Create => "Abre el editor (alias: crear)", "Opens the editor";
    Edit => "Abre un mapa o un archivo en el editor (alias: editar)", "Opens a map or a file in the editor";
    Delete => "Borra un mapa tuyo (alias: borrar)", "Deletes a map of yours";
    Import => "Añade archivos a tus mapas (alias: importar)", "Adds files to your maps";
    Export => "Escribe un mapa como archivo, en RON o en texto (alias: exportar)", "Writes a map as a file, in RON or plain text";
    Rename => "Cambia el nombre de un mapa tuyo (alias: renombrar)", "Renames a map of yours";
    NewName => "El nombre nuevo", "The new name";
    Replace => "Sustituye el mapa tuyo que se llame igual", "Replaces your map of the same name";
    AsText => "En texto, y no en RON", "As plain text, and not RON";
    OutputFile => "El archivo donde se escribe", "The file to write it to";
    Wall => "Los caracteres que son pared en el archivo: --wall '+-|'", "The characters that are wall in the file: --wall '+-|'";
    Floor => "Los que son suelo: --floor ' '", "Those that are floor: --floor ' '";
    Coin => "Los que son oro", "Those that are gold";
    Exit => "Los que son una salida", "Those that are an exit";
    Player => "Los que marcan dónde empieza el jugador", "Those that mark where the player starts";
    Ignore => "Los que sobran, como los corchetes de [1, 0, 1]", "Those to drop, such as the brackets of [1, 0, 1]";
    Generate => "Genera un laberinto; con --name, lo guarda (alias: generar)", "Generates a maze; with --name, saves it";
    Rate => "Mide la dificultad de un mapa simulando partidas (alias: medir)", "Measures how hard a map is by simulating games";

    Seed => "La semilla del azar, un entero de 0 en adelante: con la misma se repite la partida", "The seed of chance, a whole number from 0: the same one repeats the game";
    Bot { bots: Bots } => "El bot: {bots}", "The bot: {bots}";
    DataDir => "La carpeta de mapas y partidas; también LABERINTO_DATA_DIR", "The folder of maps and games; also LABERINTO_DATA_DIR";
    NoRecord => "Juega sin grabar nada", "Plays without recording anything";
    Lang => "El idioma: es (por defecto) o en; también LABERINTO_LANG", "The language: es (the default) or en; also LABERINTO_LANG";
    Color => "El color: auto (por defecto), always o never", "Colour: auto (the default), always or never";
    ScreenReader => "Frases en lugar de dibujos y tablas", "Sentences in place of drawings and tables";
    NoScreenReader => "Dibujos y tablas, digan lo que digan tus opciones", "Drawings and tables, whatever your options say";
    Scroll => "Cada respuesta debajo de la anterior, sin redibujar", "Each answer below the last, with no redrawing";
    NoScroll => "La pantalla se redibuja, digan lo que digan tus opciones", "The screen is redrawn, whatever your options say";
    Json => "Responde con un objeto JSON por línea", "Answers with one JSON object a line";
    Itself => "Muestra esta ayuda", "Shows this help";
    Version => "Muestra la versión", "Shows the version";
    ReportFlag => "Lo mismo que el comando report", "The same as the report command";
    AnyMap => "El nombre de un mapa, su número o un archivo", "A map's name, its number or a file";
    OwnMap => "El nombre del mapa o su número", "The map's name or its number";
    Start => "El punto inicial, dos enteros de 0 a 100", "The starting point, two whole numbers from 0 to 100";
    Random => "Un laberinto al azar; con --seed, siempre el mismo", "A random maze; with --seed, always the same one";
    Daily => "El juego de hoy, igual para todos (el laberinto, contra el cazador); con --daily=2026-01-31, el de ese día", "Today's game, the same for everyone (the maze is against the hunter); with --daily=2026-01-31, that day's";
    Again => "Juega de nuevo una partida terminada, tuya o del diario de un amigo", "Plays a finished game again: yours, or a friend's journal";
    PlayOn => "Sigue jugando desde ese turno, sin grabar", "Plays on from that turn, unrecorded";
    ResumeId => "La partida; por defecto, la más reciente", "The game; by default, the latest";
    AllGames => "Lista todas las partidas terminadas", "Lists every finished game";
    OneGame => "Muestra una partida; last es la última", "Shows one game; last is the last one";
    OnlyMap => "Solo las de ese mapa; por ejemplo, --map \"El patio\"", "Only those on that map; for example, --map \"El patio\"";
    OnlyAgainst { bots: Bots } => "Solo las jugadas contra ese bot ({bots}); por ejemplo, --against hunter", "Only those against that bot ({bots}); for example, --against hunter";
    OnlySince => "Solo desde ese día (año-mes-día, hoy o ayer); por ejemplo, --since 2026-01-31", "Only since that day (year-month-day, today or yesterday); for example, --since 2026-01-31";
    OnlyLast => "Solo las últimas, de 1 en adelante; por ejemplo, --last 20", "Only the last ones, from 1; for example, --last 20";
    Csv => "Escribe un CSV, para una hoja de cálculo", "Prints CSV, for a spreadsheet";
    Reset => "Empieza de cero: aparta las partidas terminadas, sin borrarlas", "Starts afresh: moves the finished games aside, and deletes none";
    Input => "Escribe las líneas que leyó el programa, para repetir la partida en un depurador", "Prints the lines that the program read, to play the game again in a debugger";
    InputOf => "De cuál de los dos programas: player o bot", "Of which of the two programs: player or bot";
    ReplaySource => "Una partida o el archivo de su diario; por defecto, la última", "A game, or the file of its journal; by default, the last one";
    Files => "Archivos de mapa o carpetas; - es la entrada estándar", "Map files or folders; - is standard input";
    Name => "El nombre con que se guarda", "The name to save it under";
    Gold => "El oro que pide, un entero de 0 en adelante", "The gold that it asks for, a whole number from 0";
    Width => "Las columnas, de 5 a 512; por defecto, 21", "The columns, from 5 to 512; by default, 21";
    Height => "Las filas, de 5 a 512; por defecto, 11", "The rows, from 5 to 512; by default, 11";
    Simulated => "Las partidas simuladas, de 1 en adelante; por defecto, 1000", "The games to simulate, from 1; by default, 1000";
    Separator => "Lo que separa las columnas del CSV: , (por defecto), ; o tab. Si tu Excel escribe 0,5, usa --separator \";\"", "What separates the columns of the CSV: , (the default), ; or tab. If your Excel writes 0,5, use --separator \";\"";
    CsvFile => "Escribe el CSV en este archivo", "Writes the CSV to this file";
    Programs => "El archivo principal de un programa (.py, .java, .c, .cpp, .js, .jar o ejecutable), o la carpeta o el .zip de una clase", "A program's main file (.py, .java, .c, .cpp, .js, .jar or executable), or the folder or the .zip of a class";
    AnyCommand => "Detrás de --, cualquier otro comando: -- ruby ana.rb", "After --, any other command: -- ruby ana.rb";
    Role => "El papel del programa: player (por defecto), bot o seeker", "The program's role: player (the default), bot or seeker";
    ArenaMaps => "Un mapa donde jugar; se puede repetir. Por defecto, nueve laberintos nuevos", "A map to play on; it can be repeated. By default, nine new mazes";
    BundledMaps => "Juega en los nueve mapas incluidos", "Plays on the nine bundled maps";
    ArenaGames => "Las partidas en cada mapa, de 1 a 1000000; por defecto, 30, o 100 de Caliente y Frío", "The games on each map, from 1 to 1000000; by default, 30, or 100 of Hot and Cold";
    BotProgram => "Un programa tuyo hace de bot", "A program of yours plays the bot";
    Timeout => "Los milisegundos para cada respuesta, de 1 en adelante; por defecto, 1000, y 5000 más para la primera", "The milliseconds for each answer, from 1; by default, 1000, and 5000 more for the first";
    Keep => "Guarda en esta carpeta cada partida, y el resultado de cada estudiante", "Keeps each game in this folder, and each student's result";
    Trust => "Ejecuta los programas de otras personas aunque este sistema no pueda cercarlos", "Runs other people's programs even if this system cannot fence them in";
    StarterFile => "El archivo nuevo. Termina en .py, .java o .c", "The new file. It ends in .py, .java or .c";
    Shell => "bash, elvish, fish, powershell o zsh", "bash, elvish, fish, powershell or zsh";
}

/// The values of `--bot`.
#[derive(Clone, Copy)]
pub struct Bots {
    pub names_default: bool,
}

impl Localize for Bots {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        let mut names = Vec::new();
        for &bot in BotKind::CHOICES {
            let mut name = bot.name_in(Lang::En).to_owned();
            if self.names_default && bot == BotKind::default() {
                name += lang.pick(" (por defecto)", " (the default)");
            }
            names.push(name);
        }
        Choices(&names).localize(lang, out)
    }
}

/// The words that clap puts round the help.
pub struct Headings {
    pub usage: &'static str,
    pub commands: &'static str,
    /// Stands for any command, in the usage line.
    pub any_command: &'static str,
    pub arguments: &'static str,
    pub options: &'static str,
}

impl Headings {
    pub fn new(lang: Lang) -> Self {
        Self {
            usage: lang.pick("Uso:", "Usage:"),
            commands: lang.pick("Comandos", "Commands"),
            any_command: lang.pick("COMANDO", "COMMAND"),
            arguments: lang.pick("Argumentos", "Arguments"),
            options: lang.pick("Opciones", "Options"),
        }
    }
}
