//! A game's prompt, and what saves typing at it.

use std::fmt::{self, Write};

use super::Ui;
use crate::console::{Key, Shortcuts, Warning};
use crate::game::Awaited;
use crate::grid::Direction;
use crate::hotcold::{Axis, command as hotcold};
use crate::maze::{Action, Event, Status, Target, Walk, challenge, command as maze};
use crate::spelling::{Lang, Spelled};
use crate::words::{HotColdText, Localize, MazeText};

/// In Caliente y Frío, the steps of an arrow with Shift or Ctrl.
const LEAP: usize = 10;
/// The centre of its room, as it is typed.
const CENTRE: &str = "50,50";

impl Localize for Awaited {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        match *self {
            Self::Turn { status, .. } | Self::ChallengeTurn(status) => MazeText::Prompt {
                turn: status.turns + 1,
            }
            .localize(lang, out),
            Self::Decision => MazeText::AnswerPrompt.localize(lang, out),
            Self::Coordinate(_) | Self::Search => HotColdText::Prompt.localize(lang, out),
        }
    }
}

/// A pipe has no keys, and so it has no shortcuts.
pub fn shortcuts(ui: &Ui, awaited: Awaited) -> Shortcuts {
    if !ui.has_keys() {
        return Shortcuts::default();
    }
    let mut shortcuts = shortcuts_in(ui.page.lang, awaited);
    shortcuts.bare_keys.push(Key::Escape);
    shortcuts
}

/// A live screen has a bar that names its keys, and so it can have a few more.
pub fn live_shortcuts(ui: &Ui, awaited: Awaited) -> Shortcuts {
    let mut shortcuts = shortcuts(ui, awaited);
    if awaited != Awaited::Decision {
        shortcuts
            .line_keys
            .push((Key::Letter('?'), ui.page.lang.text(maze::Verb::Help)));
    }
    if awaited == Awaited::Coordinate(Axis::X) {
        shortcuts.line_keys.push((Key::Enter, CENTRE.to_owned()));
    }
    // Like any other key, an Enter that has nothing to do ends the animation of a walk.
    if shortcuts
        .line_keys
        .iter()
        .all(|&(key, _)| key != Key::Enter)
    {
        shortcuts.bare_keys.push(Key::Enter);
    }
    shortcuts
}

fn shortcuts_in(lang: Lang, awaited: Awaited) -> Shortcuts {
    match awaited {
        Awaited::Turn { status, .. } => maze_shortcuts(lang, status),
        Awaited::ChallengeTurn(status) => challenge_shortcuts(lang, status),
        Awaited::Decision => {
            Shortcuts::completing(maze::Decision::ALL.iter().map(|word| lang.text(word)))
        }
        Awaited::Coordinate(_) => Shortcuts::default(),
        Awaited::Search => hotcold_shortcuts(lang),
    }
}

fn maze_shortcuts(lang: Lang, status: Status) -> Shortcuts {
    let onward = lang.text(maze::Verb::Onward);
    let mut line_keys = vec![(Key::Space, lang.text(Action::Look)), (Key::Tab, onward)];
    for direction in Direction::ALL {
        line_keys.push((Key::Arrow(direction), lang.text(Action::Move(direction))));
        line_keys.push((Key::Leap(direction), lang.text(Walk::Fast(direction))));
    }
    if let Some(action) = status.action_here() {
        line_keys.push((Key::Enter, lang.text(action)));
    }
    let verbs = maze::Verb::ALL
        .iter()
        .filter(|&&verb| verb != maze::Verb::Move);
    let mut completions: Vec<String> = verbs.map(|verb| lang.text(verb)).collect();
    completions.extend(Direction::ALL.map(|direction| lang.text(Action::Move(direction))));
    completions.extend([Target::Coin, Target::Exit].map(|target| lang.text(Walk::To(target))));
    let warning = Warning {
        applies_to: maze::is_strike,
        text: lang.text(MazeText::StrikeWarning),
    };
    Shortcuts {
        completions,
        line_keys,
        warning: Some(warning),
        ..Shortcuts::default()
    }
}

/// No command begins with Z or 0, so those keys get in the way of none.
fn challenge_shortcuts(lang: Lang, status: Status) -> Shortcuts {
    let mut line_keys = vec![
        (Key::Space, lang.text(Action::Look)),
        (Key::Letter('z'), lang.text(challenge::Verb::Undo)),
        (Key::Letter('0'), lang.text(challenge::Verb::Restart)),
    ];
    line_keys.extend(Direction::ALL.map(|way| (Key::Arrow(way), lang.text(Action::Move(way)))));
    if let Some(action) = status.action_here() {
        line_keys.push((Key::Enter, lang.text(action)));
    }
    let mut completions: Vec<String> = line_keys.iter().map(|(_, line)| line.clone()).collect();
    completions.extend([maze::Verb::Hint, maze::Verb::Help].map(|verb| lang.text(verb)));
    Shortcuts {
        completions,
        line_keys,
        // Tab has no walk to play, and must not begin a line by accident.
        bare_keys: vec![Key::Tab],
        warning: Some(Warning {
            applies_to: challenge::is_strike,
            text: lang.text(MazeText::StrikeWarning),
        }),
        ..Shortcuts::default()
    }
}

fn hotcold_shortcuts(lang: Lang) -> Shortcuts {
    let mut line_keys = vec![
        (Key::Letter('x'), lang.text(hotcold::Verb::Ask)),
        (Key::Tab, lang.text(hotcold::Verb::Shade)),
    ];
    for direction in Direction::ALL {
        let one_step = lang.text(Action::Move(direction));
        line_keys.push((Key::Leap(direction), format!("{one_step} {LEAP}")));
        line_keys.push((Key::Arrow(direction), one_step));
    }
    let completions = hotcold::Verb::ALL
        .iter()
        .map(|verb| lang.text(verb))
        .collect();
    Shortcuts {
        completions,
        line_keys,
        ..Shortcuts::default()
    }
}

/// Keeps the keys that led to `event` from running on past it.
pub fn check_keys(ui: &mut Ui, event: &Event) {
    let Event::Turn { percept, .. } = event else {
        ui.console.stop_held_key();
        return;
    };
    let was_end_asked_for = matches!(percept.action, Action::Exit | Action::GiveUp);
    if percept.status.is_over && !was_end_asked_for {
        ui.drop_typing();
    } else if percept.is_sighting() || percept.is_bump() {
        ui.console.stop_held_key();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editor::command as editor;
    use crate::grid::Pos;
    use crate::map::Tile;
    use crate::rules::Request::Play;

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
        for &lang in Lang::ALL {
            let lines = |awaited| {
                let Shortcuts {
                    completions,
                    line_keys,
                    ..
                } = shortcuts_in(lang, awaited);
                completions
                    .into_iter()
                    .chain(line_keys.into_iter().map(|(_, line)| line))
            };
            let shown = maze::Verb::ALL[1..]
                .iter()
                .map(|verb| lang.text(verb.help().0));
            for line in lines(Awaited::Turn {
                status: on_a_coin,
                knows_way: false,
            })
            .chain(shown)
            {
                use maze::Command::{Unknown, Usage};
                assert!(
                    !matches!(maze::parse(&line), Play(Unknown { .. } | Usage(_))),
                    "{line}"
                );
            }
            for line in lines(Awaited::Decision) {
                assert_ne!(maze::parse_answer(&line), maze::Command::NoAnswer, "{line}");
            }
            let shown = hotcold::Verb::ALL
                .iter()
                .map(|verb| lang.text(verb.help().0));
            // Only these two are completed without their arguments.
            let stems = [hotcold::Verb::Move, hotcold::Verb::Go].map(|verb| lang.text(verb));
            for line in lines(Awaited::Search)
                .filter(|line| !stems.contains(line))
                .chain(shown)
            {
                assert!(
                    !matches!(hotcold::parse(&line), Play(hotcold::Command::Mistake(_))),
                    "{line}"
                );
            }
            for line in editor::Verb::ALL
                .iter()
                .map(|verb| lang.text(verb.help().0))
            {
                assert!(editor::parse(&line).is_ok(), "{line}");
            }
        }
    }
}
