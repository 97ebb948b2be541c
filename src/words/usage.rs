//! What is said about a wrong command line.

use super::Localize;

messages! {
    Usage<'a>;
    UnknownCommand { word: &'a str } => "No existe el comando «{word}».", "There is no command '{word}'.";
    UnknownArgument { word: &'a str } => "No se esperaba «{word}» aquí.", "'{word}' was not expected here.";
    BadValue { argument: &'a str, value: &'a str } => "«{value}» no vale para {argument}.", "'{value}' will not do for {argument}.";
    NoValue { argument: &'a str } => "Falta el valor de {argument}.", "{argument} needs a value.";
    Choices { values: &'a str } => "Los valores posibles son: {values}.", "The possible values are: {values}.";
    Missing { argument: &'a str } => "Falta {argument}.", "{argument} is missing.";
    Conflict { argument: &'a str, other: &'a str } => "{argument} no se puede usar junto con {other}.", "{argument} cannot be used with {other}.";
    Unreadable => "No se entiende la línea de comandos.", "The command line cannot be understood.";
    NoJson =>
        "El menú, el editor, starter, completions y man no tienen forma JSON. Usa --json con play, hotcold, resume, report, replay, review, map o arena.",
        "The menu, the editor, starter, completions and man have no JSON form. Use --json with play, hotcold, resume, report, replay, review, map or arena.";
    NeedsLessonNumber => "--clue y --solution necesitan el número de una lección: laberinto lesson 3 --clue", "--clue and --solution need the number of a lesson: laberinto lesson 3 --clue";
    NeedsProgram => "Esa opción necesita un programa o una clase: laberinto lesson entregas.zip --csv", "That option needs a program or a class: laberinto lesson class.zip --csv";
    TwoBots =>
        "--bot-program va una sola vez. Para clasificar varios bots, usa «laberinto arena» con --as bot.",
        "--bot-program can be given only once. To rank several bots, use 'laberinto arena' with --as bot.";
    StrayQuote { folder: &'a str } =>
        "PowerShell ha cambiado la \\ final de «{folder}» por unas comillas. Escribe la carpeta sin esa barra.",
        "PowerShell has changed the last \\ of '{folder}' into a quote. Write the folder without that backslash.";
    ReportAlone => "--report no se puede usar junto con otro comando.", "--report cannot be used with another command.";
    NeedsReport =>
        "Los filtros van detrás de report o de --report. Por ejemplo: laberinto report --last 20",
        "Filters go after report or --report. For example: laberinto report --last 20";
    OneNameManyFiles => "--name solo vale para un archivo. Impórtalos de uno en uno.", "--name takes a single file. Import them one by one.";
    TwoMeanings { symbol: char } => "«{symbol}» no puede ser dos casillas a la vez. Déjalo en una sola opción.", "'{symbol}' cannot be two tiles at once. Keep it in one option only.";
    LettersUnused { options: &'a dyn Localize } =>
        "Aviso: aquí no hay ningún archivo de mapa, así que no hay caracteres que traducir con {options}.",
        "Warning: there is no map file here, so there are no characters to translate with {options}.";
    UseTheArena => "Para medir un programa tuyo, usa «laberinto arena».", "To rate a program of yours, use 'laberinto arena'.";
    SeeHelp => "Con --help verás cómo se usa.", "--help shows how it is used.";
    EnterCloses => "Presiona Enter para cerrar la ventana. ", "Press Enter to close the window. ";
}
