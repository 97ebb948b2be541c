//! The words of the collection, the ratings and the legends.

use super::{Count, Decimal, LABERINTO};
use crate::grid::Pos;
use crate::map::MAX_SIDE;
use crate::map::generator::{MIN_SIDE, Refusal};
use crate::maze::explorer::rating::Difficulty;
use crate::words::Localize;

messages! {
    Legend;
    Wall => "pared", "wall";
    Floor => "suelo", "floor";
    Gold => "oro", "gold";
    Exit => "salida", "exit";
    MaybeGold => "oro o suelo, al azar", "gold or floor, by chance";
    Player => "jugador", "player";
    Bot => "bot", "bot";
    FirstBot => "primer bot", "first bot";
    SecondBot => "segundo bot", "second bot";
    Unseen => "sin ver", "unseen";
    Trace => "donde lo viste", "where you saw it";
    Danger => "al alcance del bot", "in the bot's reach";
    Path => "tu camino", "your path";
    Watched => "a la vista del bot", "in the bot's sight";
    CutOff => "inalcanzable", "out of reach";
    Sealed => "suelo inalcanzable", "floor out of reach";
    Heat => "donde el bot atrapa más (1: donde menos)", "where the bot catches most (1: least)";
    Cropped => "(No cabe entero: se ve solo una parte.)", "(It does not fit: only a part is shown.)";
    Row { row: usize } => "Fila {row}:", "Row {row}:";
}

messages! {
    MapText<'a>;
    CollectionTitle => "Mapas", "Maps";
    WhatStarsAreFor =>
        "Las estrellas son por ganar, por cumplir el par y por ganar al cazador.",
        "The stars are for a win, for meeting par, and for beating the hunter.";
    PickToManage =>
        "Elige uno para verlo, editarlo, medirlo o exportarlo.", "Choose one to view, edit, rate or export.";
    Summary { rows: Count, columns: Count, coins: Count, exits: Count, required: Count } =>
        "{rows}, {columns}, {coins} y {exits}. Pide {required}.",
        "{rows}, {columns}, {coins} and {exits}. It asks for {required}.";
    Valid { name: &'a str } => "«{name}» se puede jugar.", "'{name}' can be played.";
    Invalid { source: &'a dyn Localize } => "{source} no se puede usar:", "{source} cannot be used:";
    RenameOnImport => "Dale otro con --name o, si el otro es tuyo, sustitúyelo con --replace.", "Give it another with --name or, if the other is yours, replace it with --replace.";
    OurTiles => "Las casillas son #, O, G, S, ?, J y B.", "The tiles are #, O, G, S, ?, J and B.";
    OtherLetters { symbols: &'a dyn Localize } =>
        "Si el mapa usa otras letras, di qué es cada una ({symbols}) con --wall, --floor, --coin, --exit, --player o --ignore.",
        "If the map uses other letters, say what each is ({symbols}) with --wall, --floor, --coin, --exit, --player or --ignore.";
    ImportItSo => "Para jugarlo, impórtalo con esas opciones y borra este archivo.", "To play it, import it with those options, and delete this file.";
    MoreErrors { count: usize } => "Errores que no se muestran: {count}.", "Errors that are not shown: {count}.";
    MoreIgnoredLines { count: usize } => "Otras líneas que se ignoran: {count}.", "Other lines that are ignored: {count}.";
    InOtherLetters { file: &'a dyn Localize } => "No queda claro cómo leer {file}:", "It is not clear how to read {file}:";
    SayWhatEachIs => "Di qué es cada carácter, con su número o su nombre.", "Say what each character is, by its number or its name.";
    SymbolPrompt { symbol: char, times: Count } => "«{symbol}», que sale {times}> ", "'{symbol}', which appears {times}> ";
    BlankPrompt => "Los espacios en blanco> ", "The blanks> ";
    IsItSo => "¿Es así el mapa?", "Is this the map?";
    AskAgain => "¿Quieres empezar de nuevo, y decir qué son todas las letras?", "Do you want to start again, and say what all the letters are?";
    MendIt => "Para arreglarlo en el editor:", "To mend it in the editor:";
    MendItNow => "¿Quieres arreglarlo en el editor?", "Do you want to mend it in the editor?";
    ConfirmReplace { name: &'a str } => "¿Sustituir tu mapa «{name}» por este?", "Replace your map '{name}' with this one?";
    ConfirmOverwrite { path: &'a dyn Localize } => "{path} ya existe. ¿Escribir encima?", "{path} exists already. Write over it?";
    AskImport => "Escribe o arrastra aquí un archivo o una carpeta, o 0 para volver.", "Type or drag a file or a folder here, or 0 to go back.";
    AskExport => "Escribe el archivo: mapa.txt para texto, mapa.ron para RON, o 0 para volver.", "Type the file: map.txt for text, map.ron for RON, or 0 to go back.";
    FilePrompt => "Archivo> ", "File> ";
    Exported { path: &'a dyn Localize } => "Mapa escrito en {path}", "Map written to {path}";
    NotExported => "No se escribe nada.", "Nothing is written.";
    AskNewName => "Escribe el nombre nuevo, o 0 para volver.", "Type the new name, or 0 to go back.";
    Renamed { name: &'a str } =>
        "Ahora se llama «{name}». Conserva sus partidas, sus récords y sus estrellas.",
        "It is now called '{name}'. It keeps its games, its bests and its stars.";
    BundledKeepsName { name: &'a str } =>
        "«{name}» viene con el juego y conserva su nombre. Edítalo para tener una copia tuya.",
        "'{name}' comes with the game, and keeps its name. Edit it to have a copy of your own.";
    Error => "Error:", "Error:";
    Warning => "Aviso:", "Warning:";
    Saved { name: &'a str } => "Mapa «{name}» guardado. Ya está en la lista de Jugar.", "Map '{name}' saved. It is now in the list under Play.";
    Estimated { difficulty: Difficulty } => "Dificultad: {difficulty}.", "Difficulty: {difficulty}.";
    GeneratedWith { seed: u64 } => "Generado con la semilla {seed}.", "Generated with seed {seed}.";
    ConfirmDelete { name: &'a str } => "¿Borrar «{name}» para siempre?", "Delete '{name}' for good?";
    Deleted { name: &'a str } => "Mapa «{name}» borrado. Sus partidas siguen en los reportes.", "Map '{name}' deleted. Its games stay in the reports.";
    Kept => "No se borra nada.", "Nothing is deleted.";
    BundledStays { name: &'a str } =>
        "«{name}» viene con el juego y no se puede borrar.",
        "'{name}' comes with the game, and cannot be deleted.";
    NotInCollection { name: &'a str } =>
        "No tienes ningún mapa llamado «{name}». Verás los mapas con «{LABERINTO} map list».",
        "You have no map called '{name}'. '{LABERINTO} map list' shows the maps.";

    RatingTitle { name: &'a str } => "Así le va a un jugador prudente en «{name}»", "How a careful player fares on '{name}'";
    WinRate { rate: Decimal, margin: Decimal } => "{rate} % ± {margin}", "{rate} % ± {margin}";
    NeverCaught => "El bot no lo atrapa nunca.", "The bot never catches them.";
    Trap { at: Pos, times: Count } => "Lo atrapa {times} en la {at}.", "Caught {times} at {at}.";
}

wording! {
    Difficulty;
    Easy => "fácil", "easy";
    Medium => "media", "medium";
    Hard => "difícil", "hard";
    VeryHard => "muy difícil", "very hard";
    Brutal => "brutal", "brutal";
}

wording! {
    Refusal;
    BadSize =>
        "El ancho y el alto van de {MIN_SIDE} a {MAX_SIDE}.",
        "The width and the height run from {MIN_SIDE} to {MAX_SIDE}.";
    TooMuchGold { most } =>
        "En ese tamaño caben como mucho {most} monedas. Pide menos o agranda el mapa.",
        "That size holds {most} coins at most. Ask for fewer, or make the map larger.";
}
