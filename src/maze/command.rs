//! A typed line to a command, in any of its spellings.

use super::{Action, Target, Walk};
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

/// What may follow a direction, in place of a number of steps.
#[derive(Clone, Copy, PartialEq)]
pub enum Distance {
    Far,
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
    Walk(Walk),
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

/// A parser that remembers its first few lines, since a script is mostly those again and again.
#[derive(Clone, Default)]
pub struct Parser(Vec<(String, Request<Command>)>);

impl Parser {
    const MOST_LINES: usize = 24;

    pub fn parse(&mut self, line: &str) -> Request<Command> {
        if let Some(&(_, request)) = self.0.iter().find(|(known, _)| known == line) {
            return request;
        }
        let request = parse(line);
        if self.0.len() < Self::MOST_LINES {
            self.0.push((line.to_owned(), request));
        }
        request
    }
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
    let object =
        &arguments[arguments.iter().take_while(|word| Link::parse(word).is_some()).count()..];
    Request::Play(match verb {
        Verb::Move => parse_move(object).unwrap_or(Command::Usage(verb)),
        Verb::Pickup if matches!(object, [word] if Target::parse(word) == Some(Target::Coin)) => {
            Command::Act(Action::Pickup)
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

fn parse_move(words: &[&str]) -> Option<Command> {
    let (first, rest) = words.split_first()?;
    Some(match (Direction::parse(first), rest) {
        (Some(way), []) => Command::Act(Action::Move(way)),
        (Some(way), [far]) if Distance::parse(far).is_some() => Command::Walk(Walk::Far(way)),
        (Some(way), [steps]) => Command::Walk(Walk::Straight(
            way,
            text::whole_number(steps).filter(|&steps| steps > 0)? as usize,
        )),
        (None, []) => Command::Walk(Walk::To(Target::parse(first)?)),
        _ => return None,
    })
}

/// Whether entering `line` would be a strike.
pub fn is_strike(line: &str) -> bool {
    !text::is_nothing(line) && matches!(parse(line), Request::Play(Command::Unknown { .. }))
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
        let north = "MOVER N|mover  norte |MOVER-N|MOVER<N>|MOVER <N>|n|Norte|arriba|muévete hacia el norte|move up|ir al norte";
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
            "LEVANTAR|levanta|recoger|tomar|PICKUP|pick up|take|coger|levantar oro|coge la moneda|pick up the gold",
        );
        all_mean(Command::Act(Action::Look), "MIRAR|míra|mi\u{301}ra|¡Mira!|LOOK");
        all_mean(Command::Act(Action::Exit), "SALIR|sal|exit|quit");
        all_mean(Command::Help, "AYUDA|?|¿?|help");
    }

    #[test]
    fn walks_in_every_spelling() {
        all_mean(
            Command::Walk(Walk::Straight(Direction::East, 5)),
            "MOVER E 5|e 5|move east 5|MOVER-E-5",
        );
        all_mean(
            Command::Walk(Walk::Far(Direction::West)),
            "MOVER O LEJOS|w far|ir al oeste lejos",
        );
        all_mean(Command::Walk(Walk::To(Target::Coin)), "MOVER AL ORO|ir a la moneda|MOVE TO GOLD");
        all_mean(Command::Walk(Walk::To(Target::Exit)), "MOVER A LA SALIDA|go to the exit");
    }

    #[test]
    fn a_real_command_with_a_wrong_argument_is_not_unknown() {
        all_mean(
            Command::Usage(Verb::Move),
            "MOVER|MOVER X|MOVER N N|n 0|MOVER E -1|e 2.5|mover al|ir",
        );
        all_mean(Command::Usage(Verb::Gold), "ORO 3");
        all_mean(Command::Usage(Verb::Required), "oro requerido 3");
    }

    #[test]
    fn unknown_lines_get_the_nearest_command() {
        all_mean(Command::Unknown { suggestion: Some(Verb::Pickup) }, "LEVANTR|lebantar|lev");
        all_mean(Command::Unknown { suggestion: Some(Verb::Move) }, "movr n|nrote|MOVERN");
        all_mean(Command::Unknown { suggestion: None }, "zzz|---|7|saltar|correr|volar|hola|m");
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
