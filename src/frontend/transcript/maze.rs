//! A game in the maze, as text.

use super::{ending, reports};
use crate::frontend::Page;
use crate::frontend::picture::{self, BOT, EXIT, GOLD, Glyph, PLAYER, Picture};
use crate::game::Ending;
use crate::grid::Direction;
use crate::map::{Mark, Tile};
use crate::maze::command::Verb;
use crate::maze::{
    Action, Board, BotKind, Deal, Event, Memory, Percept, Sight, Status, Stop, Target, Walk,
};
use crate::rules::Outcome;
use crate::spelling::Spelled;
use crate::words::{List, MazeText, Menu, Misuse, Noun, ReviewText, Style};

const LEGEND: [Glyph; 6] =
    [PLAYER, BOT, GOLD, EXIT, Glyph::Mark(Mark::Wall), Glyph::Mark(Mark::Floor)];
/// A maze taller than this is cropped round the player.
pub const MOST_ROWS: usize = 60;
/// A walk with more straight stretches than this is told as a number of steps.
const MOST_LEGS: usize = 4;

pub fn events(page: &mut Page, events: &[Event]) {
    let [steps @ .., Event::Walked { stop, status }] = events else {
        return events.iter().for_each(|event| self::event(page, event));
    };
    walk(page, steps, *stop, *status);
    if let Some(sight) = steps.last().and_then(|step| step.percept()?.sight) {
        look(page, &sight);
    }
}

fn event(page: &mut Page, event: &Event) {
    match event {
        Event::Opened { deal, memory, is_resumed } => opening(page, deal, memory, *is_resumed),
        Event::Turn { percept, suggestion, .. } => turn(page, percept, *suggestion),
        Event::Walked { stop, status } => walk(page, &[], *stop, *status),
        Event::Question(status) => {
            let missing = Noun::MissingCoin.count(status.missing());
            page.line(match (status.under, status.missing()) {
                (Tile::Exit, _) => MazeText::OnExitButShort { missing },
                (_, 0) => MazeText::NotOnExit,
                _ => MazeText::NotOnExitAndShort { missing },
            });
            page.line(MazeText::Question);
        }
        Event::NoAnswer => page.line(MazeText::Question),
        Event::Usage(verb) => page.line(Misuse(*verb)),
        Event::Help { required, bot } => {
            help(page, *required, *bot);
            picture::legend(page, &LEGEND);
        }
        Event::Map { chart, player } => {
            let glyph_at = picture::on_chart(chart, *player);
            page.picture(Picture::around(chart.extent(), *player, MOST_ROWS, &glyph_at));
            page.medium.bearings(page, *player, chart.extent(), &glyph_at);
            page.end_if_begun();
        }
        Event::Hint { advice, ends_ranking } => {
            page.line(MazeText::Hint { action: advice.action, reason: advice.reason });
            if *ends_ranking {
                page.line(ReviewText::HintsArePractice);
            }
        }
    }
}

fn opening(page: &mut Page, deal: &Deal, memory: &Memory, is_resumed: bool) {
    page.title(MazeText::Title { map: &deal.map, bot: deal.bot, seed: deal.seed });
    greeting(page, deal, memory, is_resumed);
    if is_resumed {
        return;
    }
    page.blank();
    commands(page, true);
    page.line(MazeText::FreeInBrief { commands: &List(&verbs(false).collect::<Vec<_>>()) });
    page.line(MazeText::StrikeRule);
    page.blank();
    look(page, &memory.last_view.0);
    picture::legend(page, &LEGEND);
}

pub fn greeting(
    page: &mut Page,
    deal: &Deal,
    Memory { status, bot, .. }: &Memory,
    is_resumed: bool,
) {
    if deal.occasion.is_repeat {
        page.line(ReviewText::IsPractice);
    }
    if is_resumed {
        let (turns, coins) = (Noun::Turn.count(status.turns), Noun::Coin.count(status.gold));
        return page.line(MazeText::Resumed { turns, coins, required: status.required });
    }
    goal(page, status.required);
    if *bot != BotKind::Off {
        page.line(MazeText::BotIsNear);
    }
}

fn goal(page: &mut Page, required: usize) {
    page.line(match required {
        0 => MazeText::GoalWithoutGold,
        required => MazeText::Goal { coins: Noun::Coin.count(required) },
    });
}

fn verbs(take_a_turn: bool) -> impl Iterator<Item = &'static Verb> {
    Verb::ALL.iter().filter(move |verb| verb.takes_a_turn() == take_a_turn)
}

fn commands(page: &mut Page, take_a_turn: bool) {
    page.glossary(verbs(take_a_turn).map(Verb::help));
}

pub fn help(page: &mut Page, required: usize, bot: BotKind) {
    goal(page, required);
    page.line(MazeText::TurnCommands);
    commands(page, true);
    page.line(MazeText::WalkCommands);
    page.glossary([
        (&Walk::Straight(Direction::East, 5) as _, &MazeText::StraightHelp as _),
        (&Walk::Far(Direction::East) as _, &MazeText::FarHelp as _),
        (&Walk::To(Target::Coin) as _, &MazeText::TargetHelp as _),
    ]);
    page.line(MazeText::FreeCommands);
    commands(page, false);
    page.line(MazeText::StrikeRule);
    match bot {
        BotKind::Off => {}
        BotKind::Classic => page.line(MazeText::ClassicHabit),
        BotKind::Hunter => page.line(MazeText::HunterHabit),
    }
}

fn turn(page: &mut Page, percept: &Percept, suggestion: Option<Verb>) {
    let status @ Status { gold, required, strikes, .. } = percept.status;
    match (percept.action, percept.has_effect) {
        (Action::Required, _) => page.line(match status.missing() {
            0 => MazeText::RequiredAndMet { required: Noun::Coin.count(required) },
            missing => MazeText::Required {
                required: Noun::Coin.count(required),
                missing: Noun::MissingCoin.count(missing),
            },
        }),
        (Action::Gold, _) => page.line(MazeText::Gold { coins: Noun::Coin.count(gold) }),
        (Action::Move(direction), true) => {
            underfoot(page.put(MazeText::Moved { direction }), status)
        }
        (Action::Move(direction), false) => {
            underfoot(page.put(MazeText::Blocked { direction }), status)
        }
        (Action::Pickup, true) if gold == required => {
            page.put(MazeText::PickedUp { gold, required })
                .then(Style::Good.on(MazeText::Enough))
                .end();
        }
        (Action::Pickup, true) => page.line(MazeText::PickedUp { gold, required }),
        (Action::Pickup, false) => page.line(MazeText::NoGoldHere { gold, required }),
        (Action::Stay, _) => page.line(MazeText::Stayed),
        (Action::Strike, is_coin_lost) => {
            page.put(Style::Alarm.on(MazeText::Strike { strikes }));
            if suggestion.is_some() || !status.is_over {
                page.then(Menu::way_out(suggestion.as_ref()));
            }
            page.end();
            if is_coin_lost {
                page.line(MazeText::CoinLost);
            }
        }
        (Action::Look | Action::Exit | Action::GiveUp, _) => {}
    }
    if let Some(sight) = &percept.sight {
        look(page, sight);
    }
    if percept.spotted {
        page.line(Style::Alarm.on(MazeText::Spotted));
    }
}

pub fn walk(page: &mut Page, steps: &[Event], stop: Stop, status: Status) {
    let percepts: Vec<&Percept> = steps.iter().filter_map(Event::percept).collect();
    let step =
        |percept: &&Percept| if let Action::Move(way) = percept.action { Some(way) } else { None };
    let moves: Vec<Direction> = percepts.iter().filter_map(step).collect();
    let leg = |leg: &[Direction]| MazeText::Leg { steps: leg.len() as u32, direction: leg[0] };
    let legs: Vec<MazeText> = moves.chunk_by(|a, b| a == b).map(leg).collect();
    let turns = Noun::Turn.count(percepts.len());
    match legs.len() {
        0 if percepts.is_empty() => {}
        0 => _ = page.put(MazeText::LookedRound),
        1..=MOST_LEGS => _ = page.put(MazeText::Walked { legs: &List(&legs), turns }),
        _ => _ = page.put(MazeText::Walked { legs: &Noun::Step.count(moves.len()), turns }),
    }
    let last = percepts.last();
    let reason = match stop {
        Stop::Sighting if last.is_some_and(|last| last.spotted) => {
            Some(Style::Alarm.on(MazeText::Spotted))
        }
        Stop::Sighting => Some(Style::Alarm.on(MazeText::BotInView)),
        Stop::Risk => Some(Style::Strong.on(MazeText::TooRisky)),
        Stop::Wall => Some(Style::Plain.on(MazeText::AtAWall)),
        Stop::Fork => Some(Style::Plain.on(MazeText::AtAFork)),
        Stop::Seen(Target::Coin) => Some(Style::Good.on(MazeText::CoinInView)),
        Stop::Seen(Target::Exit) => Some(Style::Good.on(MazeText::ExitInView)),
        Stop::NoWay(Target::Coin) => Some(Style::Plain.on(MazeText::NoWayToCoin)),
        Stop::NoWay(Target::Exit) => Some(Style::Plain.on(MazeText::NoWayToExit)),
        Stop::Arrived | Stop::Underfoot => None,
    };
    if let Some(reason) = reason {
        page.then(reason);
    }
    underfoot(page, status);
}

/// Ends the line of a step.
fn underfoot(page: &mut Page, status: Status) {
    match status.under {
        _ if status.is_over => page,
        Tile::Gold => page.then(Style::Good.on(MazeText::GoldHere)),
        Tile::Exit if status.can_win() => page.then(Style::Good.on(MazeText::OpenExitHere)),
        Tile::Exit => {
            page.then(MazeText::ExitHere { missing: Noun::MissingCoin.count(status.missing()) })
        }
        Tile::Floor | Tile::Wall => page,
    }
    .end();
}

fn look(page: &mut Page, sight: &Sight) {
    page.medium.view(page, sight);
    page.line(MazeText::Under { tile: sight.under() });
}

/// Adds to the current line.
pub fn verdict(page: &mut Page, board: &Board) {
    page.put(match board.outcome() {
        None => return,
        Some(Outcome::Won) => Style::Good.on(MazeText::Won),
        Some(Outcome::Caught) => Style::Alarm.on(MazeText::Caught),
        Some(Outcome::Strikes) => Style::Alarm.on(MazeText::StruckOut),
        Some(Outcome::Quit) => Style::Alarm.on(MazeText::Quit),
    });
}

/// The maze comes first, so that however tall it is, the verdict and the report stay in view.
pub fn ending(page: &mut Page, board: &Board, ending: &Ending) {
    let glyph_at = picture::revealed(board);
    page.blank();
    page.illustrate(|page| {
        Picture::around(board.area(), board.player(), MOST_ROWS, &glyph_at).draw(page)
    });
    picture::legend(page, &[Glyph::Path, PLAYER, BOT, GOLD, EXIT]);
    page.medium.bearings(page, board.player(), board.area(), &glyph_at);
    page.end_if_begun();
    verdict(page, board);
    page.end();
    ending::gains(page, ending);
    ending::lesson(page, ending);
    reports::game(page, &ending.report);
}
