//! The first turn of a lost game on which the lesson had a right answer, and the program gave another.
//!
//! A program is judged only by what it had been shown.

mod knowledge;
mod steps;
#[cfg(test)]
mod tests;

use self::knowledge::Knowledge;
use self::steps::Steps;
use crate::grid::Direction;
use crate::map::Tile;
use crate::maze::{Action, Board, PlayedGame};
use crate::words::Count;

/// What a lesson asks of each turn.
#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    Onward,
    ShortestWay,
    LeastVisited,
    FewLooks,
    Explore,
    Dodge,
    ShunDeadEnds,
    LookInTime,
}

pub struct Correction {
    pub turn: usize,
    /// As it was before that turn.
    pub board: Board,
    pub given: Action,
    pub right: Action,
    pub reason: Reason,
}

/// `way` is the right step, and `given` is the program's.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    OnACoin,
    OnTheExit,
    UnseenWall { given: Direction },
    Wall { given: Direction },
    Stuck,
    TurnsBack { way: Direction },
    Shortest { way: Direction, steps: Count, longer: u32 },
    ToTheUnseen { way: Direction, steps: Count, longer: u32 },
    FewerVisits { way: Direction, visits: u32, given: Direction, more: u32 },
    NothingToSee,
    Danger { way: Direction },
    DeadEnd { given: Direction },
    BotIsStill,
}

pub fn find(rule: Rule, played: &PlayedGame) -> Option<Correction> {
    let answers: Vec<Action> = played.plays().turns().map(|turn| turn.player).collect();
    let last_step = answers.iter().rposition(|answer| answer.is_a_step());
    let mut knowledge = Knowledge::at_the_start(played);
    for (index, &given) in answers.iter().enumerate() {
        let judged = match given {
            Action::Forfeit => None,
            Action::Move(way) => judge_step(rule, &knowledge, way),
            _ => judge_pause(rule, &knowledge, given, Some(index) > last_step),
        };
        if let Some((right, reason)) = judged {
            return Some(Correction {
                turn: index + 1,
                board: knowledge.board().clone(),
                given,
                right,
                reason,
            });
        }
        knowledge.advance();
    }
    None
}

/// What must be done on this tile before any step. With a bot near, a coin can wait.
fn duty(knowledge: &Knowledge) -> Option<(Action, Reason)> {
    let status = knowledge.board().status();
    if status.can_win() {
        Some((Action::Exit, Reason::OnTheExit))
    } else if status.under == Tile::Gold && status.missing() > 0 && knowledge.bot.is_none() {
        Some((Action::Pickup, Reason::OnACoin))
    } else {
        None
    }
}

/// Gives the right answer, or nothing if that step will do.
fn judge_step(rule: Rule, knowledge: &Knowledge, given: Direction) -> Option<(Action, Reason)> {
    if let Some(duty) = duty(knowledge) {
        return Some(duty);
    }
    let here = knowledge.board().player();
    let may_look = !knowledge.has_view && !knowledge.is_dangerous(here);
    if rule == Rule::LookInTime && may_look && knowledge.is_bot_still() {
        return Some((Action::Look, Reason::BotIsStill));
    }
    let target = here.step(given);
    let is_wall = !knowledge.board().is_open(target);
    if !knowledge.has_seen(target) {
        return (is_wall && may_look).then_some((Action::Look, Reason::UnseenWall { given }));
    }
    let steps = Steps::new(rule, knowledge);
    let way = steps.best()?;
    let reason = if is_wall {
        Reason::Wall { given }
    } else {
        steps.why_better(way, given)?
    };
    Some((Action::Move(way), reason))
}

/// A spare look or two is no mistake, unless the lesson is about looks, or the program `is_stuck` for good.
fn judge_pause(
    rule: Rule,
    knowledge: &Knowledge,
    given: Action,
    is_stuck: bool,
) -> Option<(Action, Reason)> {
    if let Some((right, reason)) = duty(knowledge) {
        return (given != right && is_stuck).then_some((right, reason));
    }
    let here = knowledge.board().player();
    let way = Steps::new(rule, knowledge).best()?;
    let has_seen_around = here.neighbours().iter().all(|&pos| knowledge.has_seen(pos));
    let reason = if knowledge.is_dangerous(here) && !knowledge.is_dangerous(here.step(way)) {
        Reason::Danger { way }
    } else if !has_seen_around || knowledge.board().bot().is_some() {
        return None;
    } else if rule == Rule::FewLooks && given == Action::Look {
        Reason::NothingToSee
    } else if is_stuck {
        Reason::Stuck
    } else {
        return None;
    };
    Some((Action::Move(way), reason))
}
