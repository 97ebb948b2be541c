//! The lines that a program reads and writes, as `docs/arena.md` describes them.
//!
//! A program that follows the last release's page keeps working. A change that would break it must be
//! a gain for users, and needs its upgrade step in `docs/changelog.md`.

use super::Role;
use crate::grid::Pos;
use crate::hotcold::{self, Reading, Trend};
use crate::maze::command::{self, Command};
use crate::maze::{Action, Sight, Status};
use crate::rules::Request;

/// Stands for a field that has no value on this turn.
const NOTHING: &str = "-";

pub fn player_line(start: Pos, status: Status, spotted: bool, sight: Option<&Sight>) -> String {
    let x = status.here.x - start.x;
    let y = status.here.y - start.y;
    let missing = status.missing();
    let under = status.under.symbol();
    let spotted = u8::from(spotted);
    let view = match sight {
        Some(sight) => &sight.letters('J', 'B').concat(),
        None => NOTHING,
    };
    format!("{x} {y} {missing} {under} {spotted} {view}")
}

pub fn bot_line(start: Pos, sight: &Sight, has_looked: bool) -> String {
    let x = sight.centre.x - start.x;
    let y = sight.centre.y - start.y;
    let under = sight.under().symbol();
    let view = if has_looked {
        &sight.letters('B', 'J').concat()
    } else {
        NOTHING
    };
    format!("{x} {y} 0 {under} 0 {view}")
}

pub fn seeker_line(reading: Reading) -> String {
    let Pos { x, y } = reading.point;
    let trend = reading.trend.map_or(NOTHING, Trend::code);
    format!("{x} {y} {trend} {}", reading.band.code())
}

/// One of the six commands. A `SALIR` that cannot win only spends the turn.
pub fn player_action(answer: &str, status: Status) -> Option<Action> {
    match command::parse(answer) {
        Request::Play(Command::Act(Action::Exit)) if !status.can_win() => Some(Action::Stay),
        Request::Play(Command::Act(action)) => Some(action),
        _ => None,
    }
}

pub fn bot_action(answer: &str) -> Option<Action> {
    match command::parse(answer) {
        Request::Play(Command::Act(action @ (Action::Look | Action::Move(_)))) => Some(action),
        _ => None,
    }
}

/// A point of the room, written as it may be in the game.
pub fn seeker_point(answer: &str) -> Option<Pos> {
    match hotcold::command::parse(answer) {
        Request::Play(hotcold::command::Command::Go(point)) => Some(point),
        _ => None,
    }
}

/// If `line` is a prompt with a right answer after it, the prompt.
pub fn text_before_answer(role: Role, line: &str) -> Option<&str> {
    let is_answer = |text: &str| match role {
        Role::Player | Role::Bot => matches!(command::parse(text), Request::Play(Command::Act(_))),
        Role::Seeker => seeker_point(text).is_some(),
    };
    for (index, separator) in line.match_indices(|c: char| !c.is_alphanumeric()) {
        let (before, after) = line.split_at(index + separator.len());
        // A sentence may end in a word such as *norte* by chance.
        let is_asking = before.trim_end().ends_with([':', '>', '?']);
        let is_shouted = !after.contains(char::is_lowercase) && after.len() > 2;
        if (is_asking || is_shouted) && after.starts_with(char::is_alphanumeric) && is_answer(after)
        {
            return Some(before);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prompt_is_told_from_other_chatter() {
        let prompt = |line| text_before_answer(Role::Player, line);
        assert_eq!(prompt("Dame la línea: mover e"), Some("Dame la línea: "));
        assert_eq!(prompt("Escribe algo MOVER N"), Some("Escribe algo "));
        assert_eq!(["depurando", "voy al norte", "x: 3"].map(prompt), [None; 3]);
        assert_eq!(
            text_before_answer(Role::Seeker, "Dato?50 50"),
            Some("Dato?")
        );
    }
}
