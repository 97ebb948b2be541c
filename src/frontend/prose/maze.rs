//! A game in the maze, as text.

use crate::frontend::Markup;
use crate::frontend::page::{Definition, Line, Medium, Page, Style};
use crate::frontend::pictures::glyph::{self, BOT, EXIT, FLOOR, GOLD, Glyph, PLAYER, WALL};
use crate::frontend::pictures::maze::{Picture, TileWidth};
use crate::frontend::pictures::spoken;
use crate::grid::Direction;
use crate::map::Tile;
use crate::maze::command::{Cost, Verb};
use crate::maze::{
    Action, Board, BotKind, Deal, Event, Memory, Percept, Sight, Status, Stop, Target, Walk,
};
use crate::rules::{Outcome, Practice};
use crate::spelling::Spelled;
use crate::words::{List, MazeText, MenuText, Misuse, Noun, ReviewText};

const LEGEND: [Glyph; 6] = [PLAYER, BOT, GOLD, EXIT, WALL, FLOOR];
/// A maze taller than this is cropped round the player.
pub const MOST_ROWS: usize = 60;
/// A walk with more straight stretches than this is told as a number of steps.
const MOST_LEGS: usize = 4;

pub fn event(page: &mut Page, event: &Event) {
    match event {
        Event::Opened {
            deal,
            memory,
            is_resumed,
            practice,
        } => opening(page, deal, memory, *is_resumed, *practice),
        Event::Turn {
            percept,
            suggestion,
            is_threatened,
        } => turn(page, percept, *suggestion, *is_threatened),
        Event::Walked {
            steps,
            stop,
            status,
            is_threatened,
        } => {
            walk(page, steps, *stop);
            end_with_underfoot(page, *status, *is_threatened);
            if let Some(Percept {
                sight: Some(sight), ..
            }) = steps.last()
            {
                look(page, sight);
            }
        }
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
        Event::TwoCommands => page.line(MazeText::OneALine),
        Event::Usage(verb) => page.line(Misuse(*verb)),
        Event::Help { required, bot } => {
            help(page, *required, *bot);
            glyph::legend(page, &LEGEND);
        }
        Event::Map { chart, player } => {
            let glyph_at = |pos| glyph::on_chart(chart, *player, pos);
            Picture::around(chart.extent(), *player, MOST_ROWS, &glyph_at).show(page);
            page.if_spoken(|page| spoken::bearings(page, *player, chart.extent(), &glyph_at));
            page.end_if_begun();
        }
        Event::Hint {
            advice,
            ends_ranking,
        } => {
            page.line(MazeText::Hint {
                action: advice.action,
                reason: advice.reason,
            });
            if *ends_ranking {
                page.line(ReviewText::HintsArePractice);
            }
        }
    }
}

fn opening(
    page: &mut Page,
    deal: &Deal,
    memory: &Memory,
    is_resumed: bool,
    practice: Option<Practice>,
) {
    page.title(MazeText::Title {
        map: &deal.map,
        bot: deal.bot,
        seed: deal.seed,
    });
    if let Some(why) = practice {
        page.line(ReviewText::IsPractice { why });
    }
    greeting(page, memory, is_resumed);
    if is_resumed {
        return;
    }
    page.blank();
    page.glossary(verbs(Cost::OneTurn).map(Verb::help));
    let free_verbs: Vec<&Verb> = verbs(Cost::Free).collect();
    page.line(MazeText::FreeInBrief {
        commands: &List(&free_verbs),
    });
    if page.has_keys {
        page.line(MazeText::Keys);
    }
    page.line(MazeText::StrikeRule);
    page.blank();
    look(page, &memory.last_view);
    glyph::legend(page, &LEGEND);
}

fn greeting(page: &mut Page, memory: &Memory, is_resumed: bool) {
    let Memory { status, bot, .. } = memory;
    if is_resumed {
        let turns = Noun::Turn.count(status.turns);
        let coins = Noun::Coin.count(status.gold);
        page.line(MazeText::Resumed {
            turns,
            coins,
            required: status.required,
        });
        return;
    }
    goal(page, status.required);
    if *bot != BotKind::Off {
        page.line(MazeText::BotIsNear);
    }
}

pub fn goal(page: &mut Page, required: usize) {
    page.line(match required {
        0 => MazeText::GoalWithoutGold,
        required => MazeText::Goal {
            coins: Noun::Coin.count(required),
        },
    });
}

fn verbs(cost: Cost) -> impl Iterator<Item = &'static Verb> {
    Verb::ALL.iter().filter(move |verb| verb.cost() == cost)
}

pub fn help(page: &mut Page, required: usize, bot: BotKind) {
    let walks: [Definition; 3] = [
        (&Walk::Straight(Direction::East, 5), &MazeText::StraightHelp),
        (&Walk::Fast(Direction::East), &MazeText::FastHelp),
        (&Walk::To(Target::Coin), &MazeText::TargetHelp),
    ];
    goal(page, required);
    if page.has_keys {
        page.line(MazeText::Keys);
        page.line(MazeText::WalkKeys);
    }
    page.line(MazeText::TurnCommands);
    page.glossary(verbs(Cost::OneTurn).map(Verb::help));
    page.line(MazeText::WalkCommands);
    page.glossary(
        walks
            .into_iter()
            .chain(verbs(Cost::SeveralTurns).map(Verb::help)),
    );
    page.line(MazeText::FreeCommands);
    page.glossary(verbs(Cost::Free).map(Verb::help));
    page.put(MazeText::HowToGiveUp);
    if page.has_keys {
        page.then(MazeText::EscapeKey);
    }
    page.end();
    page.line(MazeText::StrikeRule);
    match bot {
        BotKind::Off => {}
        BotKind::Classic => page.line(MazeText::ClassicHabit),
        BotKind::Hunter => page.line(MazeText::HunterHabit),
        BotKind::Program => page.line(MazeText::ProgramHabit),
    }
}

fn turn(page: &mut Page, percept: &Percept, suggestion: Option<Verb>, is_threatened: bool) {
    answer(page, percept, suggestion, is_threatened);
    if let Some(sight) = &percept.sight {
        look(page, sight);
    }
    if percept.spotted {
        page.line(Style::Alarm.on(MazeText::Spotted));
    }
}

/// What came of the player's action, apart from what anyone saw.
pub fn answer(page: &mut Page, percept: &Percept, suggestion: Option<Verb>, is_threatened: bool) {
    let status = percept.status;
    let Status {
        gold,
        required,
        strikes,
        ..
    } = status;
    match (percept.action, percept.has_effect) {
        (Action::Required, _) => page.line(match status.missing() {
            0 => MazeText::RequiredAndMet {
                required: Noun::Coin.count(required),
            },
            missing => MazeText::Required {
                required: Noun::Coin.count(required),
                missing: Noun::MissingCoin.count(missing),
            },
        }),
        (Action::Gold, _) => page.line(MazeText::Gold {
            coins: Noun::Coin.count(gold),
        }),
        (Action::Move(direction), has_moved) => {
            page.put(if has_moved {
                MazeText::Moved { direction }
            } else {
                MazeText::Blocked { direction }
            });
            end_with_underfoot(page, status, is_threatened);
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
                page.then(MenuText::way_out(suggestion.as_ref()));
            }
            page.end();
            if is_coin_lost {
                page.line(MazeText::CoinLost);
            }
        }
        (Action::Look | Action::Exit | Action::GiveUp | Action::Forfeit, _) => {}
    }
}

/// It leaves its line open.
fn walk(page: &mut Page, steps: &[Percept], stop: Stop) {
    let mut moves = Vec::new();
    for step in steps {
        if let Action::Move(direction) = step.action {
            moves.push(direction);
        }
    }
    let leg = |leg: &[Direction]| MazeText::Leg {
        steps: leg.len() as u32,
        direction: leg[0],
    };
    let legs: Vec<MazeText> = moves.chunk_by(|a, b| a == b).map(leg).collect();
    let turns = Noun::Turn.count(steps.len());
    if legs.len() > MOST_LEGS {
        page.put(MazeText::Walked {
            legs: &Noun::Step.count(moves.len()),
            turns,
        });
    } else if !legs.is_empty() {
        page.put(MazeText::Walked {
            legs: &List(&legs),
            turns,
        });
    } else if !steps.is_empty() {
        page.put(MazeText::LookedRound);
    }
    let was_spotted = steps.last().is_some_and(|last| last.spotted);
    if let Some(reason) = why_stopped(stop, was_spotted) {
        page.then(reason);
    }
}

pub fn why_stopped(stop: Stop, was_spotted: bool) -> Option<impl Markup> {
    match stop {
        Stop::Sighting if was_spotted => Some(Style::Alarm.on(MazeText::Spotted)),
        Stop::Sighting => Some(Style::Alarm.on(MazeText::BotInView)),
        Stop::Risk => Some(Style::Strong.on(MazeText::TooRisky)),
        Stop::Danger => Some(Style::Strong.on(MazeText::TowardTheBot)),
        Stop::Wall => Some(Style::Plain.on(MazeText::AtAWall)),
        Stop::Fork => Some(Style::Plain.on(MazeText::AtAFork)),
        Stop::Seen(Target::Coin) => Some(Style::Good.on(MazeText::CoinInView)),
        Stop::Seen(Target::Exit) => Some(Style::Good.on(MazeText::ExitInView)),
        Stop::NoWay(Target::Coin) => Some(Style::Plain.on(MazeText::NoWayToCoin)),
        Stop::NoWay(Target::Exit) => Some(Style::Plain.on(MazeText::NoWayToExit)),
        Stop::WayFound(Target::Coin) => Some(Style::Good.on(MazeText::WayToCoin)),
        Stop::WayFound(Target::Exit) => Some(Style::Good.on(MazeText::WayToExit)),
        Stop::AllSeen => Some(Style::Plain.on(MazeText::AllSeen)),
        Stop::Arrived | Stop::Underfoot => None,
    }
}

/// Ends the line of a step with what the player now stands on.
fn end_with_underfoot(page: &mut Page, status: Status, is_threatened: bool) {
    match status.under {
        _ if status.is_over => page.end(),
        Tile::Gold if is_threatened => page
            .then(Style::Alarm.on(MazeText::ThreatenedGoldHere))
            .end(),
        Tile::Gold => page.then(Style::Good.on(MazeText::GoldHere)).end(),
        Tile::Exit if status.can_win() => page.then(Style::Good.on(MazeText::OpenExitHere)).end(),
        Tile::Exit => page
            .then(MazeText::ExitHere {
                missing: Noun::MissingCoin.count(status.missing()),
            })
            .end(),
        Tile::Floor | Tile::Wall => page.end(),
    }
}

fn look(page: &mut Page, sight: &Sight) {
    match page.medium {
        Medium::Drawn => draw_view(page, sight),
        Medium::Spoken => spoken::view(page, sight),
    }
    page.line(MazeText::Under {
        tile: sight.under(),
    });
}

fn draw_view(page: &mut Page, sight: &Sight) {
    let area = sight.area();
    for y in area.ys() {
        let mut row = Line::default();
        row.push(Style::Plain, "   ");
        TileWidth::Spaced.add_tiles(&mut row, area.row(y).map(|pos| glyph::in_view(sight, pos)));
        page.add_row(row);
    }
}

/// Adds to the current line how the game ended, if it has.
pub fn verdict(page: &mut Page, board: &Board) {
    let Some(outcome) = board.outcome() else {
        return;
    };
    page.put(match outcome {
        Outcome::Won => Style::Good.on(MazeText::Won),
        Outcome::Caught => Style::Alarm.on(MazeText::Caught),
        Outcome::Strikes => Style::Alarm.on(MazeText::StruckOut),
        Outcome::Quit if board.is_forfeited() => Style::Alarm.on(MazeText::Forfeited),
        Outcome::Quit => Style::Alarm.on(MazeText::Quit),
    });
}
