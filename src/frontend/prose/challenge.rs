//! A challenge, as text.

use super::{maps, maze};
use crate::frontend::page::{Definition, Line, Markup, Page, Style, Table};
use crate::frontend::pictures::glyph::{self, Glyph};
use crate::frontend::pictures::maze::Picture;
use crate::frontend::pictures::spoken;
use crate::maze::challenge::{Challenge, Event, Name, News, Scene, Verb, code};
use crate::maze::command::Verb as MazeVerb;
use crate::maze::{Action, Event as MazeEvent};
use crate::rules::Outcome;
use crate::words::{Bearing, ChallengeText, Label, MazeText, Noun};

pub const LIST_HEADER: [Label; 3] = [Label::Challenge, Label::Best, Label::Fewest];

pub fn event(page: &mut Page, event: &Event) {
    let scene = &event.scene;
    match &event.news {
        News::Opened => {
            page.title(title(&scene.challenge));
            maze::goal(page, scene.board.status().required);
            rules(page, scene);
            page.line(fewest(&scene.challenge));
            if let Some(tip) = tip(&scene.challenge) {
                page.line(tip);
            }
            commands(page);
            whole_board(page, scene);
        }
        News::Help => help(page, scene),
        News::Map => whole_board(page, scene),
        News::Maze(MazeEvent::Turn { .. }) | News::Undone | News::Restarted => {
            news(page, event);
            board(page, scene);
        }
        _ => news(page, event),
    }
}

pub fn title(challenge: &Challenge) -> ChallengeText<'_> {
    let name = &challenge.name;
    match challenge.number {
        Some(number) => ChallengeText::Title { number, name },
        None => ChallengeText::TitleWithoutNumber { name },
    }
}

pub fn tip(challenge: &Challenge) -> Option<ChallengeText<'static>> {
    match challenge.name {
        Name::Listed(idea) => idea.tip(),
        Name::Given(_) => None,
    }
}

fn rules(page: &mut Page, scene: &Scene) {
    if scene.has_two_bots() {
        page.put(ChallengeText::TwoBotsRule)
            .then(ChallengeText::InOrder);
    } else {
        page.put(ChallengeText::Rule);
    }
    page.then(ChallengeText::WorstDraw).end();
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
        News::Maze(MazeEvent::Turn { percept, .. })
            if let Action::Move(direction) = percept.action
                && percept.is_bump() =>
        {
            page.line(ChallengeText::Bumped { direction })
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

pub fn help(page: &mut Page, scene: &Scene) {
    rules(page, scene);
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
    let mut glyphs = glyph::pieces_of(scene);
    glyphs.extend([Glyph::Watched, Glyph::Danger]);
    glyph::legend(page, &glyphs);
}

fn board(page: &mut Page, scene: &Scene) {
    let board = &scene.board;
    let steps = scene.bot_steps();
    let glyph_at = |pos| match glyph::in_challenge(scene, pos) {
        glyph::FLOOR if steps.contains(&pos) => Glyph::Danger,
        glyph::FLOOR if scene.is_watched(pos) => Glyph::Watched,
        glyph => glyph,
    };
    page.if_drawn(|page| {
        Picture::around(scene.area(), board.player(), maze::MOST_ROWS, &glyph_at).draw(page)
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
    match (
        scene.bots_look_next(),
        &scene.who_sees(scene.board.player())[..],
    ) {
        (true, [_]) => ChallengeText::BotWillLook,
        (true, _) => ChallengeText::BotsWillLook,
        (false, [true]) => ChallengeText::BotWillChase,
        (false, [false]) => ChallengeText::BotWillWander,
        (false, [true, true]) => ChallengeText::BothWillChase,
        (false, [true, false]) => ChallengeText::OneWillChase { number: 1 },
        (false, [false, true]) => ChallengeText::OneWillChase { number: 2 },
        (false, _) => ChallengeText::BothWillWander,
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
        Some(fewest(&scene.challenge))
    }
}

pub fn ending(page: &mut Page, scene: &Scene) {
    page.put(verdict(scene));
    if let Some(remark) = remark(scene) {
        let stars = stars(page, &scene.challenge, scene.best_now());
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
    share(page, scene);
}

/// A line to paste to a friend, after a win.
pub fn share(page: &mut Page, scene: &Scene) {
    if !scene.is_solved() {
        return;
    }
    let turns = Noun::Turn.count(scene.turns());
    page.put(match scene.hints {
        0 => ChallengeText::ForAFriend { turns },
        _ => ChallengeText::WithHints { turns },
    });
    // A command that is wrapped could not be pasted.
    let command = command_to_play(&scene.challenge);
    if page.width_of((ChallengeText::WithHints { turns }, " ", &command)) > page.size.columns {
        page.end();
    }
    page.then(command).end_row();
}

pub fn command_to_play(challenge: &Challenge) -> String {
    format!("laberinto challenge {}", code::of(challenge.drawing()))
}

fn stars(page: &Page, challenge: &Challenge, best: Option<usize>) -> Line {
    let stars = challenge.stars(best);
    maps::stars(page, &[stars.solved, stars.fewest])
}

/// The cells under `LIST_HEADER`.
pub fn list_row(page: &Page, challenge: &Challenge) -> Vec<Line> {
    let best = challenge.best;
    vec![
        challenge.name.to_line(page.lang),
        maps::with_best(page, stars(page, challenge, best), best),
        challenge.fewest_turns.to_line(page.lang),
    ]
}

pub fn list(page: &mut Page, challenges: &[Challenge]) {
    let mut table = Table::keyed(Label::Number, &LIST_HEADER);
    for (number, challenge) in (1_usize..).zip(challenges) {
        table.add_keyed_row(number, &list_row(page, challenge));
    }
    page.table(&table);
    page.line(ChallengeText::WhatStarsAreFor);
}
