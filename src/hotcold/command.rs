//! A typed line to a command.

use super::ROOM;
use crate::grid::{Direction, Pos};
use crate::rules::Request;
use crate::spelling::{Link, Spelled, without_links};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Move,
    Go,
    Ask,
    Shade,
    Hint,
    Save,
    Quit,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Half of the start.
    Coordinate(i32),
    /// The whole start, on one line.
    Start(Pos),
    Move(Direction, i32),
    Go(Pos),
    Ask,
    /// Switches the shading of the possible points on or off.
    Shade,
    Hint,
    Quit,
    Help,
    Mistake(Mistake),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    NotWhole,
    OutsideRoom,
    /// The keys that other games move with.
    Wasd,
    Usage(Verb),
    Unknown {
        suggestion: Option<Verb>,
    },
}

pub fn parse(line: &str) -> Request<Command> {
    let line = text::fold(line);
    let words = text::words(&line);
    let first = words.first().copied().unwrap_or_default();
    let (verb, arguments) = match Verb::parse_start(&words) {
        Some(command) => command,
        None if Direction::parse(first).is_some() => (Verb::Move, &words[..]),
        None if is_numeric(first) => (Verb::Go, &words[..]),
        None if is_wasd(first) => return mistake(Mistake::Wasd),
        None => {
            return mistake(Mistake::Unknown {
                suggestion: Verb::suggest(first),
            });
        }
    };
    let command = match verb {
        Verb::Move => parse_move(arguments).unwrap_or(Command::Mistake(Mistake::Usage(verb))),
        Verb::Go => match parse_point(arguments) {
            Ok(point) => Command::Go(point),
            // `ve al norte` names no point.
            Err(mistake) => parse_move(arguments).unwrap_or(Command::Mistake(mistake)),
        },
        _ if !arguments.is_empty() => Command::Mistake(Mistake::Usage(verb)),
        Verb::Ask => Command::Ask,
        Verb::Shade => Command::Shade,
        Verb::Hint => Command::Hint,
        Verb::Save => return Request::Save,
        Verb::Quit => Command::Quit,
        Verb::Help => Command::Help,
    };
    Request::Play(command)
}

fn mistake(mistake: Mistake) -> Request<Command> {
    Request::Play(Command::Mistake(mistake))
}

/// A line typed when the game begins. It may give the whole start, or only its X.
pub fn parse_start(line: &str) -> Request<Command> {
    match parse(line) {
        Request::Play(Command::Go(point)) => Request::Play(Command::Start(point)),
        outside @ Request::Play(Command::Mistake(Mistake::OutsideRoom)) => outside,
        _ => parse_coordinate(line),
    }
}

/// A line typed while a coordinate of the start is awaited.
pub fn parse_coordinate(line: &str) -> Request<Command> {
    match parse(line) {
        request @ (Request::Save | Request::Play(Command::Help | Command::Quit)) => request,
        Request::Play(_) => match coordinate(&text::answer(line)) {
            Ok(number) => Request::Play(Command::Coordinate(number)),
            Err(error) => mistake(error),
        },
    }
}

fn parse_move(words: &[&str]) -> Option<Command> {
    match *without_links(words) {
        [direction] => Some(Command::Move(Direction::parse(direction)?, 1)),
        [direction, steps] => {
            let steps = text::whole_number(steps).filter(|&steps| steps > 0)?;
            Some(Command::Move(
                Direction::parse(direction)?,
                steps.min(ROOM.width),
            ))
        }
        _ => None,
    }
}

fn parse_point(words: &[&str]) -> Result<Pos, Mistake> {
    match words {
        [links @ .., x, y] if links.iter().all(|word| Link::parse(word).is_some()) => {
            Ok(Pos::new(coordinate(x)?, coordinate(y)?))
        }
        _ => Err(Mistake::Usage(Verb::Go)),
    }
}

/// `w` and `s` alone are directions here, so it takes an `a` or a `d` to tell.
fn is_wasd(word: &str) -> bool {
    word.contains(['a', 'd']) && word.chars().all(|c| "wasd".contains(c))
}

fn is_numeric(word: &str) -> bool {
    word.trim_start_matches(['-', '+'])
        .starts_with(|c: char| c.is_ascii_digit())
}

fn coordinate(word: &str) -> Result<i32, Mistake> {
    let number = text::whole_number(word).ok_or(Mistake::NotWhole)?;
    if ROOM.xs().contains(&number) {
        Ok(number)
    } else {
        Err(Mistake::OutsideRoom)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Request;

    fn parse(line: &str) -> Command {
        let Request::Play(command) = super::parse(line) else {
            panic!("{line} saves")
        };
        command
    }

    #[test]
    fn points_and_steps_in_every_spelling() {
        for line in ["IR 31 4", "31,4", "(31, 4)", "ir a 31 4", "go 31;4"] {
            assert_eq!(parse(line), Command::Go(Pos::new(31, 4)), "{line}");
        }
        assert_eq!(parse("MOVER-E-10"), Command::Move(Direction::East, 10));
        assert_eq!(parse("arriba"), Command::Move(Direction::North, 1));
        assert_eq!(
            parse("o 99999999999999"),
            Command::Move(Direction::West, 101)
        );
    }

    #[test]
    fn each_bad_number_has_its_mistake() {
        for (line, mistake) in [
            ("IR 4.5 3", Mistake::NotWhole),
            ("IR a b", Mistake::NotWhole),
            ("IR -1 3", Mistake::OutsideRoom),
            ("3,101", Mistake::OutsideRoom),
            ("IR 99999999999999999999 3", Mistake::OutsideRoom),
            ("a", Mistake::Wasd),
            ("ddd", Mistake::Wasd),
            ("31", Mistake::Usage(Verb::Go)),
            ("MOVER E -3", Mistake::Usage(Verb::Move)),
            (
                "pisat",
                Mistake::Unknown {
                    suggestion: Some(Verb::Hint),
                },
            ),
        ] {
            assert_eq!(parse(line), Command::Mistake(mistake), "{line}");
        }
        assert_eq!(
            parse_coordinate("4,5"),
            Request::Play(Command::Mistake(Mistake::NotWhole))
        );
        assert_eq!(
            parse_coordinate(" 100 "),
            Request::Play(Command::Coordinate(100))
        );
    }

    proptest! {
        #![proptest_config(crate::testing::properties())]

        #[test]
        fn no_line_leads_out_of_the_room(line in "(ir |mover e |x|)(-?[0-9]{1,3}|[0-9]{12}|[ ,.]|\\PC){0,4}") {
            for request in [super::parse(&line), parse_coordinate(&line)] {
                let Request::Play(command) = request else { continue };
                match command {
                    Command::Go(point) => prop_assert!(ROOM.contains(point)),
                    Command::Coordinate(number) => prop_assert!((0..=100).contains(&number)),
                    Command::Move(_, steps) => prop_assert!((1..=101).contains(&steps)),
                    _ => {}
                }
            }
        }
    }

    #[test]
    fn the_start_is_a_point_or_its_x() {
        let start = Command::Start(Pos::new(50, 40));
        for (line, command) in [
            ("50,40", start),
            ("(50, 40)", start),
            ("50", Command::Coordinate(50)),
            ("50,140", Command::Mistake(Mistake::OutsideRoom)),
            ("4.5", Command::Mistake(Mistake::NotWhole)),
        ] {
            assert_eq!(parse_start(line), Request::Play(command), "{line}");
        }
    }
}
