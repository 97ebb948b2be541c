//! A challenge, as text.

use super::{maps, maze};
use crate::frontend::page::{Definition, Line, Markup, Page, Style, Table};
use crate::frontend::pictures::glyph::{self, BOT, EXIT, GOLD, Glyph, PLAYER};
use crate::frontend::pictures::maze::Picture;
use crate::frontend::pictures::spoken;
use crate::maze::challenge::{Bests, CHALLENGES, Challenge, Event, News, Scene, Verb};
use crate::maze::command::Verb as MazeVerb;
use crate::maze::{Action, Event as MazeEvent};
use crate::rules::Outcome;
use crate::words::{Bearing, ChallengeText, Label, MazeText, Noun};

pub const LIST_HEADER: [Label; 3] = [Label::Challenge, Label::Best, Label::Fewest];

pub fn event(page: &mut Page, event: &Event) {
    let scene = &event.scene;
    match &event.news {
        News::Opened => {
            page.title(title(scene.challenge));
            maze::goal(page, scene.board.status().required);
            page.line((ChallengeText::Rule, " ", fewest(scene.challenge)));
            if let Some(tip) = scene.challenge.idea.tip() {
                page.line(tip);
            }
            commands(page);
            whole_board(page, scene);
        }
        News::Help => help(page),
        News::Map => whole_board(page, scene),
        News::Maze(MazeEvent::Turn { .. }) | News::Undone | News::Restarted => {
            news(page, event);
            board(page, scene);
        }
        _ => news(page, event),
    }
}

pub fn title(challenge: &Challenge) -> ChallengeText<'static> {
    ChallengeText::Title {
        number: challenge.number(),
        idea: challenge.idea,
    }
}

pub fn fewest(challenge: &Challenge) -> ChallengeText<'static> {
    ChallengeText::Fewest {
        turns: Noun::Turn.count(challenge.fewest_turns),
    }
}

/// What came of a line, as far as the board does not show it.
pub fn news(page: &mut Page, Event { news, scene }: &Event) {
    match news {
        News::Maze(MazeEvent::Turn { percept, .. }) if percept.action == Action::Look => {
            page.line(ChallengeText::Waited)
        }
        News::Maze(MazeEvent::Turn {
            percept,
            suggestion,
            is_threatened,
        }) => maze::answer(page, percept, *suggestion, *is_threatened),
        News::Maze(event) => maze::event(page, event),
        News::Undone => page.line(ChallengeText::Undone),
        News::Restarted => page.line(ChallengeText::Restarted),
        News::Hint(hint) => {
            page.put(hint.map_or(ChallengeText::Lost, |action| ChallengeText::Hint { action }));
            if scene.hints == 1 {
                page.then(ChallengeText::HintsSetNoBest);
            }
            page.end();
        }
        News::NothingToUndo => page.line(ChallengeText::NothingToUndo),
        News::NoWalks => page.line(ChallengeText::NoWalks),
        News::NoSaving => page.line(ChallengeText::NoSaving),
        News::OnlyUndo => page.line(ChallengeText::OnlyUndo),
        News::Opened | News::Map | News::Help | News::Left => {}
    }
}

fn commands(page: &mut Page) {
    let commands: [Definition; 7] = [
        MazeVerb::Move.help(),
        (&MazeVerb::Look, &ChallengeText::WaitHelp),
        MazeVerb::Pickup.help(),
        (&MazeVerb::Exit, &ChallengeText::ExitHelp),
        (&Verb::Undo, &ChallengeText::UndoHelp),
        (&Verb::Restart, &ChallengeText::RestartHelp),
        (&MazeVerb::Hint, &ChallengeText::HintHelp),
    ];
    page.glossary(commands);
    if page.has_keys {
        page.line(ChallengeText::Keys);
    }
}

pub fn help(page: &mut Page) {
    page.line(ChallengeText::Rule);
    page.line(ChallengeText::HowTheBotSteps);
    commands(page);
    page.line(ChallengeText::WhatStarsAreFor);
}

/// A screen reader gets every row here. After a turn, it gets only the bearings.
fn whole_board(page: &mut Page, scene: &Scene) {
    page.if_spoken(|page| {
        spoken::rows(page, scene.board.area(), &|pos| {
            glyph::in_challenge(scene, pos)
        })
    });
    board(page, scene);
    glyph::legend(
        page,
        &[PLAYER, BOT, GOLD, EXIT, Glyph::Watched, Glyph::Danger],
    );
}

fn board(page: &mut Page, scene: &Scene) {
    let board = &scene.board;
    let steps = scene.bot_steps();
    let glyph_at = |pos| match glyph::in_challenge(scene, pos) {
        glyph::FLOOR if steps.contains(&pos) => Glyph::Danger,
        glyph::FLOOR if scene.bot_view().contains(pos) => Glyph::Watched,
        glyph => glyph,
    };
    page.if_drawn(|page| {
        Picture::around(
            board.area().grown(1),
            board.player(),
            maze::MOST_ROWS,
            &glyph_at,
        )
        .draw(page)
    });
    page.if_spoken(|page| spoken::bearings(page, board.player(), board.area(), &glyph_at));
    if board.is_defeat() {
        page.put(defeat(scene)).then(ChallengeText::OnlyUndo);
    } else {
        page.put(what_the_bot_does(scene));
    }
    // The picture has no room for a sign on a coin, an exit or the player.
    let mut unmarked = steps.clone();
    page.if_drawn(|_| unmarked.retain(|&pos| glyph_at(pos) != Glyph::Danger));
    for pos in unmarked {
        page.then(ChallengeText::MayStepTo {
            place: Bearing(pos - board.player()),
        });
    }
    page.end();
}

pub fn defeat(scene: &Scene) -> impl Markup {
    let text: &dyn crate::words::Localize = match scene.board.outcome() {
        Some(Outcome::Strikes) => &MazeText::StruckOut,
        _ => &ChallengeText::Caught,
    };
    Style::Alarm.on(text)
}

pub fn what_the_bot_does(scene: &Scene) -> ChallengeText<'static> {
    if scene.bot_steps().is_empty() {
        ChallengeText::BotWillLook
    } else if scene.board.is_player_in_view() {
        ChallengeText::BotWillChase
    } else {
        ChallengeText::BotWillWander
    }
}

pub fn verdict(scene: &Scene) -> impl Markup {
    if scene.is_solved() {
        Style::Good.on(ChallengeText::Solved)
    } else {
        Style::Alarm.on(ChallengeText::NotSolved)
    }
}

/// Absent unless the attempt was solved, and there is more to say of it.
pub fn remark(scene: &Scene) -> Option<ChallengeText<'static>> {
    if !scene.is_solved() {
        None
    } else if scene.hints > 0 {
        Some(ChallengeText::HintsSetNoBest)
    } else if scene.turns() == scene.challenge.fewest_turns {
        Some(ChallengeText::Perfect)
    } else {
        Some(fewest(scene.challenge))
    }
}

pub fn ending(page: &mut Page, scene: &Scene) {
    page.put(verdict(scene));
    if let Some(remark) = remark(scene) {
        let stars = stars(page, scene.challenge, scene.best_now());
        page.then(ChallengeText::Result {
            turns: Noun::Turn.count(scene.turns()),
        });
        if scene.best_now().is_some() {
            page.then(ChallengeText::Stars {
                stars: &stars.text(),
            });
        }
        page.then(remark);
    }
    page.end();
}

fn stars(page: &Page, challenge: &Challenge, best: Option<usize>) -> Line {
    let stars = challenge.stars(best);
    maps::stars(page, &[stars.solved, stars.fewest])
}

/// The cells under `LIST_HEADER`.
pub fn list_row(page: &Page, challenge: &Challenge, bests: &Bests) -> Vec<Line> {
    let best = bests.of(challenge);
    vec![
        challenge.idea.to_line(page.lang),
        maps::with_best(page, stars(page, challenge, best), best),
        challenge.fewest_turns.to_line(page.lang),
    ]
}

pub fn list(page: &mut Page, bests: &Bests) {
    let mut table = Table::keyed(Label::Number, &LIST_HEADER);
    for challenge in &CHALLENGES {
        table.add_keyed_row(challenge.number(), &list_row(page, challenge, bests));
    }
    page.table(&table);
    page.line(ChallengeText::WhatStarsAreFor);
}
