//! What is said about contests, and about users' programs.

use std::fmt::{self, Write};
use std::io::ErrorKind;

use super::standings::{Entrant, Reference};
use crate::game::mistakes::Mistake;
use crate::spelling::Lang;
use crate::words::{Count, LABERINTO, Localize};

messages! {
    /// The headings of the tables.
    Column;
    Place => "N.º", "No.";
    Map => "Mapa", "Map";
    Won => "Ganadas", "Won";
    Program => "Programa", "Program";
    Rate => "%", "%";
    Interval => "Entre", "Between";
    Median => "Turnos", "Turns";
    Failures => "Fallos", "Failures";
    ExplorerWon => "El explorador", "The explorer";
    BestOwnBotWon => "El mejor bot del juego", "The game's best bot";
}

messages! {
    ArenaText<'a>;
    PlayersAgainst { games: Count, bot: &'a dyn Localize } => "Clasificación de jugadores: {games}, con el bot «{bot}»", "Ranking of players: {games}, with the bot '{bot}'";
    Bots { games: Count } => "Clasificación de bots: {games} contra el explorador", "Ranking of bots: {games} against the explorer";
    Seekers { games: Count } => "Clasificación de buscadores: {games}", "Ranking of seekers: {games}";
    ByMap { name: &'a Entrant, games: Count } => "{name}, por mapa: {games} en cada uno", "{name}, by map: {games} on each";
    HowToRead =>
        "Entre: el intervalo del 95 %. Turnos: la mediana de las ganadas.",
        "Between: the 95 % interval. Turns: the median of the wins.";
    HowToReadAttempts =>
        "Entre: el intervalo del 95 %. Turnos: la mediana de intentos de las ganadas.",
        "Between: the 95 % interval. Turns: the median attempts of the wins.";
    Doubt { sign: &'a str } =>
        "{sign}: su ventaja sobre la fila siguiente puede ser suerte.",
        "{sign}: its lead over the next row may be luck.";
    Seed { seed: u64 } => "Para repetir estas partidas, añade --seed {seed}", "To play these games again, add --seed {seed}";
    AtAnswer { number: usize } => "respuesta {number}", "answer {number}";
    OnMap { map: &'a str } => "en «{map}»", "on '{map}'";
    LastRead => "Acababa de recibir:", "It had just been sent:";
    LastAnswered => "Ya había respondido a esta línea:", "It had already answered this line:";
    WasAt { file: &'a dyn Localize, line: usize, code: &'a str } => "Estaba en la línea {line} de {file}: {code}", "It was at line {line} of {file}: {code}";
    Out => "Tras tres retrasos seguidos, pierde las demás partidas sin jugarlas.", "After three time-outs in a row, it loses its other games unplayed.";
    Void { games: Count } => "Nulas para todos, porque el bot falla en ellas: {games}.", "Void for everyone, because the bot fails in them: {games}.";
    Partial { played: usize, games: Count } => "Resultado parcial: el torneo se interrumpe tras {played} de {games}.", "Partial result: the contest was stopped after {played} of {games}.";
    PartialSign => "(parcial)", "(partial)";
    NothingCounted => "No cuenta ninguna partida, así que nadie gana.", "No game counts, so nobody has won.";

    WhyItLoses { name: &'a str } => "Por qué pierde {name}", "Why {name} loses";
    InGames { games: Count, mistake: Mistake } => "En {games}, {mistake}", "In {games}, {mistake}";
    SeeTurn { turn: usize } => "Mira el turno {turn}:", "See turn {turn}:";
    SeeTurnKept { turn: usize } => "Con --keep y una carpeta, podrás verlo en el turno {turn} de una partida.", "With --keep and a folder, you can see it on turn {turn} of a game.";
    EnterWatches { turn: usize } => "Enter abre la partida en el turno {turn}, y Esc sale> ", "Enter opens the game at turn {turn}, and Esc leaves> ";
    Wins { name: &'a str, won: usize, games: Count } => "{name} gana {won} de {games}.", "{name} wins {won} of {games}.";
    Rank { rank: usize, of: usize } => "Puesto {rank} de {of}.", "Rank {rank} of {of}.";

    StarterWritten { path: &'a dyn Localize } => "{path} ya sabe jugar. Léelo, mejóralo y pruébalo con:", "{path} can already play. Read it, improve it, and try it with:";
    StarterExists { path: &'a dyn Localize } => "{path} ya existe, y se deja como está. Elige otro nombre.", "{path} exists already, and is left as it is. Choose another name.";
    NoSuchStarter { path: &'a dyn Localize } => "No hay plantilla para {path}. El nombre debe terminar en .py, .java o .c; por ejemplo, ana.py", "There is no starter for {path}. The name must end in .py, .java or .c; for example, ana.py";
}

messages! {
    FaultText<'a>;
    DidNotCompile => "no compila.", "it does not compile.";
    BadSyntax => "tiene un error de sintaxis.", "it has a syntax error.";
    CannotStart { cause: ErrorKind } => "no arranca: {cause}.", "it does not start: {cause}.";
    Finished => "termina antes que la partida.", "it ends before the game does.";
    Exited { status: i32 } => "se cae con un error (código {status}).", "it crashes with an error (status {status}).";
    Killed => "el sistema lo detiene.", "the system stops it.";
    Aborted => "se cae con un error.", "it crashes with an error.";
    Fenced => "se cae al intentar algo que la cerca no permite.", "it crashes on trying something that the fence refuses.";
    OutOfMemory { megabytes: u64 } => "pasa del límite de memoria, de unos {megabytes} MiB.", "it passes the limit of memory, which is about {megabytes} MiB.";
    OutOfDisk { file: u64, folder: u64 } =>
        "escribe demasiado: el límite es de {file} MiB por archivo, y de {folder} en total.",
        "it writes too much: the limit is {file} MiB for a file, and {folder} in all.";
    TooSlow { seconds: u64 } => "es demasiado lento: sus respuestas suman más de {seconds} segundos.", "it is too slow: its answers add up to more than {seconds} seconds.";
    TimedOut { milliseconds: u64 } => "no responde a tiempo ({milliseconds} ms).", "it does not answer in time ({milliseconds} ms).";
    Unfinished { line: &'a str } => "escribe «{line}» y no termina la línea.", "it prints '{line}' and does not end the line.";
    BadLine { line: &'a str } => "escribe «{line}», que no es una respuesta.", "it prints '{line}', which is no answer.";
    Breakpoint => "se detiene en un breakpoint().", "it stops at a breakpoint().";
    BlankLine => "escribe una línea vacía, que no es una respuesta.", "it prints an empty line, which is no answer.";
    EndlessLine => "escribe una línea que no se acaba.", "it prints a line that does not end.";
    Stalled { answers: usize } => "se atasca: da {answers} respuestas y la partida no acaba.", "it stalls: it gives {answers} answers and the game does not end.";
    Blocked => "el bot le cierra el paso, y la partida no acaba.", "the bot stands in its way, and the game does not end.";
}

messages! {
    Cure<'a>;
    MendFirstError => "Corrige el primer error: los demás suelen venir de él.", "Mend the first error: the others often follow from it.";
    Loop => "Debe leer y responder en un bucle sin fin. La arena lo cierra cuando acaba la partida.", "It must read and answer in an endless loop. The arena closes it when the game is over.";
    ReadTheError => "Ese mensaje dice cuál es el error y en qué línea está.", "That message says what the error is, and on which line.";
    AnsweredTwice => "Antes de caerse, respondió dos veces a una misma línea.", "Before it crashed, it answered one line twice.";
    WasAnsweringAgain => "Iba a responder dos veces a esa línea, que no trae vista.", "It was going to answer that line twice, and the line has no view.";
    OneAnswer =>
        "Cada turno lleva una sola respuesta. Tras MIRAR, la vista llega en la línea siguiente.",
        "Each turn takes only one answer. After LOOK, the view comes in the next line.";
    CheckMemory => "Suele ser un índice fuera de un array, un puntero nulo o una división entre cero.", "That is usually an index outside an array, a null pointer or a division by zero.";
    StopGrowing =>
        "Suele ser una lista que crece sin fin, como la cola de una búsqueda que vuelve a los mismos lugares.",
        "That is usually a list that grows without end, such as the queue of a search that goes back to the same places.";
    StopWriting => "Suele ser un bucle infinito que escribe en un archivo.", "That is usually an endless loop that writes to a file.";
    StayInside =>
        "Un programa solo puede usar sus propios archivos, y no tiene red. Pon lo que necesite en su carpeta.",
        "A program can use only its own files, and has no network. Put what it needs in its folder.";
    UseThreads =>
        "multiprocessing usa una memoria que compartirían todos los programas. Usa threading, o nada.",
        "multiprocessing uses memory that every program would share. Use threading, or neither.";
    Hurry => "Quita los sleep, y no repitas en cada turno lo que ya has calculado.", "Take out any sleep, and do not work out on every turn what you know already.";
    EndTheLine => "Cada respuesta termina con un salto de línea: \\n.", "Each answer ends with a line break: \\n.";
    Flush =>
        "Puede que la respuesta siga en un búfer. En C, llama a fflush(stdout) después de cada printf.",
        "The answer may still be in a buffer. In C, call fflush(stdout) after each printf.";
    AnswerEveryLine =>
        "Debe escribir una línea por cada una que lee. Busca un bucle infinito o un caso sin respuesta. Si solo es lento, usa --timeout.",
        "It must print one line for each that it reads. Look for an endless loop, or a case with no answer. If it is only slow, use --timeout.";
    PlayerAnswers => "Valen MOVER N, S, E u O, MIRAR, LEVANTAR, SALIR, ORO y ORO_REQUERIDO.", "It may answer MOVE N, S, E or W, LOOK, PICKUP, EXIT, GOLD or REQUIRED.";
    BotAnswers => "Un bot responde MIRAR, o MOVER N, S, E u O.", "A bot answers LOOK, or MOVE N, S, E or W.";
    SeekerAnswers => "Un buscador responde dos enteros de 0 a 100, como «50 50».", "A seeker answers two whole numbers from 0 to 100, such as '50 50'.";
    PrintToStderr { how: &'static str } => "Para depurar, escribe en stderr: {how}", "To debug, print to stderr: {how}";
    NoPrompt { text: &'a str } =>
        "Antes de su respuesta escribe «{text}». Si ese texto está en un input(…), quítalo: usa input(), sin nada.",
        "Before its answer it prints '{text}'. If that text is in an input(…), take it out: use input(), with nothing.";
    DebugOutside =>
        "La arena no tiene teclado para el depurador. Quita el breakpoint(), repite, y guarda una partida con «{LABERINTO} replay ARCHIVO --input --output partida.txt».",
        "The arena has no keyboard for the debugger. Take the breakpoint() out, run it again, and save a game with '{LABERINTO} replay FILE --input --output game.txt'.";
    ReadFromFile =>
        "Para depurar con ella, empieza tu programa con input = open(\"partida.txt\").readline y ejecútalo tú.",
        "To debug with that game, begin your program with input = open(\"game.txt\").readline and run it yourself.";
}

/// A reference stands in brackets.
impl Localize for Entrant {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        match self {
            Self::Program { name } => name.localize(lang, out),
            Self::Reference(Reference::Explorer) => {
                out.write_str(lang.pick("(explorador)", "(explorer)"))
            }
            Self::Reference(Reference::Bot(bot)) => write!(out, "({})", lang.display(bot)),
            Self::Reference(Reference::Solver) => {
                out.write_str(lang.pick("(computadora)", "(solver)"))
            }
        }
    }
}

messages! {
    /// The slip that a language invites.
    Slip;
    TextIsNoNumber => "Lo que lees es texto: \"0\" no es igual a 0.", "What you read is text: \"0\" does not equal 0.";
    UseEquals => "En Java, dos textos se comparan con equals, y no con ==.", "In Java, two texts are compared with equals, and not with ==.";
    SingleQuotes => "En C, una letra va entre comillas simples: suelo == 'S'.", "In C, a letter stands in single quotes: under == 'S'.";
}
