//! The words of the lessons' screens.

use super::copies::Original;
use super::correction::Reason;
use crate::maze::Action;
use crate::school::class::Obstacle;
use crate::words::{Count, LABERINTO, Localize};

messages! {
    LessonText<'a>;
    Lessons => "Lecciones", "Lessons";
    Title { number: usize, name: &'a str } => "Lección {number}: {name}", "Lesson {number}: {name}";
    ClueTitle { number: usize, step: usize, steps: usize } => "Pista de la lección {number}: {step} de {steps}", "A clue to lesson {number}: {step} of {steps}";
    PageOf { page: usize, pages: usize } => "página {page} de {pages}", "page {page} of {pages}";
    SolutionTitle { number: usize } => "Una solución de la lección {number}", "A solution to lesson {number}";
    Rule { needed: usize, games: Count, turns: usize } => "Gana {needed} de {games}, en {turns} turnos o menos.", "Win {needed} of {games}, in {turns} turns or fewer.";
    Passed { won: usize, games: usize } => "superada, con {won} de {games}.", "passed, with {won} of {games}.";
    Failed { won: usize, games: usize, needed: usize } => "gana {won} de {games}, y necesita {needed}.", "it wins {won} of {games}, and needs {needed}.";
    OnLesson { number: usize } => "Lección {number}:", "Lesson {number}:";
    ShouldHave { turn: usize, given: Action, right: Action } =>
        "En el turno {turn} responde {given}, y debía responder {right}.",
        "On turn {turn} it answers {given}, and it should answer {right}.";
    RightStep => "el paso correcto", "the right step";
    GivenStep => "el que dio", "the one it took";
    CheckingTheOthers => "Ahora se prueban las demás lecciones.", "Now the other lessons are being tried.";
    Done => "superada", "passed";
    YouAreHere => "vas por aquí", "you are here";
    NewlyPassed { number: usize } => "¡Lección {number} superada!", "Lesson {number} is passed!";
    NowFails { number: usize } => "Ahora falla la lección {number}.", "Now it fails lesson {number}.";
    AllPassed => "¡Has superado todas las lecciones! Te quedan tres metas.", "You have passed every lesson! Three goals are left.";
    HowToBegin =>
        "Empieza con «{LABERINTO} lesson ana.py». Para leer una lección, da su número.",
        "Begin with '{LABERINTO} lesson ana.py'. To read a lesson, give its number.";
    ForAClue { number: usize } => "Para una pista: {LABERINTO} lesson {number} --clue", "For a clue: {LABERINTO} lesson {number} --clue";
    ForTheNextClue { number: usize, step: usize } => "Para la siguiente: {LABERINTO} lesson {number} --clue --step {step}", "For the next one: {LABERINTO} lesson {number} --clue --step {step}";
    OnlyInWords =>
        "Solo hay soluciones en Python y en Java. En otro lenguaje, compara tu programa con estos pasos.",
        "There are solutions only in Python and Java. In another language, compare your program with these steps.";
    ForASolution { number: usize } => "Para comparar: {LABERINTO} lesson {number} --solution", "To compare: {LABERINTO} lesson {number} --solution";
    NoSuchLesson { count: usize } => "Las lecciones van de 1 a {count}.", "The lessons run from 1 to {count}.";
    ClueAfterTrying { number: usize } =>
        "La pista llega cuando tu programa falla la lección {number}. Pruébalo con «{LABERINTO} lesson ana.py».",
        "The clue comes when your program fails lesson {number}. Try it with '{LABERINTO} lesson ana.py'.";
    SolutionAfterPassing { number: usize } =>
        "La solución llega cuando tu programa supera la lección {number}. Mientras tanto, prueba con --clue.",
        "The solution comes when your program passes lesson {number}. Until then, try --clue.";
    NoSolutionYet => "Habrá una solución cuando superes la lección 1.", "There will be a solution once you pass lesson 1.";
    Missing { path: &'a dyn Localize } =>
        "No existe {path}. Repite el comando en una terminal, sin más opciones, y te ofreceré unas líneas para empezar.",
        "{path} does not exist. Repeat the command on a terminal, with no other option, to be offered a few lines to start from.";
    OfferStart { path: &'a dyn Localize } => "{path} no existe. ¿Lo creo, con unas líneas para empezar?", "{path} does not exist. Shall I make it, with a few lines to start from?";
    EditAndSave { path: &'a dyn Localize } => "Edita y guarda {path}", "Edit and save {path}";
    Keys =>
        "Se prueba cada vez que guardas. Enter: ver la partida. P: pista. S: solución de la anterior. Esc: salir.",
        "It is tried each time that you save. Enter: watch the game. C: clue. S: solution to the one before. Esc: leave.";
    ClueKey => "P", "C";
    Trying => "probando…", "trying…";
    ClassTitle { lessons: usize } => "Lecciones de la clase, hasta la {lessons}", "The class's lessons, up to {lessons}";
    NotesTitle => "Avisos", "Notes";
    SameAs { originals: &'a dyn Localize } => "Su código es igual al de {originals}, salvo en nombres y comentarios.", "The code is that of {originals}, apart from names and comments.";
    TwoFolders { file: &'a str, other: &'a str } =>
        "Cuenta {file}, pero {other} también supera lecciones: pueden ser dos estudiantes.",
        "{file} counts, but {other} passes lessons too: they may be two students.";
    NotAllTried { obstacle: &'a Obstacle } => "No se ha probado todo: la entrega {obstacle}", "Not everything was tried: the work {obstacle}";
    ByHeart { lesson: usize, won: usize, games: usize } =>
        "Supera las partidas fijas de la lección {lesson}, pero en laberintos nuevos gana {won} de {games}. Puede que las sepa de memoria.",
        "It passes the fixed games of lesson {lesson}, but on new mazes it wins {won} of {games}. It may know them by heart.";
    TheRestPasses { file: &'a str, passed: usize } => "Lo que sí se ha probado, {file}, supera {passed}.", "What could be tried, {file}, passes {passed}.";
    StopsAt { lesson: &'a dyn Localize, score: &'a dyn Localize } => "En «{lesson}» {score}", "In '{lesson}' {score}";
    Because { why: &'a str } => "El motivo: {why}", "The reason: {why}";
    HandoutTitle { name: &'a str, passed: usize, all: usize } => "{name} supera {passed} de {all} lecciones.", "{name} passes {passed} of {all} lessons.";
    Partial => "Resultado parcial: las lecciones se interrumpen antes del final.", "Partial result: the lessons were stopped before their end.";

    MenuIntro =>
        "Escribe un programa que juegue por ti. Doce lecciones te llevan de un primer if a esquivar al bot.",
        "Write a program that plays for you. Twelve lessons take you from a first if to dodging the bot.";
    MenuEditor =>
        "Deja esta ventana abierta y escribe en otra, con un editor como IDLE o el Bloc de notas.",
        "Leave this window open, and write in another, with an editor such as IDLE or Notepad.";
    GetPython =>
        "No encuentro Python. Descárgalo de python.org/downloads e instálalo. En Windows, ejecuta después «py install default» en una terminal. Luego vuelve a abrir este juego.",
        "Python cannot be found. Download it from python.org/downloads and install it. On Windows, go on to run 'py install default' in a terminal. Then open this game again.";
    SeekerName => "buscador", "seeker";
    FirstFile => "jugador.py", "player.py";
    AskFile =>
        "Escribe el nombre de un programa (.py, .java o .c), o arrastra aquí su archivo o el .zip de una clase. Con 0, vuelves.",
        "Type the name of a program (.py, .java or .c), or drag its file or a class's .zip here. 0 goes back.";
}

messages! {
    /// The headings of the tables.
    Column;
    Number => "N.º", "No.";
    Progress => "Lleva", "So far";
    Student => "Estudiante", "Student";
    Lesson => "Lección", "Lesson";
    Passed => "Superadas", "Passed";
    WonOnEach => "Ganadas en cada lección", "Won on each lesson";
}

messages! {
    /// What the keys of the lessons' screen do.
    DeskKey;
    NextPage => "sigue", "next";
    FirstPage => "inicio", "start";
    Watch => "partida", "game";
    NextClue => "otra pista", "next clue";
    Clue => "pista", "clue";
    Idea => "lección", "lesson";
    Solution { number: usize } => "solución {number}", "solution {number}";
    Quit => "salir", "leave";
}

wording! {
    Original;
    Solution { lesson } => "la solución {lesson}", "solution {lesson}";
    Classmate { name } => "{name}", "{name}";
}

messages! {
    /// What to try after the last lesson.
    Goal;
    Arena { wins: usize, games: usize } =>
        "1. La arena. Supera a la última solución, que gana {wins} de {games}.",
        "1. The arena. Beat the last solution, which wins {wins} of {games}.";
    Hunter { wins: usize, games: usize } =>
        "2. El cazador, que corre y recuerda. Contra él, esa solución gana {wins} de {games}.",
        "2. The hunter, which runs and remembers. Against it, that solution wins {wins} of {games}.";
    OwnBot { wins: usize, games: usize } =>
        "3. Tu propio bot. Supera al cazador, que atrapa al explorador en {wins} de {games}.",
        "3. A bot of your own. Beat the hunter, which catches the explorer in {wins} of {games}.";
}

wording! {
    Reason;
    OnACoin => "Pisa una moneda que necesita, y pisarla no la recoge.", "It stands on a coin that it needs, and standing there does not take it.";
    OnTheExit => "Pisa una salida, y no le falta ninguna moneda.", "It stands on an exit, and no coin is missing.";
    UnseenWall { given } => "Al {given} había una pared, y aún no la había visto.", "There was a wall to the {given}, and it had not seen that yet.";
    Wall { given } => "Ya había visto la pared que tenía al {given}.", "It had already seen the wall to the {given}.";
    Stuck => "Ya sabía por dónde seguir, y no vuelve a dar un paso.", "It knew the way on, and it never takes another step.";
    TurnsBack { way } => "Vuelve por donde vino, pero el pasillo seguía al {way}.", "It goes back the way that it came, but the corridor went on to the {way}.";
    Shortest { way, steps, longer } =>
        "El camino más corto empezaba por el {way}: {steps}, y no {longer}.",
        "The shortest way began to the {way}: {steps}, and not {longer}.";
    ToTheUnseen { way, steps, longer } =>
        "Lo más cercano sin ver quedaba por el {way}: a {steps}, y no a {longer}.",
        "The nearest unseen place lay to the {way}: {steps} away, and not {longer}.";
    FewerVisits { way, visits, given, more } =>
        "Visitas al {way}: {visits}. Al {given}: {more}. Comprueba que creas el diccionario antes del bucle, que x va antes que y, y que el norte es y - 1.",
        "Visits to the {way}: {visits}. To the {given}: {more}. Check that you make the dictionary before the loop, that x comes before y, and that north is y - 1.";
    NothingToSee => "No hacía falta mirar: ya había visto sus cuatro vecinos.", "There was no need to look: it had seen its four neighbours.";
    Danger { way } =>
        "Queda a dos pasos o menos de donde vio al bot. Al {way} había un lugar seguro.",
        "It ends within two steps of where it saw the bot. There was a safe place to the {way}.";
    DeadEnd { given } => "Al {given} había un callejón, y el bot estaba cerca.", "There was a dead end to the {given}, and the bot was near.";
    BotIsStill => "Era un turno impar, en el que el bot no se mueve.", "It was an odd turn, on which the bot does not move.";
}
