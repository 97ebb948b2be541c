//! A typed line to a command, in any of its spellings.

use super::Action;
use crate::grid::Direction;
use crate::text::{self, Vocabulary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Move,
    Look,
    Pickup,
    Gold,
    Required,
    Exit,
    Map,
    Hint,
    Save,
    Help,
}

pub const VERBS: Vocabulary<Verb> = Vocabulary(&[
    (Verb::Move, &["mover", "mueve", "muevete", "move"]),
    (Verb::Look, &["mirar", "mira", "look"]),
    (
        Verb::Pickup,
        &["levantar", "levanta", "recoger", "recoge", "tomar", "toma", "pickup", "take"],
    ),
    (Verb::Gold, &["oro", "gold"]),
    (Verb::Required, &["ororequerido", "requerido", "required", "hello"]),
    (Verb::Exit, &["salir", "sal", "exit", "quit"]),
    (Verb::Map, &["mapa", "map"]),
    (Verb::Hint, &["pista", "hint"]),
    (Verb::Save, &["guardar", "guarda", "save"]),
    (Verb::Help, &["ayuda", "help", "?"]),
]);

/// Words that may stand between `MOVER` and its direction: `mover hacia el norte`.
const FILLERS: [&str; 7] = ["a", "al", "el", "la", "hacia", "to", "the"];
/// The directions whose misspelling is worth a suggestion.
const COMPASS: [&str; 8] = ["norte", "sur", "este", "oeste", "north", "south", "east", "west"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// One of the six commands, or an answer to the question that `SALIR` asks.
    Act(Action),
    Map,
    Hint,
    Save,
    Help,
    /// A real command with a missing or wrong argument.
    Usage(Verb),
    /// Neither answer to the question that `SALIR` asks.
    NoAnswer,
    Unknown {
        suggestion: Option<Verb>,
    },
}

pub fn parse(line: &str) -> Command {
    let line = text::fold(line);
    let mut words = text::words(&line);
    let first = words.next().unwrap_or_default();
    let second = words.next();
    if let Some(direction) = Direction::parse(first) {
        return second
            .map_or(Command::Act(Action::Move(direction)), |_| Command::Usage(Verb::Move));
    }
    let (verb, argument) = match (first, second) {
        ("oro", Some("requerido")) | ("required", Some("gold")) => (Verb::Required, words.next()),
        ("pick", Some("up")) => (Verb::Pickup, words.next()),
        _ => match VERBS.verb(first) {
            Some(verb) => (verb, second),
            None => return Command::Unknown { suggestion: suggest(first) },
        },
    };
    match verb {
        Verb::Move => {
            let mut rest =
                argument.into_iter().chain(words).skip_while(|word| FILLERS.contains(word));
            match (rest.next().and_then(Direction::parse), rest.next()) {
                (Some(direction), None) => Command::Act(Action::Move(direction)),
                _ => Command::Usage(verb),
            }
        }
        _ if argument.is_some() => Command::Usage(verb),
        Verb::Look => Command::Act(Action::Look),
        Verb::Pickup => Command::Act(Action::Pickup),
        Verb::Gold => Command::Act(Action::Gold),
        Verb::Required => Command::Act(Action::Required),
        Verb::Exit => Command::Act(Action::Exit),
        Verb::Map => Command::Map,
        Verb::Hint => Command::Hint,
        Verb::Save => Command::Save,
        Verb::Help => Command::Help,
    }
}

/// A line typed while the question that `SALIR` asks is open.
pub fn parse_answer(line: &str) -> Command {
    match text::answer(line).as_str() {
        "1" | "seguir" | "sigue" | "continuar" | "continue" => Command::Act(Action::Stay),
        "2" | "terminar" | "termina" | "end" => Command::Act(Action::GiveUp),
        _ => Command::NoAnswer,
    }
}

fn suggest(word: &str) -> Option<Verb> {
    text::nearest(word, VERBS.spellings().chain(COMPASS.map(|spelling| (spelling, Verb::Move))))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn all_mean(command: Command, lines: &str) {
        lines.split('|').for_each(|line| assert_eq!(parse(line), command, "{line}"));
    }

    #[test]
    fn every_spelling_is_one_command() {
        let north = "MOVER N|mover  norte |MOVER-N|MOVER<N>|MOVER <N>|n|Norte|arriba|muévete hacia el norte|move up";
        all_mean(Command::Act(Action::Move(Direction::North)), north);
        all_mean(
            Command::Act(Action::Move(Direction::West)),
            "o|MOVER O|MOVE W|left|“Mover\u{a0}–\u{a0}O”.",
        );
        all_mean(
            Command::Act(Action::Required),
            "ORO_REQUERIDO|oro requerido|Oro-Requerido|REQUIRED|hello",
        );
        all_mean(
            Command::Act(Action::Pickup),
            "LEVANTAR|levanta|recoger|tomar|PICKUP|pick up|take",
        );
        all_mean(Command::Act(Action::Look), "MIRAR|míra|mi\u{301}ra|¡Mira!|LOOK");
        all_mean(Command::Act(Action::Exit), "SALIR|sal|exit|quit");
        all_mean(Command::Help, "AYUDA|?|¿?|help");
    }

    #[test]
    fn a_real_command_with_a_wrong_argument_is_not_unknown() {
        all_mean(Command::Usage(Verb::Move), "MOVER|MOVER X|MOVER N N|n 3|mover al");
        all_mean(Command::Usage(Verb::Gold), "ORO 3");
        all_mean(Command::Usage(Verb::Required), "oro requerido 3");
    }

    #[test]
    fn unknown_lines_get_the_nearest_command() {
        all_mean(Command::Unknown { suggestion: Some(Verb::Pickup) }, "LEVANTR|lebantar");
        all_mean(Command::Unknown { suggestion: Some(Verb::Move) }, "movr n|nrote|MOVERN");
        all_mean(Command::Unknown { suggestion: None }, "zzz|---|7");
    }

    proptest! {
        #![proptest_config(crate::testing::properties())]

        #[test]
        fn no_line_plays_an_action_that_only_an_answer_or_a_strike_can(
            line in "(mover|oro|salir|n|seguir|2|[ <>_.?-]|\\PC|\\p{Cc}){0,8}",
        ) {
            prop_assert!(!matches!(parse(&line), Command::Act(Action::Stay | Action::GiveUp | Action::Strike)));
            prop_assert!(matches!(parse_answer(&line), Command::Act(Action::Stay | Action::GiveUp) | Command::NoAnswer));
        }
    }
}
