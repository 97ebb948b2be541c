//! The words of reviews, and of what a finished game has earned.

use std::fmt::{self, Write};

use super::{Bearing, Count, LABERINTO, Localize, Noun};
use crate::game::{GameKind, Score};
use crate::maze::explorer::Reason;
use crate::maze::explorer::review::TURNS_REVIEWED;
use crate::maze::{Action, Par};
use crate::rules::{Outcome, Practice};
use crate::spelling::Lang;

messages! {
    ReviewText<'a>;
    NothingToLearn =>
        "En esa partida ni te atraparon ni llegaste a tres fallos: no hay nada que repasar.",
        "In that game you were neither caught nor struck out: there is nothing to review.";
    NoSlip =>
        "Repaso: en los últimos {TURNS_REVIEWED} turnos no se ha encontrado ninguna jugada que te salvara.",
        "Review: no move that would have saved you was found in the last {TURNS_REVIEWED} turns.";
    Later => "Para ver en qué turno se torció: {LABERINTO} review", "To see where it went wrong: {LABERINTO} review";
    AtTurn { turn: usize } => "Repaso del turno {turn}.", "Review of turn {turn}.";
    KnewBotAt { place: Bearing } => "Sabías que el bot estaba {place}", "You knew that the bot was {place}";
    KnewSpotted => "El bot acababa de verte", "The bot had just seen you";
    KnewBotWasAt { ago: Count, place: Bearing } => "Hacía {ago} que habías visto al bot {place}", "You had seen the bot {place}, {ago} earlier";
    KnewNothing { ago: Count } => "Llevabas {ago} sin mirar, sin saber dónde estaba el bot", "You had not looked for {ago}, and did not know where the bot was";
    KnewUnseen => "El bot no estaba a la vista", "The bot was out of sight";
    AboutToLook => ", y le tocaba mirar.", ", and it was about to look.";
    AboutToStep => ", y le tocaba dar un paso.", ", and it was about to step.";
    MightStep => ", y podía avanzar.", ", and it was free to step.";
    Played { action: Action } => "Jugaste {action}.", "You played {action}.";
    PlayedAsAuto { action: Action } =>
        "Jugaste {action}, igual que AUTO, que no ve todos los peligros.",
        "You played {action}, as AUTO would, and AUTO does not see every danger.";
    PlayedAStrike => "Escribiste un comando que no existe.", "You typed an unknown command.";
    LastStrike => "Escribiste por tercera vez un comando que no existe, y tres fallos pierden la partida.",
        "You typed an unknown command for the third time, and three strikes lose the game.";
    HowToAvoidStrikes => "Si dudas de un comando, escribe AYUDA: no gasta turno.", "When you are unsure of a command, type HELP: it takes no turn.";
    Better { action: Action } => "{action} te habría salvado", "{action} would have saved you";
    Then { actions: &'a dyn Localize } => ", y luego {actions}", ", and then {actions}";
    Because { reason: Reason } => "La pista: «{reason}»", "The hint: '{reason}'";
    PlayOn { turn: usize, id: &'a str } =>
        "Para seguir desde el turno {turn}: {LABERINTO} review {id} --play",
        "To play on from turn {turn}: {LABERINTO} review {id} --play";
    PlayOnHere { turn: usize } => "Para seguir desde el turno {turn}, añade --play.", "To play on from turn {turn}, add --play.";
    NoTurnToPlayFrom => "Esa partida no tiene ningún turno al que volver.", "That game has no turn to go back to.";
    MarkedTurn { better: Action } => "Repaso: aquí {better} te habría salvado.", "Review: here {better} would have saved you.";
    QuestionsTitle => "Repaso: los puntos posibles antes y después de cada pregunta", "Review: the possible points before and after each question";
    NoQuestions => "No hiciste ninguna pregunta.", "You asked no question.";

    IsPractice { why: Practice } => "Partida de práctica: {why}.", "A practice game: {why}.";
    HintsArePractice => "Con pistas, la partida es de práctica: no da récord ni estrellas.", "With hints the game is practice: it sets no best and wins no star.";
    HintsAreSearchPractice => "Con pistas, la partida es de práctica.", "With hints the game is practice.";
    ParIs { par: Count } => "Par: la mejor partida de la computadora dura {par}.", "Par: the computer's best game takes {par}.";
    ParIsOver { par: Count } => "Par: la computadora necesita más de {par}.", "Par: the computer needs more than {par}.";
    NoPar => "Aquí no hay par: hasta la computadora pierde esta partida.", "There is no par here: even the computer loses this game.";
    NewStars { stars: &'a str } => "¡Nueva estrella! Llevas {stars}.", "A new star! You have {stars}.";
    NextStarPar => "Te falta ganar sin pasarte del par.", "Next: win within par.";
    NextStarHunter => "Te falta ganar al cazador.", "Next: beat the hunter.";
    AllStars => "Ya tienes las tres de este mapa.", "You have all three on this map.";
    StarTotal { won: usize, all: usize } =>
        "Estrellas: {won} de {all} (por ganar, por cumplir el par y por ganar al cazador).",
        "Stars: {won} of {all} (for a win, for meeting par, and for beating the hunter).";
    Streak { days: Count } => "Racha: {days}.", "Streak: {days}.";
    DailyRule => "Cuenta el primer intento, desde su primer turno; los demás son de práctica.", "The first attempt counts, from its first turn; later ones are practice.";
    NotPlayedToday => "sin jugar", "not played";
    SavedToday => "guardado; elígelo para seguir", "saved; choose it to go on";
    SpentToday => "intento perdido; solo práctica", "attempt lost; practice only";
    DailyIsSaved => "Tienes guardado tu intento de ese día, y otra partida igual lo dejaría sin valor.", "Your attempt for that day is saved, and another such game would void it.";
    GoOnWithIt => "¿Quieres seguir con él? Si no, empiezas otra partida.", "Do you want to go on with it? If not, you start another game.";
    HowToGoOn { id: &'a str } => "Para seguir con él: {LABERINTO} resume {id}", "To go on with it: {LABERINTO} resume {id}";
    WithoutBot => "sin bot", "with no bot";
    ForAFriend => "Para compartir:", "To share:";
    WithHints => "con pistas", "with hints";
    AsPractice => "de práctica", "as practice";
    AttachJournal => "(adjunta ese archivo de tu carpeta games)", "(attach that file from your folder games)";
}

wording! {
    Practice;
    Repeat => "ya conoces esta partida (misma semilla), y solo cuenta la primera vez", "you know this game already (same seed), and only the first time counts";
    DailyRepeat => "del juego del día solo cuenta el primer intento, y en su día", "of a daily game, only the first attempt counts, and on its day";
    NoBot => "sin bot no hay récords ni estrellas", "with no bot there are no bests or stars";
    WrittenBot => "contra un programa no hay récords ni estrellas", "against a program there are no bests or stars";
    Hints => "has usado pistas", "you have used hints";
}

/// How a game ended: `victoria en 40 turnos`.
pub struct Finish {
    pub kind: GameKind,
    pub outcome: Outcome,
    /// The turns, or the attempts.
    pub length: usize,
}

impl Finish {
    pub fn of(score: &Score) -> Self {
        Self {
            kind: score.kind(),
            outcome: score.outcome(),
            length: score.length(),
        }
    }
}

impl Localize for Finish {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        let length = match self.kind {
            GameKind::Maze => Noun::Turn.count(self.length),
            GameKind::HotCold => Noun::Attempt.count(self.length),
        };
        let is_won = self.outcome == Outcome::Won;
        let link = if is_won {
            lang.pick("en", "in")
        } else {
            lang.pick("tras", "after")
        };
        write!(
            out,
            "{} {link} {}",
            lang.text(self.outcome),
            lang.text(length)
        )
    }
}

impl Localize for Par {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        match *self {
            Self::Over(turns) => write!(out, "> {turns}"),
            Self::Turns(_) | Self::Loses | Self::Unknown => self.turns().localize(lang, out),
        }
    }
}
