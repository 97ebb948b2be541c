//! A game's prompt, and what saves typing at it.

use std::fmt::{self, Write};

use super::Ui;
use crate::console::{Key, Shortcuts, Warning};
use crate::game::Awaited;
use crate::grid::Direction;
use crate::hotcold::command as hotcold;
use crate::maze::{Action, Event, Percept, Target, Walk, command as maze};
use crate::spelling::Spelled;
use crate::words::{HotColdText, Initial, Localize, MazeText, Voice};

/// The steps of an arrow with Shift or Ctrl.
const LEAP: usize = 10;

impl Localize for Awaited {
    fn localize(&self, voice: Voice, out: &mut dyn Write) -> fmt::Result {
        match *self {
            Self::Turn(status) => MazeText::Prompt { turn: status.turns + 1 }.localize(voice, out),
            Self::Decision => MazeText::AnswerPrompt.localize(voice, out),
            Self::Coordinate | Self::Search => HotColdText::Prompt.localize(voice, out),
        }
    }
}

/// None for a pipe, which would pay for them on every line.
pub fn shortcuts(ui: &Ui, awaited: Awaited) -> Shortcuts {
    if ui.has_keys() { shortcuts_in(ui.page.voice, awaited) } else { Shortcuts::default() }
}

fn shortcuts_in(voice: Voice, awaited: Awaited) -> Shortcuts {
    let arrows = Direction::ALL.map(|way| (Key::Arrow(way), voice.text(Action::Move(way))));
    match awaited {
        Awaited::Turn(status) => {
            let mut keys = Vec::from(arrows);
            keys.extend(Direction::ALL.map(|way| (Key::Leap(way), voice.text(Walk::Far(way)))));
            keys.extend([
                (Key::Space, voice.text(Action::Look)),
                (Key::Tab, voice.text(Walk::To(status.target()))),
            ]);
            keys.extend(status.action_here().map(|action| (Key::Enter, voice.text(action))));
            let verbs = maze::Verb::ALL.iter().filter(|&&verb| verb != maze::Verb::Move);
            let moves = Direction::ALL.map(|way| voice.text(Action::Move(way)));
            let walks = [Target::Coin, Target::Exit].map(|target| voice.text(Walk::To(target)));
            let completions =
                verbs.map(|verb| voice.text(verb)).chain(moves).chain(walks).collect();
            let warning = Some(Warning {
                applies_to: maze::is_strike,
                text: voice.text(MazeText::StrikeWarning),
            });
            Shortcuts { completions, keys, warning, ..Shortcuts::default() }
        }
        Awaited::Decision => {
            Shortcuts::completing(maze::Decision::ALL.iter().map(|word| voice.text(word)))
        }
        Awaited::Coordinate => Shortcuts::default(),
        Awaited::Search => {
            let leap = |way| voice.text((hotcold::Verb::Move, " ", (Initial(way), " ", LEAP)));
            let leaps = Direction::ALL.map(|way| (Key::Leap(way), leap(way)));
            let ask = (Key::Letter('x'), voice.text(hotcold::Verb::Ask));
            let keys = arrows.into_iter().chain(leaps).chain([ask]).collect();
            Shortcuts {
                keys,
                ..Shortcuts::completing(hotcold::Verb::ALL.iter().map(|verb| voice.text(verb)))
            }
        }
    }
}

/// Keeps the keys that led to `events` from running on past them.
pub fn check_keys(ui: &mut Ui, events: &[Event]) {
    let is_bump =
        |percept: &Percept| matches!(percept.action, Action::Move(_)) && !percept.has_effect;
    let Some(last) = events.last() else { return };
    match last.percept() {
        // Every other end of a game is asked for.
        Some(percept)
            if percept.status.is_over
                && !matches!(percept.action, Action::Exit | Action::GiveUp) =>
        {
            ui.drop_typing()
        }
        Some(percept) if !percept.is_sighting() && !is_bump(percept) => {}
        _ => ui.console.stop_held_key(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editor::command as editor;
    use crate::grid::Pos;
    use crate::map::Tile;
    use crate::maze::Status;
    use crate::rules::Request::Play;
    use crate::spelling::Lang;

    #[test]
    fn every_command_that_is_shown_completed_or_on_a_key_parses_back() {
        let on_a_coin = Status {
            turns: 0,
            here: Pos::default(),
            under: Tile::Gold,
            gold: 0,
            required: 1,
            strikes: 0,
            is_over: false,
        };
        for voice in Lang::ALL.iter().map(|&lang| Voice { lang, has_color: false }) {
            let lines = |awaited| {
                let Shortcuts { completions, keys, .. } = shortcuts_in(voice, awaited);
                completions.into_iter().chain(keys.into_iter().map(|(_, line)| line))
            };
            let shown = maze::Verb::ALL[1..].iter().map(|verb| voice.text(verb.help().0));
            for line in lines(Awaited::Turn(on_a_coin)).chain(shown) {
                use maze::Command::{Unknown, Usage};
                assert!(!matches!(maze::parse(&line), Play(Unknown { .. } | Usage(_))), "{line}");
            }
            for line in lines(Awaited::Decision) {
                assert_ne!(maze::parse_answer(&line), maze::Command::NoAnswer, "{line}");
            }
            let shown = hotcold::Verb::ALL.iter().map(|verb| voice.text(verb.help().0));
            // Only these two are completed without their arguments.
            let stems = [hotcold::Verb::Move, hotcold::Verb::Go].map(|verb| voice.text(verb));
            for line in lines(Awaited::Search).filter(|line| !stems.contains(line)).chain(shown) {
                assert!(
                    !matches!(hotcold::parse(&line), Play(hotcold::Command::Mistake(_))),
                    "{line}"
                );
            }
            for line in editor::Verb::ALL.iter().map(|verb| voice.text(verb.help().0)) {
                assert!(editor::parse(&line).is_ok(), "{line}");
            }
        }
    }
}
