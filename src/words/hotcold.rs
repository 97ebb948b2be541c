//! The words of Caliente y Frío. Some belong to the game's rules, such as `posición jugador A`.

use std::fmt::{self, Write};

use super::{Count, MazeText, MenuText};
use crate::grid::Pos;
use crate::hotcold::command::{Mistake, Verb};
use crate::hotcold::{Band, Trend};
use crate::spelling::Lang;
use crate::words::Localize;

messages! {
    HotColdText;
    Name => "Caliente y Frío", "Hot and Cold";
    Title { seed: u64 } => "Caliente y Frío (semilla: {seed})", "Hot and Cold (seed: {seed})";
    Goal =>
        "Hay un objeto escondido en una habitación que va de (0,0), arriba a la izquierda, a (100,100). Moverte es gratis; encuéntralo con pocas preguntas.",
        "An object is hidden in a room that runs from (0,0), top left, to (100,100). Moving is free; find it with few questions.";
    Arrows => "Flechas", "Arrows";
    ArrowsHelp => "un paso; diez con Mayús o Ctrl, o con RePág, AvPág, Inicio, Fin", "one step; ten with Shift or Ctrl, or PageUp, PageDown, Home, End";
    AskHelp => "pregunta aquí: ¿más caliente o más frío que la vez anterior?", "asks here: hotter or colder than the time before?";
    MoveSyntax => "MOVER E 10", "MOVE E 10";
    MoveHelp => "camina al N, S, E u O los pasos que digas", "walks N, S, E or W, as many steps as you say";
    GoSyntax => "IR 31 4", "GO 31 4";
    GoHelp => "va a ese punto; también vale 31,4", "goes to that point; 31,4 works too";
    ShadeHelp => "sombrea los puntos aún posibles, o deja de hacerlo; no es pista", "shades the points that are still possible, or stops; it is no hint";


    RuledOut { points: usize } => "Puntos descartados: {points}.", "Points ruled out: {points}.";
    ShadeOff => "Sombra desactivada.", "Shading is off.";
HintHelp => "aconseja un punto; con pistas, la partida es de práctica", "advises a point; with hints, the game is practice";
    QuitHelp => "te rindes y ves dónde estaba", "gives up, and shows where it was";
    ScaleTitle => "Cada respuesta dice también la distancia en línea recta:", "Each answer also gives the distance in a straight line:";
    Steps { from: i32, to: i32 } => "de {from} a {to} pasos", "{from} to {to} steps";

    AskX => "Ingrese posición inicial en X", "Enter the starting position in X";
    AskY => "Ingrese posición inicial en Y", "Enter the starting position in Y";
    Prompt => ">> ", ">> ";

    Position { point: Point } => "posición jugador A {point}", "position of player A {point}";
    Against { trend: Trend } => "Respecto al anterior: {trend}.", "Against the last one: {trend}.";
    AnswerFor { point: Point } => "En {point}:", "At {point}:";
    Distance => "Distancia:", "Distance:";
    Attempts { attempts: usize } => "Intentos: {attempts}", "Attempts: {attempts}";
    Repeated => "Ya preguntaste aquí: no cuenta como intento.", "You have asked here before: it costs no attempt.";
    AskedHere => "Ya preguntaste aquí.", "You have asked here before.";
    Hint { candidates: Count, point: Point } =>
        "{candidates}. El mejor para preguntar es {point}.",
        "{candidates}. The best one to ask is {point}.";
    Extent { from: Point, to: Point } => "El objeto está entre {from} y {to}.", "The object lies between {from} and {to}.";
    CloseUp => "De cerca", "Close-up";
    LastAnswers => "Últimas respuestas", "Last answers";
    AnswerColumns => "Punto   Cambio       Distancia", "Point   Change       Distance";

    NotWasd =>
        "Aquí no vale WASD: w va al oeste (west). Usa n, s, e, o.",
        "There is no WASD here: w goes west. Use n, s, e, w.";
    NotWhole => "Eso no es un número entero. Escribe uno de 0 a 100.", "That is not a whole number. Type one from 0 to 100.";
    OutsideRoom => "Eso queda fuera de la habitación: va de 0 a 100.", "That is outside the room, which runs from 0 to 100.";
    MoveUsage =>
        "MOVER lleva una dirección y, si quieres, los pasos. Por ejemplo: MOVER E 10.",
        "MOVE takes a direction and, if you like, the steps. For example: MOVE E 10.";
    GoUsage => "IR lleva dos números, X e Y. Por ejemplo: IR 31 4.", "GO takes two numbers, X and Y. For example: GO 31 4.";

    GameOver => "Fin del Juego", "Game Over";
    Moves { attempts: usize } => "Movimientos: {attempts}", "Moves: {attempts}";
    UnderPar { par: Count } => "Par: {par}. ¡Lo has hecho mejor que la computadora!", "Par: {par}. You did better than the computer!";
    OnPar { par: Count } => "Par: {par}. ¡Tan bien como la computadora!", "Par: {par}. As good as the computer!";
    OverPar { par: Count, extra: usize } =>
        "Par: la computadora necesita {par}. Has necesitado {extra} más.",
        "Par: the computer needs {par}. You took {extra} more.";
    Par { par: Count } => "Par: la computadora necesita {par}.", "Par: the computer needs {par}.";
    Won => "¡Felicitaciones, has ganado!", "Congratulations, you have won!";
    GaveUp { object: Point } => "Te rindes. El objeto (Z) estaba en {object}.", "You give up. The object (Z) was at {object}.";
    ObjectAt { object: Point } => "El objeto está en {object}: es la Z, hasta que lo encuentras.", "The object is at {object}: it is the Z, until you find it.";
}

impl Verb {
    /// How it is written, and what it does.
    pub fn help(&self) -> (&dyn Localize, &dyn Localize) {
        match self {
            Self::Ask => (self, &HotColdText::AskHelp),
            Self::Move => (&HotColdText::MoveSyntax, &HotColdText::MoveHelp),
            Self::Go => (&HotColdText::GoSyntax, &HotColdText::GoHelp),
            Self::Shade => (self, &HotColdText::ShadeHelp),
            Self::Hint => (self, &HotColdText::HintHelp),
            Self::Save => (self, &MazeText::SaveHelp),
            Self::Quit => (self, &HotColdText::QuitHelp),
            Self::Help => (self, &MazeText::HelpHelp),
        }
    }
}

impl Localize for Mistake {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        match self {
            Self::Wasd => HotColdText::NotWasd.localize(lang, out),
            Self::NotWhole => HotColdText::NotWhole.localize(lang, out),
            Self::OutsideRoom => HotColdText::OutsideRoom.localize(lang, out),
            Self::Usage(Verb::Move) => HotColdText::MoveUsage.localize(lang, out),
            Self::Usage(Verb::Go) => HotColdText::GoUsage.localize(lang, out),
            Self::Usage(verb) => MenuText::StandsAlone { verb }.localize(lang, out),
            Self::Unknown { suggestion } => {
                let way_out = &MenuText::way_out(suggestion.as_ref());
                MenuText::UnknownCommand { way_out }.localize(lang, out)
            }
        }
    }
}

wording! {
    Trend;
    Warmer => "más caliente", "hotter";
    Same => "igual", "the same";
    Colder => "más frío", "colder";
}

wording! {
    Band;
    Winner => "Ganador", "Winner";
    Hot => "Caliente", "Hot";
    Warm => "Tibio", "Warm";
    Mild => "Normal", "Mild";
    Cold => "Frío", "Cold";
    Icy => "Helado", "Icy";
    Frozen => "Congelado", "Frozen";
}

/// A point of the room.
#[derive(Clone, Copy)]
pub struct Point(pub Pos);

impl Localize for Point {
    fn localize(&self, _: Lang, out: &mut dyn Write) -> fmt::Result {
        write!(out, "({},{})", self.0.x, self.0.y)
    }
}
