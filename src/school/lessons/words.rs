//! The words of the lessons' screens.

use super::copies::Original;
use crate::school::class::Obstacle;
use crate::words::{Count, LABERINTO, Localize};

messages! {
    LessonText<'a>;
    Lessons => "Lecciones", "Lessons";
    Title { number: usize, name: &'a str } => "Lección {number}: {name}", "Lesson {number}: {name}";
    ClueTitle { number: usize } => "Pista de la lección {number}", "A clue to lesson {number}";
    SolutionTitle { number: usize } => "Una solución de la lección {number}", "A solution to lesson {number}";
    Rule { needed: usize, games: Count, turns: usize } => "Gana {needed} de {games}, en {turns} turnos o menos.", "Win {needed} of {games}, in {turns} turns or fewer.";
    Passed { won: usize, games: usize } => "superada, con {won} de {games}.", "passed, with {won} of {games}.";
    Failed { won: usize, games: usize, needed: usize } => "gana {won} de {games}, y necesita {needed}.", "it wins {won} of {games}, and needs {needed}.";
    YourProgram => "Tu programa", "Your program:";
    Done => "superada", "passed";
    YouAreHere => "vas por aquí", "you are here";
    NewlyPassed { number: usize } => "¡Lección {number} superada!", "Lesson {number} is passed!";
    NowFails { number: usize } => "Ahora falla la lección {number}.", "Now it fails lesson {number}.";
    AllPassed => "¡Has superado las diez lecciones!", "You have passed all ten lessons!";
    AfterAll =>
        "Tu jugador explora, recuerda y esquiva. Ahora mídelo con el explorador en la arena: está en el menú, en Programar.",
        "Your player explores, remembers and dodges. Now measure it against the explorer in the arena. It is on the menu, under Program.";
    HowToBegin =>
        "Empieza con «{LABERINTO} lesson ana.py». Para leer una lección, da su número.",
        "Begin with '{LABERINTO} lesson ana.py'. To read a lesson, give its number.";
    ForAClue { number: usize } => "Para una pista: {LABERINTO} lesson {number} --clue", "For a clue: {LABERINTO} lesson {number} --clue";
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
    TheRestPasses { file: &'a str, passed: usize } => "Lo que sí se ha probado, {file}, supera {passed}.", "What could be tried, {file}, passes {passed}.";
    StopsAt { lesson: &'a dyn Localize, score: &'a dyn Localize } => "En «{lesson}» {score}", "In '{lesson}' {score}";
    Because { why: &'a str } => "El motivo: {why}", "The reason: {why}";
    HandoutTitle { name: &'a str, passed: usize, all: usize } => "{name} supera {passed} de {all} lecciones.", "{name} passes {passed} of {all} lessons.";
    Partial => "Resultado parcial: las lecciones se interrumpen antes del final.", "Partial result: the lessons were stopped before their end.";

    MenuIntro =>
        "Escribe un programa que juegue por ti. Diez lecciones te llevan de un primer if a vencer al cazador.",
        "Write a program that plays for you. Ten lessons take you from a first if to beating the hunter.";
    MenuEditor =>
        "Deja esta ventana abierta y escribe en otra, con un editor como IDLE o el Bloc de notas.",
        "Leave this window open, and write in another, with an editor such as IDLE or Notepad.";
    GetPython =>
        "No encuentro Python. Descárgalo de python.org/downloads e instálalo. En Windows, ejecuta después «py install default» en una terminal. Luego vuelve a abrir este juego.",
        "Python cannot be found. Download it from python.org/downloads and install it. On Windows, go on to run 'py install default' in a terminal. Then open this game again.";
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
    Watch => "ver la partida", "watch the game";
    Clue => "pista", "clue";
    Idea => "lección", "lesson";
    Solution => "solución anterior", "last solution";
    Quit => "salir", "leave";
}

wording! {
    Original;
    Solution { lesson } => "la solución {lesson}", "solution {lesson}";
    Classmate { name } => "{name}", "{name}";
}
