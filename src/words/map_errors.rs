//! What is wrong or odd in a map, and how to mend it.

use std::fmt::{self, Write};

use super::{Count, Noun};
use crate::grid::Pos;
use crate::map::name::MAX_NAME;
use crate::map::{MAX_SIDE, MapError, Warning, read};
use crate::spelling::Lang;
use crate::words::Localize;

const MAX_MEBIBYTES: usize = read::MAX_BYTES >> 20;

wording! {
    MapError;
    FileTooLarge =>
        "El archivo pasa de {MAX_MEBIBYTES} MiB, que es el límite para un mapa (de hasta {MAX_SIDE}×{MAX_SIDE} casillas).",
        "The file is over {MAX_MEBIBYTES} MiB, the limit for a map (of up to {MAX_SIDE}×{MAX_SIDE} tiles).";
    Document =>
        "Es un documento o una hoja de cálculo, y no texto. Ábrelo y usa «Guardar como», con el tipo CSV o texto sin formato (.txt).",
        "This is a document or a spreadsheet, and not text. Open it and use 'Save as', with the type CSV or plain text (.txt).";
    TooLarge { rows, columns } =>
        "El mapa mide {rows}×{columns} (filas×columnas) y el límite es {MAX_SIDE}×{MAX_SIDE}. Recórtalo.",
        "The map measures {rows}×{columns} (rows×columns), and the limit is {MAX_SIDE}×{MAX_SIDE}. Trim it.";
    Syntax { line, column, detail } =>
        "El archivo RON está mal escrito en la línea {line}, columna {column} ({detail}). Compáralo con lo que da «laberinto map export 1».",
        "The RON file is malformed at line {line}, column {column} ({detail}). Compare it with what 'laberinto map export 1' gives.";
    NewerVersion { version } =>
        "El mapa usa el formato {version}, más nuevo que este programa. Actualiza laberinto.",
        "The map is in format {version}, which is newer than this program. Update laberinto.";
    NoRows =>
        "No hay ninguna fila de casillas. Dibuja el mapa con #, O, G y S, una fila por línea.",
        "There are no rows of tiles. Draw the map with #, O, G and S, one row a line.";
    BadGoldLine { line, text } =>
        "La línea {line} («{text}») no da el oro como un número entero. Escríbela así: oro 3",
        "Line {line} ('{text}') does not give the gold as a whole number. Write it like this: gold 3";
    TwoGoldLines { line } =>
        "La línea {line} pide el oro por segunda vez. Deja solo una.",
        "Line {line} asks for gold a second time. Keep only one.";
    BadTile { at, symbol, count } =>
        "«{symbol}» no es una casilla ({at}; {count} en total).",
        "'{symbol}' is not a tile ({at}; {count} in all).";
    MaybePlayer { e, s } =>
        "No queda claro qué son la {e} y la {s}. Si son entrada y salida, añade --player {e} --exit {s}. Si la {s} es el inicio y la {e} la salida, añade --player {s} --exit {e}.",
        "It is not clear what {e} and {s} are. If {e} is the entrance and {s} the exit, add --player {e} --exit {s}. If they are start and end, add --player {s} --exit {e}.";
    UnclearBlanks { count, at } =>
        "No queda claro si los huecos en blanco son suelo o pared ({at}; {count} en total). Añade --floor \" \" o --wall \" \".",
        "It is not clear whether the blanks are floor or wall ({at}; {count} in all). Add --floor \" \" or --wall \" \".";
    EmptyName => "El nombre está vacío. Escribe al menos una letra.", "The name is empty. Type at least one letter.";
    LongName { length } =>
        "El nombre tiene {length} caracteres y el límite es {MAX_NAME}. Acórtalo.",
        "The name has {length} characters, and the limit is {MAX_NAME}. Shorten it.";
    NumericName =>
        "Un nombre hecho solo de cifras se confundiría con un número de la lista. Añade una letra.",
        "A name of digits alone would pass for a number in the list. Add a letter.";
    UnprintableName => "El nombre lleva caracteres de control. Quítalos.", "The name holds control characters. Remove them.";
    IgnoredTile { row, symbol } =>
        "Sin «{symbol}», la fila {row} queda más corta y sus paredes se corren. Si ocupa una casilla, usa --floor en vez de --ignore.",
        "Without '{symbol}', row {row} is shorter and its walls move. If it stands on a tile, use --floor in place of --ignore.";
    TwoPins { at, symbol } =>
        "Hay una segunda {symbol} ({at}) y solo puede haber una. Cámbiala por O.",
        "There is a second {symbol} ({at}), and there can be only one. Change it to O.";
    NoExit => "El mapa no tiene salida. Pon al menos una S.", "The map has no exit. Place at least one S.";
    NoFloor =>
        "No hay suelo donde empezar. Pon alguna O, o marca el inicio con J.",
        "There is no floor to start on. Place some O, or mark the start with J.";
    ExitWalledOff { at } =>
        "No se puede llegar andando a la salida ({at}). Ábrele un paso.",
        "The exit ({at}) cannot be walked to. Open a way to it.";
    NoRoomForBot =>
        "No cabe el bot, que empieza a 4 pasos del jugador. Agranda el mapa, o coloca tú J y B.",
        "There is no room for the bot, which starts 4 steps from the player. Make the map larger, or place J and B.";
    NotEnoughGold { required, reachable } =>
        "Pides {required} de oro y solo hay {reachable} al alcance. Añade más (G), abre paso al que está encerrado o pide menos.",
        "You ask for {required} gold, and only {reachable} can be reached. Add more (G), open a way to what is walled in, or ask for less.";
}

messages! {
    Oddity<'a>;
    NoGoldLine { coins: Count } =>
        "El archivo no dice cuántas monedas pide, así que pide todas las que se alcanzan: {coins}. Para cambiarlo, añade una línea como «oro 1».",
        "The file does not say how many coins it asks for, so it asks for all that can be reached: {coins}. To change that, add a line such as 'gold 1'.";
    IgnoredLine { line: usize } =>
        "La línea {line} no es el nombre, el oro ni una fila, y se ignora.",
        "Line {line} is not the name, the gold or a row, and is ignored.";
    IgnoredNote { line: usize } =>
        "El texto que hay a la derecha de las filas se ignora (desde la línea {line}).",
        "The text to the right of the rows is ignored (from line {line}).";
    SeveralGrids { row: usize, line: usize } =>
        "Hay un hueco antes de la fila {row} (línea {line}), y todo se lee como un solo mapa. Si son dos, pon cada uno en su archivo.",
        "There is a gap before row {row} (line {line}), and it is all read as one map. If there are two, give each its own file.";
    BlankAsWall { tiles: Count, at: Pos } =>
        "Los huecos en blanco quedan como pared: {tiles}, desde la {at}. Si son suelo, pon O en ellos.",
        "Blanks become wall: {tiles}, from {at}. If they are floor, put O in them.";
    MaybeText { line: usize } =>
        "La línea {line} se lee como una fila, porque tiene su ancho. Si es un texto, sepárala con una línea vacía.",
        "Line {line} is read as a row, because it has that width. If it is text, set it apart with an empty line.";
    ItemsBecameFloor { tiles: Count, at: Pos } =>
        "Los objetos de Dungeon of Doom pasan a ser suelo: {tiles}, desde la {at}.",
        "The items of Dungeon of Doom become floor: {tiles}, from {at}.";
    Unreachable { what: Count, at: Pos } => "No se puede llegar a {what} ({at}).", "There is no way to {what} ({at}).";
    BotNotFourSteps { at: Pos } =>
        "El bot ({at}) no empieza a 4 pasos del jugador.",
        "The bot ({at}) does not start 4 steps from the player.";
    SharedName { name: &'a str } =>
        "Otro mapa se llama también «{name}»: elige este por su número, o cámbiale el nombre.",
        "Another map is also called '{name}': choose this one by its number, or rename it.";
}

impl Localize for Warning {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        match *self {
            Self::NoGoldLine { required } => Oddity::NoGoldLine {
                coins: Noun::Coin.count(required),
            },
            Self::IgnoredLine { line } => Oddity::IgnoredLine { line },
            Self::IgnoredNote { line } => Oddity::IgnoredNote { line },
            Self::SeveralGrids { row, line } => Oddity::SeveralGrids { row, line },
            Self::BlankAsWall { count, at } => Oddity::BlankAsWall {
                tiles: Noun::Tile.count(count),
                at,
            },
            Self::MaybeText { line } => Oddity::MaybeText { line },
            Self::ItemsBecameFloor { count, at } => Oddity::ItemsBecameFloor {
                tiles: Noun::Tile.count(count),
                at,
            },
            Self::UnreachableGold { count, at } => Oddity::Unreachable {
                what: Noun::Coin.count(count),
                at,
            },
            Self::UnreachableExits { count, at } => Oddity::Unreachable {
                what: Noun::Exit.count(count),
                at,
            },
            Self::UnreachableFloor { count, at } => Oddity::Unreachable {
                what: Noun::Tile.count(count),
                at,
            },
            Self::BotNotFourSteps { at } => Oddity::BotNotFourSteps { at },
            Self::SharedName { ref name } => Oddity::SharedName { name },
        }
        .localize(lang, out)
    }
}
