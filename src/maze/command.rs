//! A typed line to a command, in any of its spellings.

use super::Action;
use crate::grid::Direction;
use crate::rules::Request;
use crate::spelling::{self, Lang, Link, Spelled};
use crate::text;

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

impl Verb {
    pub fn takes_a_turn(self) -> bool {
        match self {
            Self::Move | Self::Look | Self::Pickup | Self::Gold | Self::Required | Self::Exit => {
                true
            }
            Self::Map | Self::Hint | Self::Save | Self::Help => false,
        }
    }
}

impl Action {
    /// The command that does it. A strike is none.
    pub fn verb(self) -> Option<Verb> {
        match self {
            Self::Move(_) => Some(Verb::Move),
            Self::Look => Some(Verb::Look),
            Self::Pickup => Some(Verb::Pickup),
            Self::Gold => Some(Verb::Gold),
            Self::Required => Some(Verb::Required),
            Self::Exit | Self::Stay | Self::GiveUp => Some(Verb::Exit),
            Self::Strike => None,
        }
    }
}

/// An answer to the question that `SALIR` asks.
#[derive(Clone, Copy, PartialEq)]
pub enum Decision {
    Stay,
    GiveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// One of the six commands, or an answer to the question that `SALIR` asks.
    Act(Action),
    Map,
    Hint,
    Help,
    /// A real command with a missing or wrong argument.
    Usage(Verb),
    /// Neither answer to the question that `SALIR` asks.
    NoAnswer,
    Unknown {
        suggestion: Option<Verb>,
    },
}

pub fn parse(line: &str) -> Request<Command> {
    let line = text::fold(line);
    let words = text::words(&line);
    let first = words.first().copied().unwrap_or_default();
    let (verb, arguments) = match Verb::split(&words) {
        Some(command) => command,
        None if Direction::parse(first).is_some() => (Verb::Move, &words[..]),
        None => return Request::Play(Command::Unknown { suggestion: suggest(first) }),
    };
    Request::Play(match verb {
        Verb::Move => {
            let mut rest = arguments.iter().skip_while(|word| Link::parse(word).is_some());
            match (rest.next().and_then(|word| Direction::parse(word)), rest.next()) {
                (Some(direction), None) => Command::Act(Action::Move(direction)),
                _ => Command::Usage(verb),
            }
        }
        _ if !arguments.is_empty() => Command::Usage(verb),
        Verb::Look => Command::Act(Action::Look),
        Verb::Pickup => Command::Act(Action::Pickup),
        Verb::Gold => Command::Act(Action::Gold),
        Verb::Required => Command::Act(Action::Required),
        Verb::Exit => Command::Act(Action::Exit),
        Verb::Map => Command::Map,
        Verb::Hint => Command::Hint,
        Verb::Save => return Request::Save,
        Verb::Help => Command::Help,
    })
}

/// A line typed while the question that `SALIR` asks is open.
pub fn parse_answer(line: &str) -> Command {
    match Decision::parse(&text::answer(line)) {
        Some(Decision::Stay) => Command::Act(Action::Stay),
        Some(Decision::GiveUp) => Command::Act(Action::GiveUp),
        None => Command::NoAnswer,
    }
}

/// The name of a direction, misspelt, suggests `MOVER`.
fn suggest(word: &str) -> Option<Verb> {
    let names =
        Lang::ALL.iter().flat_map(|&lang| Direction::ALL.map(|way| way.spellings_in(lang)[0]));
    spelling::nearest(word, Verb::single_words().chain(names.map(|name| (name, Verb::Move))))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Request;

    fn all_mean(command: Command, lines: &str) {
        lines.split('|').for_each(|line| assert_eq!(parse(line), Request::Play(command), "{line}"));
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
            prop_assert!(!matches!(parse(&line), Request::Play(Command::Act(Action::Stay | Action::GiveUp | Action::Strike))));
            prop_assert!(matches!(parse_answer(&line), Command::Act(Action::Stay | Action::GiveUp) | Command::NoAnswer));
        }
    }
}
