//! Walks: many ordinary turns for one typed line.
//!
//! A walk knows only what the player knows. It takes only turns that are safe, wherever the bot is.

use super::{Action, Chart, Memory, Percept};
use crate::grid::{Direction, Pos, Rect, Search};
use crate::map::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walk {
    Straight(Direction, usize),
    /// Round the bends of a corridor until there is a choice, and straight on in a room.
    Fast(Direction),
    /// To the nearest that was seen.
    To(Target),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Coin,
    Exit,
}

impl Target {
    pub(super) fn of(tile: Tile) -> Option<Self> {
        match tile {
            Tile::Gold => Some(Self::Coin),
            Tile::Exit => Some(Self::Exit),
            Tile::Floor | Tile::Wall => None,
        }
    }
}

/// Why a walk stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Arrived,
    Wall,
    Fork,
    /// Something new came into view.
    Seen(Target),
    /// The player stands on a coin or an exit.
    Underfoot,
    /// The player saw the bot, or the bot saw the player.
    Sighting,
    /// Every turn that the walk could take might end in a catch.
    Risk,
    /// The next turn is safe, but the way leads toward the bot, or into a trap.
    Danger,
    NoWay(Target),
    /// Exploring has found a new way to what the player needs.
    WayFound(Target),
    /// There is nothing left to explore.
    AllSeen,
}

/// `wanted`, if it is safe. If it is not, a look may show that it is.
pub fn safe_turn(memory: &Memory, wanted: Action) -> Result<Action, Stop> {
    if memory.is_safe(wanted) {
        Ok(wanted)
    } else if memory.turns_since_look() > 0 && memory.is_safe(Action::Look) {
        Ok(Action::Look)
    } else {
        Err(Stop::Risk)
    }
}

/// Whether `pos` is part of a square of four tiles with no known wall.
fn is_in_room(chart: &Chart, pos: Pos) -> bool {
    let diagonals = [
        Pos::new(-1, -1),
        Pos::new(1, -1),
        Pos::new(-1, 1),
        Pos::new(1, 1),
    ];
    let is_open = |square: Rect| square.cells().all(|tile| !chart.is_wall(tile));
    diagonals
        .into_iter()
        .any(|diagonal| is_open(Rect::spanning(pos, pos + diagonal)))
}

pub struct Walker {
    walk: Walk,
    start: Pos,
    steps: usize,
    /// The direction of the last step.
    heading: Option<Direction>,
    /// The way to a target, from the target backwards.
    route: Vec<Pos>,
}

impl Walker {
    pub fn new(walk: Walk, memory: &Memory, search: &mut Search) -> Result<Self, Stop> {
        let start = memory.status.here;
        let chart = &memory.chart;
        let mut route = Vec::new();
        if let Walk::To(target) = walk {
            let is_target = |pos, _| chart.tile(pos).and_then(Target::of) == Some(target);
            let goal = search.find([start], |_, to, _| chart.is_open(to), is_target);
            route = search.path_back(goal.ok_or(Stop::NoWay(target))?);
        }
        Ok(Self {
            walk,
            start,
            steps: 0,
            heading: None,
            route,
        })
    }

    /// Empty unless the walk goes to a target.
    pub fn route(&self) -> &[Pos] {
        &self.route
    }

    /// The next turn to play.
    pub fn next(&self, memory: &Memory) -> Result<Action, Stop> {
        safe_turn(memory, self.wanted(memory)?)
    }

    /// Takes in the turn that was played. `news` is a target that it showed for the first time.
    pub fn observe(&mut self, percept: &Percept, news: Option<Target>) -> Result<(), Stop> {
        if let Action::Move(direction) = percept.action {
            self.heading = Some(direction);
            self.steps += 1;
            self.route.pop();
        }
        match (news, self.walk) {
            _ if percept.is_sighting() => Err(Stop::Sighting),
            (Some(target), Walk::Straight(..) | Walk::Fast(_)) => Err(Stop::Seen(target)),
            (Some(_), Walk::To(_)) | (None, _) => Ok(()),
        }
    }

    /// The turn that the walk would take if there were no bot.
    fn wanted(&self, memory: &Memory) -> Result<Action, Stop> {
        let Memory { status, chart, .. } = memory;
        let here = status.here;
        let first = match self.walk {
            Walk::To(_) => {
                let step = self.route.last().and_then(|&next| here.direction_to(next));
                return step.map(Action::Move).ok_or(Stop::Arrived);
            }
            Walk::Straight(_, steps) if self.steps == steps => return Err(Stop::Arrived),
            // It has gone right round a ring.
            Walk::Fast(_) if self.steps > 0 && here == self.start => {
                return Err(Stop::Arrived);
            }
            Walk::Straight(direction, _) | Walk::Fast(direction) => direction,
        };
        if self.steps > 0 && Target::of(status.under).is_some() {
            return Err(Stop::Underfoot);
        }
        if here
            .neighbours()
            .into_iter()
            .any(|near| chart.tile(near).is_none())
        {
            return Ok(Action::Look);
        }
        let is_way_on = |way: &Direction| match (self.walk, self.heading) {
            (Walk::Fast(_), Some(heading)) if is_in_room(chart, here) => *way == heading,
            (Walk::Fast(_), Some(heading)) => *way != heading.opposite(),
            _ => *way == first,
        };
        let mut ways = Direction::ALL
            .into_iter()
            .filter(is_way_on)
            .filter(|&way| chart.is_open(here.step(way)));
        match (ways.next(), ways.next()) {
            (None, _) => Err(Stop::Wall),
            (Some(way), None) => Ok(Action::Move(way)),
            (Some(_), Some(_)) => Err(Stop::Fork),
        }
    }
}
