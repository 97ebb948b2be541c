//! The words of the editor.

use super::{Count, Legend, MazeText};
use crate::editor::command::Verb;
use crate::editor::draft::Refusal;
use crate::map::{MAX_SIDE, Piece};
use crate::words::Localize;

messages! {
    EditorText<'a>;
    Title => "Editor de mapas", "Map editor";
    TitleOf { name: &'a str } => "Editor de mapas: {name}", "Map editor: {name}";
    Copy { name: &'a str } =>
        "«{name}» viene con el juego: editas una copia, que tendrá otro nombre.",
        "'{name}' comes with the game: you are editing a copy, which gets another name.";
    Intro =>
        "Escribe o pega el mapa fila a fila, y termina con LISTO. Por ejemplo:",
        "Type or paste the map row by row, and finish with DONE. For example:";
    IntroWithKeys =>
        "Escribe DIBUJAR para usar las flechas, o pega las filas y termina con LISTO:",
        "Type DRAW to use the arrows, or paste the rows and finish with DONE:";
    Tiles =>
        "# pared, O suelo (se ve como un punto), G oro, S salida, ? oro o suelo al azar. Si quieres, J y B fijan dónde empiezan el jugador y el bot.",
        "# wall, O floor (shown as a dot), G gold, S exit, ? gold or floor by chance. If you like, J and B fix where the player and the bot start.";
    CommandsInBrief =>
        "Cambia casillas con DIBUJAR o con PONER G 3 5 (fila y columna), y termina con LISTO. AYUDA muestra todos los comandos.",
        "Change tiles with DRAW or with PUT G 3 5 (row and column), and finish with DONE. HELP shows every command.";
    CanvasIntro =>
        "Mueve el cursor con las flechas y pon casillas con los números. También puedes pegar las filas de un mapa.",
        "Move the cursor with the arrows, and put tiles with the digits. You can also paste the rows of a map.";
    CanvasHelp =>
        "Las flechas mueven el cursor, y agrandan el mapa al cruzar el borde. Los números ponen casillas; con Tab o Mayús, pintas al moverte. También puedes escribir o pegar filas, y usar estos comandos.",
        "The arrows move the cursor, and grow the map past its edge. The digits put tiles; with Tab or Shift, you paint as you move. You can also type or paste rows, and use these commands.";
    OtherBot => "+bot", "+bot";
    Chance => "azar", "chance";
    DrawHelp => "dibuja con las flechas y las letras de las casillas", "draws with the arrows and the tiles' letters";
    DrawNeedsKeys =>
        "DIBUJAR necesita una terminal con flechas. Aquí, escribe filas o usa PONER G 3 5.",
        "DRAW needs a terminal with arrow keys. Here, type rows or use PUT G 3 5.";
    AfterDrawing => "Sigue con DIBUJAR, juégalo con PROBAR o guárdalo con LISTO.", "Go on with DRAW, play it with TRY, or save it with DONE.";
    Brush { tile: &'a dyn Localize } => "Pincel: {tile}", "Brush: {tile}";
    GoldInReach { reachable: usize, all: usize } => "Oro al alcance: {reachable} de {all}", "Gold in reach: {reachable} of {all}";
    Playable => "Se puede jugar.", "It can be played.";
    MoveKeys => "Flechas: mover y agrandar", "Arrows: move and grow";
    PaintKeys => "Tab: pintar al moverte, o dejar de pintar", "Tab: paint as you move, or stop painting";
    Painting { tile: &'a dyn Localize } => "Pintando: {tile}", "Painting: {tile}";
    UndoKey => "Z: deshacer", "Z: undo";
    LeaveKeys => "Enter: volver", "Enter: go back";
    TileKeys => "P o # pared, Espacio u O suelo, G oro, S salida, ? azar, J jugador, B bot, 8 otro bot", "W or # wall, Space or O floor, G gold, S exit, ? chance, J player, B bot, 8 second bot";
    ConfirmCancel => "¿Salir sin guardar? Se pierde lo que has dibujado.", "Leave without saving? What you have drawn is lost.";
    Untitled => "Borrador", "Draft";
    Prompt => "Editor> ", "Editor> ";

    NewSyntax => "NUEVO 8 12", "NEW 8 12";
    NewHelp => "una sala vacía de 8 filas y 12 columnas", "an empty room of 8 rows and 12 columns";
    GenerateSyntax => "GENERAR 11 21", "GENERATE 11 21";
    GenerateHelp => "un laberinto de 11 filas y 21 columnas, para retocar", "a maze of 11 rows and 21 columns, to start from";
    PutSyntax => "PONER G 3 5", "PUT G 3 5";
    PutHelp => "oro en la fila 3, columna 5; PONER # 2 2 2 9, un rectángulo", "gold at row 3, column 5; PUT # 2 2 2 9, a rectangle";
    RowSyntax => "FILA 3 #OOG#", "ROW 3 #OOG#";
    RowHelp => "reescribe la fila 3", "rewrites row 3";
    DeleteSyntax => "BORRAR 3", "DELETE 3";
    DeleteHelp => "quita la fila 3", "removes row 3";
    UndoHelp => "deshace el último cambio", "takes back the last change";
    ShowHelp => "muestra el dibujo entero", "shows the whole drawing";
    TryHelp => "juega el dibujo; PROBAR RETO, con una J y una o dos B", "plays the drawing; TRY CHALLENGE, with a J and one or two B";
    DoneHelp => "lo revisa y lo guarda; LISTO RETO lo guarda como reto", "checks it and saves it; DONE CHALLENGE saves a challenge";
    CancelHelp => "sale sin guardar", "leaves without saving";
    WriteItSo { syntax: &'a dyn Localize, meaning: &'a dyn Localize } => "Se escribe así: {syntax} ({meaning}).", "Write it like this: {syntax} ({meaning}).";
    BadTile { column: usize, symbol: char } =>
        "«{symbol}» (columna {column}) no es una casilla. Escribe la fila otra vez con #, O, G, S, ?, J o B.",
        "'{symbol}' (column {column}) is not a tile. Type the row again with #, O, G, S, ?, J or B.";
    NotRowOrCommand => "Eso no es una fila ni un comando.", "That is neither a row nor a command.";
    Measures { rows: Count, columns: Count } => "El dibujo tiene {rows} y {columns}.", "The drawing has {rows} and {columns}.";

    WillBeCalled { name: &'a str } => "Se llamará «{name}».", "It will be called '{name}'.";
    WillAskFor { coins: Count } => "Pedirá {coins}.", "It will ask for {coins}.";
    AskName => "¿Cómo se llama el mapa?", "What is the map called?";
    NamePrompt => "Nombre> ", "Name> ";
    AskGold { reachable: Count } =>
        "¿Cuántas monedas hacen falta para ganar? En el mapa {reachable}.",
        "How many coins does it take to win? In the map, {reachable}.";
    GoldPrompt => "Oro> ", "Gold> ";
    GoldIsANumber => "Escribe un número entero, de 0 en adelante, o CANCELAR para volver al dibujo.", "Type a whole number, 0 or more, or CANCEL to go back to the drawing.";
    TooMuchGold { required: Count, reachable: Count } =>
        "Pides {required} y solo {reachable}.",
        "You ask for {required}, and only {reachable}.";
    NoGoldAtAll { required: Count } =>
        "Pides {required} y no se alcanza ninguna.",
        "You ask for {required}, and none can be reached.";
    OpenAWay { commands: &'a dyn Localize } => "Para abrir un paso: {commands}", "To open a way: {commands}";
    AddGold { command: &'a dyn Localize } => "Para añadir una moneda: {command}", "To add a coin: {command}";
    AskForLess { reachable: usize } => "Para pedir menos: LISTO, y luego {reachable}", "To ask for less: DONE, and then {reachable}";
    ForExample { command: &'a dyn Localize } => "Por ejemplo: {command}", "For example: {command}";
    SaveAsAnother => "Tu dibujo sigue aquí: escribe LISTO para guardarlo con otro nombre.", "Your drawing is still here: type DONE to save it under another name.";
    BackToDrawing => "Vuelves al editor, con el dibujo como estaba.", "You are back in the editor, with the drawing as it was.";
    Cancelled => "Sales del editor sin guardar.", "You leave the editor without saving.";
    DraftKept =>
        "El mapa no está terminado. El editor te ofrecerá el dibujo la próxima vez que lo abras en una terminal.",
        "The map is not finished. The editor will offer you the drawing the next time you open it on a terminal.";
    DraftNotKept => "El dibujo no se ha guardado. Cópialo de aquí si lo quieres:", "The drawing has not been saved. Copy it from here if you want it:";
    DraftFound => "La última vez quedó este dibujo a medias:", "This drawing was left unfinished last time:";
}

impl EditorText<'_> {
    /// What a tile is called beside its key.
    pub fn short_name(piece: Piece) -> &'static dyn Localize {
        match piece {
            Piece::Wall => &Legend::Wall,
            Piece::Floor => &Legend::Floor,
            Piece::Gold => &Legend::Gold,
            Piece::Exit => &Legend::Exit,
            Piece::MaybeGold => &EditorText::Chance,
            Piece::Player => &Legend::Player,
            Piece::Bot => &Legend::Bot,
        }
    }
}

impl Verb {
    /// How it is written, and what it does.
    pub fn help(&self) -> (&dyn Localize, &dyn Localize) {
        match self {
            Self::Draw => (self, &EditorText::DrawHelp),
            Self::New => (&EditorText::NewSyntax, &EditorText::NewHelp),
            Self::Generate => (&EditorText::GenerateSyntax, &EditorText::GenerateHelp),
            Self::Put => (&EditorText::PutSyntax, &EditorText::PutHelp),
            Self::Row => (&EditorText::RowSyntax, &EditorText::RowHelp),
            Self::Delete => (&EditorText::DeleteSyntax, &EditorText::DeleteHelp),
            Self::Undo => (self, &EditorText::UndoHelp),
            Self::Show => (self, &EditorText::ShowHelp),
            Self::Try => (self, &EditorText::TryHelp),
            Self::Done => (self, &EditorText::DoneHelp),
            Self::Cancel => (self, &EditorText::CancelHelp),
            Self::Help => (self, &MazeText::HelpHelp),
        }
    }
}

wording! {
    Refusal;
    Empty =>
        "Todavía no hay dibujo. Escribe una fila, o empieza con NUEVO 8 12 o GENERAR.",
        "There is no drawing yet. Type a row, or start with NEW 8 12 or GENERATE.";
    Outside { rows, columns } =>
        "Eso queda fuera del dibujo: las filas van de 1 a {rows}, y las columnas, de 1 a {columns}. La fila va primero.",
        "That is outside the drawing: rows run from 1 to {rows}, and columns from 1 to {columns}. The row comes first.";
    BadSize { least } =>
        "Las filas y las columnas van de {least} a {MAX_SIDE}.",
        "Rows and columns run from {least} to {MAX_SIDE}.";
    TooLarge =>
        "No cabe: el límite es de {MAX_SIDE} filas y {MAX_SIDE} columnas.",
        "It does not fit: the limit is {MAX_SIDE} rows and {MAX_SIDE} columns.";
    OnePinOnly { symbol } =>
        "Solo puede haber una {symbol}: ponla en una sola casilla.",
        "There can be only one {symbol}: put it on a single tile.";
    NothingToUndo => "No hay nada que deshacer.", "There is nothing to undo.";
}
