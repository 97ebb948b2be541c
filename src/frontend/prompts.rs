//! A game's prompt, and what saves typing at it.

use std::fmt::{self, Formatter};

use super::Ui;
use crate::console::{Key, Shortcuts};
use crate::game::Awaited;
use crate::grid::Direction;
use crate::hotcold::command as hotcold;
use crate::maze::{Action, command as maze};
use crate::spelling::Spelled;
use crate::words::{HotColdText, Initial, Localize, MazeText, Voice};

/// The steps of an arrow with Shift or Ctrl.
const LEAP: usize = 10;

impl Localize for Awaited {
    fn localize(&self, voice: Voice, out: &mut Formatter) -> fmt::Result {
        match *self {
            Self::Turn(turn) => MazeText::Prompt { turn }.localize(voice, out),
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
        Awaited::Turn(_) => {
            let steps = arrows.iter().map(|(_, line)| line.clone());
            let others = maze::Verb::ALL.iter().filter(|&&verb| verb != maze::Verb::Move);
            let shortcuts = Shortcuts::completing(steps.chain(others.map(|verb| voice.text(verb))));
            Shortcuts { keys: arrows.into(), ..shortcuts }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editor::command as editor;
    use crate::rules::Request::Play;
    use crate::spelling::Lang;

    #[test]
    fn every_command_that_is_shown_completed_or_on_a_key_parses_back() {
        for voice in Lang::ALL.iter().map(|&lang| Voice { lang, has_color: false }) {
            let lines = |awaited| {
                let Shortcuts { completions, keys, .. } = shortcuts_in(voice, awaited);
                completions.into_iter().chain(keys.into_iter().map(|(_, line)| line))
            };
            let shown = maze::Verb::ALL[1..].iter().map(|verb| voice.text(verb.help().0));
            for line in lines(Awaited::Turn(1)).chain(shown) {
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
