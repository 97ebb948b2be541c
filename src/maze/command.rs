//! A typed line to a command, in any of its spellings.

use super::{Action, Target, Walk};
use crate::grid::Direction;
use crate::rules::Request;
use crate::spelling::{self, Lang, Spelled, without_links};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Move,
    Look,
    Pickup,
    Gold,
    Required,
    Exit,
    Explore,
    Onward,
    Map,
    Hint,
    Save,
    Help,
}

/// What a command costs the player.
#[derive(Clone, Copy, PartialEq)]
pub enum Cost {
    OneTurn,
    SeveralTurns,
    Free,
}

impl Verb {
    pub fn cost(self) -> Cost {
        match self {
            Self::Move | Self::Look | Self::Pickup | Self::Gold | Self::Required | Self::Exit => {
                Cost::OneTurn
            }
            Self::Explore | Self::Onward => Cost::SeveralTurns,
            Self::Map | Self::Hint | Self::Save | Self::Help => Cost::Free,
        }
    }
}

impl Action {
    /// The command that plays this action. A strike has no command, and neither has a forfeit.
    pub fn verb(self) -> Option<Verb> {
        match self {
            Self::Move(_) => Some(Verb::Move),
            Self::Look => Some(Verb::Look),
            Self::Pickup => Some(Verb::Pickup),
            Self::Gold => Some(Verb::Gold),
            Self::Required => Some(Verb::Required),
            Self::Exit | Self::Stay | Self::GiveUp => Some(Verb::Exit),
            Self::Strike | Self::Forfeit => None,
        }
    }
}

/// What may follow a direction, in place of a number of steps.
#[derive(Clone, Copy, PartialEq)]
pub enum Distance {
    Fast,
}

/// A word that people put between two commands.
#[derive(Clone, Copy, PartialEq)]
pub enum Joiner {
    And,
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
    Explore,
    /// Walks to what is needed, or explores. It is more wary than the other walks.
    Onward,
    Map,
    Hint,
    Help,
    /// A real command with a missing or wrong argument.
    Usage(Verb),
    /// A whole command, and then another on the same line. Neither is played.
    TwoCommands,
    /// Neither answer to the question that `SALIR` asks.
    NoAnswer,
    Unknown {
        suggestion: Option<Verb>,
    },
}

pub fn parse(line: &str) -> Request<Command> {
    let line = text::fold(line);
    let words = text::words(&line);
    match parse_words(&words) {
        Request::Play(Command::Usage(_)) if has_two_commands(&words) => {
            Request::Play(Command::TwoCommands)
        }
        request => request,
    }
}

fn parse_words(words: &[&str]) -> Request<Command> {
    let Some((verb, arguments)) = verb_of(words) else {
        let first = words.first().copied().unwrap_or_default();
        return Request::Play(Command::Unknown {
            suggestion: suggest(first),
        });
    };
    let command = match verb {
        Verb::Move => parse_move(without_links(arguments)).unwrap_or(Command::Usage(verb)),
        Verb::Pickup if names_a_coin(arguments) => Command::Act(Action::Pickup),
        _ if !arguments.is_empty() => Command::Usage(verb),
        Verb::Look => Command::Act(Action::Look),
        Verb::Pickup => Command::Act(Action::Pickup),
        Verb::Gold => Command::Act(Action::Gold),
        Verb::Required => Command::Act(Action::Required),
        Verb::Exit => Command::Act(Action::Exit),
        Verb::Explore => Command::Explore,
        Verb::Onward => Command::Onward,
        Verb::Map => Command::Map,
        Verb::Hint => Command::Hint,
        Verb::Save => return Request::Save,
        Verb::Help => Command::Help,
    };
    Request::Play(command)
}

/// The verb that `words` begin with, and its arguments. A direction needs no verb: `al norte`.
fn verb_of<'a>(words: &'a [&'a str]) -> Option<(Verb, &'a [&'a str])> {
    if let Some(command) = Verb::parse_start(words) {
        return Some(command);
    }
    Direction::parse(without_links(words).first()?)?;
    Some((Verb::Move, words))
}

fn has_two_commands(words: &[&str]) -> bool {
    /// As in `muévete hacia el norte lejos`.
    const LONGEST_COMMAND: usize = 5;
    // The two words of `oro requerido` are one verb.
    let verb_words = Verb::parse_start(words).map_or(1, |(_, rest)| words.len() - rest.len());
    for length in verb_words..words.len().min(LONGEST_COMMAND + 1) {
        let (first, rest) = words.split_at(length);
        let is_whole = !matches!(
            parse_words(first),
            Request::Play(Command::Usage(_) | Command::Unknown { .. })
        );
        let has_joiner = Joiner::parse(rest[0]).is_some() && rest.len() > 1;
        // `n e` is two steps, but `mirar al norte` is one command with a word too many.
        let has_second = match verb_of(first) {
            Some((Verb::Move, _)) => verb_of(rest).is_some(),
            _ => Verb::parse_start(rest).is_some(),
        };
        if is_whole && (has_joiner || has_second) {
            return true;
        }
    }
    false
}

fn names_a_coin(words: &[&str]) -> bool {
    matches!(without_links(words), [word] if Target::parse(word) == Some(Target::Coin))
}

fn parse_move(words: &[&str]) -> Option<Command> {
    match *words {
        [word] => match Direction::parse(word) {
            Some(direction) => Some(Command::Act(Action::Move(direction))),
            None => Some(Command::Walk(Walk::To(Target::parse(word)?))),
        },
        [direction, distance] => {
            let direction = Direction::parse(direction)?;
            let walk = match Distance::parse(distance) {
                Some(Distance::Fast) => Walk::Fast(direction),
                None => {
                    let steps = text::whole_number(distance).filter(|&steps| steps > 0)?;
                    Walk::Straight(direction, steps as usize)
                }
            };
            Some(Command::Walk(walk))
        }
        _ => None,
    }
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
    let mut spellings: Vec<(&str, Verb)> = Verb::single_words().collect();
    for &lang in Lang::ALL {
        for direction in Direction::ALL {
            spellings.push((direction.name_in(lang), Verb::Move));
        }
    }
    spelling::nearest(word, spellings)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Request;

    fn all_mean(command: Command, lines: &str) {
        for line in lines.split('|') {
            assert_eq!(parse(line), Request::Play(command), "{line}");
        }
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
            "ORO_REQUERIDO|oro requerido|Oro-Requerido|REQUIRED",
        );
        all_mean(
            Command::Act(Action::Pickup),
            "LEVANTAR|levanta|recoger|tomar|PICKUP|pick up|take|coger|levantar oro|coge la moneda|pick up the gold",
        );
        all_mean(
            Command::Act(Action::Look),
            "MIRAR|míra|mi\u{301}ra|¡Mira!|LOOK",
        );
        all_mean(Command::Act(Action::Exit), "SALIR|sal|exit|quit");
        all_mean(Command::Help, "AYUDA|?|¿?|help");
    }

    #[test]
    fn ordinary_spanish_is_understood() {
        let step = |direction| Command::Act(Action::Move(direction));
        all_mean(
            step(Direction::West),
            "ve al oeste|camina hacia la izquierda|a la izquierda|avanza al oeste",
        );
        all_mean(
            step(Direction::North),
            "vete al norte|sube|subir|ve para arriba|al norte",
        );
        all_mean(
            step(Direction::South),
            "baja|¡Baja!|voy al sur|dirígete al sur",
        );
        all_mean(Command::Walk(Walk::Straight(Direction::South, 3)), "baja 3");
        all_mean(
            Command::Act(Action::Pickup),
            "cógela|agarra la moneda|recógelo|tomarla|coge esa moneda",
        );
        all_mean(Command::Act(Action::Look), "mira alrededor|observa");
    }

    #[test]
    fn two_commands_on_a_line_are_told_apart_from_a_wrong_argument() {
        all_mean(
            Command::TwoCommands,
            "e y levantar|n n|n, n, e|levantar y salir|mirar; levantar|ve al oro y cógela|e 3 luego s|go north and take",
        );
        all_mean(Command::Usage(Verb::Look), "mirar al norte|mirar y");
    }

    #[test]
    fn walks_in_every_spelling() {
        all_mean(
            Command::Walk(Walk::Straight(Direction::East, 5)),
            "MOVER E 5|e 5|move east 5|MOVER-E-5",
        );
        all_mean(
            Command::Walk(Walk::Fast(Direction::West)),
            "MOVER O RÁPIDO|w fast|MOVER O LEJOS|w far|ir al oeste lejos",
        );
        all_mean(
            Command::Walk(Walk::To(Target::Coin)),
            "MOVER AL ORO|ir a la moneda|MOVE TO GOLD",
        );
        all_mean(
            Command::Walk(Walk::To(Target::Exit)),
            "MOVER A LA SALIDA|go to the exit",
        );
    }

    #[test]
    fn a_real_command_with_a_wrong_argument_is_not_unknown() {
        all_mean(
            Command::Usage(Verb::Move),
            "MOVER|MOVER X|MOVER N X|n 0|MOVER E -1|e 2.5|mover al|ir",
        );
        all_mean(Command::Usage(Verb::Gold), "ORO 3");
        all_mean(Command::Usage(Verb::Required), "oro requerido 3");
    }

    #[test]
    fn unknown_lines_get_the_nearest_command() {
        all_mean(
            Command::Unknown {
                suggestion: Some(Verb::Pickup),
            },
            "LEVANTR|lebantar|lev",
        );
        all_mean(
            Command::Unknown {
                suggestion: Some(Verb::Move),
            },
            "movr n|nrote|MOVERN",
        );
        all_mean(
            Command::Unknown { suggestion: None },
            "zzz|---|7|saltar|correr|volar|atacar|esperar|hola|hello|m|a|la",
        );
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
